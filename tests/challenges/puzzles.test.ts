import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { verifyReplay } from '../../src/games/columns/index.ts';
import { collapse, findSequences } from '../../src/games/columns/rules/board.ts';
import { puzzle, PUZZLE_COUNT } from '../../src/games/columns/rules/puzzles.ts';
import { rig } from '../support/rig.ts';

const NUMBERS = Array.from({ length: PUZZLE_COUNT }, (_, at) => at + 1);
const DROPS = [0, 1, 2, 3, 4, 5].flatMap((column) => [0, 1, 2].map((cycles) => ({ column, cycles })));
const boxesIn = (board) => board.reduce((sum, stack) => sum + stack.length, 0);

function dropped(start, tile, { column, cycles }) {
  let [board, waves] = [start.with(column, [...start[column], ...tile.slice(cycles), ...tile.slice(0, cycles)]), 0];
  for (let found; (found = findSequences(board).flat()).length > 0; waves++) board = collapse(board, found);
  return { board, waves, column, cycles };
}

/** Every way to clear the board by drops that `allowed` lets through. */
function solutions(board, [tile, ...later], allowed = (all) => all) {
  if (boxesIn(board) === 0) return [[]];
  const boxes = [board, tile ?? [], later].flat(2);
  if (!tile || board.flat().some((colour) => boxes.filter((box) => box === colour).length < 3)) return [];
  return allowed(DROPS.map((drop) => dropped(board, tile, drop))).flatMap((step) =>
    solutions(step.board, later, allowed).map((rest) => [step, ...rest]),
  );
}

const SOLVED = NUMBERS.map((number) => ({ number, ...puzzle(number) })).map((each) => ({
  ...each,
  ways: solutions(each.board, each.tiles),
}));

test.each(SOLVED)(
  'puzzle $number is at rest, needs every tile and a cascade, and has few solutions',
  ({ board, tiles, ways }) => {
    expect(findSequences(board)).toEqual([]);
    expect(ways.length).toBeGreaterThan(0);
    expect(ways.length).toBeLessThanOrEqual(tiles.length);
    expect(ways.filter((way) => way.length < tiles.length || way.every(({ waves }) => waves < 2))).toEqual([]);
  },
);

test.each(SOLVED)(
  'puzzle $number is not solved by dropping its tiles where they enter, or all in one place',
  ({ ways }) => {
    const isThoughtless = (way) =>
      way.every(({ column }) => column === 2) ||
      way.every(({ column, cycles }) => cycles === 0 && column === way[0].column);
    expect(ways.filter(isThoughtless)).toEqual([]);
  },
);

test('from the eleventh, a puzzle of several tiles is not solved by taking the most boxes each time', () => {
  const greedy = (steps) => steps.filter(({ board }) => steps.every((other) => boxesIn(other.board) >= boxesIn(board)));
  const later = SOLVED.slice(10).filter(({ tiles }) => tiles.length > 1);
  expect(later.map(({ board, tiles }) => solutions(board, tiles, greedy).length)).toEqual(Array(18).fill(0));
});

test('each ten is harder than the last: it has more tiles, and longer cascades', () => {
  const totals = (measure) =>
    [0, 10, 20].map((from) => SOLVED.slice(from, from + 10).reduce((sum, each) => sum + measure(each), 0));
  for (const [first, second, third] of [
    totals(({ tiles }) => tiles.length),
    totals(({ ways }) => ways[0].at(-1).waves),
  ])
    expect(first < second && second < third).toBe(true);
});

test('the puzzles are as released, since records and replays know them by number', () => {
  const hash = createHash('sha256')
    .update(JSON.stringify(NUMBERS.slice(0, 30).map(puzzle)))
    .digest('hex');
  expect(hash.slice(0, 16)).toBe('e93e97799c46dd0c');
});

test('all thirty are played through by keys, each with a replay that verifies, and stay solved', async () => {
  const player = await rig(columns);
  player.press('c');
  await player.machine.saved();
  player.press('ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  // A tile waits for as long as the player thinks, and a failure costs nothing.
  player.wait(60_000);
  player.press(' ');
  player.wait(1000);
  expect(player.text()).toContain('Some boxes are left.');
  for (const { ways } of SOLVED) {
    player.press('Enter');
    for (const { column, cycles } of ways[0]) {
      player.type(`${'k'.repeat(cycles)}${(column < 2 ? 'j' : 'l').repeat(Math.abs(column - 2))} `);
      player.wait(7000);
    }
    await player.machine.saved();
  }
  expect(player.events('end').map(({ replay }) => verifyReplay(replay))).toMatchObject(
    NUMBERS.map((number) => ({ outcome: 'won', challenge: `puzzle ${number}` })),
  );
  expect(player.text()).toContain('All 30 are solved.');

  const next = await rig(columns, { disk: player.disk });
  next.press('c');
  await next.machine.saved();
  expect(next.text()).toContain('Puzzles: 30 of 30');
  expect(await next.disk.list()).toEqual(['COLUMNS.records.replays']);
});
