/** The MODE command. */
import { DISPLAY_MODES, type Adapter, type Call, type DisplayMode } from '../../system/index.ts';

/** There is no text mode of 40 columns, so each adapter's 320-pixel mode stands in for it. */
const FORTY_COLUMNS: Readonly<Record<Adapter, string>> = {
  cga: 'cga-color',
  tandy: 'tandy',
  ega: 'ega-lores',
  vga: 'vga-lores',
  hercules: 'cga-color',
  amiga: 'amiga-lores',
};

/** Tandy's text modes are CGA's, and the Amiga has none. */
export function textModeOf(adapter: Adapter): string {
  return adapter === 'amiga' ? adapter : `${adapter === 'tandy' ? 'cga' : adapter}-text`;
}

/** Every mode has this many rows of text. */
export const LINES = 25;

export function columnsOf(mode: DisplayMode): number {
  return mode.kind === 'text' ? mode.columns : mode.artifacts ? 40 : mode.width / 8;
}

export function modeCommand(word: string | undefined, now: DisplayMode): string[] | Call {
  if (!word)
    return [
      '',
      'Status for device CON:',
      '----------------------',
      `COLUMNS=${columnsOf(now)}`,
      `LINES=${LINES}`,
      `MODE=${now.id}`,
    ];
  const mode = modeFor(word.toLowerCase(), now.adapter);
  return mode
    ? { mode, refusal: `Function not supported on this computer - ${word.toUpperCase()}` }
    : [`Invalid parameter - ${word}`];
}

function modeFor(word: string, adapter: Adapter): string | undefined {
  if (word === 'mono') return textModeOf('hercules');
  if (/^(co|bw)?80$/.test(word)) return textModeOf(adapter === 'hercules' ? 'cga' : adapter);
  if (/^(co|bw)?40$/.test(word)) return FORTY_COLUMNS[adapter];
  return DISPLAY_MODES.find(({ id }) => id === word)?.id;
}
