// Video memory, and the character ROM after it, as rows of MEMORY_WIDTH bytes.
uniform sampler2D memory;
uniform float memoryRows;
// One texel for each colour register.
uniform sampler2D colours;
uniform float colourCount;

const float MEMORY_WIDTH = 1024.0;

// WebGL 1 has no integers to speak of. The half keeps a division that comes out a hair low from rounding down.
float quotient(float value, float divisor) {
  return floor((value + 0.5) / divisor);
}

float remainder(float value, float divisor) {
  return value - divisor * quotient(value, divisor);
}

// `count` bits of a value, from bit `first` up.
float bits(float value, float first, float count) {
  return remainder(quotient(value, floor(exp2(first) + 0.5)), floor(exp2(count) + 0.5));
}

float byteAt(float address) {
  float row = floor(address / MEMORY_WIDTH);
  vec2 texel = vec2(address - row * MEMORY_WIDTH, row) + 0.5;
  return floor(texture2D(memory, texel / vec2(MEMORY_WIDTH, memoryRows)).r * 255.0 + 0.5);
}

vec4 colourOf(float pen) {
  return texture2D(colours, vec2((pen + 0.5) / colourCount, 0.5));
}
