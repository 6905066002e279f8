import { EGA, EGA_DEFAULTS } from '../palettes/ega.ts';
import type { TextMode } from './index.ts';

export default {
  id: 'ega-text',
  name: 'EGA text',
  adapter: 'ega',
  kind: 'text',
  width: 640,
  height: 350,
  refreshHz: 16_257_000 / (744 * 364),
  columns: 80,
  rows: 25,
  cursorLines: [11, 12],
  rom: 'ega',
  palette: EGA,
  registers: EGA_DEFAULTS,
} satisfies TextMode;
