/** The table that both the tests and `npm run fuzz` work from. */
import { ENGINES } from './engines.ts';
import { MUSIC } from './music.ts';
import { PROGRAMS } from './programs.ts';
import { READERS } from './readers.ts';
import { REPLAYS } from './replays.ts';
import type { Target } from './target.ts';
import { WORKSHOP_READERS } from './workshop.ts';

export const TARGETS: readonly Target[] = [...READERS, MUSIC, ...WORKSHOP_READERS, ...REPLAYS, ...ENGINES, ...PROGRAMS];

/** A target's part of a run of that many inputs. */
export function countFor({ share }: Target, total: number): number {
  return Math.ceil((total * share) / TARGETS.reduce((sum, each) => sum + each.share, 0));
}
