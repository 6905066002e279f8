import { groups, type Canvas } from '../canvas.ts';
import { FAR, FIRE, GOLD, LAND, SKY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, fade, glitter, over, ripples, rough } from './motifs/brushes.ts';
import { column } from './motifs/buildings.ts';
import { cypress, foliage } from './motifs/plants.ts';
import { birds, halo, stars, streak } from './motifs/sky.ts';

const BOAT = `
  .......0........ ..00000000000... ..eddcdcdcbcb... ..eddcdcdcbcb... .eddcddcdcbcb... .eddcddcdcbb.... .eddcddcdcbb....
  ..ddcdc0cbcb...0 0......0......00 00.....0..0..00. .0000000000000.. ..00000000000...`;

export const cape: Landscape = {
  name: 'cape',
  ramps: {
    smoke: '001 425 113 324 523',
    sky: ['125 538 c47 f84 fe8', '115cce', '2266cccd', '00222'],
    cloud: ['325 537 a47 f86 fd9', '055ce', '044ed', '00233'],
    far: ['325 537 847 a47 f86', '11555', '22444', '00000'],
    land: ['102 325 634 a55 f86', '0046c', '0448c', '00112'],
    leaf: ['102 123 343 773 ca4', '00226', '00119', '00011'],
    wall: ['325 634 a55 f86 fd9', '046cf', '04cdf', '00133'],
    water: ['125 325 537 a47 f86', '0115c', '0224c', '00002'],
  },
  amiga: '325 537 a47 f86 fd9 634 552',
  sky: groups('0,0 36,0.9 68,2 92,3 107,4 108,2.6 122,1.6 152,0.5'),
  paint(canvas) {
    stars(canvas, 34, 40);
    halo(canvas, 204, 100, 52, 1.3);
    canvas.disc(204, 99, 12, (_, y, under) => (y < 108 ? tone(GOLD, 3) : under));
    canvas.disc(204, 99, 10.5, (_, y) => tone(GOLD, 4 - Math.max(y - 98, 0) / 9));
    streak(canvas, 292, 33, 60, 0);
    streak(canvas, 214, 48, 54, 1);
    streak(canvas, 232, 74, 36, 2);
    streak(canvas, 184, 86, 30, 2);
    streak(canvas, 110, 60, 70, 1);
    streak(canvas, 24, 38, 50, 0);
    canvas.polygon(rough('0,108 0,92 24,86 52,96 84,88 112,80 134,92 160,98 190,108'), fade(FAR, 80, 1, 108, 3));
    canvas.polygon(rough('216,108 228,101 238,103 252,95 290,108'), tone(FAR, 2));
    ripples(canvas, [-10, 109, 260, 152], 170, over(SKY, tone(WATER, 2)));
    ripples(canvas, [150, 109, 260, 146], 50, over(SKY, tone(WATER, 3)), 8);
    glitter(canvas, 204, 108, 150, 11, FIRE);
    canvas.sprite(BOAT, 186, 130, LAND, WALL);
    birds(canvas, '200,62 211,66 222,59', LAND);
    paintHeadland(canvas);
    paintTemple(canvas, 244, 94);
    cypress(canvas, 314, 104, 50);
    cypress(canvas, 306, 108, 34);
    foliage(canvas, '240,98,4 247,101,5 292,104,6 300,110,7 314,112,8 266,120,4 312,146,11 296,152,9', 3);
  },
};

function paintHeadland(canvas: Canvas): void {
  canvas.polygon(rough('214,153 222,140 229,134 228,120 235,112 234,98 242,93 321,92 321,153', 1.2), tone(LAND, 1));
  canvas.polygon(
    rough('214,153 222,140 229,134 228,120 235,112 234,98 242,93 276,94 262,106 256,124 244,136 240,153', 1.2),
    tone(LAND, 2),
  );
  canvas.polygon(
    rough('222,141 229,134 228,120 235,112 234,98 242,93 250,95 243,106 241,118 235,126 233,138', 1),
    tone(LAND, 3),
  );
  crags(canvas, LAND, [222, 96, 290, 148], 60);
  crags(canvas, LAND, [280, 104, 320, 148], 14, 7);
  // Steps wind down to the shore.
  for (let step = 0; step < 15; step++) {
    const x = step < 8 ? 266 + 2 * step : 296 - 2 * step;
    canvas.rect(x, 96 + 3 * step, 7, 3, tone(WALL, 1));
    canvas.rule(x, 96 + 3 * step, 7, tone(WALL, step < 5 ? 3 : 2));
  }
  canvas.polygon('203,153 207,145 212,143 217,153', tone(LAND, 1));
  canvas.polygon('203,153 207,145 211,143 208,153', tone(LAND, 3));
}

/** A Doric temple, with its front in the last of the sun and its side in shadow. */
function paintTemple(canvas: Canvas, x: number, foot: number): void {
  const [width, eaves] = [44, foot - 33];
  const right = x + width;
  canvas.polygon([right, eaves, right + 24, eaves + 7, right + 24, foot, right, foot], tone(WALL, 0));
  for (let at = 0; at < 5; at++) canvas.rect(right + 2 + 4 * at, eaves + 6 + at, 2, 24 - at, tone(WALL, 1));
  canvas.polygon([right, eaves, right + 24, eaves + 7, right + 24, eaves + 11, right, eaves + 6], tone(WALL, 1));
  canvas.polygon([x + 22, eaves - 10, right + 8, eaves - 2, right + 26, eaves + 7, right + 2, eaves], tone(LAND, 2));
  canvas.rect(x + 2, eaves, width - 4, 30, tone(LAND, 0));
  canvas.sprite('..3. .33. .32. 3213 2102 2102 aaaa .aa. .aa. aaaa', x + 20, foot - 4, FIRE, GOLD);
  for (let at = 0; at < 6; at++) column(canvas, x + 8 * at, eaves + 6, foot - 4, 4, 4);
  canvas.rect(x - 1, eaves, width + 2, 6, tone(WALL, 3));
  for (let at = 0; at < 11; at++) canvas.rect(x + 4 * at + 1, eaves + 1, 2, 2.4, tone(WALL, 1));
  canvas.rule(x - 1, eaves + 4, width + 2, tone(WALL, 4));
  canvas.polygon([x - 4, eaves + 0.5, x + 22, eaves - 11, right + 4, eaves + 0.5], tone(WALL, 4));
  canvas.polygon([x + 4, eaves - 1, x + 22, eaves - 8.5, right - 4, eaves - 1], tone(WALL, 1));
  canvas.sprite('........4........ .....3..43..3.... ..3..43.43.43..2. 4332.32.32.32.322', x + 14, eaves - 1, WALL);
  for (const [left, y] of [
    [x - 3, eaves],
    [x + 21, eaves - 10],
    [right + 1, eaves],
  ])
    canvas.sprite('4. 43 43', left, y, WALL);
  for (let step = 0; step < 3; step++) {
    canvas.rect(x - 2 - 2 * step, foot - 4 + 2 * step, width + 4 + 4 * step, 2, tone(WALL, 2));
    canvas.rule(x - 2 - 2 * step, foot - 4 + 2 * step, width + 4 + 4 * step, tone(WALL, 4 - step / 2));
  }
}
