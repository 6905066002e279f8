export type Ruleset = 'ms' | 'lynx';

export const RULESET_NAMES: Readonly<Record<Ruleset, string>> = { ms: 'MS', lynx: 'Lynx' };

export const TICKS_PER_SECOND = 20;
export const TICKS_PER_MOVE = 4;

/** Joins a button to a trap or clone machine. Either cell may be off the map, at 1024 or above. */
export interface Wire {
  readonly button: number;
  readonly target: number;
}

export interface Level {
  /** The level's number as stored in the file, which need not be its place there. */
  readonly number: number;
  readonly title: string;
  readonly author: string;
  readonly hint: string;
  readonly password: string;
  /** The time allowed in game seconds, or 0 if the level is untimed. */
  readonly timeLimit: number;
  readonly chipsRequired: number;
  /** The map's layers, of 1,024 tile codes each, in reading order. */
  readonly upper: Uint8Array;
  readonly lower: Uint8Array;
  readonly trapWires: readonly Wire[];
  readonly cloneWires: readonly Wire[];
  /** The cells of the monsters that move under MS, in the order in which they do. */
  readonly monsterCells: readonly number[];
  /** Why no ruleset can play the level, if that is so. */
  readonly damage?: string;
  /** The level's bytes in its file, by which the unsolvable list knows it. */
  readonly record: Uint8Array;
}
