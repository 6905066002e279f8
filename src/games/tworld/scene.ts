import type { Press, Scene as KitScene, SceneStack, System } from '../../system/index.ts';
import type { Feedback } from './feedback.ts';
import type { Command, KeyHint } from './keys.ts';
import type { Canvas, Target } from './screens/canvas.ts';
import type { SceneState } from './state.ts';

/**
 * A scene is given the pointer only when it clicks or drags a hotspot. Of its presses, only those that move through
 * lists, levels and time repeat. The program sees to volume, help and leaving if the scene does not.
 */
export interface Scene extends KitScene<Command, Canvas, Target> {
  /** What the status line shows. */
  readonly hints: readonly KeyHint[];
  /** Is given the whole screen, with its status line, to scroll. */
  finish?(canvas: Canvas): void;
}

/** What every scene may use. */
export interface SceneHost {
  readonly system: System;
  readonly feedback: Feedback;
  readonly scenes: SceneStack<SceneState, Scene>;
  /** Replaces every scene, and returns the new one. */
  show(scene: SceneState): Scene;
  /** Lays a scene over the present one, which waits until it is closed. */
  open(scene: SceneState): void;
  newSeed(): number;
}

export function isBack({ command, standard }: Press<Command>): boolean {
  return command === 'back' || standard === 'cancel';
}
