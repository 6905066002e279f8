import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  type Game,
  type GameOptions,
  type Level,
  newSolutionFile,
  type Outcome,
  readLevelSet,
  type Ruleset,
  startLevel,
} from '../../src/games/tworld/index.ts';
import { builtInSet } from '../../src/games/tworld/levels/index.ts';
import { solve as solveBuiltIn } from '../../src/games/tworld/levels/solutions.ts';
import { TICKS_PER_SECOND } from '../../src/games/tworld/rules/level.ts';
import { figureKind, isFigure, Tile } from '../../src/games/tworld/rules/tiles.ts';
import { lacksTworld, runTworld, scratchFolder } from './support/outside.ts';

const RULESETS: Ruleset[] = ['ms', 'lynx'];
const SOLUTIONS = join(import.meta.dirname, '../../src/games/tworld/levels/solutions');
/** Pedantic Lynx has no thin walls on the north or west side. */
const NOT_PEDANTIC = 'Wall to Wall';

const set = readLevelSet(builtInSet(), 'Overscan.dat');
const solutionNames = readdirSync(SOLUTIONS).toSorted();
const scratch = scratchFolder();

function wait(game: Game, ticks: number): Outcome {
  let outcome: Outcome = 'playing';
  for (let tick = 0; tick < ticks; tick++) outcome = game.tick();
  return outcome;
}

function solve(level: Level, { ruleset, pedantic }: GameOptions): { game: Game; outcome: Outcome } {
  return solveBuiltIn(level, ruleset, pedantic).timeline.state;
}

describe('the set', () => {
  test('is a sound MS file of 30 levels', () => {
    expect(set).toMatchObject({ ruleset: 'ms', warnings: [] });
    expect(set.levels.map((level) => level.number)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
    expect(solutionNames).toHaveLength(30);
  });

  test('has no title or password twice', () => {
    const passwords = set.levels.map((level) => level.password);
    expect(new Set(set.levels.map((level) => level.title)).size).toBe(30);
    expect(new Set(passwords).size).toBe(30);
    expect(passwords.filter((password) => !/^[A-Z]{4}$/.test(password))).toEqual([]);
  });

  test('uses every ordinary tile and creature', () => {
    const tiles = set.levels.flatMap((level) => [...level.upper, ...level.lower]);
    const used = new Set<number>(tiles.map((tile) => (isFigure(tile) ? figureKind(tile) : tile)));
    const ordinary = Array.from({ length: Tile.Chip }, (_, tile) => tile).filter(
      (tile) => tile !== Tile.Unused && (tile <= Tile.ForceRandom || tile >= Tile.Bug),
    );
    expect(ordinary.filter((tile) => !used.has(isFigure(tile) ? figureKind(tile) : tile))).toEqual([]);
    expect(tiles.some((tile) => isFigure(tile) && figureKind(tile) === Tile.Block)).toBe(true);
  });

  test('has a hint, and a place to read it, in every level', () => {
    expect(set.levels.filter((level) => !level.hint || !level.upper.includes(Tile.Hint))).toEqual([]);
  });
});

describe.each(RULESETS)('under %s', (ruleset) => {
  test.each(set.levels)('$title is won with most of its time left', (level) => {
    const { game, outcome } = solve(level, { ruleset });
    expect(outcome).toBe('won');
    expect((3 * game.clock) / TICKS_PER_SECOND + 60).toBeLessThan(level.timeLimit || Infinity);
  });

  test.each(set.levels)('$title is neither won nor lost by standing still', (level) => {
    const ticks = (level.timeLimit || 300) * TICKS_PER_SECOND - 1;
    expect(wait(startLevel(level, { ruleset }), ticks)).toBe('playing');
  });

  test.skipIf(lacksTworld)("Debian's tworld accepts every solution", () => {
    const folder = join(scratch, ruleset);
    const file = newSolutionFile({ ...set, name: 'Overscan.dac', ruleset });
    for (const level of set.levels) file.store(level, solve(level, { ruleset }).game.recording());
    mkdirSync(folder);
    writeFileSync(join(folder, 'Overscan.dat'), builtInSet());
    writeFileSync(join(folder, 'Overscan.dac'), `file=Overscan.dat\nruleset=${ruleset}\n`);
    writeFileSync(join(scratch, 'Overscan.dac.tws'), file.toBytes());
    expect(runTworld(['-L', '.', '-D', '.', '-S', scratch, '-b', 'Overscan.dac'], folder)).toEqual({
      status: 0,
      stdout: '  Valid solutions:  30\nInvalid solutions:   0\n',
      stderr: '',
    });
  });
});

test.each(set.levels.filter((level) => level.title !== NOT_PEDANTIC))('$title is won under pedantic Lynx', (level) => {
  expect(solve(level, { ruleset: 'lynx', pedantic: true }).outcome).toBe('won');
});
