import { RGBI } from '../palettes/rgbi.ts';
import type { TextMode } from './index.ts';

export default {
  id: 'cga-text',
  name: 'CGA text',
  adapter: 'cga',
  kind: 'text',
  width: 640,
  height: 200,
  refreshHz: 14_318_180 / (912 * 262),
  columns: 80,
  rows: 25,
  cursorLines: [6, 7],
  rom: 'cga',
  palette: RGBI,
  registers: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
} satisfies TextMode;
