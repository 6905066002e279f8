/** Quick ways through monsters' commonest steps. They hold no rules of their own: games go the same without them. */
import { Direction, inwardDirections, nextCell } from '../geometry.ts';
import { entryTable, figureKind, figureTile, forceDirection, isForceFloor, KEYS, THIN_WALLS, Tile } from '../tiles.ts';
import type { MsMap } from './map.ts';
import type { Actor } from './state.ts';

const HARMLESS_ENTRY = entryTable([Tile.Floor, Tile.Hint, Tile.ToggleOpen, ...THIN_WALLS, ...KEYS]);

/** Moves a monster that is free to leave its cell, if the next does nothing to it. Returns whether that was so. */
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

/** Slides a monster on from plain ice or a force floor to more of the same. Returns whether that was so. */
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

function shift(map: MsMap, monster: Actor, to: number, direction: Direction): void {
  map.lift(monster.cell);
  map.cover(to);
  map.replaceUpper(to, figureTile(monster.kind, direction));
  monster.cell = to;
  monster.facing = direction;
  monster.released = false;
}
