import { groups, type Canvas } from '../canvas.ts';
import { CLOUD, FAR, FIRE, LAND, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, dice, fade, glaze, over, ripples, rough } from './motifs/brushes.ts';
import { column } from './motifs/buildings.ts';
import { cypress } from './motifs/plants.ts';
import { billow, halo, streak } from './motifs/sky.ts';

export const volcano: Landscape = {
  name: 'volcano',
  ramps: {
    smoke: '000 522 101 211 411',
    sky: ['101 312 612 b31 f82', '00444c', '00444c', '000222'],
    cloud: ['101 212 423 744 b64', '00887', '00855', '00011'],
    far: ['101 212 423 733 b53', '00086', '0008c', '00002'],
    land: ['000 101 212 423 733', '00004', '00008', '00000'],
    leaf: ['000 101 221 432 853', '00046', '00088', '00002'],
    wall: ['212 533 955 d96 fdb', '046cf', '04cdf', '00233'],
    water: ['312 612 b31 f82 fd6', '044ce', '044cd', '00223'],
  },
  amiga: '212 423 733 b31 f82 d96 955',
  sky: groups('0,0 44,1.2 84,2.6 118,4'),
  paint(canvas) {
    streak(canvas, 110, 56, 80, 1);
    streak(canvas, 200, 76, 40, 2);
    halo(canvas, 250, 64, 50, 2.2);
    billow(
      canvas,
      CLOUD,
      '316,22,22 290,16,20 206,14,16 232,18,20 264,22,22 300,42,14 278,42,15 238,38,12 258,46,12 250,56,8',
      1,
      4,
    );
    canvas.polygon(
      rough(
        '0,153 0,112 60,100 110,114 150,116 186,108 218,88 238,64 246,67 254,66 262,63 280,86 304,100 321,104 321,153',
      ),
      tone(FAR, 1),
    );
    canvas.polygon(rough('150,124 186,108 218,88 238,64 246,67 240,86 228,102 226,124'), tone(FAR, 2));
    crags(canvas, FAR, [200, 70, 300, 118], 50, 6);
    const roll = dice(79);
    for (let spark = 0; spark < 150; spark++) {
      const [way, time] = [roll(-1, 1) * roll(0.2, 1), roll(0, 1) ** 1.5];
      const y = 66 - roll(60, 100) * time * (1 - 0.72 * time - 0.3 * Math.abs(way) * time);
      canvas.rect(250 + way * (6 + 34 * time), y, 1.6 - time, 3 - 2 * time, tone(FIRE, Math.floor(9 * time) % 5));
    }
    for (const flow of [
      '247,66 244,78 236,88 238,98 226,110 214,116 204,126',
      '253,66 256,80 264,90 262,102 272,112 276,126',
      '256,80 251,94 253,104 246,116',
      '261,64 270,78 282,92',
    ]) {
      canvas.stroke(rough(flow), over(FAR, tone(WATER, 1)), 5, 7);
      canvas.stroke(rough(flow), (_, y) => tone(FIRE, Math.floor(y / 2) % 5), 2.4, 1.4);
    }
    canvas.rect(0, 124, 320, 29, fade(WATER, 124, 2, 150, 0));
    ripples(canvas, [0, 124, 320, 146], 120, glaze(WATER, -1));
    ripples(canvas, [196, 124, 284, 142], 60, over(WATER, tone(WATER, 3)), 8);
    paintRuins(canvas);
  },
};

function paintRuins(canvas: Canvas): void {
  canvas.polygon(rough('0,153 0,144 120,146 176,138 220,143 250,148 290,140 321,136 321,153'), tone(LAND, 2));
  crags(canvas, LAND, [180, 140, 320, 150], 24, 3);
  for (const [x, top] of groups('186,100 202,100 218,126 290,118')) {
    column(canvas, x, top, 146, 6, 4);
    canvas.rect(x - 2, 145, 10, 3, tone(WALL, 2));
  }
  canvas.polygon('181,100 181,93 208,93 206,96 213,97 212,100', tone(WALL, 2));
  canvas.rule(181, 93, 27, tone(WALL, 4));
  canvas.polygon('232,145 252,147 251,152 231,150', fade(WALL, 145, 3, 152, 1));
  canvas.disc(232, 147.5, 2.5, tone(WALL, 4), 3);
  cypress(canvas, 312, 148, 54);
  cypress(canvas, 303, 148, 32);
}
