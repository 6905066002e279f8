/** What a program wants under a player's thumbs just now. The host decides how it looks. */

export const WAYS = ['up', 'right', 'down', 'left'] as const;
export type Way = (typeof WAYS)[number];

export type PadIcon = 'turn' | 'drop' | 'play' | 'enter' | 'rewind' | 'pause' | 'restart' | 'back' | 'map' | 'menus';

export interface PadButton<Command extends string = string> {
  readonly command: Command;
  readonly label: string;
  readonly icon: PadIcon;
}

export interface Pad<Command extends string = string> {
  /** For the d-pad, swipes and sticks. */
  readonly ways: Readonly<Record<Way, Command>>;
  /**
   * A `rocker` has left and right: a swipe steps along them, and goes up or down only once. A `cross` has four ways,
   * and a swipe steps along any. A `compass` has diagonals too, and a swipe holds its way until the finger lifts.
   */
  readonly shape: 'rocker' | 'cross' | 'compass';
  /** Whether swipes on the picture play the game. If not, as when it is over, they scroll the page. */
  readonly takesSwipes: boolean;
  /** What a tap on the picture does, besides being a click. */
  readonly tap?: Command;
  /** The two large buttons, the lower first. */
  readonly buttons: readonly PadButton<Command>[];
  readonly extras: readonly PadButton<Command>[];
}

/** Whether the pad is that of a menu or a list, whose large buttons choose and go back. */
export function isMenuPad(pad: Pad | undefined): boolean {
  return pad?.buttons[1]?.icon === 'back';
}
