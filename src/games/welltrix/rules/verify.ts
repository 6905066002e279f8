import { verifyWith, type ReplayResult } from '../../../system/index.ts';
import { BOOK } from './challenges.ts';

/** Plays a replay, and returns what it truly comes to. Throws the cause if it cannot be played. */
export function verifyReplay(replay: string): ReplayResult {
  return verifyWith(BOOK, replay);
}
