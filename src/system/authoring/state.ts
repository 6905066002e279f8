import type { Random } from '../random.ts';
import type { RecordedGame } from '../replay/recorded-game.ts';
import type { Entry } from '../scores/score-file.ts';
import type { Line } from '../ui/prompt.ts';
import type { Held } from './controls.ts';
import type { Play } from './definition.ts';

export const SCREENS = ['title', 'play', 'over', 'name'] as const;

/** The state of a defined game's program. Players have it stored, so saved-game.ts must go on reading what it was. */
export interface State {
  screen: (typeof SCREENS)[number];
  /** The game in play, or else the last one, which stays behind the title. */
  game: Play;
  recorded: RecordedGame;
  paused: boolean;
  held: Held;
  /** How long the end of the game has been shown. */
  overMs: number;
  /** The name that is being typed. */
  line: Line;
  /** The last name that was given, which the next prompt offers. */
  playerName: string;
  /** The entry that the last game made in the Top Ten. */
  newest?: Entry;
  seeds: Random;
}
