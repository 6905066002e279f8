uniform vec2 cellSize, cursorLines;
uniform float columns, romAddress, litCursor;
uniform bool blinkEnabled, blinkedOut;

void main() {
  vec2 pixel = floor(gl_FragCoord.xy);
  float cell = quotient(pixel.y, cellSize.y) * columns + quotient(pixel.x, cellSize.x);
  float x = remainder(pixel.x, cellSize.x);
  float line = remainder(pixel.y, cellSize.y);
  float code = byteAt(2.0 * cell);
  float attr = byteAt(2.0 * cell + 1.0);

  bool lit = bits(byteAt(romAddress + code * cellSize.y + line), 7.0 - min(x, 7.0), 1.0) > 0.5;
  // The ninth dot repeats the eighth only for the line-drawing codes, C0h to DFh.
  if (x > 7.5 && (code < 191.5 || code > 223.5)) lit = false;
  if (blinkedOut && attr > 127.5) lit = false;
  if (cell == litCursor && line >= cursorLines.x && line <= cursorLines.y) lit = true;

  gl_FragColor = colourOf(lit ? bits(attr, 0.0, 4.0) : bits(attr, 4.0, blinkEnabled ? 3.0 : 4.0));
}
