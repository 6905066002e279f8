// All mixing is done in light.
const float GAMMA = 2.2;
const float TURN = 6.2831853;

uniform float gain, blackLevel;

vec3 toLight(vec3 signal) {
  return pow(signal, vec3(GAMMA));
}

vec3 toSignal(vec3 light) {
  return pow(max(light, 0.0), vec3(1.0 / GAMMA));
}

// Between passes a texture holds the square root of light: eight bits carry it without banding, and it is cheap to undo.
vec4 stored(vec3 light) {
  return vec4(sqrt(max(light, 0.0)), 1.0);
}

vec3 lightAt(sampler2D source, vec2 place) {
  vec3 root = texture2D(source, place).rgb;
  return root * root;
}

// A signal after the contrast and brightness knobs. Extra gain eases into white, so that no two levels merge.
vec3 turned(vec3 signal) {
  vec3 level = signal * gain / (1.0 + max(gain - 1.0, 0.0) * signal);
  return max(level + blackLevel * (1.0 - level), 0.0);
}

// How much of a texel's light arrives `offset` texels from its centre, through a bell-shaped blur. Over all texels
// it adds up to exactly 1, so a blur never makes a pattern of its own.
float share(float offset, float blur) {
  vec2 t = clamp(0.5 + (offset + vec2(0.5, -0.5)) / (5.3 * blur), 0.0, 1.0);
  vec2 edges = t * t * t * (10.0 + t * (6.0 * t - 15.0));
  return edges.x - edges.y;
}

// The centre of the first of `taps` texels around a place.
float firstTap(float place, int taps) {
  return floor(place + 0.5 - 0.5 * float(taps)) + 0.5;
}
