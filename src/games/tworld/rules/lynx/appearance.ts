/** What the player sees and hears of Chip at the end of a tick. None of it changes the game. */
import { SoundBits } from '../sounds.ts';
import { isForceFloor, isIce, Tile } from '../tiles.ts';
import type { LynxState } from './state.ts';

export function updateAppearance(state: LynxState): void {
  const { player } = state;
  state.drawnPushing = state.pushing && player.kind === Tile.Chip && !player.hidden;
  if (player.hidden) return;
  const terrain = state.terrain[player.cell];
  state.hintShows = player.distance <= 0 && terrain === Tile.Hint;
  if (player.distance !== 0) state.sounds = (state.sounds & ~SoundBits.Floor) | floorSound(state, terrain);
  if (state.stuck && isIce(terrain)) state.sounds |= SoundBits.SkatingForward;
}

function floorSound({ inventory }: LynxState, terrain: Tile): SoundBits {
  if (terrain === Tile.Fire) return inventory.has(Tile.FireBoots) ? SoundBits.FireWalking : SoundBits.None;
  if (terrain === Tile.Water) return inventory.has(Tile.Flippers) ? SoundBits.WaterWalking : SoundBits.None;
  if (isForceFloor(terrain)) return inventory.has(Tile.SuctionBoots) ? SoundBits.SlideWalking : SoundBits.Sliding;
  if (!isIce(terrain)) return SoundBits.None;
  if (inventory.has(Tile.Skates)) return SoundBits.IceWalking;
  return terrain === Tile.Ice ? SoundBits.SkatingForward : SoundBits.SkatingTurn;
}
