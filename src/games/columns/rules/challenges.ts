/** The rules of the challenges. Replays depend on them, so they may be added to, but never changed. */
import type { ChallengeBook } from '../../../system/index.ts';
import { RECORDS_FILE } from '../records-file.ts';
import { BOARD_HEIGHT } from './board.ts';
import type { ColumnsGame, Happening, Move } from './game.ts';
import { TOP_LEVEL } from './levels.ts';
import { puzzle, PUZZLE_COUNT } from './puzzles.ts';
import { RULES } from './recording.ts';

type Rules = typeof RULES;

const SPRINT_BOXES = 100;
/** A puzzle's tile comes down to here, and waits. */
const WAITING_HEIGHT = BOARD_HEIGHT - 4;
const PUZZLES_IN_LANDSCAPE = 3;

/** The clock stops once the last cascade has settled. */
const SPRINT: Rules = {
  ...RULES,
  outcome: (game) => (game.boxesRemoved >= SPRINT_BOXES && !('removed' in game.phase) ? 'won' : RULES.outcome(game)),
};

const isCleared = ({ board }: ColumnsGame): boolean => board.every((stack) => stack.length === 0);

/** Gives the tile that has just entered the puzzle's next boxes, or else ends the game. */
function dealFromPuzzle(game: ColumnsGame): Happening[] {
  const boxes = game.tiles?.shift();
  game.next = [...(game.tiles?.[0] ?? [])];
  if (boxes && game.phase.name === 'falling' && !isCleared(game)) {
    game.phase.tile.boxes = boxes;
    return [];
  }
  game.phase = { name: 'over' };
  return [isCleared(game) ? 'level' : 'over'];
}

function puzzleRules(number: number): Rules {
  if (number < 1 || number > PUZZLE_COUNT)
    throw new Error(`it is of puzzle ${number}, which this version does not have`);
  function dealing(game: ColumnsGame, step: () => readonly Happening[]): readonly Happening[] {
    const before = game.phase;
    const happenings = step();
    return game.phase.name === 'falling' && game.phase !== before
      ? [...happenings, ...dealFromPuzzle(game)]
      : happenings;
  }
  return {
    ...RULES,
    newGame() {
      const level = Math.min(Math.floor((number - 1) / PUZZLES_IN_LANDSCAPE), TOP_LEVEL);
      const game = { ...RULES.newGame(0, level), ...puzzle(number) };
      dealFromPuzzle(game);
      return game;
    },
    move: (game, move) => (move === 'faster' ? [] : dealing(game, () => RULES.move(game, move))),
    tick(game) {
      if (game.phase.name !== 'falling') return dealing(game, () => RULES.tick(game));
      const { tile } = game.phase;
      if (++game.ticks % 4 === 0 && tile.height > Math.max(WAITING_HEIGHT, game.board[tile.column].length))
        tile.height--;
      return [];
    },
    outcome: (game) => RULES.outcome(game) && (isCleared(game) ? 'won' : 'lost'),
  };
}

export const BOOK: ChallengeBook<ColumnsGame, Move, Happening> = {
  id: 'columns',
  options: { sprint: [0], daily: [3], puzzle: [0] },
  rulesFor: (challenge) =>
    challenge?.kind === 'puzzle' ? puzzleRules(challenge.number) : challenge?.kind === 'sprint' ? SPRINT : RULES,
  recordsFile: RECORDS_FILE,
  sprintGoal: SPRINT_BOXES,
  puzzleCount: PUZZLE_COUNT,
  labels: { cleared: 'Boxes', combo: 'Cascade', pace: 'Tiles/min' },
  cleared: ({ boxesRemoved }) => boxesRemoved,
  combo: ({ turn }) => turn.waves,
};
