uniform float planes, bitsPerPixel, banks, bankBytes, lineBytes;

void main() {
  vec2 pixel = floor(gl_FragCoord.xy);
  float bit = pixel.x * bitsPerPixel;
  float address = remainder(pixel.y, banks) * bankBytes + quotient(pixel.y, banks) * lineBytes + quotient(bit, 8.0);
  float first = 8.0 - bitsPerPixel - remainder(bit, 8.0);
  float pen = 0.0;
  float weight = 1.0;
  for (float plane = 0.0; plane < 4.0; plane++) {
    if (plane < planes) pen += weight * bits(byteAt(plane * banks * bankBytes + address), first, bitsPerPixel);
    weight *= 2.0;
  }
  gl_FragColor = colourOf(pen);
}
