// Blurs along one axis. `texelStep` leads from one texel to the next, and `blur` is in texels.
uniform sampler2D source;
uniform vec2 texelStep;
uniform float blur;

void main() {
  vec3 light = vec3(0.0);
  for (float offset = -REACH; offset <= REACH; offset++) {
    light += share(offset, blur) * lightAt(source, targetShare + offset * texelStep);
  }
  gl_FragColor = stored(light);
}
