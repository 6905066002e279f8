/** The moves of a `.tws` record. Each holds its gap: the number of ticks since the move before, less one. */
import { Direction, directionFromIndex, isDiagonal } from '../rules/geometry.ts';
import { isClick, isInput, type Move, NO_INPUT, TICK_LIMIT } from '../rules/moves.ts';
import { numberBytes, readNumber } from './bytes.ts';

/**
 * The most moves in a solution: fourteen hours of a held key. A byte can hold three, so a file's size is no bound on
 * memory.
 */
const MOVE_LIMIT = 1_000_000;

/** How a move is encoded, as given by the two lowest bits of its first byte. */
const enum MoveForm {
  /** Three straight moves at walking pace. */
  Triple,
  Short,
  Medium,
  /** A move with a long gap or, if the general bit is set, with any move code at all. */
  Long,
}

const GENERAL_BIT = 0x10;
const WALKING_GAP = 3;
const GAP_UNIT = 1 << 5;
const GENERAL_GAP_UNIT = 1 << 14;
const SHORT_GAPS = 1 << 3;
const MEDIUM_GAPS = 1 << 11;

/** The directions by their numbers in every form of move but the general one. */
const DIRECTIONS = [
  Direction.North,
  Direction.West,
  Direction.South,
  Direction.East,
  Direction.North | Direction.West,
  Direction.South | Direction.West,
  Direction.North | Direction.East,
  Direction.South | Direction.East,
];

/** Returns the moves, or else what is wrong with them. */
export function decodeMoves(bytes: Uint8Array): Move[] | string {
  const moves: Move[] = [];
  let tick = -1;
  const add = (gap: number, code: number): void => {
    // Real files have junk in the top bits of long gaps.
    tick = (tick + gap + 1) & (TICK_LIMIT - 1);
    moves.push({ tick, code });
  };
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at];
    const form: MoveForm = first & 3;
    const isGeneral = form === MoveForm.Long && (first & GENERAL_BIT) !== 0;
    const size = isGeneral ? 2 + ((first >> 2) & 3) : form === MoveForm.Long ? 4 : form === MoveForm.Medium ? 2 : 1;
    if (at + size > bytes.length) return 'its last move is cut off';
    const bits = readNumber(bytes, at, size);
    at += size;

    if (form === MoveForm.Triple) {
      for (let shift = 2; shift < 8; shift += 2) add(WALKING_GAP, directionFromIndex(first >> shift));
    } else if (isGeneral) {
      const code = (bits >> 5) & 0x1ff;
      if (!isInput(code)) return `it holds the unknown move ${code}`;
      add(Math.floor(bits / GENERAL_GAP_UNIT), code);
    } else {
      add(bits >>> 5, DIRECTIONS[(first >> 2) & 7]);
    }
    if (moves.length > MOVE_LIMIT) return 'it is over the limit of a million moves';
  }
  return moves;
}

/** Encodes moves in the forms that Tile World would choose, so the same moves give the same bytes. */
export function encodeMoves(moves: readonly Move[]): Uint8Array {
  if (moves.length > MOVE_LIMIT) throw new RangeError('a solution is over the limit of a million moves');
  const gaps = moves.map(({ tick, code }, index) => {
    const gap = tick - (index === 0 ? 0 : moves[index - 1].tick + 1);
    if (!isInput(code) || !Number.isInteger(gap) || gap < 0 || tick >= TICK_LIMIT) {
      throw new RangeError(`a solution cannot have the move ${code} on tick ${tick} as its move ${index + 1}`);
    }
    return gap;
  });
  const straightIndex = (index: number): number =>
    gaps[index] === WALKING_GAP && !isDiagonal(moves[index].code) ? DIRECTIONS.indexOf(moves[index].code) : -1;

  const bytes: number[] = [];
  for (let index = 0; index < moves.length;) {
    const triple = [index, index + 1, index + 2].map(straightIndex);
    if (triple.includes(-1)) {
      bytes.push(...encodeMove(moves[index].code, gaps[index]));
      index++;
    } else {
      bytes.push(MoveForm.Triple | (triple[0] << 2) | (triple[1] << 4) | (triple[2] << 6));
      index += 3;
    }
  }
  return Uint8Array.from(bytes);
}

function encodeMove(code: number, gap: number): number[] {
  if (isClick(code) || code === NO_INPUT || (isDiagonal(code) && gap >= MEDIUM_GAPS)) {
    const extraBytes = [1 << 2, 1 << 10, 1 << 18, Infinity].findIndex((limit) => gap < limit);
    const bits = MoveForm.Long | (extraBytes << 2) | GENERAL_BIT | (code << 5);
    return numberBytes(bits + gap * GENERAL_GAP_UNIT, 2 + extraBytes);
  }
  const bits = (DIRECTIONS.indexOf(code) << 2) + gap * GAP_UNIT;
  if (gap < SHORT_GAPS) return [bits | MoveForm.Short];
  return gap < MEDIUM_GAPS ? numberBytes(bits | MoveForm.Medium, 2) : numberBytes(bits | MoveForm.Long, 4);
}
