/** Numbers, addresses and names, written as each machine's manuals wrote them. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { channels, type Rgb } from '../../../palettes/palette.ts';

/** How a mode keeps its picture in memory. */
export type Layout = 'text' | 'planes' | 'banks' | 'chunky';

export function layoutOf(mode: DisplayMode): Layout {
  return mode.kind === 'text' ? 'text' : mode.planes > 1 ? 'planes' : mode.banks > 1 ? 'banks' : 'chunky';
}

export const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, '0');

export const binary = (value: number, digits: number): string => value.toString(2).padStart(digits, '0');

export const range = (length: number, first = 0): number[] => Array.from({ length }, (_, at) => first + at);

/** A count of up to eight, as a word. */
export const spelled = (count: number): string => 'no one two three four five six seven eight'.split(' ')[count];

export function listed(items: readonly (string | number)[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** A hexadecimal number with its mark: 3Fh on a PC, and $3F on an Amiga. */
export function marked({ adapter }: DisplayMode, value: number, digits: number): string {
  return adapter === 'amiga' ? `$${hex(value, digits)}` : `${hex(value, digits)}h`;
}

/** The address at which a program finds a byte of a plane, or of the Amiga's chip memory. */
export function addressOf(mode: DisplayMode, offset: number): string {
  if (mode.adapter === 'amiga') return marked(mode, offset, 6);
  const isAtA000 = mode.kind === 'graphics' && mode.banks === 1;
  return `${mode.adapter === 'hercules' ? 'B000' : isAtA000 ? 'A000' : 'B800'}:${hex(offset & 0xffff, 4)}`;
}

/** The address of one of the Amiga's custom registers. */
export const customAddress = (register: number): string => `$DFF${hex(register, 3)}`;

export const amigaPenName = (pen: number): string => `COLOR${String(pen).padStart(2, '0')}`;

/** IBM counted planes from 0, and Commodore from 1. */
export function planeNumber({ adapter }: DisplayMode, plane: number): number {
  return adapter === 'amiga' ? plane + 1 : plane;
}

/** CGA and Hercules have no colour registers. */
export function hasColourRegisters({ adapter }: DisplayMode): boolean {
  return adapter !== 'cga' && adapter !== 'hercules';
}

export function penName(mode: DisplayMode, pen: number): string {
  if (mode.adapter === 'amiga') return amigaPenName(pen);
  if (mode.adapter === 'vga') return `DAC entry ${pen}`;
  return `${hasColourRegisters(mode) ? 'palette register' : mode.adapter === 'cga' ? 'colour' : 'level'} ${pen}`;
}

/** A colour register's value, as briefly as it can be written. */
export function penValue(mode: DisplayMode, value: number): string {
  if (mode.adapter === 'vga') return [12, 6, 0].map((shift) => hex((value >> shift) & 63, 2)).join('');
  return mode.adapter === 'amiga' ? marked(mode, value, 3) : marked(mode, value, 2);
}

/** A colour register's value, and what its bits mean. */
export function penMeaning(mode: DisplayMode, value: number): string {
  const guns = (bits: number): string => {
    const [red, green, blue] = [2, 1, 0].map((gun) => (value >> (bits * gun)) & (2 ** bits - 1));
    return `red ${red}, green ${green} and blue ${blue}, out of ${2 ** bits - 1}`;
  };
  if (mode.adapter === 'vga') return guns(6);
  if (mode.adapter === 'amiga') return `${penValue(mode, value)}: ${guns(4)}`;
  if (mode.adapter === 'hercules') return { 0: 'dark', 8: 'dim', 7: 'normal' }[value] ?? 'bright';
  const isRgbi = mode.adapter !== 'ega' || mode.height === 200;
  if (isRgbi)
    return `${penValue(mode, value)}: ${RGBI_NAMES[mode.adapter === 'ega' ? (value & 7) | ((value & 16) >> 1) : value & 15]}`;
  const [red, green, blue] = channels(mode.palette.toRgb(value)).map((level) => level / 0x55);
  return `${penValue(mode, value)}: red ${red}, green ${green} and blue ${blue}, out of 3`;
}

export const cssColour = (colour: Rgb): string => `#${hex(colour, 6)}`;

// prettier-ignore
const RGBI_NAMES = [
  'black', 'blue', 'green', 'cyan', 'red', 'magenta', 'brown', 'light grey', 'dark grey',
  'light blue', 'light green', 'light cyan', 'light red', 'light magenta', 'yellow', 'white',
];
