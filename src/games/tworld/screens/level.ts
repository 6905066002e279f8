/** The screen of a level: the map, the panel, and any card over the map. */
import { cellCount, wrapped, type Ink } from '../../../system/index.ts';
import type { Moment } from '../play/motion.ts';
import { Anchor, type Canvas } from './canvas.ts';
import { panelColumn, STATUS_ROW } from './layout.ts';
import { drawMap, type MapOptions } from './map-view.ts';
import { drawNote, drawPanel, drawWords, type PanelFacts, type Words } from './panel.ts';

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
  canvas.clear('level');
  const chipHeight = moment ? drawMap(canvas, moment, picture) : 0.5;
  drawPanel(canvas, { ...picture, view: moment?.view });
  const fits = drawWords(canvas, words);
  const shown = card ?? (fits ? undefined : { text: words.map(({ text }) => text).join('\n'), ink: words[0].ink });
  if (!shown || picture.isCovered) return;
  if (card || !drawNote(canvas, shown))
    return void drawCard(canvas, shown, !moment || picture.hidden ? 0.5 : chipHeight > 0.55 ? 0 : 1);
  // Small print leaves the map in view. Its words keep the card's lines, which do not depend on the mode's look.
  cardLines(canvas, shown.text).forEach((line, at) => canvas.surface.transcript.add(0, at, line));
}

function cardWidth({ surface, isNarrow }: Canvas): number {
  return panelColumn(surface) - (isNarrow ? 2 : 10);
}

function cardLines(canvas: Canvas, text: string): string[] {
  return text ? wrapped(text, cardWidth(canvas)).slice(0, STATUS_ROW - 6) : [];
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
  const lines = cardLines(canvas, text);
  const scale = heading && surface.kind === 'pixels' && 2 * cellCount(heading) <= cardWidth(canvas) ? 2 : 1;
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
