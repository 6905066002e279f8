import { cellAround } from '../geometry.ts';
import { SoundBits } from '../sounds.ts';
import { Tile } from '../tiles.ts';
import { canMove, TestEffects } from './entry.ts';
import { type Actor, type LynxState, Mark } from './state.ts';

/** Sends an actor to the nearest teleport back in reading order that it can leave, trying its own last. */
export function teleport(state: LynxState, actor: Actor): void {
  const { terrain, marks, player } = state;
  const { teleports } = state.landmarks;
  const isChip = actor.kind === Tile.Chip;
  const start = teleports.indexOf(actor.cell);
  for (let back = 1; back <= teleports.length; back++) {
    const exit = cellAround(teleports, start, -back);
    if (terrain[exit] !== Tile.Teleport) {
      // Pedantic: a wall rose here under the player. The search undoes that, and loses him if he is still there.
      terrain[exit] = Tile.Teleport;
      if (player.cell === exit) player.hidden = true;
      continue;
    }
    // After a failed try, this wipes out the claim of the actor in the teleport that was tried.
    if (!isChip) marks[actor.cell] &= ~Mark.Claimed;
    state.place(actor, exit);
    if (!(marks[exit] & Mark.Claimed) && canMove(state, actor, actor.facing, TestEffects.Plain)) {
      actor.teleported = true;
      if (isChip) state.sounds |= SoundBits.Teleport;
      else marks[exit] |= Mark.Claimed;
      return;
    }
  }
  if (isChip) state.stuck = true;
  else marks[actor.cell] |= Mark.Claimed;
}
