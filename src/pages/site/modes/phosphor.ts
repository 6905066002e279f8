import type { DisplayMode } from '../../../../display-modes/index.ts';
import type { Rgb } from '../../../../palettes/palette.ts';
import { PHOSPHORS } from '../../../../palettes/phosphors.ts';

/** What white looks like on a mode's own monitor. */
export function phosphorOf({ adapter }: DisplayMode): Rgb {
  return adapter === 'hercules' ? PHOSPHORS.green : PHOSPHORS.white6500;
}
