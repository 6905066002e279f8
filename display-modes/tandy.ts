import { RGBI, RGBI_DEFAULTS } from '../palettes/rgbi.ts';
import type { GraphicsMode } from './index.ts';

/** Mode 9. */
export default {
  id: 'tandy',
  name: 'Tandy',
  adapter: 'tandy',
  kind: 'graphics',
  width: 320,
  height: 200,
  refreshHz: 7_159_090 / (456 * 262),
  planes: 1,
  bitsPerPixel: 4,
  banks: 4,
  bankBytes: 0x2000,
  rom: 'cga',
  palette: RGBI,
  registers: RGBI_DEFAULTS,
  programmable: true,
} satisfies GraphicsMode;
