import { LazyArt } from '../lazy-art.ts';

/** Only the Amiga's modes need it, so it loads as their art does. Until then they have no effects and no pointer. */
export const COPPER = new LazyArt(() => import('./copper-writer.ts'));
