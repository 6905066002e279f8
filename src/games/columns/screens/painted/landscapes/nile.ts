import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, GLINT, GOLD, LAND, LEAF, SKY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { fade, glaze, ripples, rough } from './motifs/brushes.ts';
import { courses } from './motifs/buildings.ts';
import { foliage, palm } from './motifs/plants.ts';
import { birds, cumulus } from './motifs/sky.ts';

const CAMEL = `
  ....e....... ....d....00. ...0d0...000 ..00000..0.. .000000000.. 000000000... 0.0...00.... ..0...0.0... .0.0..0.0...
  .0.0..0..0..`;

export const nile: Landscape = {
  name: 'nile',
  ramps: {
    smoke: '001 434 113 124 235',
    sky: ['14a 27c 5ae 9df fed', '199bbf', '23377f', '011113'],
    cloud: ['79c 9bd cde eef fff', '777ff', '777ff', '33333'],
    far: ['a87 c96 da6 ec8 fda', '666ee', '8ccdd', '22233'],
    land: ['421 853 c84 eb6 fd9', '0666e', '08ccd', '00223'],
    leaf: ['021 142 263 593 ac5', '0022a', '00119', '00011'],
    wall: ['421 853 c84 eb6 fda', '046ef', '08cdf', '00233'],
    water: ['136 14a 27c 5ae cde', '1119b', '22237', '00011'],
  },
  amiga: '421 853 c84 eb6 fda 593 27c',
  sky: groups('0,0 40,1.2 76,2.8 102,4 123,4 124,2 152,0.4'),
  paint(canvas) {
    cumulus(canvas, 208, 42, 11);
    cumulus(canvas, 304, 58, 7);
    cumulus(canvas, 104, 50, 14);
    birds(canvas, '276,34 286,30 294,37', LAND);
    canvas.polygon(rough('0,124 0,102 40,98 90,103 150,99 210,103 280,100 321,102 321,124', 0.4), tone(FAR, 3));
    paintPyramid(canvas, 116, 74, 34, 104);
    paintPyramid(canvas, 206, 76, 30, 106);
    paintPyramid(canvas, 264, 44, 62, 110);
    canvas.polygon('264,44 258,51 266,52', tone(GOLD, 3));
    canvas.polygon('264,44 266,52 270,50', tone(GOLD, 1));
    canvas.polygon(rough('0,124 0,110 60,106 130,111 184,106 226,111 262,113 321,108 321,124', 0.3), tone(LAND, 4));
    canvas.polygon('184,106 226,111 250,117 214,115 196,111', tone(LAND, 2));
    canvas.polygon('278,113 321,108 321,116 300,117', tone(LAND, 2));
    ripples(canvas, [170, 108, 320, 121], 36, glaze(LAND, -1));
    for (const x of [228, 243, 258]) canvas.sprite(CAMEL, x, 118, LAND, CLOUD);
    canvas.rect(0, 122, 320, 2, tone(LEAF, 1));
    foliage(canvas, '184,120,5 193,121,4 204,122,3 276,122,3 285,121,4 100,121,5 30,120,6', 4);
    canvas.polygon('226,124 300,124 266,146', glaze(SKY, 0.7));
    ripples(canvas, [-10, 125, 320, 152], 150, fade(WATER, 124, 2, 152, 1), 16);
    ripples(canvas, [180, 126, 290, 150], 26, tone(GLINT, 1), 4);
    ripples(canvas, [184, 127, 290, 149], 20, tone(GLINT, 3), 4);
    paintFelucca(canvas, 196, 143);
    canvas.polygon(rough('262,153 282,144 304,139 321,138 321,153'), tone(LAND, 1));
    palm(canvas, 312, 146, 62, -8);
    palm(canvas, 302, 148, 38, -14);
    foliage(canvas, '316,142,8 298,147,7 283,150,6', 4);
    for (let x = 262; x < 280; x += 2) canvas.stroke([x + 2, 152, x, 143 + (x % 6)], tone(LEAF, 2 + (x % 4) / 2));
  },
};

function paintPyramid(canvas: Canvas, x: number, top: number, half: number, foot: number): void {
  const corner = x + 0.22 * half;
  canvas.polygon([x, top, corner, foot + 2, x - half, foot], fade(WALL, top, 3.7, foot, 2.8));
  canvas.polygon([x, top, x + half, foot - 3, corner, foot + 2], fade(WALL, top, 1, foot, 1.6));
  courses(canvas, WALL, [x - half, top + 10, x + half, foot], 4, 5);
}

function paintFelucca(canvas: Canvas, x: number, y: number): void {
  canvas.polygon([x + 4, y + 2, x + 24, y + 2, x + 18, y + 8], (_, line, under) => (line & 1 ? tone(WATER, 4) : under));
  canvas.polygon([x + 1, y - 7, x + 12, y - 26, x + 27, y - 38, x + 23, y - 20, x + 24, y - 6], tone(CLOUD, 4));
  canvas.polygon([x + 15, y - 6, x + 20, y - 22, x + 27, y - 38, x + 23, y - 20, x + 24, y - 6], tone(CLOUD, 1));
  canvas.stroke([x, y - 6, x + 11, y - 26, x + 27, y - 39], tone(LAND, 0));
  canvas.polygon(
    [x - 3, y - 6, x + 4, y - 3, x + 24, y - 3, x + 30, y - 5, x + 26, y + 1, x + 3, y + 1],
    tone(LAND, 0),
  );
  canvas.rule(x + 2, y - 3, 24, tone(LAND, 2));
}
