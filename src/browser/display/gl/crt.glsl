// The face of the tube. Scan lines and mask are sums of waves that average zero, each left out when the screen has
// too few pixels for it. So they move light about without losing any, and cannot make moire.
uniform sampler2D lines, glow;
uniform vec2 screenSize, bulge;
// The blur across a dim line and across a bright one, in lines.
uniform vec2 lineBlur;
uniform vec3 white;
// `lineCount` is a whole multiple of `rowCount`, the height of `lines`.
uniform float lineCount, rowCount, gaps, shaping, headroom, glowShare, maskPitch, maskDepth, curvature, cornerRadius;

// The light that a line gives `offset` lines away. `waves` are the cosines there of one and two turns to a line. A dim
// beam is narrow, and a bright one spreads until its middle fits under `ceiling`.
vec3 beam(vec3 drive, float offset, vec2 waves, vec3 ceiling) {
  float current = max(drive.r, max(drive.g, drive.b));
  vec3 light = white * drive * (1.0 - glowShare) * (1.0 - headroom * drive);
  vec3 flatness = shaping * mix(vec3(-0.15), vec3(0.25), light);
  vec3 swing = min(gaps * (1.0 - 0.3 * current) * light, (ceiling - light) / (1.0 - flatness));
  return share(offset, mix(lineBlur.x, lineBlur.y, current * current)) * (light + swing * (waves.x - flatness * waves.y));
}

// Where each gun's phosphor lies, from -1 to 1. `place` is in repeats.
vec3 mask(vec2 place) {
  vec3 gun = vec3(0.0, 1.0, 2.0) / 3.0;
#if DOTS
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
  vec2 beyond = (abs(bent) - 1.0) * vec2(2.0 / 3.0, 0.5) + cornerRadius;
  return cornerRadius - length(max(beyond, 0.0));
}

// The room, seen in the unlit glass: a little all over, and more towards a light above and to the left.
vec3 reflection(vec2 bent) {
  vec2 away = (bent - vec2(-0.45, -0.75)) * vec2(0.8, 1.2);
  return vec3(0.94, 1.0, 1.08) * (0.0011 + 0.0022 * exp(-1.6 * dot(away, away)));
}

void main() {
  // The picture's first line is its top one, and the screen's is its bottom one.
  vec2 centred = (2.0 * fragCoord / screenSize - 1.0) * vec2(1.0, -1.0);
  vec2 bent = centred * (1.0 + bulge * centred.yx * centred.yx);
  vec2 place = 0.5 + 0.5 * bent;

  vec3 halo = white * glowShare * lightAt(glow, place);
  float line = place.y * lineCount;
  float wave = -cos(TURN * fract(line));
  vec2 waves = vec2(wave, 2.0 * wave * wave - 1.0);
  float centre = firstTap(line, TAPS);
  vec3 light = vec3(0.0);
  for (int tap = 0; tap < TAPS; tap++) {
    vec3 drive = lightAt(lines, vec2(place.x, (floor(centre * rowCount / lineCount) + 0.5) / rowCount));
    light += beam(drive, centre - line, waves, 1.0 - halo);
    centre++;
  }
#if DOTS || SLOTS
  light += maskDepth * min(light, 1.0 - halo - light) * mask(fragCoord / maskPitch);
#endif
  light += halo;

  // Curved glass is dimmer at its corners, and catches the room.
  float roundness = min(2.0 * curvature, 1.0);
  light *= 1.0 - 0.16 * roundness * bent.x * bent.x * bent.y * bent.y;
  light += roundness * reflection(bent) * (1.0 - light);
  light *= smoothstep(0.0, max(0.008, 1.5 / screenSize.y), inside(bent));

  // Under half a level of dither keeps the glow's slopes from showing as steps.
  float dither = fract(dot(floor(fragCoord), vec2(0.25, 0.375))) - 0.4375;
  gl_FragColor = vec4(toSignal(light) + dither / 255.0, 1.0);
}
