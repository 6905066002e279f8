import { RGBI } from '../palettes/rgbi.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'hercules',
  name: 'Hercules',
  adapter: 'hercules',
  kind: 'graphics',
  width: 720,
  height: 348,
  refreshHz: 16_000_000 / (864 * 370),
  planes: 1,
  bitsPerPixel: 1,
  banks: 4,
  bankBytes: 0x2000,
  // The card's own glyphs serve only its text mode. Programs brought their own, as a rule 14 lines high.
  rom: 'ega',
  palette: RGBI,
  registers: [0, 15],
  programmable: false,
} satisfies GraphicsMode;
