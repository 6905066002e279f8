/** What a tile does to whoever enters it, and what becomes of the tile. */
import { SoundBits } from '../sounds.ts';
import { figureKind, isDoor, isFigure, isTool, Tile } from '../tiles.ts';
import { Fate, type MsState } from './state.ts';

export function chipEnters(state: MsState, to: number, tile: Tile): void {
  const { map, inventory } = state;
  switch (tile) {
    case Tile.Floor:
    case Tile.Dirt:
    case Tile.FakeBlueWall:
      // Even floor is worn away, which brings up whatever was buried under it.
      map.lift(to);
      break;
    case Tile.ComputerChip:
      state.sounds |= inventory.takeChip();
      map.lift(to);
      break;
    case Tile.Socket:
      state.sounds |= SoundBits.Socket;
      map.lift(to);
      break;
    case Tile.Water:
      if (!inventory.has(Tile.Flippers)) state.doom(Fate.Drowned, tile);
      break;
    case Tile.Fire:
      if (!inventory.has(Tile.FireBoots)) state.doom(Fate.Burned, tile);
      break;
    case Tile.PopUpWall:
      map.rewriteUpper(to, Tile.Wall);
      break;
    case Tile.Thief:
      state.sounds |= inventory.loseBoots();
      break;
    case Tile.Bomb:
      state.doom(Fate.Killed, tile);
      state.sounds |= SoundBits.Bomb;
      break;
    default:
      if (isFigure(tile)) state.doom(Fate.Killed, figureKind(tile));
      else if (isTool(tile) && isFigure(map.lower(to))) state.doom(Fate.Killed, figureKind(map.lower(to)));
      if (isTool(tile) || isDoor(tile)) {
        state.sounds |= isDoor(tile) ? inventory.openDoor(tile) : inventory.takeTool(tile);
        map.lift(to);
      }
  }
}

/** Returns whether the block survives. */
export function blockEnters(state: MsState, to: number, tile: Tile): boolean {
  if (tile === Tile.Floor) state.map.lift(to);
  if (tile === Tile.Bomb) explode(state, to);
  if (tile === Tile.Water) {
    state.map.rewriteUpper(to, Tile.Dirt);
    state.sounds |= SoundBits.Splash;
  }
  return tile !== Tile.Bomb && tile !== Tile.Water;
}

/** Returns whether the monster survives, which goes by its picture on the map and not by what it is. */
export function monsterEnters(state: MsState, from: number, to: number, tile: Tile): boolean {
  if (tile === Tile.Water) return figureKind(state.map.upper(from)) === Tile.Glider;
  if (tile === Tile.Fire) return figureKind(state.map.upper(from)) === Tile.Fireball;
  if (tile === Tile.Bomb) explode(state, to);
  return tile !== Tile.Bomb;
}

function explode(state: MsState, cell: number): void {
  state.map.rewriteUpper(cell, Tile.Floor);
  state.sounds |= SoundBits.Bomb;
}
