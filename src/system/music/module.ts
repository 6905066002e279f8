/** A ProTracker module, as plain data, and the layout of its file. docs/music.md says what is read. */

export const CHANNELS = 4;
export const PATTERN_ROWS = 64;
export const MOST_ORDERS = 128;
export const CELL_BYTES = 4;
export const PATTERN_BYTES = PATTERN_ROWS * CHANNELS * CELL_BYTES;
export const TITLE_BYTES = 20;
export const SAMPLE_HEAD_BYTES = 30;
export const SAMPLE_SLOTS = 31;
export const SIGNATURE_AT = 1080;

/** The clock of the CIA timer that calls the player. */
export const TIMER_HZ = 709_379;

export interface ModuleSample {
  readonly volume: number;
  /** A nibble, in which 8 to 15 stand for -8 to -1. */
  readonly finetune: number;
  /** A voice plays this once, and then the loop for ever. Neither is empty. */
  readonly firstPass: Int8Array;
  readonly loop: Int8Array;
}

/** One channel's part of a row. A sample or period of 0 means none. */
export interface Cell {
  readonly sample: number;
  readonly period: number;
  readonly effect: number;
  readonly parameter: number;
}

export interface Module {
  readonly title: string;
  /** From sample 1. */
  readonly samples: readonly ModuleSample[];
  /** The numbers of the patterns to play. */
  readonly orders: readonly number[];
  /** The patterns, as the file has them. */
  readonly cells: Uint8Array;
  /** For a module older than ProTracker, which cannot set a tempo: the timer's clocks in each of its ticks. */
  readonly fixedTick?: number;
  /** How many bytes of the samples the file lacked. They are silent. */
  readonly missingBytes: number;
}

/** The timer's clocks in one tick. */
export function tickAt(tempo: number): number {
  return Math.floor(1_773_447 / tempo) + 1;
}

/** `index` counts cells from the start of the first pattern. */
export function cellAt(cells: Uint8Array, index: number): Cell {
  const at = index * CELL_BYTES;
  return {
    sample: (cells[at] & 0x10) + (cells[at + 2] >> 4),
    period: ((cells[at] & 15) << 8) | cells[at + 1],
    effect: cells[at + 2] & 15,
    parameter: cells[at + 3],
  };
}

export function cellBytes({ sample = 0, period = 0, effect = 0, parameter = 0 }: Partial<Cell>): number[] {
  return [(sample & 0x10) | (period >> 8), period & 0xff, ((sample & 15) << 4) | effect, parameter];
}
