/** The `overscan/columns` entry: the rules, replays and the score file, free of the DOM. */
export { BOARD_HEIGHT, BOARD_WIDTH, findSequences, type Board, type Colour, type Square } from './rules/board.ts';
export {
  move,
  newGame,
  tick,
  type ColumnsGame,
  type Happening,
  type Move,
  type Phase,
  type Tile,
} from './rules/game.ts';
export { verifyReplay } from './rules/verify.ts';
export { TICK_MS } from './rules/levels.ts';
export {
  cutScores,
  readScores,
  withEntry,
  writeScores,
  type Entry,
  type ReplayResult,
  type Scores,
} from '../../system/index.ts';
