import { groups, type Canvas } from '../canvas.ts';
import { FAR, GLINT, LAND, LEAF, RUBY, tone, WALL, WATER } from '../tones.ts';
import type { Landscape } from './landscape.ts';
import { crags, fade, glaze, over, ripples, rough } from './motifs/brushes.ts';
import { arch, courses } from './motifs/buildings.ts';
import { cypress, foliage } from './motifs/plants.ts';
import { birds, cumulus } from './motifs/sky.ts';

export const aqueduct: Landscape = {
  name: 'aqueduct',
  ramps: {
    smoke: '001 334 013 124 135',
    sky: ['23a 36d 59f 8cf cef', '1999bb', '223337', '000111'],
    cloud: ['79c 9bd cde eef fff', '977ff', '777ff', '13333'],
    far: ['347 458 68b 9bd fff', '1887f', '2557f', '00113'],
    land: ['142 263 493 8b4 cd7', '022aa', '1199d', '00011'],
    leaf: ['021 142 263 493 8b4', '0022a', '00119', '00001'],
    wall: ['322 754 b86 db8 fec', '046ef', '08cdf', '00223'],
    water: ['136 24a 47d 8cf fff', '119bf', '2237f', '11333'],
  },
  amiga: '142 493 8b4 754 b86 eca 68b',
  sky: groups('0,0 40,1.5 90,4'),
  paint(canvas) {
    cumulus(canvas, 300, 44, 12);
    cumulus(canvas, 96, 40, 12);
    paintPeak(canvas, 30, 52, 60);
    paintPeak(canvas, 134, 46, 62);
    paintPeak(canvas, 292, 50, 50);
    paintPeak(canvas, 236, 28, 74);
    cumulus(canvas, 188, 62, 8);
    birds(canvas, '190,36 200,32', LEAF);
    canvas.polygon(rough('0,153 0,96 70,102 150,92 200,98 250,108 290,98 321,92 321,153'), fade(LAND, 92, 1, 130, 3));
    foliage(canvas, '190,103,6 203,106,5 222,111,5 272,107,5 290,104,6 308,100,7', 3);
    canvas.polygon(rough('0,153 0,124 120,128 180,120 232,126 270,122 321,118 321,153', 0.5), tone(LAND, 3));
    canvas.polygon(
      '246,112 252,112 250,120 258,130 262,140 282,153 214,153 232,140 242,130 241,120',
      fade(WATER, 112, 3, 153, 1.6),
    );
    paintBridge(canvas);
    ripples(canvas, [220, 134, 270, 152], 30, over(WATER, tone(GLINT, 0)), 5);
    ripples(canvas, [220, 135, 270, 152], 30, over(WATER, tone(GLINT, 2)), 5);
    ripples(canvas, [160, 136, 320, 152], 90, glaze(LAND, -1), 4);
    ripples(canvas, [180, 142, 320, 151], 30, over(LAND, tone(RUBY, 2)), 0);
    cypress(canvas, 308, 152, 56);
    cypress(canvas, 297, 150, 36);
    foliage(canvas, '186,140,10 200,147,8 316,150,7', 4);
  },
};

function paintPeak(canvas: Canvas, x: number, top: number, half: number): void {
  const at = (across: number, down: number): number[] => [x + across * half, top + down * (110 - top)];
  const ridge = [...at(0, 0), ...at(0.08, 0.2), ...at(-0.04, 0.36), ...at(0.14, 0.6), ...at(0.05, 1)];
  canvas.polygon(rough([...ridge, ...at(1.1, 1), ...at(0.5, 0.36), ...at(0.34, 0.3), ...at(0, 0)]), tone(FAR, 1));
  canvas.polygon(rough([...ridge, ...at(-1.1, 1), ...at(-0.46, 0.32), ...at(-0.3, 0.27), ...at(0, 0)]), tone(FAR, 2));
  const snow = [
    -0.6, 0.3, -0.34, 0.42, -0.28, 0.3, -0.18, 0.46, -0.08, 0.3, 0.1, 0.42, 0.2, 0.28, 0.34, 0.42, 0.6, 0.3, 0, -0.2,
  ];
  canvas.polygon(
    snow.map((share, index) => at(share, share)[index % 2]),
    glaze(FAR, 2),
  );
  crags(canvas, FAR, [x - half / 2, top + 12, x + half / 2, 84], 16, 4);
}

/** Three tiers of arches. What lies behind is kept, to show through them. */
function paintBridge(canvas: Canvas): void {
  const behind = canvas.tones.slice();
  const through = (x: number, y: number): number =>
    behind[Math.round(y * canvas.down) * canvas.width + Math.round(x * canvas.across)];
  for (const [top, foot, pitch, width] of groups('74,84,8,4 84,106,24,16 106,136,36,26')) {
    canvas.rect(0, top, 320, foot - top, tone(WALL, 3));
    courses(canvas, WALL, [170, top + 3, 320, foot - 2], 3, 5);
    for (let x = (248 - width / 2) % pitch; x < 320; x += pitch) {
      if (width > 4) arch(canvas, x - 2, top + 3, top + 4 + width / 2.4, width + 4, tone(WALL, 4));
      arch(canvas, x, top + 4 + Number(width > 4), foot, width, tone(WALL, 1));
      arch(
        canvas,
        x + Math.floor(width / 6),
        top + 5 + Number(width > 4),
        foot,
        width - Math.floor(width / 6),
        through,
      );
    }
    canvas.rule(0, top, 320, tone(WALL, 4));
    canvas.rule(0, top + 1, 320, tone(WALL, 1));
  }
}
