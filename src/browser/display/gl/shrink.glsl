// A small copy of the raster.
vec3 lightOf(vec3 root) {
  return root * root;
}

void main() {
  gl_FragColor = stored(average(targetPixel));
}
