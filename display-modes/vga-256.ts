import { VGA_256_DEFAULTS, VGA_DAC } from '../palettes/vga-dac.ts';
import type { GraphicsMode } from './index.ts';

/** VESA mode 101h. Its memory is held as one run, without the 64 KB window that a real program saw it through. */
export default {
  id: 'vga-256',
  name: 'Super VGA 256',
  adapter: 'vga',
  kind: 'graphics',
  width: 640,
  height: 480,
  refreshHz: 25_175_000 / (800 * 525),
  planes: 1,
  bitsPerPixel: 8,
  banks: 1,
  bankBytes: 0x80000,
  rom: 'vga',
  palette: VGA_DAC,
  registers: VGA_256_DEFAULTS,
  programmable: true,
} satisfies GraphicsMode;
