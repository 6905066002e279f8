import { MDA_LEVELS, RGBI } from '../palettes/rgbi.ts';
import type { TextMode } from './index.ts';

/** Mode 7, which Hercules took over from IBM's MDA. */
export default {
  id: 'hercules-text',
  name: 'Hercules text',
  adapter: 'hercules',
  kind: 'text',
  width: 720,
  height: 350,
  refreshHz: 16_000_000 / (882 * 370),
  columns: 80,
  rows: 25,
  cursorLines: [11, 12],
  rom: 'mda',
  palette: RGBI,
  registers: MDA_LEVELS,
  modeControl: 0x29,
} satisfies TextMode;
