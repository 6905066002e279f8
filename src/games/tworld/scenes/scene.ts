/** The contract between the program and each thing that the player can be doing in it. */
import type { System } from '../../../system/game.ts';
import type { Key } from '../../../system/keys.ts';
import type { CommandLine } from '../command-line.ts';
import type { Command } from '../keys.ts';
import type { Entry, Library } from '../library/library.ts';
import type { Loudspeaker } from '../loudspeaker.ts';
import type { Attempt } from '../play/attempt.ts';
import type { SavedAttempt } from '../play/saved-attempt.ts';
import type { Resources } from '../resources/resources.ts';
import type { SoundName } from '../rules/sounds.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Offer } from '../screens/status.ts';

export interface Scene {
  /** What the status line offers. */
  readonly offers: readonly Offer[];
  /** Whether it is drawn over the scene that it was opened from. */
  readonly isOverlay?: boolean;
  readonly wantsText?: boolean;
  readonly paused?: boolean;
  /** The game that is in progress in it. */
  readonly attempt?: Attempt;
  /**
   * Returns whether it took the key. Volume, help and leaving the program are seen to if it does not. Only the keys
   * that move through lists, levels and time repeat.
   */
  keyDown(command: Command | undefined, key: Key): boolean;
  keyUp?(key: Key): void;
  /** A millisecond has gone by. */
  tick?(): void;
  pause?(): void;
  resume?(): void;
  draw(canvas: Canvas): void;
  snapshot(): unknown;
}

export interface Stage {
  readonly system: System;
  readonly line: CommandLine;
  readonly library: Library;
  readonly resources: Resources;
  readonly speaker: Loudspeaker;
  /** Replaces every scene. */
  show(scene: Scene): void;
  /** Lays a scene over the present one, which waits until it is closed. */
  open(scene: Scene): void;
  close(): void;
  /** Shows a line for a moment. */
  say(message: string): void;
  /** Rings the bell, and says why. */
  refuse(message: string): void;
  /** Plays a tick's sounds, or shows the word for the first. */
  hear(sounds: readonly SoundName[]): void;
  /** Has the host keep a won game until its solution is on the disk, so that a reload just then loses nothing. */
  keepUntil(win: SavedAttempt, saving: Promise<void>): void;
  newSeed(): number;
  /** Goes to a set's level of that number, or to where the player left off. */
  playSet(entry: Entry, levelNumber?: number): void;
  showSets(): void;
  exit(): void;
}
