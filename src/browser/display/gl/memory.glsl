// Reading bytes and tables from textures.
const float ROW_BYTES = 512.0;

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

vec4 texelAt(sampler2D table, vec2 size, float column, float row) {
  return texture2D(table, (vec2(column, row) + 0.5) / size);
}

// A texel's low three bytes as one number, and its high byte.
vec2 numbersAt(sampler2D table, vec2 size, float column, float row) {
  vec4 bytes = floor(texelAt(table, size, column, row) * 255.0 + 0.5);
  return vec2(bytes.r + 256.0 * (bytes.g + 256.0 * bytes.b), bytes.a);
}

float byteAt(sampler2D bytes, float rows, float address) {
  float row = quotient(address, ROW_BYTES);
  return floor(texelAt(bytes, vec2(ROW_BYTES, rows), address - row * ROW_BYTES, row).r * 255.0 + 0.5);
}
