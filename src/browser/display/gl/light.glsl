// All mixing is done in light.
const float GAMMA = 2.2;
const float TURN = 6.2831853;

uniform float gain, blackLevel;

vec3 toLight(vec3 signal) {
  return pow(signal, vec3(GAMMA));
}

// Between passes a texture holds the square root of light: eight bits carry it without banding, and it is cheap to undo.
vec4 stored(vec3 light) {
  return vec4(sqrt(max(light, 0.0)), 1.0);
}

vec3 lightAt(sampler2D source, vec2 place) {
  vec3 root = texture2D(source, place).rgb;
  return root * root;
}

float brightest(vec3 light) {
  return max(light.r, max(light.g, light.b));
}

// A signal after the contrast and brightness knobs. Extra gain eases into white, so that no two levels merge.
vec3 turned(vec3 signal) {
  vec3 level = signal * gain / (1.0 + max(gain - 1.0, 0.0) * signal);
  return max(level + blackLevel * (1.0 - level), 0.0);
}

// How much of a bell-shaped blur lies before `offset`. It reaches 2.65 deviations each way.
float before(float offset, float blur) {
  float t = clamp(0.5 + offset * (1.0 / (5.3 * blur)), 0.0, 1.0);
  return t * t * t * (10.0 + t * (6.0 * t - 15.0));
}

// How much of a texel's light arrives `offset` texels from its centre. Over all texels it adds up to exactly 1, so a
// blur never makes a pattern of its own.
float share(float offset, float blur) {
  return before(offset + 0.5, blur) - before(offset - 0.5, blur);
}
