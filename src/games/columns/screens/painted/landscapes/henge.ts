import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, FIRE, LAND, LEAF, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, dice, fade, glaze, over, ripples, rough } from './motifs/brushes.ts';
import { stars } from './motifs/sky.ts';

export const henge: Landscape = {
  name: 'henge',
  ramps: {
    smoke: '000 144 002 013 124',
    sky: ['002 013 125 247 479', '00011', '00022', '00000'],
    cloud: ['013 236 469 9bd eff', '0197f', '0277f', '00133'],
    far: ['013 236 358 58a 9bd', '01199', '02233', '00001'],
    land: ['236 358 58a 9cd eff', '199bf', '2377f', '01133'],
    leaf: ['001 012 023 358 9cd', '0000f', '0000f', '00003'],
    wall: ['001 223 446 778 aab', '00887', '00557', '00022'],
    water: ['125 156 197 3d9 bfc', '132ab', '2119b', '00113'],
  },
  amiga: '236 58a 9cd 156 197 3d9 334',
  sky: groups('0,0 60,1.6 112,4'),
  paint(canvas) {
    stars(canvas, 104, 200);
    paintAurora(canvas, 74, 20, 1.1, 2.6);
    paintAurora(canvas, 56, 34, 0, 4);
    canvas.polygon(rough('0,153 0,104 50,96 110,108 170,100 214,108 270,98 321,106 321,153'), tone(FAR, 2));
    for (let x = 4; x < 320; x += 7) if (x % 5 < 3) paintFir(canvas, x, 116, 9 + (x % 9));
    canvas.polygon(rough('0,153 0,116 90,113 190,117 260,114 321,116 321,153', 0.4), fade(LAND, 114, 2, 140, 3.2));
    ripples(canvas, [0, 118, 320, 152], 110, glaze(LAND, 1), 14);
    paintTrilithon(canvas, 104, 128, 36, 9);
    paintTrilithon(canvas, 218, 122, 24, 6);
    paintTrilithon(canvas, 252, 122, 27, 6);
    canvas.disc(244, 136, 15, over(LAND, tone(LAND, 4)), 4);
    canvas.sprite('...3.... ...23.3. .3.123.. .21123.. 3210123. .210012. aabaabaa', 240, 137, FIRE, WALL);
    paintTrilithon(canvas, 188, 138, 44, 11);
    paintTrilithon(canvas, 272, 146, 64, 16);
    canvas.polygon(rough('218,151 220,144 246,146 250,152', 0.6), tone(WALL, 2));
    canvas.polygon(rough('219,145 223,142 244,144 247,147', 0.5), tone(CLOUD, 4));
  },
};

/** A curtain of rays, brightest along its wavering hem. */
function paintAurora(canvas: Canvas, hem: number, height: number, phase: number, light: number): void {
  const roll = dice(hem);
  for (let x = 0; x < 320; x += 2) {
    const foot = hem + 9 * Math.sin(x / 23 + phase) + 4 * Math.sin(x / 9 + 3 * phase);
    const [tall, shade] = [height * roll(0.6, 1.1), light - roll(0, 0.7)];
    canvas.rect(x, foot - tall, 2, tall, fade(WATER, foot - tall, 0, foot, shade));
    canvas.rect(x, foot, 2, 1, tone(WATER, 1));
  }
}

function paintFir(canvas: Canvas, x: number, foot: number, height: number): void {
  for (let bough = 1; bough <= 3; bough++) {
    const [y, half] = [foot - height + (bough * height) / 3, (bough * height) / 11 + 1];
    canvas.polygon([x, y - height / 2, x + half, y, x - half, y], tone(LEAF, 1));
  }
}

/** Two uprights and a lintel, with snow on top and their shadows behind them. */
function paintTrilithon(canvas: Canvas, x: number, foot: number, height: number, thick: number): void {
  const top = foot - height;
  const stone = (left: number, upper: number, width: number, lower: number): void => {
    const [right, wear] = [left + width, thick / 18];
    canvas.polygon(rough([left + 1, upper, right - 1, upper, right, lower, left, lower, left + 1, upper], wear), (at) =>
      tone(WALL, at < left + 2 ? 4 : at < right - thick / 3 ? 3 : 1),
    );
  };
  for (const left of [x, x + 1.6 * thick]) {
    canvas.polygon(
      [left, foot, left + thick, foot - 2, left + 2.4 * thick, foot + thick / 2, left + thick, foot + thick / 2],
      over(LAND, tone(LAND, 1)),
    );
    stone(left, top + 0.5 * thick, thick, foot);
    canvas.rect(left + 1, top + 0.6 * thick, thick - 2, thick / 6, tone(WALL, 0));
    canvas.disc(left + thick / 2, foot, 0.65 * thick, tone(LAND, 3), thick / 9);
  }
  stone(x - 2, top, 2.6 * thick + 4, top + 0.6 * thick);
  crags(canvas, WALL, [x, top, x + 2.6 * thick, foot - 6], 1.4 * thick, thick / 5);
  canvas.disc(x + 1.3 * thick, top, 1.3 * thick + 2, tone(CLOUD, 4), 0.6 + thick / 12);
}
