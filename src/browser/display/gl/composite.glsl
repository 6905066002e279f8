// A composite monitor's decoding of CGA's signal, as in src/hardware/composite.ts.
// `indices` has each pixel's RGBI index as its red byte.
uniform sampler2D indices, levels;
uniform vec2 rasterSize;
uniform float levelRows, whiteLevel, firstDot, hue, saturation;
uniform bool hasBurst;

const float QUARTER_TURN = 1.57079633;
const mat3 FROM_YIQ = mat3(1.0, 1.0, 1.0, 0.9563, -0.2721, -1.1069, 0.6210, -0.6474, 1.7046);

// The carrier's phase at a dot, in quarter turns.
float phaseAt(float x) {
  return remainder(x - firstDot, 4.0);
}

void main() {
  vec2 here = targetPixel;
  // The signal from five dots before this one to five after it.
  float s[11];
  float index = floor(texelAt(indices, rasterSize, here.x - 5.0, here.y).r * 255.0 + 0.5);
  for (int tap = 0; tap < 11; tap++) {
    float x = here.x + float(tap - 5);
    float next = floor(texelAt(indices, rasterSize, x + 1.0, here.y).r * 255.0 + 0.5);
    s[tap] = byteAt(levels, levelRows, 64.0 * index + 4.0 * next + phaseAt(x)) / whiteLevel;
    index = next;
  }
  float twoAway = s[3] + s[7];
  float fourAway = s[1] + s[9];
  float luma = (12.0 * s[5] + 8.0 * (s[4] + s[6]) + 4.0 * twoAway + s[2] + s[8] - 2.0 * fourAway - s[0] - s[10]) / 32.0;
  vec2 chroma = saturation / 16.0 * vec2(2.0 * (s[5] - twoAway) + fourAway, 2.0 * (s[2] - s[4] + s[6] - s[8]));
  float angle = hue + QUARTER_TURN * phaseAt(here.x);
  vec3 colour = FROM_YIQ * vec3(luma, mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * chroma);
  gl_FragColor = vec4(hasBurst ? colour : vec3(s[4] + 2.0 * s[5] + s[6]) / 4.0, 1.0);
}
