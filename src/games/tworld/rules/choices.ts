import { column, Direction, left, opposite, right, row } from './geometry.ts';
import { figureFacing, figureKind, Tile, TILE_COUNT } from './tiles.ts';

/**
 * Up to four directions to try, packed into a number so that no monster's turn allocates. The best is in the lowest
 * four bits, and the list ends at its first none.
 */
export type Choices = number;

export const NO_CHOICES: Choices = 0;
const CHOICE_BITS = 4;

export function choicesOf(
  first: Direction,
  second = Direction.None,
  third = Direction.None,
  fourth = Direction.None,
): Choices {
  return first | (second << CHOICE_BITS) | (third << (2 * CHOICE_BITS)) | (fourth << (3 * CHOICE_BITS));
}

export function firstChoice(choices: Choices): Direction {
  return choices & Direction.All;
}

export function laterChoices(choices: Choices): Choices {
  return choices >> CHOICE_BITS;
}

export function lastChoice(choices: Choices): Direction {
  let last = choices;
  while (laterChoices(last) !== NO_CHOICES) last = laterChoices(last);
  return last;
}

/** Exchanges two choices by their ranks, from 0. */
export function swapChoices(choices: Choices, one: number, other: number): Choices {
  const difference = firstChoice((choices >> (one * CHOICE_BITS)) ^ (choices >> (other * CHOICE_BITS)));
  return choices ^ (difference << (one * CHOICE_BITS)) ^ (difference << (other * CHOICE_BITS));
}

function listPreferences(kind: Tile, ahead: Direction): Choices {
  const back = opposite(ahead);
  switch (kind) {
    case Tile.Tank:
      return choicesOf(ahead);
    case Tile.Ball:
      return choicesOf(ahead, back);
    case Tile.Glider:
      return choicesOf(ahead, left(ahead), right(ahead), back);
    case Tile.Fireball:
      return choicesOf(ahead, right(ahead), left(ahead), back);
    case Tile.Bug:
      return choicesOf(left(ahead), ahead, right(ahead), back);
    case Tile.Paramecium:
      return choicesOf(right(ahead), ahead, left(ahead), back);
    default:
      return NO_CHOICES;
  }
}

const PREFERENCES = Uint16Array.from({ length: TILE_COUNT }, (_, tile) =>
  listPreferences(figureKind(tile), figureFacing(tile)),
);

/** The choices of the monsters that go by their facing alone. Swimming Chip, as a monster, has none. */
export function preferences(figure: Tile): Choices {
  return PREFERENCES[figure];
}

/** The directions that lead toward a cell, along the axis with farther to go first. A tie goes to the vertical. */
export function pursuit(from: number, goal: number): Choices {
  const dx = column(goal) - column(from);
  const dy = row(goal) - row(from);
  const horizontal = dx === 0 ? Direction.None : dx < 0 ? Direction.West : Direction.East;
  const vertical = dy === 0 ? Direction.None : dy < 0 ? Direction.North : Direction.South;
  return Math.abs(dx) > Math.abs(dy) ? choicesOf(horizontal, vertical) : choicesOf(vertical, horizontal);
}
