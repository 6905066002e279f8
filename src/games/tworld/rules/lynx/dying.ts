/** Deaths, the animations that they leave, and the ending that follows the player's. */
import { Direction, nextCell, opposite } from '../geometry.ts';
import { SoundBits } from '../sounds.ts';
import { Tile } from '../tiles.ts';
import { type Actor, CELL_LENGTH, type LynxState, Mark } from './state.ts';

const ENDING_TICKS = 13;

/** Starts the ticks that run on before the game is over. A second death starts them again. */
export function beginEnding(state: LynxState): void {
  state.endingTicks = ENDING_TICKS;
  state.clockOffset = 1;
}

export function destroy(state: LynxState, actor: Actor, animation: Tile): void {
  if (actor.kind !== Tile.Chip) state.marks[actor.cell] &= ~Mark.Claimed;
  if (actor.pushed) state.sounds &= ~SoundBits.BlockMoving;
  state.awake.add(actor.slot);
  actor.kind = animation;
  actor.hidden = actor.override = actor.reversing = actor.pushed = actor.teleported = false;
  actor.wanted = actor.forced = Direction.None;
  actor.frame = 10 + ((state.tick + state.conditions.stepping) & 1);
  // An actor that had not yet begun to cross into its new cell dies where it stood.
  if (actor.distance === CELL_LENGTH) {
    state.place(actor, nextCell(actor.cell, opposite(actor.facing)));
    actor.distance = 0;
  }
  state.marks[actor.cell] |= Mark.Animated;
  if (state.terrain[actor.cell] === Tile.Teleport) state.anyOnTeleport = true;
}

export function killPlayer(state: LynxState, animation: Tile, sound: SoundBits): void {
  destroy(state, state.player, animation);
  state.sounds = (state.sounds & ~SoundBits.Floor) | sound;
  beginEnding(state);
}

export function collideWithPlayer(state: LynxState, other: Actor): void {
  state.killer = other.kind;
  killPlayer(state, Tile.Explosion, SoundBits.ChipDeath);
  if (other !== state.player) destroy(state, other, Tile.Explosion);
}

export function endAnimation(state: LynxState, slot: number): void {
  const animation = state.slots[slot];
  animation.hidden = true;
  state.marks[animation.cell] &= ~Mark.Animated;
  // Only this slot goes out of use, even if those below it are hidden too.
  if (slot > 0 && slot === state.slotsInUse - 1) state.slotsInUse--;
}

/** A block or monster that means to enter a cell cuts short the animation there. */
export function clearAnimation(state: LynxState, cell: number): void {
  for (let slot = 0; slot < state.slotsInUse; slot++) {
    const actor = state.slots[slot];
    if (actor.cell === cell && actor.isAnimation() && !actor.hidden) {
      endAnimation(state, slot);
      return;
    }
  }
}
