/** The screen of a level: the map, the panel, and any card over the map. */
import { cellCount, wrapped, type Ink } from '../../../system/index.ts';
import type { Moment } from '../play/motion.ts';
import { Anchor, type Canvas } from './canvas.ts';
import { panelColumn, STATUS_ROW } from './layout.ts';
import { drawMap, type MapOptions } from './map-view.ts';
import { drawPanel, drawWords, type PanelFacts, type Words } from './panel.ts';

export interface Card {
  readonly heading?: string;
  readonly text: string;
  readonly ink: Ink;
}

export interface LevelPicture extends Omit<PanelFacts, 'view'>, MapOptions {
  /** None if the level cannot be played. */
  readonly moment: Moment | undefined;
  /** For the panel. They go on a card if they do not fit. */
  readonly words: readonly Words[];
  readonly card?: Card;
  /** A prompt will be drawn over the level, which then shows no card of its own. */
  readonly isCovered?: boolean;
}

export function drawLevel(canvas: Canvas, picture: LevelPicture): void {
  const { moment, words, card } = picture;
  canvas.clear();
  const chipHeight = moment ? drawMap(canvas, moment, picture) : 0.5;
  drawPanel(canvas, { ...picture, view: moment?.view });
  const overflow = drawWords(canvas, words) ? undefined : words.map(({ text }) => text).join('\n');
  const shown = card ?? (overflow === undefined ? undefined : { text: overflow, ink: words[0].ink });
  if (shown && !picture.isCovered) drawCard(canvas, shown, !moment || picture.hidden ? 0.5 : chipHeight > 0.55 ? 0 : 1);
}

/** Over the map: at the top for a `height` of 0, and at the bottom for 1. Returns where its text ends. */
export function drawCard(
  canvas: Canvas,
  { heading, text, ink }: Card,
  height: number,
): { column: number; row: number } {
  const { surface, isNarrow, inks } = canvas;
  const room = panelColumn(surface);
  const margin = isNarrow ? 1 : 2;
  const longest = room - 2 * margin - (isNarrow ? 0 : 6);
  const lines = text ? wrapped(text, longest).slice(0, STATUS_ROW - 6) : [];
  const scale = heading && surface.kind === 'pixels' && 2 * cellCount(heading) <= longest ? 2 : 1;
  const headingRows = heading ? scale : 0;
  const widest = Math.max(scale * cellCount(heading ?? ''), ...lines.map(cellCount));
  const width = widest + 2 * margin + (widest % 2);
  const rows = headingRows + lines.length + 2;
  const border = surface.kind === 'text' ? 2 : 1;
  const y = border + Math.round(height * (STATUS_ROW - 2 * border - rows));
  const middle = room >> 1;
  canvas.card({ x: middle - width / 2, y, width, height: rows }, ink);
  if (heading) canvas.text(middle, y + 1, heading, ink, Anchor.Centre, scale);
  lines.forEach((line, at) => canvas.text(middle, y + 1 + headingRows + at, line, inks.text, Anchor.Centre));
  return { column: middle, row: y + rows - 2 };
}
