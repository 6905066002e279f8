import type { Rgb } from '../../../system/index.ts';
import { BOXES_PER_LEVEL } from '../rules/levels.ts';
import type { SceneState } from '../state.ts';

const FLASH_TICKS = 12;
const [LOST, NEW_LEVEL] = [0xaa0000, 0x5555ff];

/** The colour of the background, just after the game is lost or the boxes have earned a new level. */
export function flashOf(scene: SceneState): Rgb | undefined {
  if (scene.name !== 'play' || scene.paused || scene.game.ticks >= FLASH_TICKS) return undefined;
  const { phase, level, boxesRemoved } = scene.game;
  if (phase.name === 'over') return LOST;
  // The first option is the level that this game began at, which in a challenge is not the Top Ten's.
  if (phase.name !== 'flashing' || level === scene.recorded?.options[0]) return undefined;
  const beyond = boxesRemoved - level * BOXES_PER_LEVEL;
  return beyond >= 0 && beyond < phase.removed.length ? NEW_LEVEL : undefined;
}
