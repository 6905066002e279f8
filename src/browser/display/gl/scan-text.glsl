// A pixel's pen in a text mode.
uniform sampler2D memory, rom;
uniform float litCursor;
uniform bool blinkEnabled, blinkedOut;

const float DARK = 0.0, DIM = 1.0, NORMAL = 2.0, BRIGHT = 3.0;
const float UNDERLINE = 12.0;

// The foreground's pen and the background's.
vec2 pensOf(float attr) {
#if MDA
  vec2 colour = vec2(bits(attr, 0.0, 3.0), bits(attr, 4.0, 3.0));
  bool intense = bits(attr, 3.0, 1.0) > 0.5;
  if (colour == vec2(0.0, 0.0)) return vec2(DARK);
  if (colour == vec2(0.0, 7.0)) return vec2(intense ? DIM : DARK, NORMAL);
  return vec2(intense ? BRIGHT : NORMAL, DARK);
#else
  return vec2(bits(attr, 0.0, 4.0), bits(attr, 4.0, blinkEnabled ? 3.0 : 4.0));
#endif
}

float penAt(vec2 pixel) {
  float cell = quotient(pixel.y, CELL_SIZE.y) * COLUMNS + quotient(pixel.x, CELL_SIZE.x);
  float x = remainder(pixel.x, CELL_SIZE.x);
  float line = remainder(pixel.y, CELL_SIZE.y);
  float code = byteAt(memory, MEMORY_ROWS, 2.0 * cell);
  float attr = byteAt(memory, MEMORY_ROWS, 2.0 * cell + 1.0);

  bool lit = bits(byteAt(rom, ROM_ROWS, code * CELL_SIZE.y + line), 7.0 - min(x, 7.0), 1.0) > 0.5;
  // The ninth dot repeats the eighth only for the line-drawing codes, C0h to DFh.
  if (x > 7.5 && (code < 191.5 || code > 223.5)) lit = false;
#if MDA
  if (line == UNDERLINE && bits(attr, 0.0, 3.0) == 1.0) lit = true;
#endif
  if (blinkedOut && attr > 127.5) lit = false;
  if (cell == litCursor && line >= CURSOR_LINES.x && line <= CURSOR_LINES.y) lit = true;

  vec2 pens = pensOf(attr);
  return lit ? pens.x : pens.y;
}
