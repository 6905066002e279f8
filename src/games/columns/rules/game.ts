/**
 * One game of COLUMNS, as plain data and the functions that move it on.
 *
 *     falling ──> flashing ──> collapsing ──┐
 *        ^  └────────┬──────────────────────┘ (flashing again while there are sequences)
 *        └───────────┴──> over
 */
import { randomBelow, seededRandom, type Random } from '../../../system/index.ts';
import {
  BOARD_HEIGHT,
  COLOUR_COUNT,
  collapse,
  emptyBoard,
  findSequences,
  includesSquare,
  touchesCeiling,
  type Board,
  type Colour,
  type Square,
} from './board.ts';
import { levelAfter, sequencePoints, TICKS_PER_ROW, TOP_LEVEL } from './levels.ts';

const ENTRY_COLUMN = 2;
const FLASH_TICKS = 36;
/** Boxes gather speed as they collapse: n rows take this many ticks times the root of n. */
const FIRST_ROW_TICKS = 11;

/** `boxes` run from the bottom up, and `height` is that of the bottom one. */
export interface Tile {
  column: number;
  height: number;
  boxes: Colour[];
}

/** While boxes flash and collapse, the board still holds them where they were. */
export type Phase =
  | { readonly name: 'falling'; readonly tile: Tile }
  | { readonly name: 'flashing' | 'collapsing'; readonly removed: readonly Square[] }
  | { readonly name: 'over' };

export interface ColumnsGame {
  random: Random;
  board: Board;
  /** The boxes of the next tile. */
  next: Colour[];
  /** In a puzzle, all the tiles that are still to come. */
  tiles?: Colour[][];
  phase: Phase;
  /** Since the phase began, or the tile last fell a row. */
  ticks: number;
  score: number;
  level: number;
  boxesRemoved: number;
  /** What the latest tile has done so far. */
  turn: { rowsDropped: number; waves: number; points: number };
}

export type Move = 'left' | 'right' | 'cycle' | 'drop' | 'faster';

/** What a move or a tick brought about, in order. */
export type Happening = 'landed' | 'scored' | 'level' | 'over';

export function newGame(seed: number, level = 0): ColumnsGame {
  if (!(level in TICKS_PER_ROW)) throw new RangeError(`The level must be a whole number from 0 to ${TOP_LEVEL}`);
  const random = seededRandom(seed);
  return {
    random,
    board: emptyBoard(),
    phase: entering(deal(random)),
    next: deal(random),
    ticks: 0,
    score: 0,
    level,
    boxesRemoved: 0,
    turn: { rowsDropped: 0, waves: 0, points: 0 },
  };
}

/** Only a drop changes when the tile next falls. */
export function move(game: ColumnsGame, command: Move): Happening[] {
  if (game.phase.name === 'over') return [];
  if (command === 'faster') return raiseLevel(game, Math.min(game.level + 1, TOP_LEVEL));
  if (game.phase.name !== 'falling') return [];
  const { tile } = game.phase;
  if (command === 'drop') return land(game, tile);
  if (command === 'cycle') {
    tile.boxes = [...tile.boxes.slice(1), tile.boxes[0]];
  } else {
    const column = tile.column + (command === 'left' ? -1 : 1);
    if (column in game.board && game.board[column].length <= tile.height) tile.column = column;
  }
  return [];
}

/** Runs `TICK_MS` of time. */
export function tick(game: ColumnsGame): Happening[] {
  const { phase } = game;
  game.ticks++;
  if (phase.name === 'falling' && game.ticks >= TICKS_PER_ROW[game.level]) {
    if (phase.tile.height === game.board[phase.tile.column].length) return land(game, phase.tile);
    phase.tile.height--;
    game.ticks = 0;
  } else if (phase.name === 'flashing' && game.ticks >= FLASH_TICKS) {
    enter(game, { name: 'collapsing', removed: phase.removed });
  } else if (phase.name === 'collapsing' && hasCollapsed(game)) {
    game.board = collapse(game.board, phase.removed);
    return settle(game);
  }
  return [];
}

/** How many rows, with fractions, the box on a square has come down in the collapse under way. */
export function rowsFallen(game: ColumnsGame, column: number, height: number): number {
  return Math.min(gapBelow(game, column, height), (game.ticks / FIRST_ROW_TICKS) ** 2);
}

function gapBelow({ phase }: ColumnsGame, column: number, height: number): number {
  if (phase.name !== 'collapsing' || includesSquare(phase.removed, column, height)) return 0;
  return phase.removed.filter((square) => square.column === column && square.height < height).length;
}

function hasCollapsed(game: ColumnsGame): boolean {
  return game.board.every((stack, column) =>
    stack.every((_, height) => rowsFallen(game, column, height) === gapBelow(game, column, height)),
  );
}

function deal(random: Random): Colour[] {
  return Array.from({ length: 3 }, () => randomBelow(random, COLOUR_COUNT));
}

/** A tile enters with its bottom box in the top row, which is always free while the game lasts. */
function entering(boxes: Colour[]): Phase {
  return { name: 'falling', tile: { column: ENTRY_COLUMN, height: BOARD_HEIGHT - 1, boxes } };
}

function enter(game: ColumnsGame, phase: Phase): void {
  game.phase = phase;
  game.ticks = 0;
}

function land(game: ColumnsGame, tile: Tile): Happening[] {
  const stack = game.board[tile.column];
  game.turn = { rowsDropped: tile.height - stack.length, waves: 0, points: 0 };
  stack.push(...tile.boxes);
  return ['landed', ...settle(game)];
}

/** Scores the board's sequences. Only when there are none is the end judged. */
function settle(game: ColumnsGame): Happening[] {
  const sequences = findSequences(game.board);
  if (sequences.length > 0) return score(game, sequences);
  if (touchesCeiling(game.board)) {
    enter(game, { name: 'over' });
    return ['over'];
  }
  enter(game, entering(game.next));
  game.next = deal(game.random);
  return [];
}

function score(game: ColumnsGame, sequences: Square[][]): Happening[] {
  const { turn } = game;
  turn.waves++;
  for (const sequence of sequences) {
    const points = sequencePoints(sequence.length, game.level, turn.rowsDropped, turn.waves);
    turn.points += points;
    game.score += points;
  }
  const removed = sequences.flat().filter((box, at, all) => !includesSquare(all.slice(0, at), box.column, box.height));
  game.boxesRemoved += removed.length;
  enter(game, { name: 'flashing', removed });
  return ['scored', ...raiseLevel(game, levelAfter(game.level, game.boxesRemoved))];
}

function raiseLevel(game: ColumnsGame, level: number): Happening[] {
  if (level === game.level) return [];
  game.level = level;
  return ['level'];
}
