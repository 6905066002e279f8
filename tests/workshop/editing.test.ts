import { describe, expect, test } from 'vitest';
import { builtInLevelSet, readLevelSet, writeLevelSet, writeLevelText } from '../../src/games/tworld/index.ts';
import { limitsPassed } from '../../src/games/tworld/files/format-limits.ts';
import { builtInSet } from '../../src/games/tworld/levels/index.ts';
import { Tile } from '../../src/games/tworld/rules/tiles.ts';
import { checkLevel } from '../../src/games/tworld/workshop/checks.ts';
import {
  advance,
  blankLevel,
  historyFrom,
  redo,
  undo,
  withLevel,
  withLevels,
} from '../../src/games/tworld/workshop/edited-set.ts';
import { erase, flipToggleWalls, paint } from '../../src/games/tworld/workshop/painting.ts';
import { failingCell, monsterSteps, slidesThrough, trySolution } from '../../src/games/tworld/workshop/previews.ts';
import { copyRegion, moveRegion } from '../../src/games/tworld/workshop/regions.ts';
import { ALL_CELLS, area, box, line, outline, walk } from '../../src/games/tworld/workshop/shapes.ts';
import { tileName } from '../../src/games/tworld/workshop/tile-names.ts';
import { pathDabs, TURNS } from '../../src/games/tworld/workshop/turning.ts';
import { linkedCells, toggleWire } from '../../src/games/tworld/workshop/wiring.ts';
import { playRoute } from '../../src/games/tworld/routes/move-string.ts';
import { Dice } from '../fuzz/dice.ts';
import { lacksPacks, packFile } from '../tworld/support/outside.ts';
import { at, IRREGULAR, levelOf, parts } from './support.ts';

const stackAt = (level, cell) => [level.upper[cell], level.lower[cell]].map(tileName).join(' / ');
const mapOf = (level) =>
  writeLevelText(level)
    .split('\n\n')[1]
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((row) => row.slice(1, -1));
const BLANK = blankLevel('ABCD');

describe('drawing', () => {
  test.each([
    [[Tile.Trap, Tile.Bug], 'bug north / trap'],
    [[Tile.Bug, Tile.Trap], 'bug north / trap'],
    [[Tile.Fire, Tile.Block, Tile.Ball], 'ball north / fire'],
    [[Tile.Fire, Tile.Block, Tile.Floor], 'fire / floor'],
    [[Tile.Fire, Tile.Block, Tile.Wall], 'wall / floor'],
    [[Tile.Wall, Tile.Block], 'block / floor'],
    [[Tile.Water, Tile.RedKey], 'red key / floor'],
  ])('stacks %j as %s', (tiles, stack) => {
    expect(
      stackAt(
        tiles.reduce((level, tile) => paint(level, [[0, tile]]), BLANK),
        0,
      ),
    ).toBe(stack);
  });

  test('Chip is moved, and a layer can be drawn on alone', () => {
    const level = paint(
      paint(BLANK, [
        [3, Tile.Chip],
        [4, Tile.Chip],
      ]),
      [[4, Tile.Wall]],
      'lower',
    );
    expect([3, 4, at(15, 15)].map((cell) => stackAt(level, cell))).toEqual([
      'floor / floor',
      'Chip north / wall',
      'floor / floor',
    ]);
  });

  test('monsters join the list as they are drawn, keep their place when turned, and leave it with their tile', () => {
    const drawn = paint(
      BLANK,
      [9, 2, 5].map((cell) => [cell, Tile.Bug]),
    );
    expect(paint(drawn, [[9, Tile.Tank + 1]]).monsterCells).toEqual([9, 2, 5]);
    expect(erase(paint(drawn, [[2, Tile.CloneMachine]]), [5]).monsterCells).toEqual([9]);
  });

  test('a wire is made from either end, is cut in the same way, and goes with its tile', () => {
    const level = paint(BLANK, [
      [1, Tile.RedButton],
      [7, Tile.CloneMachine],
      [8, Tile.Trap],
    ]);
    const wired = toggleWire(level, 7, 1);
    expect(paint(wired, [[7, Tile.Ball]]).cloneWires).toEqual([{ button: 1, target: 7 }]);
    expect([toggleWire(wired, 1, 7).cloneWires, erase(wired, [1]).cloneWires, toggleWire(level, 1, 8)]).toEqual([
      [],
      [],
      undefined,
    ]);
  });

  test('a button is linked to what it works', () => {
    const level = levelOf(['+X/!anU'], 'a: tank east\n');
    expect([0, 3, 5, 6].map((x) => linkedCells(level, at(12 + x, 15)).map((cell) => cell - at(12, 15)))).toEqual([
      [1, 2],
      [4],
      [6],
      [5],
    ]);
  });

  test('shapes and fills', () => {
    expect([line(0, at(4, 2)), walk(0, at(2, 1))]).toEqual([
      [0, 33, 34, 67, 68],
      [1, 33, 34],
    ]);
    expect([box(at(3, 2), 0).length, outline(at(3, 2), 0).length]).toEqual([12, 10]);
    const level = levelOf(['..$.#.']);
    expect(['like', 'walled', 'everywhere'].map((spread) => area(level, at(13, 15), spread).length)).toEqual([2, 4, 4]);
  });

  test('a path turns force floors, gives ice its corners, and crosses itself on ice', () => {
    const path = [
      at(14, 15),
      ...[
        [16, 15],
        [16, 14],
        [15, 14],
        [15, 16],
      ].reduce((cells, [x, y]) => [...cells, ...walk(cells.at(-1) ?? at(14, 15), at(x, y))], []),
    ];
    const room = levelOf(['...', '...', '...']);
    expect(mapOf(paint(room, pathDabs(room, path, Tile.ForceNorth, 1)))).toEqual(['.v<', '>-^', '.v.']);
    expect(mapOf(paint(room, pathDabs(room, path, Tile.Ice, 1)))).toEqual(['.79', '--3', '.-.']);
  });
});

describe('regions', () => {
  const level = levelOf(['n>Ua', '7[@d'], 'a: bug east\nd: ball north\nmonsters: 17,16 17,15\n');
  const cells = box(at(14, 15), at(17, 16));

  test('turn with their tiles, wires and monster order', () => {
    const { level: turned } = moveRegion({ level, cells }, 0, 0, TURNS.right);
    const names = (x) => [14, 15, 16, 17].map((y) => tileName(turned.upper[at(x, y)]));
    expect(names(15)).toEqual(['ice corner north-east', 'thin wall north', 'Chip west', 'ball east']);
    expect(names(16)).toEqual(['brown button', 'force floor south', 'trap', 'bug south']);
    expect([turned.trapWires, turned.monsterCells]).toEqual([
      [{ button: at(16, 14), target: at(16, 16) }],
      [at(15, 17), at(16, 17)],
    ]);
  });

  test.each(Object.keys(TURNS))('every built-in level is itself again after %s four times', (name) => {
    for (const one of builtInLevelSet().levels) {
      const turned = [1, 2, 3, 4].reduce((region) => moveRegion(region, 0, 0, TURNS[name]), {
        level: one,
        cells: ALL_CELLS,
      });
      expect(parts(turned.level)).toEqual(parts(one));
    }
  });

  test('a move stops at the edge and drags wires along, and a copy has wires of its own', () => {
    expect(moveRegion({ level, cells: [at(14, 15)] }, -99, -99).level.trapWires).toEqual([
      { button: 0, target: at(16, 15) },
    ]);
    const copied = copyRegion({ level, cells }, level, -14, -15).level;
    expect(copied.trapWires).toEqual([...level.trapWires, { button: 0, target: 2 }]);
    expect(copied.monsterCells).toEqual([...level.monsterCells, 35, 3]);
    expect(copyRegion({ level, cells: [at(14, 15)] }, BLANK, 0, 0).level.trapWires).toEqual([]);
  });
});

function randomEdit(dice, set) {
  const { levels, place } = set;
  const [level, cell] = [levels[place], () => dice.below(1024)];
  const region = { level, cells: box(cell(), cell()) };
  return dice.pick([
    () =>
      withLevel(
        set,
        paint(
          level,
          line(cell(), cell()).map((one) => [one, dice.below(0x70)]),
          dice.pick(['both', 'upper', 'lower']),
        ),
      ),
    () =>
      withLevel(set, moveRegion(region, dice.below(9) - 4, dice.below(9) - 4, dice.pick(Object.values(TURNS))).level),
    () => withLevel(set, copyRegion(region, level, dice.below(9), dice.below(9)).level),
    () => withLevel(set, flipToggleWalls(erase(level, region.cells))),
    () =>
      withLevel(set, { ...level, hint: `${cell()}`, timeLimit: cell(), monsterCells: level.monsterCells.toReversed() }),
    () => withLevels(set, levels.toSpliced(place, 0, BLANK), place),
    () => withLevels(set, levels.length > 1 ? levels.toSpliced(place, 1) : levels, dice.below(levels.length)),
    () => withLevels(set, levels.toReversed(), dice.below(levels.length)),
  ])();
}

test('any edits are saved as they were made, and their undos give back the very bytes', () => {
  const files = [builtInSet(), ...Object.values(IRREGULAR), ...(lacksPacks ? [] : [packFile('data/CCLP3.dat')])];
  for (let seed = 0; seed < 5 * files.length; seed++) {
    const [dice, bytes] = [new Dice(seed), files[seed % files.length]];
    let history = historyFrom({ ...readLevelSet(bytes), place: 0 });
    for (let step = 0; step < 25; step++) history = advance(history, randomEdit(dice, history.now));
    const last = history.now;
    // Copies can make lists too long for the format, and such levels are refused.
    const levels = last.levels.filter((level) => limitsPassed(level).length === 0);
    expect(readLevelSet(writeLevelSet({ ...last, levels })).levels.map(parts)).toEqual(levels.map(parts));
    while (history.past.length > 0) history = undo(history);
    expect(writeLevelSet(history.now)).toEqual(bytes);
    while (history.future.length > 0) history = redo(history);
    expect(history.now).toBe(last);
  }
});

describe('checks', () => {
  const advice = (level, ruleset = 'ms') =>
    checkLevel(level, { ruleset, levels: [level] }).map(({ concern, text }) => `${concern}: ${text}`);

  test('a sound level is only told that it is not one of 149', () => {
    expect(advice(levelOf(['@$TnUE']))).toEqual([
      'mscc: It shows its ending only after level 144 or 149.',
      'pedantic: The original game has exactly 149 levels.',
    ]);
  });

  test.each([
    ['@', '', 'all: There is no exit'],
    ['@E', 'chips: 2\n', 'all: It asks for more chips than it has: 2, of 0'],
    ['E', '', 'all: Chip is not on the map'],
    ['@@E', '', 'lynx: Lynx needs one Chip'],
    ['aE', 'a: O on @\n', 'all: Chip is in the lower layer'],
    ['@a', 'a: 0x38\n', 'all: A tile is not meant for maps'],
    ['@nU', 'traps: 15,15>0,32\n', "all: A trap's wire has an end off the map"],
    ['@nU', 'traps: 14,15>16,15\n', 'all: A wire ends where there is no brown button'],
    ['@cC', 'clones:\n', 'all: A red button has no wire'],
    ['@E', 'monsters: 0,32\n', 'all: The monster list has an entry off the map'],
    ['@E', 'monsters: 0,0\n', 'all: The monster list has an entry with no monster'],
    ['@a', 'a: bug east\nmonsters:\n', 'ms: A monster is not in the list'],
    ['nUU@', 'traps: 14,15>16,15\n', 'pedantic: A brown button is not wired to the next trap'],
    ['nUU@', 'traps: 14,15>15,15 14,15>16,15\n', 'lynx: A brown button has several wires'],
    ['@a', 'a: r on ~\n', 'lynx: Lynx has no buried tiles'],
    ['@[', '', 'pedantic: The original Lynx game lacks the tile'],
    ['@a', 'a: r on O\n', 'mscc: It crashes when Chip steps'],
    ['@', `hint: ${'h'.repeat(128)}\n`, 'mscc: It cuts the hint'],
    [
      '@',
      `hint: ${'h'.repeat(254)}\nauthor: ${'a'.repeat(254)}\nmonsters: ${'1,1 '.repeat(9)}\n`,
      'mscc: It crashes on texts and lists',
    ],
  ])('%s %#', (row, settings, expected) => expect(advice(levelOf([row], settings)).join('\n')).toContain(expected));

  test('limits, passwords and the signature', () => {
    const level = { ...levelOf(['@E']), hint: 'h'.repeat(300) };
    expect(advice(level, 'lynx').join()).toMatch(/format: The hint has 300 characters.*ms: The set is marked for Lynx/);
    expect(
      checkLevel(level, { ruleset: 'ms', levels: [level, { ...level, number: 2 }] })
        .map(({ text }) => text)
        .join(),
    ).toContain('Level 2 has the same password');
  });

  test.skipIf(lacksPacks)('Lynx is said to refuse 48 levels of CCLP2, and pedantic Lynx 27 more', () => {
    const set = readLevelSet(packFile('data/CCLP2.dat'));
    const texts = set.levels.flatMap((level) => checkLevel(level, set).map(({ text }) => text));
    expect(
      [/^Lynx (has|needs)/, /^The original Lynx/].map((start) => texts.filter((text) => start.test(text)).length),
    ).toEqual([48, 27]);
  });
});

describe.each(['ms', 'lynx'])('previews under %s', (ruleset) => {
  test('a monster’s path goes through a teleport', () => {
    const steps = monsterSteps(levelOf(['a.0#0.#@'], 'a: ball east\n'), ruleset).map((step) =>
      step.map((cell) => (cell & 31) - 12).join('>'),
    );
    expect(steps).toEqual(expect.arrayContaining(['0>1', '4>5', '1>0']));
  });

  test('a slide is followed from each open side', () => {
    const trails = slidesThrough(levelOf(['.-9#', '##-#', '##.@']), at(15, 14), ruleset);
    expect(trails).toEqual([[at(14, 14), at(15, 14), at(16, 14), at(16, 15), at(16, 16)]]);
  });

  test('a solution fails where it leaves its old way', () => {
    const level = levelOf(['@...', '...E']);
    const moves = ['r', 'r', 'd', 'r'].map((letter) => letter.padEnd(ruleset === 'ms' ? 2 : 4, '-')).join('');
    const { solution } = playRoute(level, { ruleset, moves, seed: 0, stepping: 0, slideDirection: 1 });
    const [won, lost] = [level, paint(level, [[at(16, 15), Tile.Wall]])].map((one) =>
      trySolution(one, solution, ruleset),
    );
    expect([won.outcome, lost.outcome, failingCell(lost, won.trail), failingCell(lost)]).toEqual([
      'won',
      'lost',
      at(15, 15),
      at(16, 16),
    ]);
  });
});
