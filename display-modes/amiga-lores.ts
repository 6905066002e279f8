import { AMIGA, SCREEN_PENS } from '../palettes/amiga.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'amiga-lores',
  name: 'Amiga low-res NTSC',
  adapter: 'amiga',
  kind: 'graphics',
  width: 320,
  height: 200,
  refreshHz: 7_159_090 / (455 * 263),
  planes: 5,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 8000,
  rom: 'topaz',
  palette: AMIGA,
  registers: SCREEN_PENS,
  borderPen: 0,
  programmable: true,
  paulaClockHz: 3_579_545,
} satisfies GraphicsMode;
