import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, FIRE, GLINT, GOLD, LAND, RUBY, SKY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, dice, glitter, over, ripples, rough } from './motifs/brushes.ts';
import { arch, column, courses } from './motifs/buildings.ts';
import { halo, stars, streak } from './motifs/sky.ts';

const FLAME = `
  ....3..... ....23.3.. ..3.123... ..21123.3. .3210123.. .2100123.. 321000123. .2100012.. ..10001...`;

const GALLEY = `
  ..............3............... .......333333333333333........ .......edwwddwwddwwccb........ .......edwwddwwddwwccb........
  ......edwwddwwddwwccb......... ......edwwddwwddwwccb......... ......edwwddwwddwwccb......... ......edwwddwwddwwccb......33.
  .......edwwddwwddwwccb....3..2 33............2...........3... .3............2..........32... .33.4.4.4.4.4.4.4.4.4..332....
  ..3333333333333333333333322... 2222022022022022022022221..... ..11111111111111111111111..... .....2..2..2..2..2..2.........
  ......2..2..2..2..2..2........`;

export const pharos: Landscape = {
  name: 'pharos',
  ramps: {
    smoke: '000 235 002 013 124',
    sky: ['002 014 126 249 47b', '00119', '00223', '00001'],
    cloud: ['013 236 469 8ad eef', '0197f', '0277f', '00133'],
    far: ['001 013 124 236 469', '00011', '00002', '00000'],
    land: ['001 013 236 469 8ad', '00187', '00257', '00011'],
    leaf: ['001 013 236 469 8ad', '0', '0', '0'],
    wall: ['013 236 469 8ad dee', '0197f', '0237f', '00113'],
    water: ['001 013 236 469 8ad', '00199', '00233', '00011'],
  },
  amiga: '013 236 469 8ad eef 124 f80',
  sky: groups('0,0 50,1.2 90,2.3 114,3.4 115,2.2 152,0.8'),
  paint(canvas) {
    stars(canvas, 100, 170);
    halo(canvas, 208, 48, 40, 2.6);
    canvas.disc(208, 48, 12, tone(CLOUD, 3));
    canvas.disc(207, 47.4, 11, tone(CLOUD, 4));
    for (const [x, y, radius] of groups('204,44,2.6 211,46,2 208,52,3 201,50,1.2 210,41,1'))
      canvas.disc(x, y, radius, tone(CLOUD, 3));
    streak(canvas, 222, 60, 36, 1);
    streak(canvas, 306, 76, 40, 0);
    streak(canvas, 110, 70, 70, 0);
    paintCity(canvas);
    ripples(canvas, [-10, 116, 320, 152], 190, over(SKY, tone(WATER, 2)));
    ripples(canvas, [-10, 116, 320, 152], 90, over(SKY, tone(WATER, 0)));
    glitter(canvas, 208, 115, 152, 10, GLINT);
    canvas.sprite(GALLEY, 214, 148, LAND, WALL, RUBY);
    canvas.polygon(rough('246,138 250,131 256,126 321,123 321,153 290,150 262,144', 1.2), tone(LAND, 2));
    crags(canvas, LAND, [246, 124, 320, 146], 60, 4);
    paintTower(canvas, 280);
    ripples(canvas, [240, 141, 280, 151], 14, over(SKY, tone(GLINT, 2)), 6);
  },
};

function paintCity(canvas: Canvas): void {
  const roll = dice(3);
  for (let x = 0; x < 320; x += 6) {
    const top = Math.floor(roll(103, 111));
    canvas.rect(x, top, 7, 115 - top, tone(FAR, 1));
    if (x % 30 === 12) canvas.disc(x + 3, top, 4, tone(FAR, 1), 5);
    canvas.rect(x + 2, Math.floor(roll(top + 1, 114)), 1, 1, tone(GOLD, 2));
  }
}

/** Square, then eight-sided, then round, with the fire on top. */
function paintTower(canvas: Canvas, x: number): void {
  halo(canvas, x, 34, 26, 3);
  const tier = (top: number, foot: number, upper: number, lower: number): void => {
    canvas.polygon([x - upper, top, x + upper, top, x + lower, foot, x - lower, foot], tone(WALL, 1));
    canvas.polygon([x - upper, top, x + 0.3 * upper, top, x + 0.3 * lower, foot, x - lower, foot], tone(WALL, 3));
    courses(canvas, WALL, [x - lower, top + 4, x + lower, foot - 3], 4, 6);
    canvas.rect(x - upper - 2, top - 1, 2 * upper + 4, 3, (at) => tone(WALL, at < x + 0.3 * upper ? 4 : 2));
    canvas.rule(x - upper, top + 2, 2 * upper, tone(WALL, 0));
    for (let at = -upper - 2; at <= upper; at += 4)
      canvas.rect(x + at, top - 3, 2, 2, tone(WALL, at < 0.3 * upper ? 4 : 2));
  };
  for (const at of [-6, -1, 4]) column(canvas, x + at, 42, 54, 2, 4);
  canvas.rect(x - 7, 39, 14, 3, tone(GOLD, 1));
  canvas.rule(x - 7, 39, 14, tone(GOLD, 3));
  canvas.sprite(FLAME, x - 5, 39, FIRE);
  tier(54, 78, 8, 9);
  tier(78, 120, 14, 18);
  tier(119, 130, 28, 29);
  for (const [across, y] of groups('-4,61 -4,69 -10,86 -2,86 -10,96 -2,96 -12,106 -2,106 8,90 10,102')) {
    canvas.rect(x + across, y, 2, 4, tone(GOLD, y % 4 === 0 ? 3 : 2));
  }
  arch(canvas, x - 12, 123, 130, 6, tone(GOLD, 2));
}
