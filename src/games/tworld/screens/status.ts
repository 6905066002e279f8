import { cellCount, fitted, type Keymap } from '../../../system/index.ts';
import { NOISE_MS } from '../feedback.ts';
import type { KeyHint } from '../keys.ts';
import type { State } from '../state.ts';
import { Anchor, type Canvas } from './canvas.ts';
import { STATUS_ROW } from './layout.ts';

const NOISE_BRIGHT_MS = 150;

/**
 * The bottom row: a message, or else the hints, which can be clicked. A narrow screen drops the last of them,
 * and a player without keys sees only their labels.
 */
export function drawStatus(
  canvas: Canvas,
  hints: readonly KeyHint[],
  keymap: Keymap,
  feedback: State['feedback'],
): void {
  if (hints.length === 0) return;
  const [{ inks, columns, isNarrow, surface }, { message, noise }] = [canvas, feedback];
  const margin = isNarrow ? 0 : 1;
  const keys = hints.map(([command, , legend]) => (legend ? keymap.reword(legend) : keymap.legend(command)));
  surface.clear({ x: 0, y: STATUS_ROW, width: columns, height: 1 }, inks.paper);
  // Messages and noises keep pushing the hints off the line, which is no news to a screen reader.
  surface.transcript.mention(hints.map(([, label], at) => `${label}: ${keys[at]}`).join('. '));
  if (message) return canvas.text(margin, STATUS_ROW, fitted(message.text, columns - margin), inks.bold);
  surface.transcript.quietly(() => {
    const isBright = noise && NOISE_MS - noise.msLeft < NOISE_BRIGHT_MS && !surface.reducedMotion;
    if (noise) canvas.text(columns - margin, STATUS_ROW, noise.text, isBright ? inks.bold : inks.dim, Anchor.Right);
    const end = columns - margin - (noise ? cellCount(noise.text) + 1 : 0);
    let x = margin;
    for (const [at, [command, label]] of hints.entries()) {
      const width = label.length + (keymap.isTouch ? 0 : cellCount(keys[at]) + 1);
      if (x + width > end) return;
      if (!keymap.isTouch) canvas.text(x + cellCount(keys[at]), STATUS_ROW, keys[at], inks.accent, Anchor.Right);
      canvas.text(x + width - label.length, STATUS_ROW, label, keymap.isTouch ? inks.accent : inks.dim);
      canvas.hotspot({ kind: 'hint', command }, { x, y: STATUS_ROW, width, height: 1 });
      x += width + 1 + margin;
    }
  });
}
