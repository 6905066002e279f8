import { RGBI, RGBI_DEFAULTS } from '../palettes/rgbi.ts';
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
  registers: RGBI_DEFAULTS,
  modeControl: 0x29,
} satisfies TextMode;
