import { Direction, nextCell, NO_CELL, opposite } from '../geometry.ts';
import { SoundBits } from '../sounds.ts';
import { Tile } from '../tiles.ts';
import { updateAppearance } from './appearance.ts';
import { springTrap, toggleWalls, trapOf } from './buttons.ts';
import { decide } from './deciding.ts';
import { beginEnding, endAnimation, killPlayer } from './dying.ts';
import { advance } from './movement.ts';
import { staysPut, takePlainTurn } from './short-cuts.ts';
import { type Actor, type LynxState, Progress } from './state.ts';
import { teleport } from './teleports.ts';

/** Everyone decides, then everyone moves, then everyone teleports: each time from the highest slot to the player's. */
export function runTick(state: LynxState): void {
  state.sounds &= SoundBits.Lasting;
  if (state.endingTicks === 0) {
    if (state.completed) beginEnding(state);
    else if (state.ticksLeft() <= 0) killPlayer(state, Tile.Explosion, SoundBits.None);
  }
  if (state.anyFlagged) settleFlags(state);
  if (state.togglePending) toggleWalls(state);
  decideAll(state);
  notePlayerTarget(state);
  moveAll(state);
  if (state.anyOnTeleport) teleportAll(state);
  if (state.wallSpot !== NO_CELL) raiseWall(state);
  updateAppearance(state);
  if (state.endingTicks > 0) runEnding(state);
}

function settleFlags(state: LynxState): void {
  state.anyFlagged = false;
  for (let slot = 0; slot < state.slotsInUse; slot++) {
    const actor = state.slots[slot];
    if (actor.reversing && !actor.hidden) {
      actor.reversing = false;
      state.awake.add(slot);
      // A tank that is between cells misses the order.
      if (actor.distance <= 0) actor.facing = opposite(actor.facing);
    }
    if (actor.pushed && (actor.hidden || actor.distance <= 0)) {
      actor.pushed = false;
      state.sounds &= ~SoundBits.BlockMoving;
    }
    if (actor.pushed) state.anyFlagged = true;
  }
}

function decideAll(state: LynxState): void {
  const { slots, awake, player } = state;
  for (let slot = awake.below(state.slotsInUse); slot > 0; slot = awake.below(slot)) {
    const actor = slots[slot];
    if (actor.hidden) awake.delete(slot);
    else if (actor.isAnimation()) animate(state, actor);
    else if (actor.distance <= 0) decide(state, actor);
  }
  // The player has his turn even when he is hidden.
  if (player.isAnimation()) animate(state, player);
  else if (player.distance <= 0 && state.endingTicks === 0) decide(state, player);
}

function animate(state: LynxState, animation: Actor): void {
  if (--animation.frame < 0) endAnimation(state, animation.slot);
}

function notePlayerTarget(state: LynxState): void {
  const { player } = state;
  if (!player.hasDirection()) state.bumped = false;
  state.playerTarget = player.wanted === Direction.None ? NO_CELL : nextCell(player.cell, player.wanted);
  state.collider = undefined;
}

function moveAll(state: LynxState): void {
  const { slots, awake, pedantic } = state;
  for (let slot = awake.below(state.slotsInUse); slot > 0; slot = awake.below(slot)) {
    const actor = slots[slot];
    if (!actor.hidden && (pedantic || !takePlainTurn(state, actor))) move(state, actor);
  }
  if (!state.completed) move(state, state.player);
}

function move(state: LynxState, actor: Actor): void {
  if (advance(state, actor, false) === Progress.Died) return;
  actor.wanted = actor.forced = Direction.None;
  const terrain = state.terrain[actor.cell];
  if (terrain === Tile.Teleport) {
    state.anyOnTeleport = true;
  } else if (terrain === Tile.BrownButton) {
    if (actor.distance <= 0) springTrap(state, trapOf(state, actor.cell), advance);
  } else if (state.pedantic) {
    if (terrain === Tile.PopUpWall && actor !== state.player) state.wallSpot = state.player.cell;
  } else if (actor.distance <= 0 && staysPut(actor, terrain)) {
    state.awake.delete(actor.slot);
  }
}

function teleportAll(state: LynxState): void {
  state.anyOnTeleport = false;
  for (let slot = state.slotsInUse - 1; slot >= 0; slot--) {
    const actor = state.slots[slot];
    if (actor.distance === 0 && !actor.hidden && state.terrain[actor.cell] === Tile.Teleport) teleport(state, actor);
  }
}

function raiseWall(state: LynxState): void {
  if (!state.player.hidden) {
    springTrap(state, state.player.cell, advance);
    state.terrain[state.wallSpot] = Tile.Wall;
  }
  state.wallSpot = NO_CELL;
}

/** Runs one tick of the ending, during which the clock stands still. */
function runEnding(state: LynxState): void {
  state.clockOffset--;
  if (--state.endingTicks > 0) return;
  state.sounds &= ~SoundBits.Lasting;
  state.outcome = state.completed ? 'won' : 'lost';
}
