import { Direction, NO_CELL } from '../geometry.ts';
import type { Wire } from '../level.ts';
import { SoundBits } from '../sounds.ts';
import { isIce, Tile, toggled } from '../tiles.ts';
import { type Actor, type Advance, type LynxState, Progress } from './state.ts';

const SLOT_LIMIT = 2048;
const PEDANTIC_SLOT_LIMIT = 128;

/** Blue and green buttons take effect on the next tick. A brown one only clicks: it works for as long as it is held. */
export function pressButton(state: LynxState, button: Tile, cell: number, advance: Advance): void {
  if (button === Tile.BlueButton) orderTanksToReverse(state);
  if (button === Tile.GreenButton) state.togglePending = !state.togglePending;
  if (button !== Tile.RedButton || clone(state, machineOf(state, cell), advance)) state.sounds |= SoundBits.Switch;
}

export function toggleWalls(state: LynxState): void {
  for (const cell of state.landmarks.toggleWalls) state.terrain[cell] = toggled(state.terrain[cell]);
  state.togglePending = false;
}

function orderTanksToReverse(state: LynxState): void {
  for (let slot = 1; slot < state.slotsInUse; slot++) {
    const actor = state.slots[slot];
    if (actor.kind !== Tile.Tank || actor.hidden) continue;
    const terrain = state.terrain[actor.cell];
    if (!isIce(terrain) && terrain !== Tile.CloneMachine) actor.reversing = !actor.reversing;
  }
  state.anyFlagged = true;
}

/** Releases the actor in a trap. The move is on top of the actor's own, so one still on its way in gains ground. */
export function springTrap(state: LynxState, trap: number, advance: Advance): void {
  if (trap === NO_CELL || state.terrain[trap] !== Tile.Trap) return;
  const actor = state.actorAt(trap);
  if (actor && actor.facing !== Direction.None) advance(state, actor, true);
}

/**
 * The trap that a button opens. Pedantic mode, like the Lynx, ignores wires and takes the next trap in reading order.
 */
export function trapOf(state: LynxState, button: number): number {
  if (state.pedantic) return nextAfter(state.landmarks.traps, button);
  return wiredTarget(state, state.level.trapWires, button, Tile.Trap);
}

function machineOf(state: LynxState, button: number): number {
  if (!state.pedantic) return wiredTarget(state, state.level.cloneWires, button, Tile.CloneMachine);
  const standing = state.landmarks.cloneMachines.filter((cell) => state.terrain[cell] === Tile.CloneMachine);
  return nextAfter(standing, button);
}

function nextAfter(cells: readonly number[], button: number): number {
  return cells.find((cell) => cell > button) ?? cells.at(0) ?? NO_CELL;
}

function wiredTarget({ terrain }: LynxState, wires: readonly Wire[], button: number, tile: Tile): number {
  return wires.find((wire) => wire.button === button && terrain[wire.target] === tile)?.target ?? NO_CELL;
}

/** Works a clone machine: the original leaves, and the copy stays on the machine. Returns whether an actor left. */
function clone(state: LynxState, machine: number, advance: Advance): boolean {
  const original = machine === NO_CELL ? undefined : state.actorAt(machine);
  if (!original) return false;
  const copy = copyToFreeSlot(state, original);
  const progress = advance(state, original, true);
  // With no slot for a copy, the machine is left empty.
  if (!copy) return progress !== Progress.Blocked;
  if (progress !== Progress.Done) copy.hidden = true;
  return progress === Progress.Done;
}

function copyToFreeSlot(state: LynxState, original: Actor): Actor | undefined {
  const { slots } = state;
  let slot = 1;
  while (slot < state.slotsInUse && !slots[slot].hidden) slot++;
  if (slot === state.slotsInUse) {
    if (slot >= (state.pedantic ? PEDANTIC_SLOT_LIMIT : SLOT_LIMIT)) return undefined;
    state.slotsInUse++;
  }
  return state.fillSlot(slot, original);
}
