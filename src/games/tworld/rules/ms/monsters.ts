import { Direction, left, opposite, right } from '../geometry.ts';
import { type Choices, preferences, pursuit } from '../preferences.ts';
import { Tile } from '../tiles.ts';
import { draw } from './drawing.ts';
import { isOpenToMonsters } from './entry.ts';
import { isAllowed, step } from './movement.ts';
import type { Actor, MsState } from './state.ts';

export function takeMonsterTurn(state: MsState, monster: Actor): void {
  const { kind } = monster;
  if (monster.slipping || ((kind === Tile.Teeth || kind === Tile.Blob) && state.isSlowTick())) return;
  if (monster.turning) finishTurning(state, monster);
  if (monster.spent) {
    // A stalled tank whose picture was wiped off the map is gone for good.
    if (isOpenToMonsters(state.map.seenByMonster(monster.cell))) state.remove(monster);
    state.controller = Direction.None;
    return;
  }

  const ground = state.map.ground(monster.cell);
  const isConfined = ground === Tile.Trap || ground === Tile.CloneMachine;
  if (isConfined && (kind === Tile.Bug || kind === Tile.Paramecium || kind === Tile.Teeth)) {
    // The "controller" glitch: these leave in the direction that the monster before them tried.
    if (state.controller !== Direction.None) step(state, monster, state.controller);
    return;
  }

  const choices = listChoices(state, monster, isConfined);
  for (let rank = 0; rank < choices.length; rank++) {
    state.controller = choices[rank];
    if (isAllowed(state, monster, choices[rank])) {
      step(state, monster, choices[rank]);
      return;
    }
  }

  // With no way to go, all but tanks step regardless, which usually just turns them.
  if (kind === Tile.Tank) {
    if (monster.released || ground !== Tile.Trap) monster.spent = true;
  } else if (kind !== Tile.Teeth) {
    step(state, monster, monster.facing);
  } else if (choices.length > 0) {
    state.controller = choices[0];
    step(state, monster, choices[0]);
  }
}

export function finishTurning(state: MsState, tank: Actor): void {
  tank.turning = tank.spent = false;
  draw(state, tank);
}

function listChoices(state: MsState, { kind, cell, facing }: Actor, isConfined: boolean): Choices {
  if (kind === Tile.Blob) return blobChoices(facing, state.drawRandom());
  if (kind === Tile.Teeth) return pursuit(cell, state.chip.cell);
  if (isConfined && kind !== Tile.SwimmingChip) return [facing];
  return kind === Tile.Walker ? walkerChoices(facing, state.drawRandom()) : preferences(kind, facing);
}

function walkerChoices(ahead: Direction, random: number): Choices {
  const choices = [ahead, left(ahead), opposite(ahead), right(ahead)];
  swap(choices, 2, 1 + (random >> 30));
  swap(choices, 3, 1 + oneOfThree(random, 30));
  return choices;
}

function blobChoices(ahead: Direction, random: number): Choices {
  const choices = [ahead, left(ahead), opposite(ahead), right(ahead)];
  swap(choices, 1, random >> 30);
  swap(choices, 2, oneOfThree(random, 28));
  swap(choices, 3, (random >> 28) & 3);
  return choices;
}

/** Scales the low bits of a random number to 0, 1 or 2. */
function oneOfThree(random: number, bits: number): number {
  return (3 * (random & ((1 << bits) - 1))) >>> bits;
}

function swap(choices: Direction[], one: number, other: number): void {
  const held = choices[one];
  choices[one] = choices[other];
  choices[other] = held;
}
