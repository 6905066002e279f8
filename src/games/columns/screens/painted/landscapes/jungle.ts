import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, FIRE, GOLD, LAND, LEAF, RUBY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { rough } from './motifs/brushes.ts';
import { courses } from './motifs/buildings.ts';
import { foliage, palm } from './motifs/plants.ts';
import { billow, birds, streak } from './motifs/sky.ts';

const MACAW = `
  ..............xw.. .....ww......xxw.. ....xxww....dxxw.. ....dxxw...ddxw... .....ddx..2ddx.... ..332222222222....
  .e34222222211111.. .e..22222211...111 ......111........1`;

export const jungle: Landscape = {
  name: 'jungle',
  ramps: {
    smoke: '000 243 012 123 233',
    sky: ['245 477 8a9 cdb ffc', '133bbf', '2337bf', '001133'],
    cloud: ['477 699 9ba cdb ffe', '877ff', '557ff', '11333'],
    far: ['244 365 587 8a9 cdb', '03337', '11335', '00011'],
    land: ['110 331 553 885 bb8', '00667', '00885', '00022'],
    leaf: ['011 032 163 493 bd5', '002aa', '0119b', '00011'],
    wall: ['122 454 886 bb8 eec', '0887f', '0855f', '00233'],
    water: ['114 128 24b 47e 9df', '1199b', '22337', '11111'],
  },
  amiga: '032 493 454 886 cc9 587 8a9',
  sky: groups('0,0 34,1.4 66,3 92,4'),
  paint(canvas) {
    billow(canvas, CLOUD, '300,58,22 322,70,18 278,72,14 110,66,20 84,76,14', 2, 4);
    canvas.polygon(
      rough('0,153 0,84 30,66 56,82 110,90 150,70 178,76 196,58 212,64 232,88 290,92 310,78 321,80 321,153', 1.5),
      tone(FAR, 2),
    );
    streak(canvas, 200, 84, 50, 2);
    canvas.polygon(rough('0,153 0,100 60,96 120,104 184,94 230,102 321,96 321,153', 2), tone(FAR, 1));
    birds(canvas, '286,32 298,36', LEAF);
    foliage(canvas, '190,108,11 208,112,9 302,106,10 318,108,10 100,112,12 130,110,10', 2);
    canvas.rect(0, 116, 320, 37, tone(LEAF, 1));
    paintPyramid(canvas, 254);
    canvas.sprite(MACAW, 198, 46, RUBY, GOLD, WATER);
    foliage(canvas, '222,98,4 285,84,3 296,114,5 206,124,6 232,76,2', 4);
    palm(canvas, 314, 150, 74, -6);
    palm(canvas, 186, 150, 50, 6);
    foliage(canvas, '188,138,13 208,146,11 226,153,8 314,134,12 298,146,12 280,153,8', 4);
    for (const [x, y] of groups('192,136 204,144 186,146 302,142 312,132 292,148'))
      canvas.sprite('.3. 3d2 .2.', x, y, RUBY, GOLD);
  },
};

/** Nine terraces, a stair up the middle, and a shrine with a crest on its roof. */
function paintPyramid(canvas: Canvas, x: number): void {
  const block = (top: number, half: number, height: number): void => {
    const corner = x + 0.6 * half;
    canvas.polygon([x - half, top, x + half, top, x + half + 2, top + height, x - half - 2, top + height], (at) =>
      tone(WALL, at < corner ? 3 : 1),
    );
    courses(canvas, WALL, [x - half, top + 4, x + half, top + height - 1], 3, 4);
    canvas.rect(x - half - 1, top, 2 * half + 2, 1, (at) => tone(WALL, at < corner ? 4 : 2));
    canvas.rect(x - half, top + 2, 2 * half, 1, (at) => tone(WALL, at < corner ? 1 : 0));
  };
  block(30, 8, 12);
  for (const at of [-6, -2, 2]) canvas.rect(x + at, 34, 2, 5, tone(WALL, 0));
  block(42, 14, 18);
  for (let at = -14; at < 8; at += 4) canvas.rect(x + at, 46, 2, 2, tone(RUBY, 1));
  canvas.rect(x - 8, 50, 8, 10, tone(WALL, 0));
  canvas.sprite('..3. .32. 3213 2102', x - 6, 60, FIRE);
  for (let tier = 0; tier < 9; tier++) block(60 + 9 * tier, 19 + 4.5 * tier, 9);
  canvas.polygon([x + 3, 60, x + 6, 60, x + 14, 141, x + 6, 141], tone(WALL, 0));
  canvas.polygon([x - 12, 60, x + 4, 60, x + 8, 146, x - 26, 146], tone(WALL, 4));
  canvas.polygon([x - 10, 60, x + 2, 60, x + 5, 146, x - 23, 146], (_, y) =>
    tone(WALL, Math.floor(y) % 3 === 0 ? 1 : 3),
  );
  canvas.polygon([x - 24, 146, x + 6, 146, x + 12, 153, x - 32, 153], tone(LAND, 3));
}
