/** What terrain does to an actor that comes to rest on it, and what becomes of the terrain. */
import { NO_CELL } from '../geometry.ts';
import { SoundBits } from '../sounds.ts';
import { cornerTurn, isButton, isDoor, isTool, Tile } from '../tiles.ts';
import { pressButton } from './buttons.ts';
import { destroy, killPlayer } from './dying.ts';
import { type Actor, type Advance, type LynxState, Progress } from './state.ts';

/** Applies the terrain to an actor at the end of its move. */
export function land(state: LynxState, mover: Actor, advance: Advance): Progress {
  const { cell } = mover;
  const terrain = state.terrain[cell];
  if (terrain === Tile.Floor || isAboutToBeWalled(state, mover)) return Progress.Done;
  const isChip = mover.kind === Tile.Chip;
  if (!state.wears(mover, Tile.Skates)) mover.facing = cornerTurn(terrain, mover.facing);

  if (terrain === Tile.Bomb) {
    state.terrain[cell] = Tile.Floor;
    return die(state, mover, Tile.Blast, SoundBits.Bomb);
  }
  if (terrain === Tile.Fire && isChip && !state.inventory.has(Tile.FireBoots)) {
    return die(state, mover, Tile.Explosion, SoundBits.ChipDeath);
  }
  if (terrain === Tile.ComputerChip && isChip) replace(state, cell, Tile.Floor, state.inventory.takeChip());
  else if (terrain === Tile.Trap) state.sounds |= SoundBits.TrapEntered;
  else if (isButton(terrain)) pressButton(state, terrain, cell, advance);
  else return isChip ? chipRestsOn(state, mover, terrain) : otherRestsOn(state, mover, terrain);
  return Progress.Done;
}

/** Pedantic: an actor that goes nowhere feels most of its terrain again, but not fire, chips, bombs or buttons. */
export function landInPlace(state: LynxState, mover: Actor): Progress {
  if (isAboutToBeWalled(state, mover)) return Progress.Done;
  const terrain = state.terrain[mover.cell];
  if (mover.kind !== Tile.Chip) return otherRestsOn(state, mover, terrain);
  if (!state.inventory.has(Tile.Skates)) mover.facing = cornerTurn(terrain, mover.facing);
  return chipRestsOn(state, mover, terrain);
}

function isAboutToBeWalled(state: LynxState, mover: Actor): boolean {
  return mover.kind === Tile.Chip && state.wallSpot !== NO_CELL;
}

function chipRestsOn(state: LynxState, chip: Actor, terrain: Tile): Progress {
  const { inventory } = state;
  const { cell } = chip;
  switch (terrain) {
    case Tile.Water:
      return inventory.has(Tile.Flippers) ? Progress.Done : die(state, chip, Tile.Splash, SoundBits.Splash);
    case Tile.Dirt:
    case Tile.FakeBlueWall:
      replace(state, cell, Tile.Floor, SoundBits.TileEmptied);
      break;
    case Tile.PopUpWall:
      replace(state, cell, Tile.Wall, SoundBits.WallCreated);
      break;
    case Tile.Socket:
      replace(state, cell, Tile.Floor, SoundBits.Socket);
      break;
    case Tile.Thief:
      state.sounds |= inventory.loseBoots();
      break;
    case Tile.Exit:
      chip.hidden = state.completed = true;
      state.sounds |= SoundBits.LevelComplete;
      break;
    default:
      if (isDoor(terrain)) replace(state, cell, Tile.Floor, inventory.openDoor(terrain));
      if (isTool(terrain)) replace(state, cell, Tile.Floor, inventory.takeTool(terrain));
  }
  return Progress.Done;
}

function otherRestsOn(state: LynxState, mover: Actor, terrain: Tile): Progress {
  switch (terrain) {
    case Tile.Water:
      if (mover.kind === Tile.Block) state.terrain[mover.cell] = Tile.Dirt;
      return mover.kind === Tile.Glider ? Progress.Done : die(state, mover, Tile.Splash, SoundBits.Splash);
    // Blue keys, alone among keys, are trampled. The rest can only be met by starting on them.
    case Tile.BlueKey:
    case Tile.Socket:
    case Tile.Dirt:
    case Tile.FakeBlueWall:
      state.terrain[mover.cell] = Tile.Floor;
      return Progress.Done;
    default:
      return Progress.Done;
  }
}

function replace(state: LynxState, cell: number, terrain: Tile, sound: SoundBits): void {
  state.terrain[cell] = terrain;
  state.sounds |= sound;
}

/** When a clone of Chip meets his end, it is the player who dies. */
function die(state: LynxState, mover: Actor, animation: Tile, sound: SoundBits): Progress {
  if (mover.kind === Tile.Chip) {
    // A bomb has gone by now.
    state.killer = animation === Tile.Blast ? Tile.Bomb : state.terrain[mover.cell];
    killPlayer(state, animation, sound);
  } else {
    destroy(state, mover, animation);
    state.sounds |= sound;
  }
  return Progress.Died;
}
