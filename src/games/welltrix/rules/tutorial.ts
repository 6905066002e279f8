/** A guided game. Each lesson sets the well, lets its piece wait, and is set again until its point has been made. */
import type { Happening, WelltrixGame } from './game.ts';
import { atTopOf, fits, partsOf } from './piece.ts';
import { RULES } from './recording.ts';
import type { Polyomino } from './shapes.ts';
import { emptyWell, floorPlace, SIDE, wallOf } from './well.ts';

/** A piece comes down to here, and waits. */
const WAITING_DEPTH = 4;
const TICKS_PER_STEP = 10;
const [TOP, RIGHT, LEFT] = [0, 1, 3];

// prettier-ignore
const SHAPES = {
  ell: [[0, 0], [-1, 0], [1, 0], [1, 1]],
  bar: [[0, 0], [-1, 0], [1, 0], [2, 0]],
  pair: [[0, 0], [1, 0]],
} satisfies Record<string, Polyomino>;

interface Lesson {
  /** What must happen. The first lesson only wants the piece on another wall. */
  readonly point?: Happening;
  /** Without one, the lesson goes on with the well and the piece that the last one left. */
  readonly setting?: { shape: Polyomino; lane: number; floor: readonly (readonly [x: number, y: number])[] };
}

const rightEdge = (...rows: number[]): [number, number][] => rows.map((y) => [SIDE - 1, y]);
const topEdge = (...columns: number[]): [number, number][] => columns.map((x) => [x, 0]);

const LESSONS: readonly Lesson[] = [
  { setting: { shape: SHAPES.ell, lane: 4, floor: [] } },
  { point: 'landed' },
  { point: 'split', setting: { shape: SHAPES.bar, lane: SIDE - 1, floor: [] } },
  { point: 'filled', setting: { shape: SHAPES.pair, lane: 3 * SIDE + 3, floor: rightEdge(0, 3, 4, 5, 6, 7) } },
  { point: 'locked', setting: { shape: SHAPES.ell, lane: 3, floor: topEdge(2, 3, 4, 5) } },
  { point: 'unlocked' },
];

export const LESSON_COUNT = LESSONS.length;

function begin(game: WelltrixGame, number: number, isRetry: boolean): void {
  const setting = LESSONS.at(number)?.setting;
  game.lesson = { number, isLearnt: false, isRetry };
  const following = LESSONS.find((lesson, at) => at > number && lesson.setting)?.setting;
  if (following) game.next = { shape: following.shape, bonus: false };
  if (!setting) return;
  const { shape, lane, floor } = setting;
  Object.assign(game, { well: emptyWell(), locks: [0, 0, 0, 0], current: { shape, bonus: false }, ticks: 0 });
  for (const [x, y] of floor) game.well[floorPlace(x, y)] = 'settled';
  game.phase = { name: 'falling', piece: { shape, lane, depth: 0 } };
}

/** Takes a step of the ordinary rules, and then sees where that leaves the lesson. */
function teach(game: WelltrixGame, step: () => readonly Happening[]): readonly Happening[] {
  const wasFalling = game.phase.name === 'falling';
  const happenings: Happening[] = step().filter((happening) => happening !== 'over');
  const { lesson = { number: 0, isLearnt: false }, phase } = game;
  const { point, setting } = LESSONS[lesson.number];
  if (point && happenings.includes(point)) lesson.isLearnt = true;
  if (phase.name === 'over') {
    const lastSet = LESSONS.findLastIndex((each, at) => each.setting && at <= lesson.number);
    begin(game, lastSet, true);
  } else if (phase.name === 'falling' && !point) {
    if (wallOf(phase.piece.lane) !== TOP && partsOf(phase.piece).length === 1) begin(game, 1, false);
  } else if (phase.name === 'falling' && !wasFalling) {
    // The bottom wall lies under the lesson's words.
    const places = [LEFT, RIGHT, TOP].map((wall) => atTopOf(wall, phase.piece.shape));
    phase.piece = places.find((piece) => fits(game, piece)) ?? phase.piece;
    if (lesson.isLearnt || setting) begin(game, lesson.number + Number(lesson.isLearnt), !lesson.isLearnt);
  }
  return happenings;
}

const isFinished = ({ lesson }: WelltrixGame): boolean => (lesson?.number ?? 0) >= LESSON_COUNT;

export const TUTORIAL: typeof RULES = {
  ...RULES,
  newGame() {
    const game = RULES.newGame(0, 1, 1);
    begin(game, 0, false);
    return game;
  },
  move(game, move) {
    const isBarred = move === 'faster' || move === 'clear-walls' || (move === 'drop' && game.lesson?.number === 0);
    return isBarred || isFinished(game) ? ['refused'] : teach(game, () => RULES.move(game, move));
  },
  tick(game) {
    const { phase } = game;
    if (phase.name !== 'falling') return isFinished(game) ? [] : teach(game, () => RULES.tick(game));
    const lower = { ...phase.piece, depth: phase.piece.depth + 1 };
    if (++game.ticks % TICKS_PER_STEP === 0 && lower.depth <= WAITING_DEPTH && fits(game, lower)) phase.piece = lower;
    return [];
  },
  outcome: (game) => (isFinished(game) ? 'won' : undefined),
};
