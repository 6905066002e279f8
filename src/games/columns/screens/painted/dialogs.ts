import { inset, type Rect } from '../../../../system/index.ts';
import { NAME_HINT, NAME_LABEL, type Dialog } from '../words.ts';
import type { Easel } from './easel.ts';
import { paintPlaque } from './masonry.ts';
import { FINISH, type Scribe } from './scribe.ts';
import { INK_BLACK, MARBLE, tone } from './tones.ts';
import { WELL } from './well.ts';

const PAUSE = { x: WELL.x - 6, y: 72, width: WELL.width + 12, height: 32 };
const GAME_OVER = { x: 184, y: 152, width: 136, height: 48 };
const NAME = { x: 60, y: 124, width: 260, height: 76 };
const CURSOR_BLINK_MS = 270;

export function drawPause(easel: Easel, scribe: Scribe, hint: string): void {
  drawTablet(easel, scribe, PAUSE, 'Paused', 6);
  scribe.write(PAUSE, PAUSE.y + 19, hint, { size: 'small', finish: FINISH.white, align: 0.5 });
}

/** A dialog takes the place of the keys, or lies over the well if the screen still `hasKeys`. */
export function drawDialog(easel: Easel, scribe: Scribe, { title, message, typed }: Dialog, hasKeys: boolean): void {
  const low = typed === undefined ? GAME_OVER : NAME;
  const area = hasKeys ? { ...low, x: WELL.x - 13, y: 64 } : low;
  const top = typed === undefined ? 13 : 7;
  drawTablet(easel, scribe, area, title, top);
  const size = scribe.width(message, 'large') < area.width - 4 ? 'large' : 'small';
  scribe.write(area, area.y + top + 13, message, { size, finish: FINISH.white, align: 0.5 });
  if (typed === undefined) return;

  const field = { ...inset(area, 10, 0), y: area.y + 45 };
  scribe.write(field, field.y - 10, NAME_LABEL, { size: 'small', finish: FINISH.stone });
  scribe.write(field, field.y, typed, { size: 'large', finish: FINISH.white });
  const { surface, across } = easel;
  const { x, y, width } = easel.pixels({ ...field, y: field.y + 10 });
  surface.pens.fill(easel.pen(tone(MARBLE, 2)), y * surface.width + x, y * surface.width + x + width);
  if (Math.floor(surface.effects.moment.timeMs / CURSOR_BLINK_MS) % 2 === 0) {
    const after = { x: field.x + scribe.width(typed, 'large') + 1 / across, width: 0 };
    scribe.draw(after, field.y, '_', { size: 'large', finish: FINISH.gold });
  }
  scribe.write(area, area.y + 63, NAME_HINT, { size: 'small', finish: FINISH.key, align: 0.5 });
}

export function drawTablet(easel: Easel, scribe: Scribe, area: Rect, title: string, titleTop: number): void {
  drawPlaque(easel, area);
  scribe.write(area, area.y + titleTop, title, { size: 'large', finish: FINISH.gold, align: 0.5 });
}

/** An empty plaque, over whatever is there. */
export function drawPlaque(easel: Easel, area: Rect): void {
  const { x, y, width, height } = easel.pixels(area);
  const plaque = easel.picture(`plaque ${width} ${height}`, width, height, (canvas) => {
    const inside = easel.surface.depth > 16 ? tone(MARBLE, 0) : INK_BLACK;
    paintPlaque(canvas, { x: 0, y: 0, width: area.width, height: height / canvas.down }, inside);
  });
  easel.overlay(plaque, x, y);
}
