/** What stands in front of the landscape: pillars, plaques and the parapet. */
import type { Rect } from '../../../../system/index.ts';
import { spriteCanvas, type Canvas, type Paint } from './canvas.ts';
import { lightOfTones, type Easel } from './easel.ts';
import { skyShade, type Landscape } from './landscapes/landscape.ts';
import { CLOUD, GOLD, INK_BLACK, MARBLE, PANEL, shadeOf, SKY, SMOKE, tone, TONE_COUNT, TOP_SHADE } from './tones.ts';

export const PILLAR_WIDTH = 12;

const CAPITAL = `
  .444444444444443.. .333333333333221.. ..1111111111110... .3443444444332332. 342243333332232121 424131bdbdb1324121
  321131cdcdc1311121 .2221.33221.12110. ..00.3443321.00... ...dddddcccbbb.... ...bbbbbbbaaaa....`;

const BASE = `
  ...dddddcccbbb.. ..34444333322211 ..23333222211100 ...111111110000. .3444443333222211 .2333332222111100
  444444444444333332 333333333332222221 222222222221111110`;

/** The light across a fluted shaft, at one pixel and at two for each of a 320 x 200 screen. */
const SHAFTS = ['234243232110', '123443244324432332122110'];

export function paintSky(canvas: Canvas, landscape: Landscape): void {
  for (let line = 0; line < canvas.height; line++) {
    const start = line * canvas.width;
    canvas.tones.fill(tone(SKY, skyShade(landscape, line / canvas.down)), start, start + canvas.width);
  }
}

export function paintPillar(canvas: Canvas, x: number, top: number, foot: number): void {
  const { across, down } = canvas;
  const shaft = SHAFTS[across - 1];
  for (let at = 0; at < shaft.length; at++) {
    canvas.rect(x + at / across, top + 4, 1 / across, foot - top - 6, tone(MARBLE, Number(shaft[at])));
  }
  canvas.copy(spriteCanvas(CAPITAL, [MARBLE, GOLD], across), (x - 3) * across, Math.round(top * down));
  canvas.sprite(BASE, x - 3, foot, MARBLE, GOLD);
}

/** A course of marble, lit along its top. */
export function paintCourse(canvas: Canvas, { x, y, width, height }: Rect): void {
  canvas.rect(x, y, width, height, tone(MARBLE, 2));
  canvas.rect(x, y, width, height / 2, tone(MARBLE, 3));
  canvas.rule(x, y, width, tone(MARBLE, 4));
  for (let joint = x + 18; joint < x + width; joint += 32) canvas.rect(joint, y + 1, 0.5, height - 1, tone(MARBLE, 1));
}

const MEANDER = '4444444. 3.....3. 3.443.3. 3.3...3. 3.333333';

/** A painted wall from `top` down, under a marble coping. At its left are so many turns of a Greek key. */
export function paintParapet(canvas: Canvas, x: number, top: number, meanders: number): void {
  const width = 320 - x;
  for (let y = top; y < 200; y++) canvas.rect(x, y, width, 1, tone(PANEL, 1.4 - (1.1 * (y - top)) / (200 - top)));
  paintCourse(canvas, { x, y: top, width, height: 3 });
  canvas.rule(x, top + 3, width, INK_BLACK);
  for (let at = 0; at < meanders; at++) canvas.sprite(MEANDER, x + 2 + 8 * at, top + 12, PANEL);
}

/** Smoked glass, through which the landscape shows dimly. */
export function smoke({ landscape, surface }: Easel): Paint {
  const dimmed = new Uint16Array(TONE_COUNT).fill(tone(SMOKE, 0));
  for (let under = tone(SKY, 0); under <= tone(SKY, TOP_SHADE); under++) {
    // Sixteen colours have no dim ones, so there the sky is a sprinkling of blue and all else is black.
    dimmed[under] = tone(SMOKE, surface.depth > 16 ? 2 + shadeOf(under) / 2 : shadeOf(under) > 1 ? 1.3 : 0);
  }
  if (surface.depth <= 16) return dimmed;
  const light = lightOfTones(landscape);
  for (let under = tone(CLOUD, 0); under < TONE_COUNT; under++)
    dimmed[under] = tone(SMOKE, 1.9 * Math.sqrt(light[under]));
  return dimmed;
}

/** A gold frame round some other paint. */
export function paintPlaque(canvas: Canvas, { x, y, width, height }: Rect, inside: Paint): void {
  const line = canvas.across / canvas.down;
  canvas.rect(x, y, width, height, inside);
  canvas.rect(x + 1, y + line, width - 2, line, INK_BLACK);
  canvas.rule(x, y, width, (at) => tone(GOLD, 3.2 - (1.4 * (at - x)) / width));
  canvas.rule(x, y + height - line, width, tone(GOLD, 1));
  canvas.rect(x, y, 1, height, (_, at) => tone(GOLD, 3.2 - (1.4 * (at - y)) / height));
  canvas.rect(x + width - 2, y + line, 1, height - 2 * line, INK_BLACK);
  canvas.rect(x + width - 1, y, 1, height, tone(GOLD, 1));
  for (const left of [x, x + width - 2]) {
    for (const top of [y, y + height - 2 * line]) canvas.rect(left, top, 2, 2 * line, tone(GOLD, left === x ? 3 : 2));
  }
}
