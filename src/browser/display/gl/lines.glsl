// The light along each of the raster's lines, with a texel for each of the screen's columns. So it is already bent
// across, and the glass has only to find the line. Alpha is the share of the light that is not the glow's.
uniform sampler2D raster, glow;
uniform vec2 bulge;
// The spot's blur, in dots.
uniform float spot, headroom;

vec3 dotAt(float column) {
  return lightAt(raster, vec2((column + 0.5) * (1.0 / DOTS), targetShare.y));
}

void main() {
  vec2 centred = 2.0 * targetShare - 1.0;
  float down = centred.y / (1.0 + bulge.y * centred.x * centred.x);
  vec2 place = vec2(0.5 + 0.5 * centred.x * (1.0 + bulge.x * down * down), targetShare.y);

  float first = firstTap(place.x * DOTS);
  float start = first - place.x * DOTS;
  vec3 drive = vec3(0.0);
#define ADD_DOT(tap) drive += tapShare(tap, start, spot) * dotAt(first + tap);
  EACH_TAP(ADD_DOT)

  vec3 beam = WHITE * (1.0 - GLOW) * drive * (1.0 - headroom * drive);
  vec3 light = beam + WHITE * GLOW * lightAt(glow, place);
  gl_FragColor = vec4(stored(light).rgb, brightest(beam) / max(brightest(light), 1e-6));
}
