import { blend, eachDot, type Bitmap, type Rect } from '../../../system/index.ts';
import { TOPAZ } from '../fonts.ts';
import type { Painter } from './painter.ts';
import { INK } from './inks.ts';

export const NAME = 'WellTrix';

const HEIGHT = 7;

/** The name in Topaz, with its letters closed up: the column and row of each dot. */
const DOTS: [number, number][] = [];
let width = -1;
for (const letter of NAME) {
  const dots: [number, number][] = [];
  eachDot(TOPAZ[8], letter, (x, y) => dots.push([x, y]));
  const left = Math.min(...dots.map(([x]) => x));
  DOTS.push(...dots.map(([x, y]): [number, number] => [width + 1 + x - left, y]));
  width = Math.max(...DOTS.map(([x]) => x)) + 1;
}

export function drawLogo(painter: Painter, area: Rect): void {
  const { surface } = painter;
  painter.picture('logo', area, (picture) => paintLogo(picture, surface.kind === 'pixels' && surface.depth === 256));
}

/** Fills a picture with the game's name, as large as whole blocks allow. If they are large enough, it slants. */
function paintLogo(picture: Bitmap, polished: boolean): void {
  const dotWidth = Math.max(Math.floor(picture.width / (width + 4)), 1);
  const dotHeight = Math.max(Math.floor(picture.height / (HEIGHT + 0.5)), 1);
  const slant = dotHeight > 1 ? dotWidth / dotHeight / 2.5 : 0;
  const left = (picture.width - width * dotWidth - slant * HEIGHT * dotHeight) >> 1;
  const top = (picture.height - HEIGHT * dotHeight) >> 1;
  for (const offset of [1, 0]) {
    for (const [column, row] of DOTS) {
      for (let line = row * dotHeight; line < (row + 1) * dotHeight; line++) {
        const rise = HEIGHT * dotHeight - line;
        const x = left + column * dotWidth + Math.round(rise * slant) + offset * Math.round(slant && dotWidth / 2);
        const y = top + line + offset * Math.ceil(dotHeight / 3);
        const glow = (2 * rise) / (HEIGHT * dotHeight) - 1;
        const face = polished ? blend(INK.square, glow > 0 ? INK.shine : INK.trapped, Math.abs(glow)) : INK.square;
        picture.fill({ x, y, width: dotWidth, height: 1 }, offset ? INK.shadow : face);
      }
    }
  }
}
