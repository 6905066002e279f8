import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, GLINT, GOLD, LAND, LEAF, RUBY, SKY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, dice, fade, glaze, over, ripples, rough } from './motifs/brushes.ts';
import { column } from './motifs/buildings.ts';

const FISH = '...332...2 .33e3e2.21 303e2e2221 .22e1e1.11 ...111...1';
const SHARK = `
  .............1.............. ............11.............1 ...........111............11 ....11111111111111.......11.
  .1111111111111111111111111.. 11101111111111111111111111.. ..22222222111222221......11. ......222211..............1.
  ...........11...............`;
const JAR = '..3221.. .2.21.1. .2.21.1. ..3221.. .332211. 33222211 32222111 .222111. ..2111.. ...11...';

export const atlantis: Landscape = {
  name: 'atlantis',
  ramps: {
    smoke: '001 144 013 024 035',
    sky: ['013 036 069 2ab 8ed', '01113b', '02223b', '000011'],
    cloud: ['036 069 2ab 8ed eff', '13bbf', '237bf', '01133'],
    far: ['013 025 047 069 2ab', '00113', '00223', '00001'],
    land: ['023 245 577 9a8 dda', '01877', '0288d', '00223'],
    leaf: ['022 043 075 3a6 9e8', '0022a', '00199', '00111'],
    wall: ['024 256 599 9cb efd', '0137f', '0237f', '00133'],
    water: ['413 825 c46 f88 fcb', '455cd', '44cee', '22223'],
  },
  amiga: '025 047 256 599 9cb 9a8 c46',
  sky: groups('0,4 26,3 70,2.3 130,1.4'),
  paint(canvas) {
    for (const [x, width] of groups('60,14 120,8 176,12 204,6 226,14 262,7')) {
      canvas.polygon([x, 0, x + width, 0, x + 2 * width + 44, 126, x + 44, 126], glaze(SKY, 0.4));
    }
    ripples(canvas, [0, 0, 320, 26], 70, tone(CLOUD, 3), 8);
    canvas.disc(212, 100, 18, (_, y, under) => (y < 96 ? tone(FAR, 1) : under), 18);
    canvas.rect(188, 94, 48, 3, tone(FAR, 1));
    for (const x of [84, 98, 112, 140, 190, 200, 210, 220, 230]) canvas.rect(x, 96, 4, 30, tone(FAR, 1));
    canvas.polygon(rough('0,153 0,112 60,120 130,116 190,122 260,118 321,108 321,153', 1.5), tone(FAR, 1));
    canvas.sprite(SHARK, 194, 50, FAR);
    canvas.polygon(rough('0,153 0,134 100,130 180,136 240,130 321,132 321,153', 0.6), fade(LAND, 130, 2, 150, 3.2));
    ripples(canvas, [0, 134, 320, 152], 90, glaze(LAND, -1), 9);
    paintRuin(canvas);
    canvas.sprite(JAR, 226, 149, GOLD);
    for (const [x, height] of groups('184,58 191,40 198,26 308,44 316,66 258,20')) paintKelp(canvas, x, height);
    for (const [x, y] of groups('208,151 296,152')) {
      for (const reach of [-7, -3, 1, 6]) {
        const tip = y - 13 + Math.abs(reach);
        canvas.stroke([x, y, x + 0.8 * reach, y - 4, x + reach, tip], fade(WATER, tip, 4, y, 1), 2.2, 1.2);
      }
    }
    for (const [x, y] of groups('206,72 220,67 222,79 234,73')) canvas.sprite(FISH, x, y, GOLD, CLOUD);
    canvas.sprite(FISH, 270, 108, RUBY, CLOUD);
    const roll = dice(9);
    for (let y = 136; y > 26; y -= roll(5, 13)) {
      canvas.sprite(y < 80 ? '.00. 1..2 1..2 .22.' : '01 12', 238 + roll(-3, 3), y, GLINT);
    }
  },
};

/** What still stands of a temple's front. */
function paintRuin(canvas: Canvas): void {
  for (const [x, top] of groups('244,100 264,62 284,62 304,62')) {
    column(canvas, x, top, 132, 10, 4);
    for (const flute of [2, 4, 6]) canvas.rect(x + flute, top + 3, 0.5, 129 - top, glaze(WALL, -1));
    if (top < 100) canvas.rect(x - 2, top - 2, 14, 3, (at) => tone(WALL, at < x + 8 ? 4 : 2));
  }
  canvas.polygon('243,101 244,95 248,98 251,96 255,101', tone(WALL, 3));
  canvas.polygon('260,60 258,55 262,51 321,51 321,60', tone(WALL, 3));
  for (let x = 264; x < 320; x += 6) canvas.rect(x, 53, 2, 4, tone(WALL, 1));
  canvas.polygon('257,51 304,30 308,36 313,34 321,42 321,51', tone(WALL, 4));
  canvas.polygon('269,49 302,34 306,40 321,46 321,49', tone(WALL, 1));
  canvas.sprite('3..3..2 3..3..2 3..3..2 .33322. ...3... ...2... ...2...', 296, 49, GOLD);
  for (let step = 0; step < 3; step++) {
    canvas.rect(240 - 4 * step, 132 + 3 * step, 90, 3, tone(WALL, 2));
    canvas.rule(240 - 4 * step, 132 + 3 * step, 90, tone(WALL, 4));
  }
  crags(canvas, WALL, [244, 52, 320, 134], 26, 2);
  ripples(canvas, [240, 56, 320, 140], 110, over(WALL, tone(LEAF, 2)), 2);
}

function paintKelp(canvas: Canvas, x: number, height: number): void {
  for (let up = 0; up < height; up++) {
    const [left, width] = [x + 2.5 * Math.sin(up / 5 + x), (3 + Math.sin(up / 1.6)) * (1.1 - up / height) + 1];
    canvas.rect(left, 152 - up, width, 1, tone(LEAF, 1));
    canvas.rect(left, 152 - up, width / 2, 1, tone(LEAF, 3));
  }
}
