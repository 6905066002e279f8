import type { Keymap } from '../../../system/keymap.ts';
import type { Ink } from '../../../system/surface/ink.ts';
import { cellCount, fitted } from '../../../system/surface/surface.ts';
import type { Command } from '../keys.ts';
import { Anchor, type Canvas } from './canvas.ts';
import { STATUS_ROW } from './layout.ts';

/** A command that applies now, what to call it, and its key if that is not its first: in braces if it can be rebound. */
export type Offer = readonly [command: Command, label: string, legend?: string];

export interface Status {
  /** The most useful first, since a narrow screen drops the last. They can be clicked. */
  readonly offers: readonly Offer[];
  readonly keymap: Keymap;
  readonly choose: (command: Command) => void;
  /** Takes the place of the offers. */
  readonly message?: string;
  readonly noise?: { readonly word: string; readonly ink: Ink };
}

export function drawStatus(canvas: Canvas, status: Status): void {
  const { inks, columns, isNarrow, surface } = canvas;
  const { keymap, message } = status;
  const margin = isNarrow ? 0 : 1;
  const offers = status.offers.map(([command, label, legend]): Required<Offer> => [
    command,
    label,
    legend ? keymap.reword(legend) : keymap.legend(command),
  ]);
  surface.clear({ x: 0, y: STATUS_ROW, width: columns, height: 1 }, inks.paper);
  // Messages and noises keep pushing the offers off the line, which is no news.
  surface.transcript.mention(offers.map(([, label, legend]) => `${label}: ${legend}`).join('. '));
  if (message) canvas.text(margin, STATUS_ROW, fitted(message, columns - margin), inks.bold);
  else surface.transcript.quietly(() => drawOffers(canvas, offers, margin, status));
}

function drawOffers(
  canvas: Canvas,
  offers: readonly Required<Offer>[],
  margin: number,
  { choose, noise }: Status,
): void {
  const { inks, columns } = canvas;
  if (noise) canvas.text(columns - margin, STATUS_ROW, noise.word, noise.ink, Anchor.Right);
  const end = columns - margin - (noise ? cellCount(noise.word) + 1 : 0);
  let x = margin;
  for (const [command, label, legend] of offers) {
    const width = cellCount(legend) + 1 + label.length;
    if (x + width > end) return;
    canvas.text(x, STATUS_ROW, legend, inks.accent);
    canvas.text(x + width - label.length, STATUS_ROW, label, inks.dim);
    canvas.hotspot({ x, y: STATUS_ROW, width, height: 1 }, () => choose(command));
    x += width + 1 + margin;
  }
}
