/** The parts of a backdrop: the landscape, and the pillars, plaques and parapet in front of it. */
import type { Rect } from '../../../../system/index.ts';
import { Canvas, spriteCanvas, type Paint } from './canvas.ts';
import { lightOfTones, type Easel } from './easel.ts';
import { PARAPET, skyShade, type Landscape } from './landscapes/landscape.ts';
import { CLOUD, FIRE, GLINT, GOLD, INK_BLACK, MARBLE, PANEL, SKY, SMOKE } from './tones.ts';
import { shadeOf, tone, TONE_COUNT, TOP_SHADE } from './tones.ts';

export const PILLAR_WIDTH = 12;

const CAPITAL = `
  .444444444444443.. .333333333333221.. ..1111111111110... .3443444444332332. 342243333332232121 424131bdbdb1324121
  321131cdcdc1311121 .2221.33221.12110. ..00.3443321.00... ...dddddcccbbb.... ...bbbbbbbaaaa....`;

const BASE = `
  ...dddddcccbbb.. ..34444333322211 ..23333222211100 ...111111110000. .3444443333222211 .2333332222111100
  444444444444333332 333333333332222221 222222222221111110`;

/** The light across a fluted shaft, at one pixel and at two for each of a 320 x 200 screen. */
const SHAFTS = ['234243232110', '123443244324432332122110'];

/** Paints a landscape to fit the screen down to `foot`. */
export function paintLandscape(canvas: Canvas, landscape: Landscape, foot: number): void {
  const view = new Canvas(canvas.width, canvas.height, canvas.across, (canvas.down * foot) / PARAPET, canvas.tones);
  for (let line = 0; line < foot * canvas.down; line++) {
    view.span(line, 0, view.width, tone(SKY, skyShade(landscape, line / view.down)));
  }
  landscape.paint(view);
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

/** A painted wall from `top` down, under a marble coping. */
export function paintParapet(canvas: Canvas, top: number): void {
  for (let y = top; y < 200; y++) canvas.rect(0, y, 320, 1, tone(PANEL, 1.15 - (0.9 * (y - top)) / (200 - top)));
  paintCourse(canvas, { x: 0, y: top, width: 320, height: 3 });
  canvas.rule(0, top + 3, 320, INK_BLACK);
}

/** A Greek key, standing on a line. */
export function paintMeander(canvas: Canvas, x: number, foot: number, turns: number): void {
  for (let turn = 0; turn < turns; turn++) canvas.sprite(MEANDER, x + 8 * turn, foot, PANEL);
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
  for (let under = tone(CLOUD, 0); under < TONE_COUNT; under++) dimmed[under] = tone(SMOKE, light[under]);
  // The sun, lamps and flames still glow.
  for (const ramp of [GOLD, GLINT, FIRE]) dimmed.fill(tone(SMOKE, TOP_SHADE), tone(ramp, 0), tone(ramp + 1, 0));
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
  canvas.rect(x + width - 2, y, 1, height, tone(GOLD, 1));
  canvas.rect(x + width - 1, y, 1, height, INK_BLACK);
  for (const left of [x, x + width - 3]) {
    for (const top of [y, y + height - 2 * line]) canvas.rect(left, top, 2, 2 * line, tone(GOLD, left === x ? 3 : 2));
  }
}
