// The picture in its border, as it arrives down the cable.
uniform sampler2D picture;

vec3 sent(vec2 place) {
  return texture2D(picture, place).rgb;
}

#if ENCODED
// An adapter with no composite output goes through an encoder. That gives colour a small part of the bandwidth that
// brightness has, so it runs over the edges of things.
const vec3 LUMA = vec3(0.299, 0.587, 0.114);
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

vec3 received(vec2 place) {
  float blur = DOTS / 305.0;
  vec3 around = vec3(0.0);
  for (float k = -7.0; k <= 7.0; k++) around += share(k, blur) * sent(place + vec2(k / DOTS, 0.0));
  vec3 own = sent(place);
  vec3 smeared = clamp(around + dot(own - around, LUMA), 0.0, 1.0);
  // Smeared colour gives less light, which an owner would make up with the knobs.
  float loss = (dot(toLight(own), LUMINANCE) + 0.01) / (dot(toLight(smeared), LUMINANCE) + 0.01);
  return min(smeared * pow(loss, 1.0 / GAMMA), 1.0);
}
#else
vec3 received(vec2 place) {
  return sent(place);
}
#endif
