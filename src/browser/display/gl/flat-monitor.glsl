// Each screen pixel gets the average light of the part of the picture that it covers. Edges stay hard, and every
// emulated pixel gives the same light at any scale, which neither nearest nor linear filtering manages.
uniform sampler2D picture;
uniform vec2 pictureSize, screenSize;

void main() {
  vec2 footprint = pictureSize / screenSize;
  // The picture's first line is its top one, and the screen's is its bottom one.
  vec2 from = vec2(fragCoord.x - 0.5, screenSize.y - fragCoord.y - 0.5) * footprint;
  vec2 to = from + footprint;
  vec3 light = vec3(0.0);
  // TAPS is defined ahead of this file: the most pixels that a footprint can touch each way.
  for (int down = 0; down < TAPS; down++) {
    for (int across = 0; across < TAPS; across++) {
      vec2 pixel = floor(from) + vec2(across, down);
      vec2 overlap = max(min(to, pixel + 1.0) - max(from, pixel), 0.0);
      light += overlap.x * overlap.y * toLight(turned(texture2D(picture, (pixel + 0.5) / pictureSize).rgb));
    }
  }
  gl_FragColor = vec4(toSignal(light / (footprint.x * footprint.y)), 1.0);
}
