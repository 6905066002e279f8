import type { LineEditor } from '../../system/line-editor.ts';
import type { Entry } from '../../system/scores/score-file.ts';
import type { WelltrixGame } from './rules/game.ts';

/** A window that stops the game while it is open. */
export type Dialog =
  | { readonly name: 'help' | 'about' | 'pause' }
  | { readonly name: 'scores'; readonly newest?: Entry }
  | { readonly name: 'dump'; readonly lines: readonly string[]; copied: boolean }
  | { readonly name: 'name'; readonly score: number; readonly place: number; readonly editor: LineEditor };

/** The menu that is down, if any, and the item that is lit. */
export interface OpenMenus {
  menu?: number;
  item?: number;
  /** A left click has picked the lit item already. */
  picked?: boolean;
  /** They were called up by the right button, and go when it is let go. */
  readonly whileHeld: boolean;
}

/** What the program changes and the screens show. With no game, that is the title screen. */
export interface Session {
  game?: WelltrixGame;
  dialog?: Dialog;
  menus?: OpenMenus;
  hasQuit: boolean;
  playerName: string;
}

export type Button = 'close' | 'copy' | 'save' | 'close-debug';

/** What is under the pointer. `nothing` is a part of a window or menu that does not respond. */
export type Target =
  | { readonly kind: 'bar' | 'nothing' }
  | { readonly kind: 'menu'; readonly menu: number }
  | { readonly kind: 'item'; readonly item: number }
  | { readonly kind: 'button'; readonly button: Button };
