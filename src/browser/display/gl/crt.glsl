// The face of the tube. Scan lines and mask are sums of waves that average zero, each left out when the screen has
// too few pixels for it. So they move light about without losing any, and cannot make moire.
uniform sampler2D lines;
uniform vec2 bulge;
// The blur across a dim line and across a bright one, in lines.
uniform vec2 lineBlur;
uniform float gaps, fullLight, shaping, maskPitch, maskDepth, roundness, edgeWidth;

// The light that reaches this pixel, from the beam itself and as glow.
vec3 beam = vec3(0.0), halo = vec3(0.0);

// Adds the light of one of the lines around `line`. `waves` are the cosines here of one and two turns to a line. A
// dim beam is narrow, and a bright one spreads until its middle fits under white.
void addLine(float tap, float line, vec2 waves) {
  float start = firstTap(line) - line;
  float centre = firstTap(line) + tap + 0.5;
  // LINES is a whole multiple of the texture's height, so no line's centre is at the edge of a texel.
  vec4 texel = texture2D(lines, vec2(targetShare.x, centre * (1.0 / LINES)));
  vec3 light = texel.rgb * texel.rgb;
  vec3 own = light * texel.a;
#if HAS_LINES
  // The glow has no lines, and runs evenly from this one to the next.
  halo += max(1.0 - abs(centre - line), 0.0) * (light - own);
  float current = brightest(own) / fullLight;
  vec3 flatness = shaping * (0.4 * own - 0.15);
  vec3 swing = min(gaps * (1.0 - 0.3 * current) * own, (1.0 - light) / (1.0 - flatness));
  float blur = mix(lineBlur.x, lineBlur.y, current * current);
  beam += tapShare(tap, start, blur) * (own + swing * (waves.x - flatness * waves.y));
#else
  float part = tapShare(tap, start, lineBlur.y);
  halo += part * (light - own);
  beam += part * own;
#endif
}

// Where each gun's phosphor lies, from -1 to 1. `place` is in repeats.
vec3 mask(vec2 place) {
  vec3 gun = vec3(0.0, 1.0, 2.0) / 3.0;
#if HAS_DOTS
  // Three waves at 120 degrees make a lattice of dots.
  vec3 across = TURN * (0.5 * place.x - gun);
  return (cos(2.0 * across) + 2.0 * cos(across) * cos(TURN * 0.8660254 * place.y)) / 3.0;
#else
  // Stripes, broken by bridges that alternate from one triad to the next.
  vec3 across = TURN * (place.x - gun);
  return 0.52 * cos(across) + 0.36 * cos(0.5 * across) * cos(TURN * 0.85 * place.y);
#endif
}

// How far inside the edge of the glass a place is, in heights.
float inside(vec2 bent) {
  vec2 beyond = (abs(bent) - 1.0) * vec2(2.0 / 3.0, 0.5) + CORNER_RADIUS;
  return CORNER_RADIUS - length(max(beyond, 0.0));
}

// The room, seen in the unlit glass: a little all over, and more towards a light above and to the left.
vec3 reflection(vec2 bent) {
  vec2 away = (bent - vec2(-0.45, -0.75)) * vec2(0.8, 1.2);
  return vec3(0.94, 1.0, 1.08) * (0.0011 + 0.0022 * exp(-1.6 * dot(away, away)));
}

// Light to the power of 1 / GAMMA, to within about half a level, at a fraction of the cost of `pow`.
vec3 toSignal(vec3 light) {
  vec3 root = sqrt(max(light, 0.0));
  return root + 0.0724 * (sqrt(root) - light);
}

void main() {
  // The picture's first line is its top one, and the screen's is its bottom one.
  vec2 centred = vec2(2.0, -2.0) * targetShare + vec2(-1.0, 1.0);
  vec2 bent = centred * (1.0 + bulge * centred.yx * centred.yx);

  float line = (0.5 + 0.5 * bent.y) * LINES;
  float wave = -cos(TURN * fract(line));
  vec2 waves = vec2(wave, 2.0 * wave * wave - 1.0);
#define ADD_LINE(tap) addLine(tap, line, waves);
  EACH_TAP(ADD_LINE)
  vec3 light = beam + halo;
#if HAS_DOTS || HAS_SLOTS
  light += maskDepth * min(beam, 1.0 - light) * mask((targetPixel + 0.5) / maskPitch);
#endif

  // Curved glass is dimmer at its corners, and catches the room.
  light *= 1.0 - 0.16 * roundness * bent.x * bent.x * bent.y * bent.y;
  light += roundness * reflection(bent) * (1.0 - light);
  light *= smoothstep(0.0, edgeWidth, inside(bent));

  // Under half a level of dither keeps the glow's slopes from showing as steps.
  float dither = fract(dot(targetPixel, vec2(0.25, 0.375))) - 0.4375;
  gl_FragColor = vec4(toSignal(light) + dither * (1.0 / 255.0), 1.0);
}
