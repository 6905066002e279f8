import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { readOptions } from '../../src/games/columns/options.ts';
import { parseCommandLine, splitWords } from '../../src/games/tworld/command-line.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';

test.each([
  [columns, '/G  /S', '/G  /S'],
  [columns, '/g/c1/s', '/g /s'],
  [columns, 'columns -C = 2 /M', 'columns /M'],
  [tileWorld, 'tworld -pn3 "My Set.dat" 12', 'tworld -pn3 "My Set.dat" 12'],
  [tileWorld, '-pS elsewhere "My Set.dat" 12 other.tws', '-p "My Set.dat" 12'],
  [tileWorld, '--levelset-dir=x -n 3 -Ddata A.dac', '-n 3 A.dac'],
])('%#: a link keeps only what is safe', (game, args, safe) => {
  expect(game.safeArgs(args)).toBe(safe);
});

const lineOf = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 12 }).map((all) => all.join(''));
const MANY_RUNS = { seed: 1990, numRuns: 5000 };

/** What a command line asks for, or nothing if it is refused. */
function attempt(read) {
  try {
    return read();
  } catch {
    return {};
  }
}

test('no spelling of /C gets through', () => {
  const cut = (args) => attempt(() => readOptions(columns.safeArgs(args))).cut;
  fc.assert(
    fc.property(lineOf('/c', '-C', '1', '0', ' ', '=', '/g', 'columns'), (args) => {
      expect(cut(args)).toBeUndefined();
    }),
    MANY_RUNS,
  );
});

test('no spelling of a directory or a solution file gets through', () => {
  const parts = ['-S', '-p', '--', '-L', ' ', ' ', ' ', 'a', '7', '"', "'", '-n'];
  fc.assert(
    fc.property(lineOf(...parts), (args) => {
      const { directories = {}, solutionFile } = attempt(() => parseCommandLine(splitWords(tileWorld.safeArgs(args))));
      expect([directories, solutionFile]).toEqual([{}, undefined]);
    }),
    MANY_RUNS,
  );
});
