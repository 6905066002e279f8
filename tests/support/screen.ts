/** The words that are wholly in view. `taken` is in the surface's own measure, and `middle` in shares of the screen. */
export function wordsOf(surface) {
  // At 320 pixels across, lettering may be proportional.
  const narrowest = surface.width > 320 ? 7 : 3;
  const [width, height, letter] =
    surface.kind === 'text' ? [surface.columns, surface.rows, 1] : [surface.width, surface.height, narrowest];
  return surface.transcript.pieces
    .filter(({ taken }) => taken)
    .map(({ text, taken }) => ({
      text,
      taken,
      middle: { x: (taken.x + taken.width / 2) / width, y: (taken.y + taken.height / 2) / height },
      isOnScreen: taken.x >= 0 && taken.y >= 0 && taken.x + taken.width <= width && taken.y + taken.height <= height,
      isWhole: taken.width >= letter * Array.from(text).length && !text.endsWith('»'),
    }));
}

export const wordsOn = (player) => wordsOf(player.surface());
