import { AMIGA, WORKBENCH_PENS } from '../palettes/amiga.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'amiga-pal',
  name: 'Amiga PAL',
  adapter: 'amiga',
  kind: 'graphics',
  width: 640,
  height: 256,
  refreshHz: 14_187_580 / (908 * 313),
  planes: 2,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 20_480,
  rom: 'topaz',
  palette: AMIGA,
  registers: WORKBENCH_PENS,
  borderPen: 0,
  programmable: true,
  paulaClockHz: 3_546_895,
} satisfies GraphicsMode;
