/** The rules of the challenges. Replays depend on them, so they may be added to, but never changed. */
import type { ChallengeBook } from '../../../system/index.ts';
import { RECORDS_FILE } from '../records-file.ts';
import type { Happening, Move, WelltrixGame } from './game.ts';
import { lineCount } from './lines.ts';
import { RULES } from './recording.ts';
import { TUTORIAL } from './tutorial.ts';

const SPRINT_LINES = 20;

/** Clearing the walls costs only the score, so it would be a cheat in a challenge. */
const FAIR: typeof RULES = {
  ...RULES,
  move: (game, move) => (move === 'clear-walls' ? ['refused'] : RULES.move(game, move)),
};

const SPRINT: typeof RULES = {
  ...FAIR,
  outcome: (game) => (game.lines >= SPRINT_LINES && game.phase.name !== 'clearing' ? 'won' : RULES.outcome(game)),
};

export const BOOK: ChallengeBook<WelltrixGame, Move, Happening> = {
  id: 'welltrix',
  options: { sprint: [1, 1], daily: [1, 3], tutorial: [1, 1] },
  rulesFor: (challenge) =>
    challenge ? ({ sprint: SPRINT, tutorial: TUTORIAL }[challenge.kind as string] ?? FAIR) : RULES,
  recordsFile: RECORDS_FILE,
  sprintGoal: SPRINT_LINES,
  puzzleCount: 0,
  labels: { cleared: 'Lines', combo: 'Lines at once', pace: 'Pieces/min' },
  cleared: ({ lines }) => lines,
  combo: ({ phase }) => (phase.name === 'clearing' ? lineCount(phase.lines) : 0),
};
