import { VGA_DAC, VGA_DEFAULTS } from '../palettes/vga-dac.ts';
import type { TextMode } from './index.ts';

export default {
  id: 'vga-text',
  name: 'VGA text',
  adapter: 'vga',
  kind: 'text',
  width: 720,
  height: 400,
  refreshHz: 28_322_000 / (900 * 449),
  columns: 80,
  rows: 25,
  cursorLines: [13, 14],
  rom: 'vga-9',
  palette: VGA_DAC,
  registers: VGA_DEFAULTS,
} satisfies TextMode;
