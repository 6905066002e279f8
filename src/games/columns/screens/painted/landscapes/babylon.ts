import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, GLINT, GOLD, LAND, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { rough } from './motifs/brushes.ts';
import { arch, courses } from './motifs/buildings.ts';
import { foliage, palm } from './motifs/plants.ts';
import { birds, halo, streak } from './motifs/sky.ts';

const LION = '.33.....3 3332222.2 .3222222. .2.2..2.2';

export const babylon: Landscape = {
  name: 'babylon',
  ramps: {
    smoke: '001 433 023 133 433',
    sky: ['157 399 9ca fda fb7', '133bbe', '2337ed', '001133'],
    cloud: ['a89 d99 fba fdb ffe', 'ccfff', 'eefff', '22333'],
    far: ['867 a87 c98 da8 fda', '88777', '55555', '22222'],
    land: ['312 633 a53 d85 fc8', '0466e', '088cd', '00223'],
    leaf: ['021 142 273 5a3 bd5', '002aa', '0119b', '00111'],
    wall: ['312 633 a53 d85 fc8', '046ce', '048cd', '00223'],
    water: ['114 128 24b 47e 9df', '0119b', '02237', '00011'],
  },
  amiga: '633 a53 d85 fc8 142 5a3 c98',
  sky: groups('0,0 36,1 70,2.2 96,3.2 122,4'),
  paint(canvas) {
    halo(canvas, 194, 84, 34, 0.8);
    canvas.disc(194, 84, 8, tone(CLOUD, 4));
    streak(canvas, 206, 44, 44, 1);
    streak(canvas, 310, 34, 34, 1);
    streak(canvas, 100, 62, 60, 1);
    birds(canvas, '196,64 207,60', LAND, 1);
    canvas.polygon(rough('0,153 0,114 90,110 170,114 230,110 321,112 321,153', 0.5), tone(FAR, 2));
    for (let tier = 0; tier < 5; tier++) canvas.rect(92 + 5 * tier, 104 - 7 * tier, 56 - 10 * tier, 8, tone(FAR, 1));
    canvas.rect(0, 128, 320, 25, tone(LAND, 2));
    paintTerrace(canvas, 38, 13, 14, '');
    canvas.polygon('251,38 266,29 281,38', tone(GOLD, 3));
    canvas.polygon('271,38 266,29 281,38', tone(GOLD, 1));
    paintTerrace(canvas, 52, 26, 18, '243,50,5 288,50,5 241,57,3');
    palm(canvas, 300, 70, 20, 3);
    palm(canvas, 232, 70, 22, -3);
    paintTerrace(canvas, 70, 40, 21, '230,68,6 248,69,4 284,69,5 303,69,6 227,76,3 286,75,3');
    palm(canvas, 216, 91, 22, -4);
    paintTerrace(canvas, 91, 54, 26, '216,89,6 236,90,5 296,90,6 314,89,6 214,97,4 213,103,2 238,96,3 298,97,4');
    for (let y = 54; y < 118; y++) {
      canvas.rect(262, y, 8, 1, tone(WATER, 3));
      for (const x of [262, 265, 268]) if ((y + x) % 7 < 4) canvas.rect(x, y, 1, 1, tone(GLINT, (y + x) % 5));
    }
    paintGate(canvas);
    palm(canvas, 188, 153, 42, 5);
    foliage(canvas, '184,149,8 199,152,6 316,151,7', 4);
  },
};

/** One storey of the gardens, and the plants that hang from it. */
function paintTerrace(canvas: Canvas, top: number, half: number, height: number, plants: string): void {
  const [left, corner] = [266 - half, 266 + 0.62 * half];
  canvas.rect(left, top, 2 * half, height, (x) => tone(WALL, x < corner ? 3 : 1));
  courses(canvas, WALL, [left, top + 4, left + 2 * half, top + height - 2], 3, 5);
  for (let x = left + 4; x < left + 2 * half - 6; x += 10) {
    arch(canvas, x, top + 6, top + height - 1, 6, tone(WALL, 0));
    canvas.rect(x + 5, top + 9, 1, height - 10, tone(WALL, x < corner ? 4 : 2));
  }
  canvas.rect(left - 1, top, 2 * half + 2, 2, (x) => tone(WALL, x < corner ? 4 : 2));
  canvas.rule(left, top + 2, 2 * half, tone(WALL, 1));
  if (plants) foliage(canvas, plants, 4);
}

/** The city's wall, of blue glazed brick with golden lions. */
function paintGate(canvas: Canvas): void {
  const wall = (x: number, top: number, width: number, shade: number): void => {
    canvas.rect(x, top, width, 153 - top, tone(WATER, shade));
    for (let at = x; at < x + width; at += 4) canvas.rect(at, top - 2, 2, 2, tone(WATER, shade + 1));
    for (let at = x; at < x + width; at += 2) canvas.rect(at, top + 2, 1, 1, tone(GOLD, 3));
  };
  wall(0, 128, 320, 1);
  wall(252, 120, 28, 1);
  arch(canvas, 257, 129, 153, 18, tone(GOLD, 2));
  arch(canvas, 259, 131, 153, 14, tone(LAND, 0));
  for (const x of [236, 280]) {
    wall(x, 114, 16, 2);
    canvas.rect(x, 114, 1, 39, tone(WATER, 3));
    canvas.rect(x + 15, 114, 2, 39, tone(WATER, 0));
    for (const y of [126, 136, 146]) canvas.sprite(LION, x + 3, y, GOLD);
  }
  for (const x of [208, 222, 302]) canvas.sprite(LION, x, 142, GOLD);
}
