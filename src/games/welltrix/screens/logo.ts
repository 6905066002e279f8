import type { Bitmap } from '../../../system/index.ts';
import { INK } from './inks.ts';
import type { Size } from './perspective.ts';
import { eachRun, type Point } from './polygon.ts';

export const NAME = 'WellTrix';

const [WIDTH, HEIGHT] = [47, 12];

/** The outline of each letter: its left edge, and then its corners. The eye of the e is reached by a cut of no width. */
const LETTERS = [
  '0 0,0 2,0 2,10 4,10 4,4 6,4 6,10 8,10 8,0 10,0 10,10 8,12 1,12 0,11',
  '11 1,4 5,4 6,5 6,9 2,9 2,5.6 2,7.4 4,7.4 4,5.6 2,5.6 2,10.3 6,10.3 6,12 1,12 0,11 0,5',
  '18 0,0 2,0 2,10 3,10 3,12 1,12 0,11',
  '22 0,0 2,0 2,10 3,10 3,12 1,12 0,11',
  '25 0,0 10,0 10,1 9,2 5,2 5,12 3,12 3,2 0,2',
  '31 0,5 1,4 5,4 5,6 2,6 2,12 0,12',
  '37 0,4 2,4 2,12 0,12',
  '37 0,0 2,0 2,2 0,2',
  '40 0,4 2.4,4 3.5,6.2 4.6,4 7,4 4.8,8 7,12 4.6,12 3.5,9.8 2.4,12 0,12 2.2,8',
];

/** The runs of pixels that write the game's name in the middle of an area. It leans if there is room. */
export function eachLogoRun({ width, height }: Size, run: (x: number, y: number, width: number) => void): void {
  const across = Math.max(Math.floor((4 * width) / (WIDTH + 4)) / 4, 1);
  const down = height / HEIGHT;
  const lean = across > 1 ? 0.2 : 0;
  const left = Math.floor((width - (WIDTH + lean * HEIGHT) * across) / 2);
  for (const letter of LETTERS) {
    const [start, ...corners] = letter.split(' ');
    const outline = corners.map((corner): Point => {
      const [x, y] = corner.split(',').map(Number);
      return [left + Math.round((Number(start) + x) * across) + lean * (HEIGHT - y) * across, y * down];
    });
    eachRun(outline, run);
  }
}

/** Fills a picture with the name, standing out from its shadow. */
export function paintLogo(picture: Bitmap): void {
  const relief = Math.floor(picture.height / HEIGHT / 2 + 0.4);
  const size = { width: picture.width, height: picture.height - relief };
  for (let drop = relief; drop >= 0; drop--) {
    const shift = Math.round((drop * picture.width) / picture.height / 4);
    eachLogoRun(size, (x, y, width) => {
      picture.fill({ x: x + shift, y: y + drop, width, height: 1 }, drop ? INK.shadow : INK.square);
    });
  }
}
