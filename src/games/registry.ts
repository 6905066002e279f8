/** The one list of games. Nothing else outside a game's folder knows its name. */
import type { Manifest } from '../system/manifest.ts';
import { manifest as columns } from './columns/manifest.ts';
import { manifest as tileWorld } from './tworld/manifest.ts';
import { manifest as welltrix } from './welltrix/manifest.ts';

/** In the order that the site lists them. The first is the default. */
export const MANIFESTS: readonly Manifest[] = [columns, welltrix, tileWorld];

export const GAME_IDS: readonly string[] = MANIFESTS.map(({ id }) => id);

/** `id` must be one of `GAME_IDS`. */
export function manifestOf(id: string): Manifest {
  return MANIFESTS[GAME_IDS.indexOf(id)];
}
