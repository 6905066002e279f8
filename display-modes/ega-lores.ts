import { EGA_200_LINE_DEFAULTS, EGA_200_LINES } from '../palettes/ega.ts';
import type { GraphicsMode } from './index.ts';

/** Mode 0Dh. */
export default {
  id: 'ega-lores',
  name: 'EGA low-res',
  adapter: 'ega',
  kind: 'graphics',
  width: 320,
  height: 200,
  refreshHz: 7_159_090 / (456 * 262),
  planes: 4,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 0x10000,
  rom: 'cga',
  palette: EGA_200_LINES,
  registers: EGA_200_LINE_DEFAULTS,
  programmable: true,
} satisfies GraphicsMode;
