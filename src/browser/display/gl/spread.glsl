// Blurs and resamples along one axis. The other must be the same size in the source and the target.
uniform sampler2D source;
uniform vec2 sourceSize, targetSize, along;
uniform float blur;

void main() {
  vec2 place = fragCoord * sourceSize / targetSize;
  float centre = dot(place, along);
  float offset = firstTap(centre, TAPS) - centre;
  vec3 light = vec3(0.0);
  for (int tap = 0; tap < TAPS; tap++) {
    light += share(offset, blur) * lightAt(source, (place + offset * along) / sourceSize);
    offset++;
  }
  gl_FragColor = stored(light);
}
