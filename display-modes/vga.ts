import { VGA_DAC, VGA_DEFAULTS } from '../palettes/vga-dac.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'vga',
  name: 'VGA',
  adapter: 'vga',
  kind: 'graphics',
  width: 640,
  height: 480,
  refreshHz: 25_175_000 / (800 * 525),
  planes: 4,
  bitsPerPixel: 1,
  banks: 1,
  bankBytes: 0x10000,
  rom: 'vga',
  palette: VGA_DAC,
  registers: VGA_DEFAULTS,
  programmable: true,
} satisfies GraphicsMode;
