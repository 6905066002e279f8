// The picture in its border. beam-tables.ts describes `colours`.
uniform sampler2D colours;
uniform vec2 coloursSize;

// The colour that a register holds when the beam is at a place on the raster.
vec4 colourOf(float pen, vec2 place) {
  float column = pen;
#if HAS_WRITES
  for (float count = 0.0; count < MOST_WRITES; count++) {
    float at = FIRST_WRITE + 2.0 * count;
    vec2 write = numbersAt(colours, coloursSize, at, place.y);
    if (write.x == 0.0 || write.x > place.x) break;
    if (write.y == pen) column = at + 1.0;
  }
#endif
  return texelAt(colours, coloursSize, column, place.y);
}

void main() {
  vec2 place = targetPixel;
  vec2 pixel = place - BORDER_SIZE;
  vec2 beyond = max(-pixel, pixel + 1.0 - PICTURE_SIZE);
  float pen = any(greaterThan(beyond, vec2(0.0))) ? BORDER_PEN : penAt(pixel);
  gl_FragColor = any(greaterThan(beyond, LIT_BORDER)) ? vec4(0.0, 0.0, 0.0, 1.0) : colourOf(pen, place);
}
