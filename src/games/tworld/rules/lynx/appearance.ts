/** What the player sees and hears of Chip at the end of a tick. None of it changes the game. */
import { Sound } from '../sounds.ts';
import { isForceFloor, isIce, Tile } from '../tiles.ts';
import type { LynxState } from './state.ts';

export function updateAppearance(state: LynxState): void {
  const { player } = state;
  state.drawnPushing = state.pushing && player.kind === Tile.Chip && !player.hidden;
  if (player.hidden) return;
  const terrain = state.terrain[player.cell];
  state.hintShows = player.distance <= 0 && terrain === Tile.Hint;
  if (player.distance !== 0) state.sounds = (state.sounds & ~Sound.Floor) | floorSound(state, terrain);
  if (state.stuck && isIce(terrain)) state.sounds |= Sound.SkatingForward;
}

function floorSound({ inventory }: LynxState, terrain: Tile): Sound {
  if (terrain === Tile.Fire) return inventory.has(Tile.FireBoots) ? Sound.FireWalking : Sound.None;
  if (terrain === Tile.Water) return inventory.has(Tile.Flippers) ? Sound.WaterWalking : Sound.None;
  if (isForceFloor(terrain)) return inventory.has(Tile.SuctionBoots) ? Sound.SlideWalking : Sound.Sliding;
  if (!isIce(terrain)) return Sound.None;
  if (inventory.has(Tile.Skates)) return Sound.IceWalking;
  return terrain === Tile.Ice ? Sound.SkatingForward : Sound.SkatingTurn;
}
