import { VGA_256_DEFAULTS, VGA_DAC } from '../palettes/vga-dac.ts';
import type { GraphicsMode } from './index.ts';

/** Mode 13h. */
export default {
  id: 'vga-lores',
  name: 'VGA 256',
  adapter: 'vga',
  kind: 'graphics',
  width: 320,
  height: 200,
  refreshHz: 25_175_000 / (800 * 449),
  isDoubleScanned: true,
  planes: 1,
  bitsPerPixel: 8,
  banks: 1,
  bankBytes: 0x10000,
  rom: 'cga',
  palette: VGA_DAC,
  registers: VGA_256_DEFAULTS,
  borderPen: 0,
  programmable: true,
} satisfies GraphicsMode;
