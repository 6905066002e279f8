import { TEXT } from '../../../palettes/rgbi.ts';
import type { Program } from '../game.ts';
import type { Surface } from '../surface/index.ts';
import { DARK, LIT, type Ink } from '../surface/ink.ts';
import { cellCount, wholeScreen, wrapped } from '../surface/surface.ts';

/** Text from the top left, with the cursor after it. What is too long for the screen scrolls away. */
export function drawConsole(surface: Surface, text: string, ink: Ink, paper: Ink): void {
  const lines = wrapped(text, surface.columns - 3).slice(2 - surface.rows);
  surface.clear(wholeScreen(surface), paper);
  lines.forEach((line, row) => surface.print(1, 1 + row, line, ink));
  surface.cursor(1 + cellCount(lines.at(-1) ?? ''), lines.length, ink);
}

const COLOURS = [0x000000, 0xaaaaaa];
const PAPER: Ink = { pen: 0, text: TEXT.black, mono: DARK };
const INK: Ink = { pen: 1, text: TEXT.grey, mono: LIT };

/** A program that only shows a message. */
export function messageProgram(message: string): Program {
  return {
    state: message,
    status: { inProgress: false, paused: false, wantsText: false, usesPointer: false },
    input: () => false,
    tick: () => {},
    draw: (surface) => drawConsole(surface, `${message}\n\n`, INK, PAPER),
    colours: () => COLOURS,
  };
}
