/** Moving, copying, turning and mirroring a part of a map, with its wires and its places in the monster list. */
import { column, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Level, Wire } from '../rules/level.ts';
import { Tile } from '../rules/tiles.ts';
import { boundsOf, cellAt } from './shapes.ts';
import { turnTile, type Turn } from './turning.ts';
import type { WireList } from './wiring.ts';

export interface Region {
  readonly level: Level;
  readonly cells: readonly number[];
}

/** Where each of a region's cells goes. */
type Places = ReadonlyMap<number, number>;

const UNTURNED: Turn = (x, y) => [x, y];

/** Shifts a region, and turns it about its middle. It stops at the map's edges, so nothing falls off. */
export function moveRegion(region: Region, dx: number, dy: number, turn = UNTURNED): Region {
  const { level, cells } = region;
  const places = placesFor(cells, dx, dy, turn);
  const layers = { upper: level.upper.slice(), lower: level.lower.slice() };
  for (const cell of cells) layers.upper[cell] = layers.lower[cell] = Tile.Floor;
  const covered = new Set(places.values());
  const survives = (cell: number): boolean => places.has(cell) || !covered.has(cell);
  const moved = (cell: number): number => places.get(cell) ?? cell;
  const wires = (list: WireList): Wire[] =>
    level[list]
      .filter(({ button, target }) => survives(button) && survives(target))
      .map(({ button, target }) => ({ button: moved(button), target: moved(target) }));
  const monsterCells = level.monsterCells.filter(survives).map(moved);
  const lists = { trapWires: wires('trapWires'), cloneWires: wires('cloneWires'), monsterCells };
  return { level: { ...level, ...stamp(layers, level, places, turn), ...lists }, cells: [...covered] };
}

/** Lays a copy of a region on a level. A copied button keeps a target outside the region only in its own level. */
export function copyRegion({ level: source, cells }: Region, onto: Level, dx: number, dy: number): Region {
  const places = placesFor(cells, dx, dy, UNTURNED);
  const covered = new Set(places.values());
  const isFree = (cell: number): boolean => !covered.has(cell);
  const wires = (list: WireList): Wire[] => [
    ...onto[list].filter(({ button, target }) => isFree(button) && isFree(target)),
    ...source[list]
      .filter(({ button, target }) => places.has(button) && (places.has(target) || (source === onto && isFree(target))))
      .map(({ button, target }) => ({ button: places.get(button)!, target: places.get(target) ?? target })),
  ];
  const monsterCells = [
    ...onto.monsterCells.filter(isFree),
    ...source.monsterCells.flatMap((cell) => places.get(cell) ?? []),
  ];
  const layers = stamp({ upper: onto.upper.slice(), lower: onto.lower.slice() }, source, places, UNTURNED);
  const lists = { trapWires: wires('trapWires'), cloneWires: wires('cloneWires'), monsterCells };
  return { level: { ...onto, ...layers, ...lists }, cells: [...covered] };
}

function stamp<Layers extends Pick<Level, 'upper' | 'lower'>>(
  layers: Layers,
  source: Level,
  places: Places,
  turn: Turn,
): Layers {
  for (const [from, to] of places) {
    layers.upper[to] = turnTile(source.upper[from], turn);
    layers.lower[to] = turnTile(source.lower[from], turn);
  }
  return layers;
}

function placesFor(cells: readonly number[], dx: number, dy: number, turn: Turn): Places {
  const { left, top, right, bottom } = boundsOf(cells);
  const [across, down] = turn(right - left, bottom - top);
  // Rounding towards nought lets four quarter turns come back to where they started.
  const start = (old: number, oldSpan: number, span: number): number =>
    Math.min(Math.max(old + Math.trunc((oldSpan - Math.abs(span)) / 2), 0), MAP_SIDE - 1 - Math.abs(span)) -
    Math.min(span, 0);
  const [x, y] = [start(left + dx, right - left, across), start(top + dy, bottom - top, down)];
  return new Map(
    cells.map((cell) => {
      const [turnedX, turnedY] = turn(column(cell) - left, row(cell) - top);
      return [cell, cellAt(x + turnedX, y + turnedY)];
    }),
  );
}
