// The average light of the part of `picture` that the target's pixel covers. Every texel gives the same light at any
// scale, which neither nearest nor linear filtering manages. TAPS is the most texels that a pixel can touch each way.
uniform sampler2D picture;
uniform vec2 footprint;

vec3 lightOf(vec3 texel);

vec3 average(vec2 pixel) {
  vec2 from = pixel * footprint;
  vec2 to = from + footprint;
  vec3 light = vec3(0.0);
  for (float down = 0.0; down < TAPS.y; down++) {
    for (float across = 0.0; across < TAPS.x; across++) {
      vec2 texel = floor(from) + vec2(across, down);
      vec2 overlap = max(min(to, texel + 1.0) - max(from, texel), 0.0);
      light += overlap.x * overlap.y * lightOf(texture2D(picture, (texel + 0.5) / PICTURE_SIZE).rgb);
    }
  }
  return light / (footprint.x * footprint.y);
}
