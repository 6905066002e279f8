/** Wires from buttons to traps and clone machines. */
import type { Level, Wire } from '../rules/level.ts';
import { figureKind, isToggleWall, Tile } from '../rules/tiles.ts';

export type Layers = Pick<Level, 'upper' | 'lower'>;
export type WireList = 'trapWires' | 'cloneWires';

export interface Wiring {
  readonly button: Tile;
  readonly target: Tile;
}

export const WIRE_LISTS: readonly WireList[] = ['trapWires', 'cloneWires'];

export const WIRINGS: Readonly<Record<WireList, Wiring>> = {
  trapWires: { button: Tile.BrownButton, target: Tile.Trap },
  cloneWires: { button: Tile.RedButton, target: Tile.CloneMachine },
};

/** Whether either layer has the tile in that cell. */
export function holds({ upper, lower }: Layers, cell: number, tile: Tile): boolean {
  return upper[cell] === tile || lower[cell] === tile;
}

export function cellsWith(layers: Layers, tile: Tile): number[] {
  return [...layers.upper.keys()].filter((cell) => holds(layers, cell, tile));
}

/** The original Lynx game has no wires: each button works the next target in reading order. */
export function lynxWires(layers: Layers, wiring: Wiring): Wire[] {
  const targets = cellsWith(layers, wiring.target);
  const buttons = targets.length > 0 ? cellsWith(layers, wiring.button) : [];
  return buttons.map((button) => ({ button, target: targets.find((target) => target > button) ?? targets[0] }));
}

/** Joins two cells, given in either order, or parts them if they are joined. Undefined if no wire fits them. */
export function toggleWire(level: Level, one: number, other: number): Level | undefined {
  for (const list of WIRE_LISTS) {
    const wire = [
      { button: one, target: other },
      { button: other, target: one },
    ].find(
      (ends) => holds(level, ends.button, WIRINGS[list].button) && holds(level, ends.target, WIRINGS[list].target),
    );
    if (!wire) continue;
    const rest = level[list].filter(({ button, target }) => button !== wire.button || target !== wire.target);
    return { ...level, [list]: rest.length < level[list].length ? rest : [...rest, wire] };
  }
  return undefined;
}

/** The cells that a button in this cell works, or whose buttons work this one. */
export function linkedCells(level: Level, cell: number): number[] {
  const cellsWhere = (test: (tile: number) => boolean): number[] =>
    [...level.upper.keys()].filter((other) => test(level.upper[other]) || test(level.lower[other]));
  if (holds(level, cell, Tile.GreenButton)) return cellsWhere(isToggleWall);
  if (holds(level, cell, Tile.BlueButton)) return cellsWhere((tile) => figureKind(tile) === Tile.Tank);
  const wires = WIRE_LISTS.flatMap((list) => level[list]);
  return wires.flatMap(({ button, target }) => (button === cell ? target : target === cell ? button : []));
}
