/** What the characters of a text map stand for. */
import { Tile } from '../rules/tiles.ts';

/** A cell's upper and lower tiles. */
export type Stack = readonly [number, number];

/** The map's character for each tile, indexed by the tile's code. A blank marks a code that has no character. */
export const SYMBOLS = '.#$~&I"[_]O,-v    ^><EBRGY7931FW T=+cX/n!0*UH:P?JC%'.padEnd(Tile.BlueKey) + 'brgyfhsu  @';

export const FACINGS = ['north', 'west', 'south', 'east'];
export const MONSTERS = ['bug', 'fireball', 'ball', 'tank', 'glider', 'teeth', 'walker', 'blob', 'paramecium'];

/** The meanings of map characters that all levels share. */
export function sharedLegend(): Map<string, Stack> {
  const legend = new Map<string, Stack>(Array.from(SYMBOLS, (symbol, tile) => [symbol, [tile, Tile.Floor]]));
  legend.delete(' ');
  return legend;
}

/** Reads the likes of `bug north`, `block east on C`, `O on n` and `0x33`. */
export function parseStack(text: string): Stack | undefined {
  const [upper, lower = Tile.Floor, ...rest] = text.split(' on ').map(parseTile);
  return upper < 0 || lower < 0 || rest.length > 0 ? undefined : [upper, lower];
}

/** The code of a tile given as text, or -1 if the text is no tile. */
function parseTile(text: string): number {
  if (/^\S$/.test(text)) return SYMBOLS.indexOf(text);
  if (/^0x[\da-f]{2}$/i.test(text)) return Number(text);
  const [, name, heading] = /^(\w+) (\w+)$/.exec(text) ?? [];
  const facing = FACINGS.indexOf(heading);
  if (facing < 0) return -1;
  if (name === 'block') return Tile.CloneBlock + facing;
  return MONSTERS.includes(name) ? Tile.Bug + 4 * MONSTERS.indexOf(name) + facing : -1;
}
