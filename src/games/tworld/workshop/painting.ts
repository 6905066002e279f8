/** Putting tiles on a map. A level is never changed: each edit gives a new one. */
import { isRoaming } from '../levels/level-text.ts';
import { CELL_COUNT } from '../rules/geometry.ts';
import type { Level } from '../rules/level.ts';
import { isChipTile, isFigure, Tile, toggled } from '../rules/tiles.ts';
import { holds, WIRE_LISTS, WIRINGS, type Layers } from './wiring.ts';

/** With `both`, sensible pairs stack by themselves. */
export type Layer = 'both' | 'upper' | 'lower';

export type Dab = readonly [cell: number, tile: number];

const NOTHING_STANDS_ON = [Tile.Wall, Tile.InvisibleWall, Tile.HiddenWall, Tile.RealBlueWall];

export const isMobile = (tile: number): boolean => isFigure(tile) || tile === Tile.Block;

/** Of several dabs on one cell, only the last counts. */
export function paint(level: Level, dabs: readonly Dab[], layer: Layer = 'both'): Level {
  const layers = { upper: level.upper.slice(), lower: level.lower.slice() };
  const last = dabs.at(-1);
  // There is one Chip, so drawing him moves him. A layer chosen by hand may have more.
  const movesChip = layer === 'both' && last !== undefined && isChipTile(last[1]);
  if (movesChip) level.upper.forEach((tile, cell) => isChipTile(tile) && stack(layers, cell, Tile.Floor));
  for (const [cell, tile] of new Map(movesChip ? [last] : dabs)) {
    if (layer === 'both') stack(layers, cell, tile);
    else layers[layer][cell] = tile;
  }
  return withLayers(level, layers, [...new Map(dabs).keys()]);
}

/** Leaves bare floor in both layers. */
export function erase(level: Level, cells: readonly number[]): Level {
  const dabs = cells.map((cell): Dab => [cell, Tile.Floor]);
  return paint(paint(level, dabs, 'upper'), dabs, 'lower');
}

export function flipToggleWalls(level: Level): Level {
  return { ...level, upper: level.upper.map(toggled), lower: level.lower.map(toggled) };
}

function stack({ upper, lower }: Layers, cell: number, tile: number): void {
  const top = upper[cell];
  if (tile === Tile.Floor) [upper[cell], lower[cell]] = [lower[cell], Tile.Floor];
  else if (isMobile(tile)) {
    upper[cell] = tile;
    if (!isMobile(top)) lower[cell] = NOTHING_STANDS_ON.includes(top) ? Tile.Floor : top;
  } else if (isMobile(top) && !NOTHING_STANDS_ON.includes(tile)) lower[cell] = tile;
  else [upper[cell], lower[cell]] = [tile, Tile.Floor];
}

/** Wires and listed monsters go with their tiles, and new monsters join the list's end. Other oddities stay. */
function withLayers(level: Level, layers: Layers, drawn: readonly number[]): Level {
  const lost = (cell: number, tile: Tile): boolean => holds(level, cell, tile) && !holds(layers, cell, tile);
  const [trapWires, cloneWires] = WIRE_LISTS.map((list) =>
    level[list].filter(
      ({ button, target }) => !lost(button, WIRINGS[list].button) && !lost(target, WIRINGS[list].target),
    ),
  );
  const roams = (map: Layers, cell: number): boolean => cell < CELL_COUNT && isRoaming(map, cell);
  const hasLeft = (cell: number): boolean =>
    (roams(level, cell) && !roams(layers, cell)) || (isFigure(level.upper[cell]) && !isFigure(layers.upper[cell]));
  const kept = level.monsterCells.filter((cell) => !hasLeft(cell));
  const added = drawn.filter((cell) => roams(layers, cell) && !roams(level, cell));
  const monsterCells = [...kept, ...added.filter((cell) => !kept.includes(cell))];
  return { ...level, ...layers, trapWires, cloneWires, monsterCells };
}
