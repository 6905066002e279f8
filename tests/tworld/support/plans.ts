import { packLayer } from '../../../src/games/tworld/files/record-bytes.ts';
import { sharedLegend } from '../../../src/games/tworld/levels/legend.ts';

const LEGEND = sharedLegend();

/** A set of one level, in the letters of the built-in maps. The rest of it is wall. */
export function oneLevel(...rows) {
  const codes = Array.from({ length: 1024 }, (_, at) => LEGEND.get(rows[at >> 5]?.[at & 31] ?? '#')[0]);
  return [{ upper: packLayer(codes) }];
}
