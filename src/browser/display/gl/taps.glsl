// A blur that touches TAPS texels in a row. EACH_TAP calls a macro with the number of each.

// Where the first of the texels around a place begins.
float firstTap(float place) {
  return floor(place + 0.5 - 0.5 * TAPS);
}

// As `share`, where the first texel begins `start` from the place. The blur ends within the outer two.
float tapShare(float tap, float start, float blur) {
  return (tap < TAPS - 1.0 ? before(start + (tap + 1.0), blur) : 1.0) - (tap > 0.0 ? before(start + tap, blur) : 0.0);
}
