import type { Bitmap, Rect } from '../../../system/surface/bitmap.ts';
import { eachDot, TOPAZ } from '../fonts.ts';
import { INK } from './inks.ts';

export const NAME = 'WellTrix';

/** The game's name, slanted, with a shadow, in the middle of an area. Each dot of the font becomes a block. */
export function paintLogo(picture: Bitmap, area: Rect, dotWidth: number, dotHeight: number): void {
  const slant = dotWidth / dotHeight / 2.5;
  const left = area.x + ((area.width - (8 * NAME.length + 3) * dotWidth) >> 1);
  const top = area.y + ((area.height - 7 * dotHeight) >> 1);
  for (const [ink, offset] of [
    [INK.shadow, 1],
    [INK.square, 0],
  ] as const) {
    eachDot(TOPAZ[8], NAME, (column, row) => {
      for (let line = row * dotHeight; line < (row + 1) * dotHeight; line++) {
        const x =
          left + column * dotWidth + Math.round((7 * dotHeight - line) * slant) + offset * Math.ceil(dotWidth / 2);
        const y = top + line + offset * Math.ceil(dotHeight / 3);
        picture.fill({ x, y, width: dotWidth, height: 1 }, ink);
      }
    });
  }
}
