// What the guns draw, dot by dot: the picture in its border, over what the phosphor still holds.
uniform sampler2D last;
uniform float remains;

void main() {
  gl_FragColor = stored(toLight(turned(received(targetShare))));
#if HAS_AFTERGLOW
  // Rounding alone would hold the dimmest levels for ever.
  gl_FragColor = max(gl_FragColor, stored(lightAt(last, targetShare) * remains) - 0.5 / 255.0);
#endif
}
