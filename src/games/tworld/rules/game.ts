import type { Ruleset } from './level.ts';
import type { Move } from './moves.ts';
import type { SoundName } from './sounds.ts';

/** What must be the same, besides the level and the input, for a game to go the same way. */
export interface StartingConditions {
  /** The random generator's seed: 32 bits. */
  readonly seed: number;
  /** 0 to 7: shifts the ticks on which slow monsters move. */
  readonly stepping: number;
  /** The direction bit of random force floors. Lynx turns it clockwise before each use of one. */
  readonly slideDirection: number;
}

/** The seed and stepping are 0 unless given, and the slide direction north. */
export interface GameOptions extends Partial<StartingConditions> {
  readonly ruleset: Ruleset;
  /** Whether to follow the Lynx original more closely. It has no effect under MS. */
  readonly pedantic?: boolean;
}

/** A recorded game. */
export interface Solution extends StartingConditions {
  /** The game's clock when the recording ended. */
  readonly ticks: number;
  readonly moves: readonly Move[];
}

export type Outcome = 'playing' | 'won' | 'lost';

export interface ActorView {
  /** The north-facing tile code; 0x0a for a block; 0x70, 0x71, 0x72 for the Lynx splash, blast and explosion. */
  readonly kind: number;
  readonly cell: number;
  readonly facing: number;
  /** Lynx: the eighths of a cell that the actor has yet to go to reach `cell`. */
  readonly distance: number;
  /** Lynx: counts an animation down to 0. */
  readonly frame: number;
}

/** All that can be seen or heard of a game. It is a copy, which later ticks leave alone. */
export interface GameView {
  /**
   * The map's layers, of 1,024 tile codes each. Under Lynx the upper layer is the terrain and the lower is all floor.
   */
  readonly upper: Uint8Array;
  readonly lower: Uint8Array;
  readonly chipsLeft: number;
  readonly clock: number;
  /** How many keys Chip holds: blue, red, green, yellow. */
  readonly keys: readonly number[];
  /** Whether Chip has flippers, fire boots, skates and suction boots. */
  readonly boots: readonly boolean[];
  /** Whether the hint shows. */
  readonly hint: boolean;
  /** Lynx: whether Chip is drawn pushing. */
  readonly pushing: boolean;
  /** What sounds on this tick, most important first. */
  readonly sounds: readonly SoundName[];
  /** The actors, in the order of the ruleset's list. MS blocks are only tiles, and are not among them. */
  readonly actors: readonly ActorView[];
  /** Where the player is, even after he has left the actors. */
  readonly player: ActorView;
  /** The tile, or the kind of actor, that killed the player. It is 0 while he lives, and when time runs out. */
  readonly killer: number;
  /** Lynx: the direction of random force floors, which the next game would carry on from. */
  readonly slideDirection: number;
  /** MS: what is sliding, in the order in which it moves. */
  readonly sliding: readonly { readonly cell: number; readonly direction: number }[];
}

export interface Game {
  /** The time in ticks that a solution would have: -1 before the first tick. */
  readonly clock: number;
  /** The latest input that the rules have taken. */
  readonly lastMove: Move | undefined;
  /**
   * Runs one tick, unless the game is over. A move code replaces the pending input, 0 clears it,
   * and without an argument it stays until the rules take it.
   */
  tick(code?: number): Outcome;
  inspect(): GameView;
  /** A game in the same state, recording included, that goes its own way from here. */
  copy(): Game;
  /** The game so far. After a win it is a solution to the level. */
  recording(): Solution;
}
