/** What an author writes. docs/writing-a-game.md describes it, and it may be added to, but never changed. */
import type { Rgb } from '../../../palettes/palette.ts';
import type { TEXT } from '../../../palettes/rgbi.ts';
import { checkGameId } from '../game-id.ts';
import type { Tune } from '../sound/sound.ts';
import type { Canvas } from './canvas.ts';

/** The game in play is plain data, fit for JSON. The rules may keep nothing else. */
export interface Play {
  score: number;
}

/** The same seed and the same moves at the same ticks must always give the same game. */
export interface Rules<State extends Play = Play, Move extends string = string> {
  /** The milliseconds from one tick to the next. */
  readonly tickMs: number;
  /** A replay names a move by its place here, so add new moves only at the end. */
  readonly moves: readonly Move[];
  newGame(seed: number): State;
  /** Changes the game in place. It may return the names of what happened, for `sounds`. */
  move(game: State, move: Move): readonly string[] | void;
  /** Changes the game in place. It may return the names of what happened, for `sounds`. */
  tick(game: State): readonly string[] | void;
  /** Nothing, while the game goes on. */
  outcome(game: State): 'won' | 'lost' | undefined;
}

export interface MoveBinding {
  /** Such as `ArrowLeft`, `A`, `1` or `Space`. A move with an arrow key is also on the d-pad, sticks and swipes. */
  readonly keys: readonly string[];
  /** A word or two for the help and the touch pad. */
  readonly help: string;
  /** While its key is held, the move is made again this often. */
  readonly repeatMs?: number;
  /** The wait before the first repeat, if that differs. */
  readonly delayMs?: number;
}

export const FOUR = ['dark', 'cool', 'warm', 'bright'] as const;

/** A colour as 0xRRGGBB, alone or with its look where the guess from that colour will not do. */
export type InkDefinition =
  | Rgb
  | {
      readonly colour: Rgb;
      /** In the modes of four colours. */
      readonly four?: (typeof FOUR)[number];
      /** In text modes: one of the PC's sixteen colours, such as `lightBlue`. */
      readonly text?: keyof typeof TEXT;
      /** In monochrome: the share of its dots that are lit, from 0 to 1. */
      readonly mono?: number;
    };

export interface GameDefinition<State extends Play = Play, Move extends string = string, Ink extends string = string> {
  /** A letter from a to z, and then such letters, digits and hyphens. Replays and saved games bear it. */
  readonly id: string;
  readonly title: string;
  /** How to play, in a sentence or two for the title screen. */
  readonly blurb?: string;
  readonly rules: Rules<State, Move>;
  readonly bindings: Readonly<Record<NoInfer<Move>, MoveBinding>>;
  /** Up to 14, besides `black` and `white`. The first colours the title. */
  readonly inks: Readonly<Record<Ink, InkDefinition>>;
  /** Draws the whole game on a black screen, and changes nothing. */
  draw(canvas: Canvas<NoInfer<Ink> | 'black' | 'white'>, game: NoInfer<State>): void;
  /** The tune for each thing that can happen. Of several at once, the last is heard. */
  readonly sounds?: Readonly<Partial<Record<string, Tune>>>;
  /** Replays of good play, for the `demo` and `kiosk` attributes. */
  readonly demos?: readonly string[];
}

/** Throws an error that names the game and the first part of it that will not do. */
export function checkDefinition(definition: GameDefinition): void {
  checkGameId(definition?.id);
  const { id, title, rules, bindings, inks } = definition;
  const need = (isMet: unknown, wanted: string): void => {
    if (!isMet) throw faultIn(id, wanted);
  };
  need(typeof title === 'string' && title, 'title must be a string');
  for (const name of ['newGame', 'move', 'tick', 'outcome'] as const)
    need(typeof rules?.[name] === 'function', `rules.${name} must be a function`);
  need(rules.tickMs >= 1 && rules.tickMs <= 1000, 'rules.tickMs must be from 1 to 1000');
  need(Array.isArray(rules.moves) && rules.moves.length > 0, 'rules.moves must list the moves');
  for (const move of rules.moves) {
    const { keys, help } = bindings?.[move] ?? {};
    need(Array.isArray(keys) && keys.length > 0 && help, `bindings.${move} must have keys and help`);
    // A browser's `code`, or a name in lower case, would never match.
    const misnamed = keys.find((key: string) => /(^|-)((Key|Digit|Numpad)\w$|[a-z]{2})/.test(key));
    need(!misnamed, `bindings.${move} has the key ${misnamed}, but keys have names such as A, 1, Pad1 and Space`);
  }
  for (const move of Object.keys(bindings)) need(rules.moves.includes(move), `bindings.${move} is not in rules.moves`);
  need(inks && typeof inks === 'object', 'inks must name the colours');
  need(typeof definition.draw === 'function', 'draw must be a function');
  need(Number.isSafeInteger(rules.newGame(0)?.score), 'rules.newGame must return an object with a whole score');
}

export function faultIn(id: string, cause: string): TypeError {
  return new TypeError(`In the game "${id}", ${cause}.`);
}
