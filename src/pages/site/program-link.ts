import { FEATURE_HOST } from '../../browser/feature.ts';
import type { OverscanGame } from '../../browser/index.ts';

/** What the running program says that a link needs. */
export function programLink(game: OverscanGame): { args?: string; tooltypes?: string } {
  return game[FEATURE_HOST].runner.withMachine(({ status }) => status.link?.()) ?? {};
}
