import { LazyArt } from '../lazy-art.ts';

/** The copper's code, which loads as a mode's art does. Until then, the Amiga has no gradients and no pointer. */
export const COPPER = new LazyArt(() => import('./copper-writer.ts'));
