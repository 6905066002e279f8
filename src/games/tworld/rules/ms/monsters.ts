import {
  type Choices,
  choicesOf,
  firstChoice,
  laterChoices,
  NO_CHOICES,
  preferences,
  pursuit,
  swapChoices,
} from '../choices.ts';
import { Direction, left, nextCell, opposite, right } from '../geometry.ts';
import { figureTile, Tile } from '../tiles.ts';
import { draw } from './drawing.ts';
import { CheckReason, isOpenToMonsters, monsterMayEnter, openExits } from './entry.ts';
import { arrive, step, turnInPlace } from './movement.ts';
import { isWallOrMonster, stepPlainly } from './short-cuts.ts';
import type { Actor, MsState } from './state.ts';

export function takeMonsterTurn(state: MsState, monster: Actor): void {
  const { map } = state;
  const { kind } = monster;
  if (monster.slipping || ((kind === Tile.Teeth || kind === Tile.Blob) && state.isSlowTick())) return;
  if (monster.turning) finishTurning(state, monster);
  if (monster.spent) {
    stall(state, monster);
    return;
  }

  const ground = map.ground(monster.cell);
  const isConfined = ground === Tile.Trap || ground === Tile.CloneMachine;
  if (isConfined && (kind === Tile.Bug || kind === Tile.Paramecium || kind === Tile.Teeth)) {
    // The "controller" glitch: these monsters leave in the direction that the monster before them tried.
    if (state.controller !== Direction.None) step(state, monster, state.controller);
    return;
  }
  const choices = listChoices(state, monster, isConfined);
  if (!takeFirstOpen(state, monster, choices)) giveUp(state, monster, choices, ground);
}

function stall(state: MsState, tank: Actor): void {
  // A tank whose picture was wiped off the map is gone for good.
  if (isOpenToMonsters(state.map.seenByMonster(tank.cell))) state.remove(tank);
  state.controller = Direction.None;
}

function takeFirstOpen(state: MsState, monster: Actor, choices: Choices): boolean {
  const { map } = state;
  const { kind, cell } = monster;
  const exits = openExits(map, monster, CheckReason.Move);
  for (let rest = choices; rest !== NO_CHOICES; rest = laterChoices(rest)) {
    const direction = (state.controller = firstChoice(rest));
    if (!(exits & direction)) continue;
    const to = nextCell(cell, direction);
    if (isWallOrMonster(map.upper(to))) continue;
    if (stepPlainly(map, monster, to, direction)) return true;
    if (monsterMayEnter(map, kind, to, direction, CheckReason.Move)) {
      arrive(state, monster, direction, false);
      return true;
    }
  }
  return false;
}

/**
 * For a monster with no way to go. A tank stalls, and the others turn, except swimming Chip, who has tried nothing yet.
 */
function giveUp(state: MsState, monster: Actor, choices: Choices, ground: Tile): void {
  if (monster.kind === Tile.Tank) {
    if (monster.released || ground !== Tile.Trap) monster.spent = true;
  } else if (monster.kind === Tile.SwimmingChip) {
    step(state, monster, monster.facing);
  } else if (monster.kind !== Tile.Teeth) {
    turnInPlace(state, monster, monster.facing);
  } else if (choices !== NO_CHOICES) {
    state.controller = firstChoice(choices);
    turnInPlace(state, monster, firstChoice(choices));
  }
}

export function finishTurning(state: MsState, tank: Actor): void {
  tank.turning = tank.spent = false;
  draw(state, tank);
}

function listChoices(state: MsState, { kind, cell, facing }: Actor, isConfined: boolean): Choices {
  if (kind === Tile.Blob) return blobChoices(facing, state.drawRandom());
  if (kind === Tile.Teeth) return pursuit(cell, state.chip.cell);
  if (isConfined && kind !== Tile.SwimmingChip) return choicesOf(facing);
  return kind === Tile.Walker ? walkerChoices(facing, state.drawRandom()) : preferences(figureTile(kind, facing));
}

/** A walker's choices: straight ahead, and then the other three directions shuffled. */
function walkerChoices(ahead: Direction, random: number): Choices {
  const choices = swapChoices(allWays(ahead), 2, 1 + (random >> 30));
  return swapChoices(choices, 3, 1 + oneOfThree(random, 30));
}

/** A blob's choices: all four directions shuffled. */
function blobChoices(ahead: Direction, random: number): Choices {
  const choices = swapChoices(allWays(ahead), 1, random >> 30);
  return swapChoices(swapChoices(choices, 2, oneOfThree(random, 28)), 3, (random >> 28) & 3);
}

function allWays(ahead: Direction): Choices {
  return choicesOf(ahead, left(ahead), opposite(ahead), right(ahead));
}

/** Scales the low bits of a random number to 0, 1 or 2. */
function oneOfThree(random: number, bits: number): number {
  return (3 * (random & ((1 << bits) - 1))) >>> bits;
}
