/** Good play at a person's pace: uneven gaps between keys, keys held down, slips put right, and a look at each piece. */
import { collapse, findSequences } from '../../src/games/columns/rules/board.ts';
import { RULES as COLUMNS } from '../../src/games/columns/rules/recording.ts';
import { RULES as WELLTRIX } from '../../src/games/welltrix/rules/recording.ts';
import { randomBelow, seededRandom } from '../../src/system/random.ts';
import { playOn, startRecording } from '../../src/system/replay/recorded-game.ts';
import { bestKeys } from './welltrix-bot.ts';

const NEIGHBOURS = [
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

/** Low boards are good, and so are two boxes of a colour that a third could join. */
function worth(board) {
  for (let found; (found = findSequences(board).flat()).length > 0;) board = collapse(board, found);
  let total = 0;
  board.forEach((stack, x) => {
    total -= 3 * stack.length + stack.length ** 2 / 4;
    stack.forEach((colour, y) => {
      for (const [dx, dy] of NEIGHBOURS) {
        if (board[x + dx]?.[y + dy] !== colour) continue;
        const isOpen = (step) => y + step * dy - board[x + step * dx]?.length >= 0;
        total += isOpen(-1) || isOpen(2) ? 3 : 1;
      }
    });
  });
  return total;
}

/** Slower than the bot that the other tests use, but it lasts. */
function lastingKeys({ board, phase: { tile } }) {
  const plans = board.flatMap((stack, column) =>
    [0, 1, 2].map((cycles) => ({
      worth: worth(board.with(column, [...stack, ...tile.boxes.slice(cycles), ...tile.boxes.slice(0, cycles)])),
      keys: [(column < tile.column ? 'j' : 'l').repeat(Math.abs(column - tile.column)), 'k'.repeat(cycles), ' '],
    })),
  );
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)).keys;
}

const GAMES = {
  columns: {
    rules: COLUMNS,
    options: [0],
    keysFor: lastingKeys,
    moves: { j: 'left', l: 'right', k: 'cycle', ' ': 'drop' },
    wasted: ['jl', 'lj', 'kkk'],
    repeatTicks: 5,
  },
  welltrix: {
    rules: WELLTRIX,
    options: [1, 1],
    keysFor: bestKeys,
    moves: { j: 'anticlockwise', l: 'clockwise', k: 'spin', ' ': 'drop' },
    wasted: ['jl', 'lj', 'kkkk'],
    repeatTicks: 4,
  },
};
const DELAY_TICKS = 17;

/**
 * Plays until the game is lost or the minutes are up. Gaps are log-normal, as typists' are, round `gapMs`. A run of
 * `holdFrom` steps or more is made with the key held down, and `waste` is the share of pieces that get needless keys.
 */
export function playBriskly(id, { seed, minutes, gapMs = 150, holdFrom = 3, waste = 0.2 }) {
  const { rules, options, keysFor, moves, wasted, repeatTicks } = GAMES[id];
  const play = { game: rules.newGame(seed, ...options), recorded: startRecording(id, seed, ...options) };
  const dice = seededRandom(seed + 1);
  const share = () => (randomBelow(dice, 2 ** 20) + 1) / 2 ** 20;
  const normal = () => Math.sqrt(-2 * Math.log(share())) * Math.cos(2 * Math.PI * share());
  const isOn = () => !rules.outcome(play.game) && play.recorded.ticks < minutes * 6000;
  const wait = (ticks) => {
    for (let left = ticks; left > 0 && isOn(); left--) playOn(rules, play);
  };
  const hesitate = (times) => wait(Math.round(((times * gapMs) / rules.tickMs) * Math.exp(0.4 * normal())));
  let keys = 0;

  while (isOn()) {
    while (isOn() && play.game.phase.name !== 'falling') wait(1);
    if (!isOn()) break;
    const { next } = play.game;
    const isSamePiece = () => isOn() && play.game.next === next && play.game.phase.name === 'falling';
    let plan = keysFor(play.game).join('');
    if (share() < waste) plan = wasted[randomBelow(dice, wasted.length)] + plan;
    hesitate(0.7);
    for (const run of plan.match(/(.)\1*/g) ?? [' ']) {
      const isHeld = run.length >= holdFrom && 'jl'.includes(run[0]);
      for (let step = 0; step < run.length; step++) {
        if (isHeld && step > 0) wait(step === 1 ? DELAY_TICKS : repeatTicks);
        else hesitate(1);
        if (!isSamePiece()) break;
        if (!isHeld || step === 0) keys++;
        playOn(rules, play, moves[run[0]]);
      }
    }
  }
  return { ...play, keys };
}
