/** Which modes have art that is fetched when they want it. */
import { LazyArt, penCount, type DisplayMode } from '../../../system/index.ts';

export const PAINTED = new LazyArt(() => import('./painted/index.ts'));
export const CHARACTERS = new LazyArt(() => import('./text-scenery.ts'));
export const COPPER_ART = new LazyArt(() => import('./copper.ts'));

/** Whether a mode has the landscapes: it is 320 pixels across, or composite, or has 256 colours. */
export function isPainted(mode: DisplayMode): boolean {
  return mode.kind === 'graphics' && (mode.width === 320 || mode.artifacts !== undefined || penCount(mode) === 256);
}

export function loadArt(mode: DisplayMode): Promise<void> | undefined {
  if (mode.kind === 'text') return CHARACTERS.load();
  if (isPainted(mode)) return PAINTED.load();
  return mode.adapter === 'amiga' ? COPPER_ART.load() : undefined;
}
