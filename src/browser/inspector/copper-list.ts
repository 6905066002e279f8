/** Disassembles the Amiga's copper list, and says what each part of it does. */
import { addressIn, BPL1MOD, BPL1PTH, BPL2MOD, BPLCON1, COLOR00, COP1LCH } from '../../hardware/amiga-registers.ts';
import { DDFSTRT, SPR0PTH, TOP_LINE, wordAt } from '../../hardware/amiga-registers.ts';
import { amigaPenName, customAddress, hex, listed } from './notation.ts';

/** A list with no end would run on through the whole of memory. */
const MOST_INSTRUCTIONS = 4096;
const LAST_CLOCK_OF_LINE_255 = 0xffde;

export interface Instruction {
  readonly address: number;
  readonly words: readonly [number, number];
  readonly text: string;
  /** The offset of the register that a MOVE writes. */
  readonly register?: number;
}

/** A WAIT and the instructions up to the next, or those before the first. */
export interface Part {
  /** The picture's line that it waits for. The first part has none, and the end's never comes. */
  readonly line: number;
  readonly instructions: Instruction[];
}

export function copperList(chip: Uint8Array, custom: Uint16Array): Part[] {
  const parts: Part[] = [{ line: -Infinity, instructions: [] }];
  // The copper sees only eight bits of the line, so a list waits out line 255 before it names a later one.
  let linesPassed = 0;
  for (let count = 0, address = addressIn(custom, COP1LCH); count < MOST_INSTRUCTIONS; count++, address += 4) {
    const words = [wordAt(chip, address), wordAt(chip, address + 2)] as const;
    const [first, second] = words;
    const register = first & 1 ? undefined : first & 0x1fe;
    const isWait = register === undefined && !(second & 1);
    const isEnd = isWait && first === 0xffff;
    if (isWait) parts.push({ line: isEnd ? Infinity : linesPassed + (first >> 8) - TOP_LINE, instructions: [] });
    const text =
      register === undefined
        ? `${isWait ? 'WAIT' : 'SKIP'} ${first >> 8}, ${first & 0xfe}`
        : `MOVE $${hex(second, 4)}, ${registerName(register)}`;
    parts.at(-1)!.instructions.push({ address, words, text, register });
    if (isWait && (first & 0xfffe) === LAST_CLOCK_OF_LINE_255) linesPassed = 256;
    // The copper also stops at a write to a register that it may not touch.
    if (isEnd || (register ?? COP1LCH) < COP1LCH) break;
  }
  return parts.filter(({ instructions }) => instructions.length > 0);
}

/** The number of the part that has run most lately when the beam draws a line of the picture. */
export function partFor(parts: readonly Part[], y: number): number {
  return parts.findLastIndex(({ line, instructions }) => line <= y && instructions.some(isMove));
}

export function describePart({ line, instructions }: Part): string {
  if (line === Infinity) return 'The end: a wait for a place that the beam never reaches.';
  const registers = instructions.flatMap(({ register }) => register ?? []);
  if (registers.length === 0 && line === 255 - TOP_LINE)
    return 'Wait out beam line 255, where the copper’s count wraps.';
  const colours = [...new Set(registers.filter((register) => register >= COLOR00))].map(registerName);
  const has = (first: number, last = first): boolean => registers.some((each) => each >= first && each <= last);
  const deeds = [
    has(SPR0PTH, SPR0PTH + 30) && 'point to the sprite',
    has(BPL1PTH, BPL1PTH + 22) && 'point to the planes',
    has(BPLCON1) && 'set the scroll',
    colours.length > 0 && `set ${colours.length > 3 ? `${colours.length} colours` : listed(colours)}`,
  ].filter((deed) => deed !== false);
  const when = line < 0 ? 'Before the picture' : `At line ${line}`;
  return `${when}, ${listed(deeds) || (registers.length > 0 ? 'set other registers' : 'do nothing')}.`;
}

function registerName(register: number): string {
  const pointer = (first: number): string => `${(register - first) >> 2}PT${register & 2 ? 'L' : 'H'}`;
  if (register >= COLOR00 && register < COLOR00 + 64) return amigaPenName((register - COLOR00) / 2);
  if (register >= SPR0PTH && register < SPR0PTH + 32) return `SPR${pointer(SPR0PTH)}`;
  if (register >= BPL1PTH && register < BPL1PTH + 24) return `BPL${pointer(BPL1PTH - 4)}`;
  const names = { [DDFSTRT]: 'DDFSTRT', [BPLCON1]: 'BPLCON1', [BPL1MOD]: 'BPL1MOD', [BPL2MOD]: 'BPL2MOD' };
  return names[register] ?? customAddress(register);
}

const isMove = ({ register }: Instruction): boolean => register !== undefined;
