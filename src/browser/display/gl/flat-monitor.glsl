// A panel with hard edges to its pixels.
uniform float lastRow;

vec3 lightOf(vec3 signal) {
  return toLight(turned(signal));
}

void main() {
  // The picture's first line is its top one, and the screen's is its bottom one.
  vec3 light = average(vec2(targetPixel.x, lastRow - targetPixel.y));
  gl_FragColor = vec4(pow(light, vec3(1.0 / GAMMA)), 1.0);
}
