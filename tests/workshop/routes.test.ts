import { describe, expect, test } from 'vitest';
import { clickLetter, playRoute, RouteRun } from '../../src/games/tworld/routes/move-string.ts';
import { parseRoute, routeFile } from '../../src/games/tworld/routes/route-file.ts';
import { searchSeeds } from '../../src/games/tworld/routes/seed-search.ts';
import { solve } from '../../src/games/tworld/routes/solver.ts';
import { wholeMove } from '../../src/games/tworld/routes/stepping.ts';
import { trySolution } from '../../src/games/tworld/workshop/previews.ts';
import { Dice } from '../fuzz/dice.ts';
import { latin1, utf8 } from '../tworld/support/files.ts';
import { bundleLibrary } from '../tworld/support/library.ts';
import { lacksPacks, PACK_NAMES, packFile, packSet } from '../tworld/support/outside.ts';
import { at, levelOf } from './support.ts';

const { readRoute, readSolutionFile, startReplay, writeRoute } = await bundleLibrary();
const START = { seed: 0, stepping: 0, slideDirection: 1 };
const json = (fields) => JSON.stringify({ Moves: 'r-r', Seed: '0', Step: 'EVEN', ...fields });

describe.skipIf(lacksPacks)('the public solutions', () => {
  test.each(PACK_NAMES)('of %s all win after export to a route and import again', (name) => {
    const set = packSet(name);
    const file = readSolutionFile(packFile(`save/${name}.dac.tws`), set);
    const failures = set.levels.filter((level) => {
      const before = file.solution(level);
      const { solution, ruleset } = readRoute(writeRoute(level, before, set), level);
      return (
        startReplay(level, solution, { ruleset }).run() !== 'won' || ![0, 1].includes(before.ticks - solution.ticks)
      );
    });
    expect([set.levels.length, failures.map(({ number }) => number)]).toEqual([149, []]);
  });

  test('a route of SuperCC’s wins in its time, and a Lynx solution has its diagonals and its first push', () => {
    const set = packSet('CCLP1-lynx');
    const Moves = 'r-rrrllldrrddrrldlldrlluuuluuldllddlduudrlrddrrru-lllrrrrrrlluulruurrdrruu';
    expect(readRoute(utf8(json({ Moves })), set.levels[23])).toMatchObject({
      ruleset: 'ms',
      outcome: 'won',
      solution: { ticks: 146 },
    });
    const solution = readSolutionFile(packFile('save/CCLP1-lynx.dac.tws'), set).solution(set.levels[6]);
    const written = JSON.parse(new TextDecoder().decode(writeRoute(set.levels[6], solution, set)));
    expect([written.Moves.slice(0, 28), written['Initial Slide']]).toEqual(['l---u---u---r---↘---↘---d---', 'RIGHT']);
  });
});

describe('route files', () => {
  test('keep their conditions, with the seed’s low 31 bits', () => {
    const route = parseRoute(
      utf8(json({ Moves: 'R r↘x-', Seed: '-1', Step: 'ODD3', Rule: 'LYNX', 'Initial Slide': 'LEFT', Encode: 'UTF-8' })),
      'a',
    );
    expect(route).toEqual({ moves: 'r↘-', ruleset: 'lynx', seed: 2 ** 31 - 1, stepping: 7, slideDirection: 4 });
    expect(parseRoute(routeFile(route), 'a')).toEqual(route);
  });

  test('are Latin-1 unless they say otherwise, and a click walks Chip there', () => {
    const Moves = clickLetter(at(14, 15), at(17, 15));
    expect([Moves, clickLetter(at(14, 15), at(14, 15)), clickLetter(0, 9)]).toEqual(['Ô', '×', undefined]);
    for (const bytes of [
      Uint8Array.from(latin1(json({ Moves }))),
      utf8(`\ufeff${json({ Moves, Encode: 'UTF-8' })}\r\n`),
    ])
      expect(readRoute(bytes, levelOf(['@..E'])).outcome).toBe('won');
  });

  test.each([
    ['{', 'not a route file'],
    ['null', 'it has no Moves'],
    [json({ Seed: 'x' }), 'its Seed is not a 32-bit number'],
    [json({ Step: 'odd' }), 'its Step is "odd", and must be one of EVEN'],
    [json({ Moves: [] }), 'its Moves is not text'],
    [json({ Moves: '-'.repeat(400_001) }), 'it has more than 400,000'],
    [json({ Rule: 'LYNX' }), 'level 1 cannot be played'],
  ])('are refused by name: %#', (text, cause) =>
    expect(() => readRoute(utf8(text), levelOf(['@@']), 'a.json')).toThrow(`a.json: ${cause}`),
  );
});

test.each([
  ['ms', '@..', 'r-'],
  ['ms', '@---..', 'r--'],
  ['lynx', '@..', 'r---'],
  ['lynx', '@--..', 'r-------'],
])('under %s a whole move on %s is %s', (ruleset, row, move) => {
  expect(wholeMove(RouteRun.start(levelOf([row]), { ...START, ruleset }), 'r')).toBe(move);
});

test('seed search counts the seeds that win, or that reach a cell', () => {
  const [level, route] = [levelOf(['#~#', '@%E', '#~#']), { ...START, ruleset: 'ms', moves: 'r' }];
  const winners = Array.from({ length: 40 }, (_, seed) => seed + 5).filter(
    (seed) => playRoute(level, { ...route, seed }).outcome === 'won',
  );
  expect(winners.length % 40).not.toBe(0);
  expect(searchSeeds({ level, route, first: 5, count: 40 })).toEqual({
    tried: 40,
    found: winners.length,
    example: winners[0],
  });
  expect(searchSeeds({ level, route, first: 5, count: 40, goal: at(15, 15) }).found).toBe(40);
});

describe.each(['ms', 'lynx'])('the solver under %s', (ruleset) => {
  const solved = (level, more) => [...solve({ level, ruleset, ...START, ...more })].at(-1);

  test('finds a win that replays, and proves that none is faster', () => {
    const level = levelOf(['r#####', '@O.~RE']);
    const { best, status } = solved(level);
    // It takes seven moves, and under Lynx Chip must also wait for the splash.
    expect([status, best.ticks]).toEqual(['complete', ruleset === 'ms' ? 24 : 39]);
    expect(trySolution(level, best, ruleset)).toMatchObject({ outcome: 'won', clock: best.ticks });
    expect(solved(level, { toBeat: best.ticks })).toMatchObject({ status: 'complete', best: undefined });
    expect(solved(level, { toBeat: best.ticks + 1 }).best.ticks).toBe(best.ticks);
  });

  test('waits for a monster to work a door', () => {
    const level = levelOf(['a......+~', '#########', '@XE######'], 'a: glider east\n');
    const { best } = solved(level);
    expect([best.ticks > 24, trySolution(level, best, ruleset).outcome]).toEqual([true, 'won']);
  });

  test('proves that there is no win without the key, or in too little time', () => {
    for (const level of [levelOf(['.@.RE', '.O..#']), levelOf(['@.......E'], 'time: 1\n')])
      expect(solved(level)).toMatchObject({ status: 'complete', best: undefined });
  });
});

test.each(['ms', 'lynx'])('under %s random play never beats what the solver has proved', (ruleset) => {
  const counts = { wins: 0, proofs: 0 };
  for (let seed = 0; seed < 12; seed++) {
    const dice = new Dice(seed);
    const cells = dice
      .list(12, () => dice.pick('.....#-79<>v^0O~+XPnUad'.split('')))
      .with(0, '@')
      .with(11, 'E');
    const level = levelOf(cells.join('').match(/..../g), 'a: ball east\nd: bug north\n');
    const { best, status } = [...solve({ level, ruleset, ...START })].at(-1);
    const wins = dice.list(150, () => {
      const moves = dice.list(ruleset === 'ms' ? 24 : 48, () => dice.pick('rrddul-↘'.split(''))).join('');
      const run = RouteRun.start(level, { ...START, ruleset }).play(moves);
      return run.outcome === 'won' ? run.game.clock : Infinity;
    });
    expect([seed, status, Math.min(...wins) >= (best?.ticks ?? Infinity)]).toEqual([seed, 'complete', true]);
    expect(best && trySolution(level, best, ruleset).clock).toBe(best?.ticks);
    counts[Math.min(...wins) < Infinity ? 'wins' : 'proofs']++;
  }
  expect(Math.min(counts.wins, counts.proofs)).toBeGreaterThan(0);
});
