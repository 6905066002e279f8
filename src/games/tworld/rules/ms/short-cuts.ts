/** Quick ways through the commonest steps. They hold no rules of their own: games go the same without them. */
import { firstChoice, laterChoices, NO_CHOICES, preferences } from '../choices.ts';
import { Direction, inwardDirections, nextCell, NO_CELL } from '../geometry.ts';
import { entryTable, figureKind, figureTile, forceDirection, isForceFloor, KEYS, THIN_WALLS, Tile } from '../tiles.ts';
import type { MsMap } from './map.ts';
import type { Actor, MsState } from './state.ts';

const HARMLESS_ENTRY = entryTable([Tile.Floor, Tile.Hint, Tile.ToggleOpen, ...THIN_WALLS, ...KEYS]);

/**
 * Takes the whole turn of a monster that goes by its facing across bare floor. Returns whether the short cut applied.
 */
export function takePlainTurn(state: MsState, monster: Actor): boolean {
  const { map } = state;
  const { kind, cell, facing } = monster;
  const figure = figureTile(kind, facing);
  if (!map.holdsOnly(cell, figure) || monster.slipping || monster.spent || monster.turning) return false;
  for (let rest = preferences(figure); rest !== NO_CHOICES; rest = laterChoices(rest)) {
    const direction = firstChoice(rest);
    if (!(inwardDirections(cell) & direction)) continue;
    const to = nextCell(cell, direction);
    if (map.holdsOnly(to, Tile.Floor)) {
      map.setOnly(cell, Tile.Floor);
      map.setOnly(to, figureTile(kind, direction));
      monster.cell = to;
      monster.facing = state.controller = direction;
      monster.released = false;
      return true;
    }
    if (!isWallOrMonster(map.upper(to))) break;
  }
  return false;
}

/** The commonest obstacles, which stop any monster whatever lies under them. */
export function isWallOrMonster(tile: Tile): boolean {
  return tile === Tile.Wall || (tile >= Tile.Bug && tile < Tile.BlueKey);
}

/** Moves Chip from bare floor to bare floor. Returns whether the short cut applied. */
export function walkPlainly(state: MsState, direction: Direction): boolean {
  const { map, chip } = state;
  if (chip.isSliding() || state.anyPressed || state.goal !== NO_CELL || map.lower(chip.cell) !== Tile.Floor)
    return false;
  const to = nextCell(chip.cell, direction);
  if (!(inwardDirections(chip.cell) & direction) || !map.holdsOnly(to, Tile.Floor)) return false;
  shift(map, chip, to, direction);
  state.idleCount = 0;
  return true;
}

/** Moves a monster that is free to leave its cell, if the next cell does nothing to it. Returns whether it moved. */
export function stepPlainly(map: MsMap, monster: Actor, to: number, direction: Direction): boolean {
  const tile = map.upper(to);
  const isHarmless = tile === Tile.Floor || HARMLESS_ENTRY[tile] & direction || isAtHomeIn(map, monster, tile);
  if (!isHarmless || map.lower(to) === Tile.CloneMachine || map.lower(monster.cell) === Tile.CloneMachine) return false;
  shift(map, monster, to, direction);
  return true;
}

function isAtHomeIn(map: MsMap, { kind, cell }: Actor, tile: Tile): boolean {
  const isImmune = (tile === Tile.Water && kind === Tile.Glider) || (tile === Tile.Fire && kind === Tile.Fireball);
  return isImmune && figureKind(map.upper(cell)) === kind;
}

/** Slides a monster on from plain ice or a force floor to more of the same. Returns whether the short cut applied. */
export function slidePlainly(map: MsMap, actor: Actor): boolean {
  const { cell, slideDirection } = actor;
  const under = map.lower(cell);
  if (actor.kind === Tile.Block || actor.turning || (under !== Tile.Ice && !isForceFloor(under))) return false;
  if (!(inwardDirections(cell) & slideDirection)) return false;
  const to = nextCell(cell, slideDirection);
  const onward = map.upper(to) === Tile.Ice ? slideDirection : forceDirection(map.upper(to));
  if (onward === Direction.None || map.lower(to) === Tile.CloneMachine) return false;
  shift(map, actor, to, slideDirection);
  actor.slideDirection = onward;
  actor.gliding = true;
  return true;
}

function shift(map: MsMap, mover: Actor, to: number, direction: Direction): void {
  map.lift(mover.cell);
  map.cover(to);
  map.replaceUpper(to, figureTile(mover.kind, direction));
  mover.cell = to;
  mover.facing = direction;
  mover.released = false;
}
