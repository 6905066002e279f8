// A pixel's pen in a graphics mode. beam-tables.ts describes `fetches` and `sprites`.
uniform sampler2D memory, fetches, sprites;
uniform vec2 fetchesSize, spritesSize;
uniform float memoryRows, bitsPerPixel, blockBytes, width;

float penAt(vec2 pixel) {
  float pen = 0.0;
  float weight = 1.0;
  for (int plane = 0; plane < PLANES; plane++) {
    vec2 start = numbersAt(fetches, fetchesSize, float(plane), pixel.y);
    float bit = start.y + pixel.x * bitsPerPixel;
    float address = blockBytes * quotient(start.x, blockBytes) + remainder(start.x + quotient(bit, 8.0), blockBytes);
    pen += weight * bits(byteAt(memory, memoryRows, address), 8.0 - bitsPerPixel - remainder(bit, 8.0), bitsPerPixel);
    weight *= 2.0;
  }
#if SPRITES
  float row = numbersAt(fetches, fetchesSize, float(PLANES), pixel.y).x;
  float sprite = floor(texelAt(sprites, spritesSize, quotient(pixel.x, width / spritesSize.x), row).r * 255.0 + 0.5);
  if (sprite > 0.5) pen = sprite;
#endif
  return pen;
}
