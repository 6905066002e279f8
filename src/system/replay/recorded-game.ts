/** A game as its seed, options and moves, which is all that a replay holds. docs/replays.md has the format. */

export interface RecordedGame {
  /** The id of the game that was played. */
  readonly game: string;
  readonly seed: number;
  /** Whatever else the rules need to begin, as whole numbers of up to 32 bits. */
  readonly options: readonly number[];
  /** Two numbers for each move: how many ticks had run before it, and its code. */
  readonly moves: number[];
  /** How many ticks have run. */
  ticks: number;
}

export function startRecording(game: string, seed: number, ...options: number[]): RecordedGame {
  return { game, seed, options, moves: [], ticks: 0 };
}

/** What a game's rules must give to be recorded. A move's code is its place in `moves`, so that list may only grow. */
export interface TimedRules<Game, Move extends string, Happening> {
  readonly tickMs: number;
  readonly moves: readonly Move[];
  /** Throws the cause if the options are not valid. */
  newGame(seed: number, ...options: number[]): Game;
  move(game: Game, move: Move): readonly Happening[];
  tick(game: Game): readonly Happening[];
  /** Nothing, while the game goes on. */
  outcome(game: Game): 'won' | 'lost' | undefined;
}

/** A game in play. One that was saved before games were recorded has no recording. */
export interface InPlay<Game> {
  readonly game: Game;
  readonly recorded?: RecordedGame;
}

/** Makes a move, or without one runs a tick, and records it unless the game is over. */
export function playOn<Game, Move extends string, Happening>(
  rules: TimedRules<Game, Move, Happening>,
  { game, recorded }: InPlay<Game>,
  move?: Move,
): readonly Happening[] {
  if (recorded && !rules.outcome(game)) {
    if (move) recorded.moves.push(recorded.ticks, rules.moves.indexOf(move));
    else recorded.ticks++;
  }
  return move ? rules.move(game, move) : rules.tick(game);
}
