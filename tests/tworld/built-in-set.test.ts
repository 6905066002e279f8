import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  type Game,
  type GameOptions,
  type Level,
  newSolutionFile,
  type Outcome,
  readLevelSet,
  readStory,
  type Ruleset,
  startLevel,
} from '../../src/games/tworld/index.ts';
import { builtInSet } from '../../src/games/tworld/levels/index.ts';
import { secondSet, SOLUTIONS as SECOND_SOLUTIONS, STORY } from '../../src/games/tworld/levels/second/index.ts';
import { solve as solveBuiltIn, SOLUTIONS } from '../../src/games/tworld/levels/solutions.ts';
import { TICKS_PER_SECOND } from '../../src/games/tworld/rules/level.ts';
import { figureKind, isFigure, Tile } from '../../src/games/tworld/rules/tiles.ts';
import { checkLevel } from '../../src/games/tworld/workshop/checks.ts';
import { lacksTworld, runTworld, scratchFolder } from './support/outside.ts';

const RULESETS: Ruleset[] = ['ms', 'lynx'];
/** Pedantic Lynx has no thin walls on the north or west side. */
const NOT_PEDANTIC = 'Wall to Wall';

const SETS = [
  { name: 'Overscan', bytes: builtInSet(), solutions: SOLUTIONS, digest: '2362b65b681f8de7' },
  { name: 'Overscan2', bytes: secondSet(), solutions: SECOND_SOLUTIONS, digest: '45233cf72684b004' },
].map((entry) => ({ ...entry, set: readLevelSet(entry.bytes, `${entry.name}.dat`) }));
const [first, second] = SETS.map(({ set }) => set);
const scratch = scratchFolder();

function wait(game: Game, ticks: number): Outcome {
  let outcome: Outcome = 'playing';
  for (let tick = 0; tick < ticks; tick++) outcome = game.tick();
  return outcome;
}

test('no two levels have the same title, password or idea', () => {
  const levels = [...first.levels, ...second.levels];
  const passwords = levels.map((level) => level.password);
  const ideas = SETS.flatMap(({ solutions }) => Object.values(solutions)).map((text) => /^idea: (.+)/.exec(text)![1]);
  expect([levels.map((level) => level.title), passwords, ideas].map((all) => new Set(all).size)).toEqual([60, 60, 60]);
  expect(passwords.filter((password) => !/^[A-Z]{4}$/.test(password))).toEqual([]);
});

test('the first set uses every ordinary tile and creature', () => {
  const tiles = first.levels.flatMap((level) => [...level.upper, ...level.lower]);
  const used = new Set<number>(tiles.map((tile) => (isFigure(tile) ? figureKind(tile) : tile)));
  const ordinary = Array.from({ length: Tile.Chip }, (_, tile) => tile).filter(
    (tile) => tile !== Tile.Unused && (tile <= Tile.ForceRandom || tile >= Tile.Bug),
  );
  expect(ordinary.filter((tile) => !used.has(isFigure(tile) ? figureKind(tile) : tile))).toEqual([]);
  expect(tiles.some((tile) => isFigure(tile) && figureKind(tile) === Tile.Block)).toBe(true);
});

test("the Workshop finds nothing wrong with the second set's levels", () => {
  const findings = second.levels.flatMap((level) => checkLevel(level, second).map(({ text }) => text));
  // The original game wants a set of 149 levels.
  expect(findings.filter((text) => !text.includes('149'))).toEqual([]);
});

test("the second set's story runs from its first level to its last, in paragraphs that any screen can wrap", () => {
  const { levels } = readStory(new TextEncoder().encode(STORY), 'Overscan2.ccx');
  const pages = [...levels.values()].flatMap(({ prologue, epilogue }) => [...prologue, ...epilogue]);
  expect([levels.get(1).prologue.length, levels.get(30).epilogue.length]).toEqual([2, 2]);
  expect(pages.filter((page) => /\s\s|[\n<]/.test(page))).toEqual([]);
});

test('the second set hides nothing under a block, and has no unseen wall and nothing random', () => {
  const unfair = [Tile.InvisibleWall, Tile.HiddenWall, Tile.ForceRandom, Tile.Walker, Tile.Blob];
  const needsLuck = (tile, under) =>
    unfair.includes(isFigure(tile) ? figureKind(tile) : tile) || (tile === Tile.Block && under !== Tile.Floor);
  const titlesIn = ({ levels }) =>
    levels.filter(({ upper, lower }) => upper.some((tile, at) => needsLuck(tile, lower[at]))).map(({ title }) => title);
  expect(titlesIn(first)).toContain(NOT_PEDANTIC);
  expect(titlesIn(second)).toEqual([]);
});

describe.each(SETS)('$name', ({ name, bytes, solutions, digest, set }) => {
  function solve(level: Level, { ruleset, pedantic }: GameOptions): { game: Game; outcome: Outcome } {
    return solveBuiltIn(level, ruleset, pedantic, solutions).timeline.state;
  }

  describe('the set', () => {
    test('is a sound MS file of 30 levels', () => {
      expect(set).toMatchObject({ ruleset: 'ms', warnings: [] });
      expect(set.levels.map((level) => level.number)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
      expect(Object.keys(solutions)).toHaveLength(30);
    });

    test('keeps its bytes, on which saved solutions and replays depend', () => {
      expect(createHash('sha256').update(bytes).digest('hex').slice(0, 16)).toBe(digest);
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
      const folder = join(scratch, name + ruleset);
      const file = newSolutionFile({ ...set, name: 'Overscan.dac', ruleset });
      for (const level of set.levels) file.store(level, solve(level, { ruleset }).game.recording());
      mkdirSync(folder);
      writeFileSync(join(folder, 'Overscan.dat'), bytes);
      writeFileSync(join(folder, 'Overscan.dac'), `file=Overscan.dat\nruleset=${ruleset}\n`);
      writeFileSync(join(scratch, 'Overscan.dac.tws'), file.toBytes());
      expect(runTworld(['-L', '.', '-D', '.', '-S', scratch, '-b', 'Overscan.dac'], folder)).toEqual({
        status: 0,
        stdout: '  Valid solutions:  30\nInvalid solutions:   0\n',
        stderr: '',
      });
    });
  });

  test.each(set.levels.filter((level) => level.title !== NOT_PEDANTIC))(
    '$title is won under pedantic Lynx',
    (level) => {
      expect(solve(level, { ruleset: 'lynx', pedantic: true }).outcome).toBe('won');
    },
  );
});
