import { RGBI } from '../palettes/rgbi.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'cga-mono',
  name: 'CGA mono',
  adapter: 'cga',
  kind: 'graphics',
  width: 640,
  height: 200,
  refreshHz: 14_318_180 / (912 * 262),
  planes: 1,
  bitsPerPixel: 1,
  banks: 2,
  bankBytes: 0x2000,
  rom: 'cga',
  palette: RGBI,
  registers: [0, 15],
  modeControl: 0x1e,
  colorSelect: 0x0f,
  programmable: false,
} satisfies GraphicsMode;
