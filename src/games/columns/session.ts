import type { LineEditor } from '../../system/line-editor.ts';
import type { Entry } from '../../system/scores/score-file.ts';
import type { ColumnsGame } from './rules/game.ts';

/** A lost game stays on the screen this long, so that keys meant for it are not typed into the name. */
export const GAME_OVER_TICKS = 180;

export type Screen =
  | { readonly name: 'top-ten'; readonly newest?: Entry; readonly lastScore?: number }
  | { readonly name: 'play'; readonly game: ColumnsGame; paused: boolean }
  | { readonly name: 'name'; readonly game: ColumnsGame; readonly place: number; readonly editor: LineEditor }
  | { readonly name: 'quit'; readonly message: string };

/** What the program changes and the screens show. */
export interface Session {
  screen: Screen;
  beep: boolean;
  startLevel: number;
  playerName: string;
}
