/** The game's name, in Roman capitals of bevelled gold. */
import { Canvas, CLEAR, readPoints } from './canvas.ts';
import { GOLD, INK_BLACK, tone } from './tones.ts';

const HEIGHT = 20;
const GAP = 1.5;

/** Each letter's width and outline. The outline of O crosses to its inner edge and back. */
const LETTERS: readonly (readonly [number, string])[] = [
  [
    18,
    '17.5,0 17.5,7 16,7 14.3,3.7 11,2.2 7.8,3 5.9,5.8 5.3,10 5.9,14.2 7.8,16.8 11,17.6 14.3,16.6 16.6,14 18,15.2 ' +
      '15,18.8 10,20 5.5,19 2,16.2 0.3,12.5 0,10 0.3,7.5 2,3.8 5.5,1 10,0 14.6,1.2 16,0',
  ],
  [
    20,
    '10,0 14.5,0.9 18,3.8 19.7,7.5 20,10 19.7,12.5 18,16.2 14.5,19.1 10,20 5.5,19.1 2,16.2 0.3,12.5 0,10 0.3,7.5 ' +
      '2,3.8 5.5,0.9 10,0 10,2.2 7.4,3 5.7,5.8 5.2,10 5.7,14.2 7.4,17 10,17.8 12.6,17 14.3,14.2 14.8,10 14.3,5.8 ' +
      '12.6,3 10,2.2',
  ],
  [15, '0,0 9,0 9,1.5 7,2.5 7,17.5 12,17.5 14.5,13.5 16,13.5 15.5,20 0,20 0,18.5 2,17.5 2,2.5 0,1.5'],
  [
    20,
    '0,0 9,0 9,1.5 7,2.5 7,13 8,16 11,17.3 14,16 15.3,13 15.3,2.5 13,1.5 13,0 20,0 20,1.5 18,2.5 18,13 17,17 ' +
      '14,19.4 10,20 6,19.4 3,17 2,13 2,2.5 0,1.5',
  ],
  [
    26,
    '0,0 7.5,0 13,12.5 18.5,0 26,0 26,1.5 24,2.5 24,17.5 26,18.5 26,20 17,20 17,18.5 19,17.5 19,5 12.6,20 11.4,20 ' +
      '4.6,5 4.6,17.5 7,18.5 7,20 0,20 0,18.5 2,17.5 2,2.5 0,1.5',
  ],
  [
    21,
    '0,0 6.5,0 16.4,12 16.4,2.5 14,1.5 14,0 21,0 21,1.5 19,2.5 19,20 16.6,20 4.6,5.5 4.6,17.5 7,18.5 7,20 0,20 ' +
      '0,18.5 2,17.5 2,2.5 0,1.5',
  ],
  [
    15,
    '14,0 14,6 12.5,6 11,3.3 8,2.2 5.5,2.8 4.6,4.4 5.6,6.2 11,8.4 14,10.8 15,14 14,17.3 11.3,19.4 7.5,20 3,19 ' +
      '1.6,20 0,20 0,13.5 1.6,13.5 3.5,16.7 7,17.8 9.7,17.2 10.6,15.4 9.5,13.4 4,11.2 1.2,8.8 0.4,5.8 1.3,2.6 ' +
      '4,0.6 7.5,0 11.4,1 12.6,0',
  ],
];

const WIDTH = LETTERS.reduce((sum, [width]) => sum + width + GAP, -GAP);

/** Polished metal mirrors a bright sky, a dark horizon and the ground. */
const metal = (depth: number): number => (depth < 0.52 ? 3.4 - 2.6 * depth : 1 + 3.6 * (depth - 0.52));

export function paintLogo(canvas: Canvas, x: number, y: number, width: number, height: number): void {
  const [wide, high] = [Math.round(width * canvas.across), Math.round(height * canvas.down)];
  const shape = new Canvas(wide, high, wide / WIDTH, high / HEIGHT);
  let start = 0;
  for (const [advance, outline] of LETTERS) {
    shape.polygon(
      readPoints(outline).map((value, at) => (at % 2 === 0 ? start + value : value)),
      0,
    );
    start += advance + GAP;
  }
  const [left, top, drop] = [Math.round(x * canvas.across), Math.round(y * canvas.down), 1 + canvas.across];
  const has = (column: number, line: number): boolean =>
    column >= 0 && column < wide && line >= 0 && line < high && shape.tones[line * wide + column] !== CLEAR;
  const eachRun = (paint: (line: number, from: number, to: number) => void): void => {
    for (let line = 0; line < high; line++) {
      for (let from = 0, to = 0; from < wide; from = ++to) {
        while (has(to, line)) to++;
        if (to > from) paint(line, from, to);
      }
    }
  };
  eachRun((line, from, to) => {
    for (let below = -1; below <= drop; below++) {
      canvas.span(
        top + line + below,
        left + from - 1 + Math.max(below - 1, 0),
        left + to + Math.max(below, 1),
        INK_BLACK,
      );
    }
  });
  eachRun((line, from, to) => {
    for (let column = from; column < to; column++) {
      const isLit = !has(column, line - 1) || column === from;
      const shade = isLit ? 4 - line / high : !has(column, line + 1) || column === to - 1 ? 1 : metal(line / high);
      canvas.tones[(top + line) * canvas.width + left + column] = tone(GOLD, shade);
    }
  });
}
