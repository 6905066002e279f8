// The picture as it arrives down the cable.
uniform sampler2D picture;
uniform vec2 pictureSize;
uniform vec3 border;

vec3 sent(vec2 pixel) {
  vec2 place = (pixel + 0.5) / pictureSize;
  return place == clamp(place, 0.0, 1.0) ? texture2D(picture, place).rgb : border;
}

const mat3 FROM_YIQ = mat3(1.0, 1.0, 1.0, 0.9563, -0.2721, -1.1069, 0.6210, -0.6474, 1.7046);

#if ARTIFACTS
// The colour carrier lasts four of CGA's dots, so the decoder takes a pattern of dots for a colour.
const float HUE = TURN / 12.0;
const float SATURATION = 1.45;

vec3 received(vec2 pixel) {
  vec3 yiq = vec3(0.0);
  for (float k = -3.0; k <= 3.0; k++) {
    vec2 here = pixel + vec2(k, 0.0);
    float lit = step(0.5, sent(here).g);
    float next = step(0.5, sent(here + vec2(1.0, 0.0)).g);
    // The card's output rises faster than it falls.
    float level = mix(0.69 * next, mix(0.2, 1.0, next), lit);
    float phase = TURN * mod(here.x, 4.0) / 4.0 + HUE;
    yiq += (4.0 - abs(k)) / 16.0 * level * vec3(1.0, SATURATION * cos(phase), SATURATION * sin(phase));
  }
  return clamp(FROM_YIQ * yiq, 0.0, 1.0);
}
#elif COMPOSITE
// Colour has a small part of the bandwidth that brightness has, so it runs over the edges of things.
const vec3 LUMA = vec3(0.299, 0.587, 0.114);
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

vec3 received(vec2 pixel) {
  float blur = pictureSize.x / 280.0;
  vec3 around = vec3(0.0);
  for (float k = -7.0; k <= 7.0; k++) around += share(k, blur) * sent(pixel + vec2(k, 0.0));
  vec3 own = sent(pixel);
  vec3 smeared = clamp(around + dot(own - around, LUMA), 0.0, 1.0);
  // Smeared colour gives less light, which an owner would make up with the knobs.
  float loss = (dot(toLight(own), LUMINANCE) + 0.01) / (dot(toLight(smeared), LUMINANCE) + 0.01);
  return min(smeared * pow(loss, 1.0 / GAMMA), 1.0);
}
#else
vec3 received(vec2 pixel) {
  return sent(pixel);
}
#endif
