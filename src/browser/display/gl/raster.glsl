// What the guns draw, dot by dot: the picture in its border, over what the phosphor still holds.
uniform sampler2D before;
uniform float remains;

void main() {
  vec3 light = toLight(turned(received(floor(fragCoord))));
  vec3 old = lightAt(before, fragCoord / pictureSize);
  // Rounding alone would hold the dimmest levels for ever.
  gl_FragColor = max(stored(light), stored(old * remains) - 0.5 / 255.0);
}
