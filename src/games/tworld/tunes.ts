/** The 25 sounds, each as a tune and as a word for those who play without sound. */
import { notes, type Tune } from '../../system/index.ts';
import type { SoundName } from './rules/sounds.ts';

const rest = (ms: number): Tune => [[0, ms]];

/** From one note to another in even steps. */
function sweep(from: number, to: number, steps: number, ms: number): Tune {
  return notes(ms, ...Array.from({ length: steps }, (_, step) => from + ((to - from) * step) / (steps - 1)));
}

/** The speaker's stand-in for noise: pitches that leap about a falling line. */
function rumble(from: number, to: number, steps: number, ms: number, spread: number): Tune {
  const leap = (step: number): number => spread * (((step * step * 7 + step * 3) % 13) / 13 - 0.5);
  return notes(ms, ...Array.from({ length: steps }, (_, step) => from + ((to - from) * step) / steps + leap(step)));
}

/** A loop's word trails off, and any other's is an exclamation. */
export const EFFECTS: Readonly<Record<SoundName, { readonly tune: Tune; readonly word: string }>> = {
  ChipDeath: { word: 'Oh, bits!', tune: [...sweep(19, 13, 7, 18), ...sweep(14, 8, 7, 22), ...sweep(9, -12, 16, 22)] },
  LevelComplete: {
    word: 'Hurrah!',
    tune: [
      ...notes(75, 7, 12, 16, 19),
      ...rest(40),
      ...notes(75, 17, 21),
      ...notes(40, 24, 28, 24, 28),
      ...notes(220, 24),
    ],
  },
  ChipDeathByTime: {
    word: 'Brrring!',
    tune: [...notes(28, 26, 22, 26, 22, 26, 22, 26, 22, 26, 22), ...notes(280, -5)],
  },
  Tick: { word: 'Tock!', tune: notes(12, 31, 24) },
  BlockedMove: { word: 'Thud!', tune: notes(14, -7, -11) },
  PickupChip: { word: 'Blip!', tune: notes(30, 24, 31) },
  PickupTool: { word: 'Yoink!', tune: notes(32, 16, 21, 25, 28) },
  Thief: { word: 'Swipe!', tune: [...sweep(28, 12, 8, 12), ...rest(40), ...notes(60, 6, 3, 0)] },
  Teleport: { word: 'Vworp!', tune: [...sweep(0, 24, 9, 9), ...sweep(12, 36, 9, 9)] },
  OpenDoor: { word: 'Ka-lunk!', tune: [...notes(18, 12), ...rest(25), ...notes(35, 2, 9)] },
  Socket: { word: 'Power on!', tune: [...sweep(-5, 19, 10, 14), ...notes(45, 19, 26)] },
  Switch: { word: 'Snap!', tune: notes(7, 26, 14) },
  TileEmptied: { word: 'Scuff!', tune: rumble(14, 6, 10, 5, 14) },
  WallCreated: { word: 'Shunk!', tune: [...sweep(-9, 7, 6, 10), ...notes(25, -5)] },
  TrapEntered: { word: 'Clank!', tune: [...notes(8, 29, 11, 29, 11), ...notes(30, -3)] },
  Bomb: { word: 'Ka-blam!', tune: rumble(8, -14, 56, 7, 16) },
  Splash: { word: 'Sploosh!', tune: [...rumble(28, 14, 22, 6, 12), ...rest(20), ...sweep(7, 21, 5, 12)] },
  BlockMoving: { word: 'grind...', tune: [...notes(9, -12, -9), ...rest(14), ...notes(9, -10), ...rest(9)] },
  SkatingForward: { word: 'sweee...', tune: [...notes(9, 31), ...rest(16), ...notes(9, 33), ...rest(16)] },
  SkatingTurn: { word: 'skreee...', tune: [...sweep(29, 38, 5, 8), ...rest(10)] },
  Sliding: { word: 'whirr...', tune: [...sweep(-3, 7, 5, 11), ...rest(45)] },
  SlideWalking: { word: 'thwock...', tune: [...sweep(-2, 12, 4, 8), ...rest(168)] },
  IceWalking: { word: 'swish...', tune: [...sweep(35, 30, 5, 6), ...rest(170)] },
  WaterWalking: { word: 'paddle...', tune: [...sweep(9, 18, 4, 8), ...rest(168), ...sweep(5, 14, 4, 8), ...rest(168)] },
  FireWalking: {
    word: 'sizzle...',
    tune: [33, 21, 37, 26, 30].flatMap((note, n) => [...notes(4, note), ...rest(22 + 7 * n)]),
  },
};

/** For a key that can do nothing here. */
export const BELL: Tune = notes(60, 0);
