/** The land behind the title and the ending: mountains at dusk, a causeway, and a lake. */
import { noise } from '../art/drawing/lighting.ts';
import { picture } from '../art/pixels/picture.ts';
import type { Easel } from './easel.ts';

/** The scene repeats after so many of the art's pixels. */
const PERIOD = 480;

/** Each peak's place and height, from the back to the front. */
const PEAKS = [
  [-20, 30],
  [105, 25],
  [22, 38],
  [60, 29],
  [215, 22],
  [300, 40],
  [252, 31],
  [395, 27],
  [352, 34],
  [460, 30],
];

const TOWER = `
  ........nRR.........
  ........nRRR........
  ........n...........
  .......bnn..........
  ......bbnnn.........
  .....bbnnnnn........
  ......bnnnn.........
  ......bnYnn......n..
  ..n...bnYnn.....bnn.
  .bnn..bnnnn....bbnnn
  bbnnn.bnnnn.....bnn.
  .bnn.bbnnnnn....bYn.
  .bYn.bnnnnnn.n.nbnn.
  .bnnnbnYnnYnnnnnbnn.
  .bnnnbnnnnnnnYnnbnn.
  .bnnnbnnOOnnnnnnbnn.
  bbnnnbnnOOnnnnnnbnnn`;

/** `left` is the bitmap's place in the scene, and `horizon` the line that the causeway's top is on. */
export function paintLandscape(easel: Easel, left: number, horizon: number): void {
  const { bitmap, scheme, unit } = easel;
  const { width, height } = bitmap;
  const shore = horizon + 5 * unit;
  // The mountains grow with the sky.
  const tall = horizon / 70;
  easel.ramp({ x: 0, y: 0, width, height: horizon }, scheme.sky);
  easel.ramp({ x: 0, y: shore, width, height: height - shore }, scheme.lake);

  const step = scheme.isWide ? 2 : 1;
  for (let x = 0; x < width; x += step) {
    const place = ((((x + left) / unit) % PERIOD) + PERIOD) % PERIOD;
    const chance = noise(Math.round(place * unit), 1);
    if (chance > 0.72 + 0.1 * unit) {
      const y = Math.floor(0.5 * horizon * noise(Math.round(place * unit), 2) ** 2);
      easel.fill(x, y, 1, 1, chance > 0.95 ? 'w' : 'I');
    }
    for (const [middle, peak] of PEAKS) paintSlope(easel, x, place - middle, peak * tall, horizon);
    const hill = Math.round(tall * (6 + 3 * Math.sin((place * Math.PI) / 60) + 2 * Math.sin((place * Math.PI) / 24)));
    easel.fill(x, horizon - hill, 1, hill, 'n');
    easel.fill(x, horizon - hill, 1, 1, 'b');
    paintCauseway(easel, x, Math.floor(place), horizon);
  }
  paintRipples(easel, left, shore);
  const tower = picture(TOWER);
  for (let x = ((20 * unit - left) % (PERIOD * unit)) - PERIOD * unit; x < width; x += PERIOD * unit)
    easel.stamp(tower, x, horizon - Math.round(7 * tall) - tower.height * unit);
}

/** One column of a mountain, `offset` from its peak. The side that faces left is lit, and the top has snow. */
function paintSlope(easel: Easel, x: number, offset: number, peak: number, horizon: number): void {
  const { unit } = easel;
  const crag = (at: number, seed: number): number =>
    Math.abs(((at + 400 + seed) % 11) - 5) + Math.abs(((at + 400) % 7) - 3);
  const height = Math.round(peak * (1 - Math.abs(offset) / 52) - 0.5 * unit * crag(offset, 5));
  if (height <= 0) return;
  const top = horizon - height;
  const snow = Math.min(Math.round(height - 0.72 * peak + unit * crag(2 * offset, 0)), height);
  // The ridge between the two sides wanders down to the left of the peak.
  const litRows = offset >= 0 ? 0 : Math.min(Math.round(-offset * unit * 1.6 + unit * crag(3 * offset, 2)), height);
  easel.fill(x, top, 1, height, 'p');
  easel.fill(x, top, 1, litRows, 'm');
  easel.fill(x, top, 1, snow, 'P');
  easel.fill(x, top, 1, Math.min(snow, litRows), 'Q');
}

/** Glints on the lake, which thin out towards the near shore. They are dim, since words lie over them. */
function paintRipples(easel: Easel, left: number, shore: number): void {
  const { bitmap, scheme, unit } = easel;
  if (!scheme.ripple) return;
  const [stretch, last] = [16 * unit, shore + 0.38 * bitmap.height];
  for (let y = shore + unit, gap = 2; y < last; y += Math.round(unit * gap), gap += 0.45) {
    for (let at = Math.floor(left / stretch) - 2; at * stretch < left + bitmap.width; at++) {
      const chance = noise(at, y);
      const length = Math.round(unit * (3 + gap + 8 * Math.abs(noise(y, at))));
      if (chance > 0.1 + gap / 22) easel.fill(Math.round((at + chance) * stretch) - left, y, length, 1, scheme.ripple);
    }
  }
}

function paintCauseway(easel: Easel, x: number, place: number, horizon: number): void {
  const { unit } = easel;
  const column = place % 12 === 0 ? 'nnnnk' : place % 12 < 3 ? 'SSstk' : 'Ssttk';
  for (let row = 0; row < column.length; row++) easel.fill(x, horizon + row * unit, 1, unit, column[row]);
}
