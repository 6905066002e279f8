// What the guns draw, dot by dot: the picture in its border, over what the phosphor still holds.
uniform vec2 borderSize;
uniform sampler2D before;
uniform float remains;

void main() {
  vec3 light = toLight(turned(received(floor(gl_FragCoord.xy) - borderSize)));
  vec3 old = lightAt(before, gl_FragCoord.xy / (pictureSize + 2.0 * borderSize));
  // Rounding alone would hold the dimmest levels for ever.
  gl_FragColor = max(stored(light), stored(old * remains) - 0.5 / 255.0);
}
