/** What an AT shows and sounds between the switch and the prompt, in about two seconds. */
import type { Tune } from '../../system/index.ts';

export const TICK_MS = 20;
export const POWER_ON_MS = 2000;

const [MEMORY_KB, STEP_KB, STEP_MS] = [640, 64, 100];

/** The sounds, by the time at which each begins. */
export const SOUNDS: ReadonlyMap<number, Tune> = new Map([
  // The drive's head steps out at one rate and back at half of it. The PC speaker stands in for the drive.
  [
    1100,
    [
      [333, 100],
      [0, 60],
      [167, 200],
    ],
  ],
  // The BIOS loads the timer with 1208, for 18/64 of a second.
  [1660, [[1_193_182 / 1208, 281]]],
]);

export function memoryCount(ms: number): string {
  const counted = Math.min(STEP_KB * (1 + Math.floor(ms / STEP_MS)), MEMORY_KB);
  return `${String(counted).padStart(5, '0')} KB OK`;
}
