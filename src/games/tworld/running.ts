import type { Keymap } from '../../system/index.ts';
import type { TileWorldProgram } from './program.ts';

/**
 * Each program by its keymap, which a replay in front of it shares. The replay takes the program's sets, tiles and
 * volume, so that it need not read them from the disk again.
 */
export const RUNNING = new WeakMap<Keymap, TileWorldProgram>();
