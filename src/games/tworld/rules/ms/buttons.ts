import { CELL_COUNT, Direction, NO_CELL, opposite } from '../geometry.ts';
import type { Wire } from '../level.ts';
import { SoundBits } from '../sounds.ts';
import {
  figureFacing,
  figureKind,
  isButton,
  isChipTile,
  isCloneBlock,
  isFigure,
  isToggleWall,
  Tile,
  toggled,
} from '../tiles.ts';
import { draw } from './drawing.ts';
import { cloneHasRoom } from './entry.ts';
import { Mark } from './map.ts';
import { Actor, actorAt, type MsState, type Step } from './state.ts';

/** An arriving actor presses a button at once. */
export function pressButton(state: MsState, presser: Actor, button: Tile, cell: number, step: Step): void {
  const { onRedButton } = presser;
  if (button === Tile.RedButton) presser.onRedButton = true;
  fire(state, button, cell, step, presser);
  presser.onRedButton = onRedButton;
}

/** A block that Chip pushed on to a button does not fire it until he has arrived too. */
export function deferButton(state: MsState, button: Tile, cell: number): void {
  state.map.markLower(cell, Mark.Pressed);
  state.anyPressed = true;
  click(state, button);
}

export function fireDeferredButtons(state: MsState, step: Step): void {
  if (!state.anyPressed) return;
  const { map } = state;
  state.anyPressed = false;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const isUpper = map.upperHas(cell, Mark.Pressed);
    if (!isUpper && !map.lowerHas(cell, Mark.Pressed)) continue;
    if (isUpper) map.unmarkUpper(cell, Mark.Pressed);
    else map.unmarkLower(cell, Mark.Pressed);
    // Only one tile of a cell fires. A second waits for Chip's next step.
    if (map.lowerHas(cell, Mark.Pressed)) state.anyPressed = true;
    const tile = isUpper ? map.upper(cell) : map.lower(cell);
    if (isButton(tile)) fire(state, tile, cell, step);
  }
}

export function forgetDeferredButtons(state: MsState): void {
  if (!state.anyPressed) return;
  state.anyPressed = false;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    state.map.unmarkUpper(cell, Mark.Pressed);
    state.map.unmarkLower(cell, Mark.Pressed);
  }
}

function fire(state: MsState, button: Tile, cell: number, step: Step, presser?: Actor): void {
  if (button === Tile.GreenButton) toggleWalls(state);
  else if (button === Tile.BrownButton) openTrap(state, cell);
  else if (button === Tile.RedButton) clone(state, cell, step);
  else for (const actor of state.creatures) if (actor.kind === Tile.Tank) reverseTank(state, actor, presser);
  click(state, button);
}

function click(state: MsState, button: Tile): void {
  if (button !== Tile.GreenButton) state.sounds |= SoundBits.Switch;
}

/** The cell that a button is wired to. Only its first wire counts, even if that leads nowhere. */
function wiredTarget(wires: readonly Wire[], button: number): number {
  for (const wire of wires) if (wire.button === button) return wire.target < CELL_COUNT ? wire.target : NO_CELL;
  return NO_CELL;
}

function toggleWalls({ map, landmarks }: MsState): void {
  for (const cell of landmarks.toggleWalls) {
    const upper = map.upper(cell);
    const lower = map.lower(cell);
    if (isToggleWall(upper) && !map.upperHas(cell, Mark.Inert)) map.rewriteUpper(cell, toggled(upper));
    if (isToggleWall(lower) && !map.lowerHas(cell, Mark.Inert)) map.rewriteLower(cell, toggled(lower));
  }
}

/** A trap is never open or shut: opening it releases whoever is at the wire's end now. */
export function openTrap(state: MsState, button: number): void {
  const { map } = state;
  const trap = wiredTarget(state.level.trapWires, button);
  if (trap === NO_CELL) return;
  if (map.upper(trap) === Tile.Block || map.lowerHas(trap, Mark.Mutant)) {
    state.blockAt(trap).released = true;
  } else if (isFigure(map.upper(trap))) {
    const creature = actorAt(state.creatures, trap);
    if (creature) creature.released = true;
  }
}

/** A wire clones whatever figure it leads to, with or without a machine under it. */
function clone(state: MsState, button: number, step: Step): void {
  const { map } = state;
  const machine = wiredTarget(state.level.cloneWires, button);
  if (machine === NO_CELL) return;
  const figure = map.upper(machine);
  if (isCloneBlock(figure)) {
    const block = state.blockAt(machine);
    if (block.facing !== Direction.None) step(state, block, block.facing);
    return;
  }
  if (!isFigure(figure) || isChipTile(figure) || map.lowerHas(machine, Mark.Busy)) return;
  const monster = new Actor(figureKind(figure), machine, figureFacing(figure));
  if (!cloneHasRoom(state, monster)) return;
  monster.newborn = state.anyNewborn = true;
  state.creatures.push(monster);
  if (map.lower(machine) === Tile.CloneMachine) map.markLower(machine, Mark.Busy);
}

function reverseTank(state: MsState, tank: Actor, presser: Actor | undefined): void {
  if (tank.gone) return;
  // In the first step of a slide a tank turns from the way it faced, not from the way it is sliding.
  const remembers = tank.slipping && !tank.gliding && !tank.onRedButton && tank.rememberedFacing !== Direction.None;
  tank.facing = opposite(remembers ? tank.rememberedFacing : tank.facing);
  if (!tank.turning) tank.turning = tank.spent = state.anyTurning = true;
  if (tank === presser) return;
  if (figureKind(state.map.upper(tank.cell)) === Tile.Tank) {
    draw(state, tank);
  } else if (tank.onRedButton) {
    // The tank cloned the block that pressed this button. That leaves a lifeless tank in the cell it came from.
    tank.turning = false;
    draw(state, tank);
    tank.turning = true;
    tank.facing = opposite(tank.facing);
  }
}
