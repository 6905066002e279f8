/** What a game gives so that its replays can be watched. It is loaded when the first is. */
import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { System } from '../system.ts';
import type { Surface } from '../surface/index.ts';
import type { ReplayRules } from './playback.ts';
import type { RecordedGame } from './recorded-game.ts';

/** How one recorded game looks and sounds. */
export interface ReplayView<Game = unknown, Happening = unknown> {
  readonly rules: ReplayRules<Game, Happening>;
  /** The game has run one more tick. It may sound only if `isHeard`. */
  stepped(game: Game, happenings: readonly Happening[], isHeard: boolean): void;
  /** The game has been put at another tick, or has stopped, so that nothing should sound or move on from before. */
  jumped?(game: Game): void;
  /** `fraction` is how much of the time to the next tick has gone by, and is 1 while the game stands still. */
  draw(surface: Surface, game: Game, fraction: number, ticks: number): void;
  colours(mode: GraphicsMode, game: Game): readonly Rgb[];
  /** What a page may know of the game, as `Status.summary` gives it for one in play. */
  summary(game: Game): object;
}

/** Good play, for a game to show while it waits. */
export interface Demo {
  readonly replay: string;
  /** The tick to begin at, so that the first picture already has something in it. */
  readonly from: number;
}

export interface Replays {
  /** The system can save nothing, and sends no event. Rejects with the cause if what the game needs is not here. */
  viewOf(recorded: RecordedGame, system: System): Promise<ReplayView>;
  loadDemos?(): Promise<readonly Demo[]>;
}
