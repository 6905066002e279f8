import { ARTIFACTS } from '../palettes/artifacts.ts';
import { RGBI } from '../palettes/rgbi.ts';
import type { GraphicsMode } from './index.ts';

/** Mode 6 with the colour burst on. */
export default {
  id: 'cga-composite',
  name: 'CGA composite',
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
  modeControl: 0x1a,
  colorSelect: 0x0f,
  programmable: true,
  artifacts: ARTIFACTS,
} satisfies GraphicsMode;
