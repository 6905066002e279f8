import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, FIRE, GLINT, GOLD, LAND, SKY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, over, rough } from './motifs/brushes.ts';
import { column } from './motifs/buildings.ts';
import { billow, birds, halo, stars } from './motifs/sky.ts';

export const olympus: Landscape = {
  name: 'olympus',
  ramps: {
    smoke: '001 436 103 214 314',
    sky: ['114 339 76c d9c fec', '0119df', '02267e', '000022'],
    cloud: ['549 87b b9d ecd fff', '197ff', '267ff', '01133'],
    far: ['339 549 87b b9d ecd', '11997', '22677', '00011'],
    land: ['113 326 549 97a ecd', '01587', '02457', '00021'],
    leaf: ['012 033 154 385 8c7', '0022a', '00119', '00001'],
    wall: ['326 549 b9d ecd fff', '087ff', '057ff', '00133'],
    water: ['e55 fa4 fe6 6d8 68f', 'ceab9', 'cd932', '22311'],
  },
  amiga: '326 549 87b b9d ecd e55 6d8',
  sky: groups('0,0 40,1.2 80,2.6 116,4'),
  paint(canvas) {
    stars(canvas, 60, 90);
    halo(canvas, 264, 52, 50, 1.8);
    paintRainbow(canvas);
    canvas.polygon(rough('60,130 96,92 106,98 120,80 160,130'), tone(FAR, 1));
    canvas.polygon(rough('166,130 186,102 197,94 206,104 212,100 236,130'), tone(FAR, 2));
    canvas.rect(0, 132, 320, 21, tone(CLOUD, 1));
    billow(canvas, CLOUD, '20,128,22 64,132,20 110,134,22 150,130,20 186,128,14 216,126,13 306,118,16', 1, 3);
    canvas.polygon(
      rough('216,153 230,116 238,104 236,84 238,77 290,77 294,88 294,106 306,124 316,153', 1.4),
      tone(LAND, 1),
    );
    canvas.polygon(rough('216,153 230,116 238,104 236,84 238,77 268,77 262,96 268,116 258,153', 1.4), tone(LAND, 3));
    crags(canvas, LAND, [232, 78, 300, 134], 64);
    paintTholos(canvas, 264, 78);
    birds(canvas, '204,70 216,76 300,60', CLOUD, 4);
    billow(
      canvas,
      CLOUD,
      '300,138,17 324,140,15 228,138,15 200,144,16 272,146,16 248,152,15 176,152,14 306,156,14 216,160,14 40,156,26 110,160,24',
      1,
      4,
    );
    for (const [x, y] of groups('236,40 292,34 300,48')) canvas.sprite('..2.. ..1.. 21012 ..1.. ..2..', x, y, GLINT);
  },
};

function paintRainbow(canvas: Canvas): void {
  for (let band = 0; band < 5; band++) {
    for (let angle = 1.75; angle < 3.2; angle += 0.012) {
      const radius = 92 - 2 * band;
      canvas.rect(
        276 + radius * Math.cos(angle),
        130 - (radius * Math.sin(angle)) / 1.4,
        2,
        2,
        over(SKY, tone(WATER, band)),
      );
    }
  }
}

/** A round temple with a golden dome. */
function paintTholos(canvas: Canvas, x: number, foot: number): void {
  const eaves = foot - 28;
  for (const [shade, radius] of groups('1,17 2,14 3,9 4,3')) {
    const shift = (17 - radius) / 2;
    canvas.disc(x - shift, eaves - 0.55 * shift, radius, tone(GOLD, shade), 0.8 * radius);
  }
  canvas.sprite('.4. .3. .3. 432 321', x - 1, eaves - 13, GOLD);
  canvas.rect(x - 17, eaves, 34, 24, tone(WALL, 0));
  canvas.sprite('..3. .32. 3213 2102 2102', x - 2, foot - 5, FIRE);
  for (const [across, width] of groups('-18,2 -14,3 -8,4 4,4 11,3 16,2'))
    column(canvas, x + across, eaves + 5, foot - 4, width, across < 8 ? 4 : 3);
  const drum = (top: number, half: number, height: number): void =>
    canvas.rect(x - half, top, 2 * half, height, (at) => tone(WALL, at < x ? 4 : at < x + 0.6 * half ? 3 : 2));
  drum(eaves, 20, 4);
  for (let at = -18; at < 20; at += 4) canvas.rect(x + at, eaves + 1, 2, 1, tone(GOLD, 1));
  drum(foot - 5, 20, 2);
  drum(foot - 2, 23, 2);
  canvas.rule(x - 20, foot - 3, 40, tone(WALL, 1));
}
