import { choicesOf, firstChoice, lastChoice, preferences, pursuit } from '../choices.ts';
import { Direction, right } from '../geometry.ts';
import { figureTile, Tile } from '../tiles.ts';
import { firstOpen } from './entry.ts';
import type { Actor, LynxState } from './state.ts';

const CLOCKWISE = [Direction.North, Direction.East, Direction.South, Direction.West];

/** A monster with no way to go still wants one, and takes it if it opens before the monster's turn to move. */
export function chooseMonsterDirection(state: LynxState, monster: Actor): Direction {
  const { kind, cell, facing } = monster;
  const terrain = state.terrain[cell];
  if (terrain === Tile.Trap || terrain === Tile.CloneMachine) return facing;
  switch (kind) {
    case Tile.Teeth: {
      if (state.isSlowTick()) return Direction.None;
      const choices = pursuit(cell, state.player.cell);
      return firstOpen(state, monster, choices) || firstChoice(choices);
    }
    case Tile.Walker:
      return firstOpen(state, monster, choicesOf(facing)) || clearWay(state, monster, turnAtRandom(state, facing));
    case Tile.Blob:
      return clearWay(state, monster, CLOCKWISE[state.drawRandom() >> 29]);
    default: {
      const choices = preferences(figureTile(kind, facing));
      return firstOpen(state, monster, choices) || lastChoice(choices);
    }
  }
}

/**
 * Returns a monster's last choice, which it wants even if blocked. The way is still tested, as that may end an
 * animation.
 */
function clearWay(state: LynxState, monster: Actor, direction: Direction): Direction {
  firstOpen(state, monster, choicesOf(direction));
  return direction;
}

/** A walker's random turn. Walkers have a generator of their own, which ignores the seed. */
function turnAtRandom(state: LynxState, facing: Direction): Direction {
  const { walkerHigh: high, walkerLow: low } = state;
  const feedback = (high >> 2) - high - (high & 2 ? 0 : 1);
  state.walkerHigh = (high >> 1) | (low & 0x80);
  state.walkerLow = ((low << 1) | (feedback & 1)) & 0xff;
  let direction = facing;
  for (let turns = (state.walkerHigh ^ state.walkerLow) & 3; turns > 0; turns--) direction = right(direction);
  return direction;
}
