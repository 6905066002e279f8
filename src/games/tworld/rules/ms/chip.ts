/** Turns the player's keys and clicks into a direction for Chip. */
import { firstChoice, laterChoices, NO_CHOICES, pursuit } from '../choices.ts';
import { Direction, isDiagonal, NO_CELL } from '../geometry.ts';
import { clickCode, clickedCell, isClick, NO_INPUT } from '../moves.ts';
import { isAllowed } from './movement.ts';
import type { MsState } from './state.ts';

/** The move that is recorded when a key interrupts a mouse walk, since it ends the walk in a replay too. */
const CLICK_ON_CHIP = clickCode(0, 0);

export function chooseChipDirection(state: MsState): Direction {
  const { chip, tick } = state;
  if (tick % 4 === 0) chip.spent = false;
  if (chip.spent) {
    if (state.pendingInput !== NO_INPUT && state.goal !== NO_CELL) {
      state.goal = NO_CELL;
      state.record(CLICK_ON_CHIP);
    }
    return Direction.None;
  }

  const input = state.takeInput();
  if (chip.slipping || (chip.gliding && input === chip.facing)) {
    if (tick % 2 === 0 && tick > 0) state.goal = NO_CELL;
    return Direction.None;
  }
  if (isClick(input)) {
    state.record(input);
    state.goal = Math.max(clickedCell(chip.cell, input), NO_CELL);
  } else if (input !== NO_INPUT) {
    const direction = isDiagonal(input) ? input & Direction.Vertical : input;
    // A replay would drop the vertical direction where Chip is gliding that way, so there both are recorded.
    state.record(chip.gliding && direction === chip.facing ? input : direction);
    return direction;
  }
  return state.goal !== NO_CELL && tick % 4 === 2 ? walkToGoal(state) : Direction.None;
}

function walkToGoal(state: MsState): Direction {
  const { chip } = state;
  const choices = pursuit(chip.cell, state.goal);
  if (choices === NO_CHOICES) state.goal = NO_CELL;
  const first = firstChoice(choices);
  const second = firstChoice(laterChoices(choices));
  // Checking a move pushes a block, so a click can move a block that Chip does not follow.
  return second === Direction.None || isAllowed(state, chip, first) ? first : second;
}
