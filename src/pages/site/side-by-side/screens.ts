/** Which screens the view has, and how the page's address lists them. */
import { DISPLAY_MODES } from '../../../../display-modes/index.ts';
import { MONITOR_CHOICES, type MonitorChoice } from '../../../browser/display/monitors.ts';
import { MODE_FACTS } from '../modes/mode-facts.ts';

export interface ScreenChoice {
  readonly mode: string;
  readonly monitor: MonitorChoice;
}

const onOwnMonitor = (mode: string): ScreenChoice => ({ mode, monitor: 'auto' });

/** Four machines that look least alike, oldest first. */
export const FIRST_FOUR = ['cga-color', 'hercules', 'amiga-lores', 'vga'].map(onOwnMonitor);

export const EVERY_MODE = DISPLAY_MODES.map(({ id }) => onOwnMonitor(id)).toSorted(
  (one, other) => MODE_FACTS[one.mode].year - MODE_FACTS[other.mode].year,
);

/** Modes separated by blanks, each with a dot and its monitor unless that is `auto`. */
export function writeScreens(screens: readonly ScreenChoice[]): string {
  return screens.map(({ mode, monitor }) => (monitor === 'auto' ? mode : `${mode}.${monitor}`)).join(' ');
}

/** `refused` has the words that name no screen, or for which there is no room. */
export function readScreens(text: string): { screens: readonly ScreenChoice[]; refused: string[] } {
  const [screens, refused]: [ScreenChoice[], string[]] = [[], []];
  for (const word of text.match(/[^\s,]+/g) ?? []) {
    const [mode, named = 'auto', ...rest] = word.split('.');
    const monitor = MONITOR_CHOICES.find((choice) => choice === named);
    const isScreen = monitor && rest.length === 0 && DISPLAY_MODES.some(({ id }) => id === mode);
    if (isScreen && screens.length < EVERY_MODE.length) screens.push({ mode, monitor });
    else refused.push(word);
  }
  return { screens: screens.length > 0 ? screens : FIRST_FOUR, refused };
}

/** A mode that is not on show: from an adapter that is not either, if there is one, and in graphics before text. */
export function nextScreen(shown: readonly ScreenChoice[]): ScreenChoice {
  const taken = DISPLAY_MODES.filter(({ id }) => shown.some(({ mode }) => mode === id));
  const free = DISPLAY_MODES.filter((mode) => !taken.includes(mode));
  const graphics = free.filter(({ kind }) => kind === 'graphics');
  const fresh = graphics.findLast(({ adapter }) => !taken.some((mode) => mode.adapter === adapter));
  return onOwnMonitor((fresh ?? graphics[0] ?? free[0]).id);
}
