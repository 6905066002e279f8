import { CGA_PALETTES, RGBI } from '../palettes/rgbi.ts';
import type { GraphicsMode } from './index.ts';

export default {
  id: 'cga-color',
  name: 'CGA colour',
  adapter: 'cga',
  kind: 'graphics',
  width: 320,
  height: 200,
  refreshHz: 14_318_180 / (912 * 262),
  planes: 1,
  bitsPerPixel: 2,
  banks: 2,
  bankBytes: 0x2000,
  rom: 'cga',
  palette: RGBI,
  registers: [0, 11, 13, 15],
  modeControl: 0x2a,
  colorSelect: 0x30,
  borderPen: 0,
  programmable: false,
  fixedPalettes: CGA_PALETTES,
} satisfies GraphicsMode;
