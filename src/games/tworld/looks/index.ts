/** Which modes have a look of their own. Each look is fetched when one of its modes is first shown. */
import { LazyArt, type DisplayMode } from '../../../system/index.ts';
import type { Look } from '../screens/look.ts';

type Looks = LazyArt<{ readonly LOOKS: Readonly<Partial<Record<string, Look>>> }>;

const LORES: Looks = new LazyArt(() => import('./lores.ts'));
const AMIGA: Looks = new LazyArt(() => import('./amiga.ts'));

const BY_MODE: Readonly<Partial<Record<string, Looks>>> = {
  'cga-composite': LORES,
  tandy: LORES,
  'ega-lores': LORES,
  'vga-lores': LORES,
  'amiga-lores': LORES,
  'amiga-lores-pal': LORES,
  'hercules-text': new LazyArt(() => import('./mda.ts')),
  amiga: AMIGA,
  'amiga-pal': AMIGA,
  'vga-256': new LazyArt(() => import('./super-vga.ts')),
};

export const COMMON_LOOK: Look = {};

export function loadLook({ id }: DisplayMode): Promise<void> | undefined {
  return BY_MODE[id]?.load();
}

export function lookOf({ id }: DisplayMode): Look {
  return BY_MODE[id]?.loaded?.LOOKS[id] ?? COMMON_LOOK;
}
