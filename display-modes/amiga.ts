import { AMIGA, WORKBENCH_PENS } from '../palettes/amiga.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'amiga',
  name: 'Amiga NTSC',
  adapter: 'amiga',
  kind: 'graphics',
  width: 640,
  height: 200,
  refreshHz: 14_318_180 / (910 * 263),
  planes: 2,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 16_000,
  rom: 'topaz',
  palette: AMIGA,
  registers: WORKBENCH_PENS,
  borderPen: 0,
  programmable: true,
  paulaClockHz: 3_579_545,
} satisfies GraphicsMode;
