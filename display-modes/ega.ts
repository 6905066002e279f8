import { EGA, EGA_DEFAULTS } from '../palettes/ega.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'ega',
  name: 'EGA',
  adapter: 'ega',
  kind: 'graphics',
  width: 640,
  height: 350,
  refreshHz: 16_257_000 / (744 * 364),
  planes: 4,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 0x10000,
  rom: 'ega',
  palette: EGA,
  registers: EGA_DEFAULTS,
  programmable: true,
} satisfies GraphicsMode;
