import { Direction } from '../geometry.ts';
import { TICKS_PER_SECOND } from '../level.ts';
import { NO_INPUT } from '../moves.ts';
import { SoundBits } from '../sounds.ts';
import { Tile } from '../tiles.ts';
import { chooseChipDirection } from './chip.ts';
import { draw } from './drawing.ts';
import { finishTurning, takeMonsterTurn } from './monsters.ts';
import { step } from './movement.ts';
import { takePlainTurn, walkPlainly } from './short-cuts.ts';
import { sweepSlideList } from './slide-list.ts';
import { slideChip, slideOthers } from './sliding.ts';
import { Fate, type MsState } from './state.ts';

const WARNING_TICKS = 15 * TICKS_PER_SECOND;
const IDLE_MOVES_BEFORE_TURNING = 3;

/** Monsters move on every fourth tick and sliders on every second. Chip may move on any, once in four. */
export function runTick(state: MsState): void {
  const { tick } = state;
  state.sounds = SoundBits.None;
  // Nothing but the player's input can make anything happen on an odd tick.
  if (tick % 2 === 1 && state.pendingInput === NO_INPUT) return;
  if (tick % 4 === 0) redrawIdlers(state);
  if (tick % 2 === 0 && tick > 0 && moveTheWorld(state)) {
    // The game ended before Chip's part of the tick, so the tick does not count.
    state.clockOffset = -1;
    judge(state);
  } else if (runsOutOfTime(state)) {
    return;
  } else {
    moveChip(state);
    tidyUp(state);
  }
  updateHint(state);
}

export function updateHint(state: MsState): void {
  state.hintShows = state.map.lower(state.chip.cell) === Tile.Hint;
}

function redrawIdlers(state: MsState): void {
  if (state.anyTurning) {
    for (const tank of state.creatures) if (tank.turning) finishTurning(state, tank);
    state.anyTurning = false;
  }
  if (state.idleCount < IDLE_MOVES_BEFORE_TURNING) {
    state.idleCount++;
  } else {
    if (state.chip.facing !== Direction.None) state.chip.facing = Direction.South;
    draw(state, state.chip);
  }
}

/** Gives the monsters and the sliding actors their part of a tick. Returns whether that decided the game. */
function moveTheWorld(state: MsState): boolean {
  if (state.tick % 4 === 0) moveMonsters(state);
  if (state.isDecided()) return true;
  if (state.slideList.length > 0) moveSliders(state);
  crushPinnedChip(state);
  return state.isDecided();
}

function moveSliders(state: MsState): void {
  slideChip(state);
  sweepSlideList(state);
  slideOthers(state);
  sweepSlideList(state);
}

/** Every monster moves, even after one has caught Chip. */
function moveMonsters(state: MsState): void {
  const { creatures } = state;
  state.controller = Direction.None;
  for (let position = 1; position < creatures.length; position++) {
    const monster = creatures[position];
    if (monster.gone || monster.kind === Tile.Chip) continue;
    crushPinnedChip(state);
    if (!monster.newborn && !takePlainTurn(state, monster)) takeMonsterTurn(state, monster);
  }
}

function crushPinnedChip(state: MsState): void {
  if (state.fate === Fate.Pinned && !state.completed) state.fate = Fate.Killed;
}

function runsOutOfTime(state: MsState): boolean {
  const ticksLeft = state.ticksLeft();
  if (ticksLeft <= 0) {
    state.outcome = 'lost';
    state.sounds |= SoundBits.ChipDeathByTime;
    return true;
  }
  if (ticksLeft <= WARNING_TICKS && state.tick % TICKS_PER_SECOND === 0) state.sounds |= SoundBits.Tick;
  return false;
}

function moveChip(state: MsState): void {
  const direction = chooseChipDirection(state);
  if (direction === Direction.None) return;
  if (!walkPlainly(state, direction)) step(state, state.chip, direction);
  state.chip.spent = true;
  sweepSlideList(state);
  if (state.isDecided()) judge(state);
}

function judge(state: MsState): void {
  const isDead = state.isChipDead();
  state.outcome = isDead ? 'lost' : 'won';
  state.sounds |= isDead ? SoundBits.ChipDeath : SoundBits.LevelComplete;
}

function tidyUp(state: MsState): void {
  if (state.anyNewborn) {
    for (const monster of state.creatures) monster.newborn = false;
    state.anyNewborn = false;
  }
  if (state.anyGone) {
    state.creatures = state.creatures.filter((creature) => !creature.gone);
    state.blocks = state.blocks.filter((block) => !block.gone);
    state.anyGone = false;
  }
}
