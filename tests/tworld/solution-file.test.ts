import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeMoves, encodeMoves } from '../../src/games/tworld/files/move-encoding.ts';
import {
  clickCode,
  newSolutionFile,
  readLevelSet,
  readSolutionFile,
  type Solution,
} from '../../src/games/tworld/index.ts';
import {
  datFile,
  EAST,
  levelRecord,
  nameRecord,
  NORTH,
  passwordRecord,
  solutionRecord,
  SOUTH,
  twsFile,
  u32,
  WEST,
} from './support/files.ts';

const set = readLevelSet(datFile([1, 2, 3].map((number) => levelRecord({ number }))), 'A.dat');
const [one, two, three] = set.levels;
const movesOf = (...pairs: number[][]) => pairs.map(([tick, code]) => ({ tick, code }));
const WIN: Solution = { seed: 0, stepping: 0, slideDirection: NORTH, ticks: 4, moves: movesOf([0, EAST], [4, EAST]) };
const read = (bytes: Uint8Array) => readSolutionFile(bytes, set, 'A.tws');

describe('moves', () => {
  test.each([
    [
      [0x0d, 0x3c, 0x66, 0x03, 0x73, 0x1b],
      movesOf([0, EAST], [4, EAST], [8, EAST], [12, NORTH], [40, WEST], [41, clickCode(4, 1)]),
    ],
    [[0xfd], movesOf([7, SOUTH | EAST])],
    [[0x0b, 0x00, 0x01, 0x00], movesOf([2048, SOUTH])],
    [[0x7b, 0x00, 0x00, 0x02], movesOf([2048, NORTH | WEST])],
    [[0x9f, 0x18, 0x00, 0x00, 0x01], movesOf([2 ** 18, 196])],
  ])('are read and written in the forms that Tile World uses (%#)', (bytes, moves) => {
    expect(decodeMoves(Uint8Array.from(bytes))).toEqual(moves);
    expect([...encodeMoves(moves)]).toEqual(bytes);
  });

  test('ignore junk above 23 bits of time', () => {
    expect(decodeMoves(Uint8Array.from([0xaf, 0, 0, 0xf0]))).toEqual(movesOf([5, EAST]));
  });

  test('come back as they were written', () => {
    const gap = fc.oneof(fc.constant(3), fc.nat(9), fc.constantFrom(1023, 1024, 2047, 2048, 2 ** 18 - 1, 2 ** 18));
    const code = fc.oneof(fc.constantFrom(1, 2, 4, 8), fc.constantFrom(3, 6, 9, 12), fc.integer({ min: 16, max: 376 }));
    const property = fc.property(fc.array(fc.tuple(gap, code), { maxLength: 30 }), (steps) => {
      let tick = -1;
      const moves = steps.map((step) => ({ tick: (tick += step[0] + 1), code: step[1] }));
      expect(decodeMoves(encodeMoves(moves))).toEqual(moves);
    });
    fc.assert(property, { seed: 1990, numRuns: 1000 });
  });

  test.each([
    [[0x0d, 0x02], 'its last move is cut off'],
    [[0xb3, 0x00], 'it holds the unknown move 5'],
    [Array(400_000).fill(0), 'it is over the limit of a million moves'],
  ])('that cannot be played still give their time (%#)', (moves, cause) => {
    const file = read(twsFile([solutionRecord(2, { moves })]));
    expect(file.ticks(two)).toBe(4);
    expect(() => file.solution(two)).toThrow(`A.tws: the solution for level 2 cannot be played: ${cause}`);
  });
});

describe('reading', () => {
  test('gives solutions, passwords and neither', () => {
    const file = read(twsFile([nameRecord('A.dat'), solutionRecord(1), passwordRecord(2)]));
    expect(set.levels.map((level) => [file.isUnlocked(level), file.solution(level)])).toEqual([
      [true, WIN],
      [true, undefined],
      [false, undefined],
    ]);
    expect(file.warnings).toEqual([]);
  });

  test('takes the starting conditions from their bits, and ignores the others', () => {
    const record = solutionRecord(1).toSpliced(6, 6, 0x83, 0b11_101_010, ...u32(0xfedc_ba98));
    expect(read(twsFile([record])).solution(one)).toMatchObject({
      slideDirection: SOUTH,
      stepping: 5,
      seed: 0xfedc_ba98,
    });
  });

  test('lets a later record replace an earlier, and loses nothing to padding', () => {
    const file = read(twsFile([solutionRecord(1), passwordRecord(1), solutionRecord(2), []]));
    expect([file.ticks(one), file.ticks(two)]).toEqual([undefined, 4]);
  });

  test('follows a level that has moved, and uses a file saved under another name, with warnings', () => {
    const file = read(twsFile([nameRecord('public_A.dac'), solutionRecord(7, { password: three.password })]));
    expect(file.ticks(three)).toBe(4);
    expect(file.warnings).toEqual([
      'A.tws: was saved for the set public_A.dac, and is used for A.dat',
      'A.tws: level 7 (P003) has moved, and is now level 3',
    ]);
  });

  test('does not guess between levels with one password', () => {
    const twins = readLevelSet(datFile([1, 2].map((number) => levelRecord({ number, password: 'SAME' }))));
    const records = [solutionRecord(2, { password: 'SAME' }), solutionRecord(9, { password: 'SAME', ticks: 9 })];
    const file = readSolutionFile(twsFile(records), twins);
    expect(twins.levels.map((level) => file.ticks(level))).toEqual([undefined, 4]);
  });

  test.each([
    [new Uint8Array(0), 'not a solution file'],
    [twsFile([]).with(7, 3), 'the file ends inside its header'],
    [twsFile([]).with(4, 3), 'holds solutions for an unknown ruleset (3)'],
    [twsFile([], 'lynx'), 'holds Lynx solutions, but A.dat is played under the MS rules'],
    [twsFile([], 'ms', Array(600_000).fill(0)), 'over the limit of 131072 records'],
    [new Uint8Array(16 * 2 ** 20 + 1), 'larger than the 16 MB limit'],
  ])('refuses what it does not understand, so that there is nothing to save over it (%#)', (bytes, cause) => {
    expect(() => read(bytes)).toThrow(`A.tws: ${cause}`);
  });
});

describe('writing', () => {
  test('a new file has the name, then the levels in order', () => {
    const file = newSolutionFile(set);
    file.unlock(three);
    file.store(one, WIN);
    file.unlock(one);
    file.store(two, { ...WIN, moves: [] });
    expect(file.toBytes()).toEqual(
      twsFile([nameRecord('A.dat'), solutionRecord(1), passwordRecord(2), passwordRecord(3)]),
    );
  });

  test('keeps the starting conditions and the last level', () => {
    const file = newSolutionFile(set);
    const solution = { ...WIN, seed: 0xffff_fffe, stepping: 7, slideDirection: EAST };
    file.store(two, solution);
    file.lastLevel = 258;
    const again = read(file.toBytes());
    expect([again.solution(two), again.lastLevel]).toEqual([solution, 258]);
  });

  test('removing a solution keeps the password, and brings back no older solution', () => {
    const file = read(twsFile([solutionRecord(1, { ticks: 9 }), solutionRecord(1)]));
    file.remove(one);
    const again = read(file.toBytes());
    expect([again.isUnlocked(one), again.ticks(one)]).toEqual([true, undefined]);
  });

  test.each([
    ['an end marker', [...u32(0xffff_ffff), 1, 2, 3], false],
    ['an impossible length', [...u32(7), ...Array(30).fill(1)], true],
    ['a record that claims 4 GB', [...u32(0xffff_fff0), 1], true],
    ['half a length', [6, 0], true],
  ])('leaves alone what was not changed, matched or understood, such as %s', (_, rest, isDamaged) => {
    const longForm = solutionRecord(3, { moves: [0x0f, 0, 0, 0, 0x6f, 0, 0, 0] }).with(6, 0x83);
    const withExtraHeader = (bytes: Uint8Array) => Uint8Array.from([...bytes].toSpliced(7, 1, 2, 0xab, 0xcd));
    const fileWith = (...middle: number[][]) =>
      withExtraHeader(twsFile([nameRecord('Other.dac'), solutionRecord(44), [], ...middle, longForm], 'ms', rest));

    const file = read(fileWith(passwordRecord(1)));
    file.store(one, WIN);
    file.unlock(two);
    expect(file.toBytes()).toEqual(fileWith(solutionRecord(1), passwordRecord(2)));
    expect(file.isDamaged).toBe(isDamaged);
  });

  test('gives back any file that was read, and a solution added to it', () => {
    const sound = twsFile([nameRecord('A.dat'), solutionRecord(1), passwordRecord(2), solutionRecord(3)]);
    const spoils = fc.array(fc.tuple(fc.integer({ min: 8, max: sound.length - 1 }), fc.nat(255)));
    const property = fc.property(spoils, fc.nat(20), (changes, cut) => {
      const bytes = changes.reduce((spoiled, [at, byte]) => spoiled.with(at, byte), sound).slice(0, sound.length - cut);
      const file = read(bytes);
      expect(file.toBytes()).toEqual(bytes);
      file.store(two, WIN);
      expect(read(file.toBytes()).solution(two)).toEqual(WIN);
    });
    fc.assert(property, { seed: 1990, numRuns: 1000 });
  });

  test('refuses moves that the format would garble, and keeps the old solution', () => {
    const file = read(twsFile([solutionRecord(1)]));
    expect(() => file.store(one, { ...WIN, moves: movesOf([4, EAST], [4, WEST]) })).toThrow('move 2');
    expect(file.solution(one)).toEqual(WIN);
  });
});
