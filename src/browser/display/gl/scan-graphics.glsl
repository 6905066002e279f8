// A pixel's pen in a graphics mode. beam-tables.ts describes `fetches` and `sprites`.
uniform sampler2D memory, fetches, sprites;
uniform vec2 spritesSize;

vec2 fetchAt(float column, float line) {
  return numbersAt(fetches, vec2(PLANES + 1.0, PICTURE_SIZE.y), column, line);
}

float bitsOf(float plane, vec2 pixel) {
  vec2 start = fetchAt(plane, pixel.y);
  float bit = start.y + pixel.x * PIXEL_BITS;
  float address = BLOCK_BYTES * quotient(start.x, BLOCK_BYTES) + remainder(start.x + quotient(bit, 8.0), BLOCK_BYTES);
  return bits(byteAt(memory, MEMORY_ROWS, address), 8.0 - PIXEL_BITS - remainder(bit, 8.0), PIXEL_BITS);
}

float penAt(vec2 pixel) {
  float pen = 0.0;
#define ADD_PLANE(count) pen = 2.0 * pen + bitsOf(PLANES - 1.0 - count, pixel);
  EACH_PLANE(ADD_PLANE)
#if HAS_SPRITES
  float column = quotient(pixel.x, PICTURE_SIZE.x / spritesSize.x);
  float sprite = floor(texelAt(sprites, spritesSize, column, fetchAt(PLANES, pixel.y).x).r * 255.0 + 0.5);
  if (sprite > 0.5) pen = sprite;
#endif
  return pen;
}
