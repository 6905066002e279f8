import { AMIGA, SCREEN_PENS } from '../palettes/amiga.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'amiga-lores-pal',
  name: 'Amiga low-res PAL',
  adapter: 'amiga',
  kind: 'graphics',
  width: 320,
  height: 256,
  refreshHz: 7_093_790 / (454 * 313),
  planes: 5,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 10_240,
  rom: 'topaz',
  palette: AMIGA,
  registers: SCREEN_PENS,
  borderPen: 0,
  programmable: true,
  paulaClockHz: 3_546_895,
} satisfies GraphicsMode;
