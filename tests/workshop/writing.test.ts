import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src/games/tworld/files/record-writer.ts';
import {
  builtInLevelSet,
  readLevelSet,
  readLevelText,
  writeLevelSet,
  writeLevelText,
} from '../../src/games/tworld/index.ts';
import { builtInSet } from '../../src/games/tworld/levels/index.ts';
import { lacksPacks, packFile } from '../tworld/support/outside.ts';
import { IRREGULAR, levelOf, parts } from './support.ts';

const edited = (bytes, changes) => {
  const set = readLevelSet(bytes);
  return readLevelSet(writeLevelSet({ ...set, levels: set.levels.with(0, { ...set.levels[0], ...changes }) }));
};

describe.skipIf(lacksPacks).each(['CCLP1', 'CCLP2', 'CCLP3', 'CCLXP2'])('%s', (name) => {
  test('is written back byte for byte, even from nothing but its levels’ parts, and even by way of text', () => {
    const bytes = packFile(`data/${name}.dat`);
    const set = readLevelSet(bytes);
    expect(writeLevelSet(set)).toEqual(bytes);
    expect(writeLevelSet({ ...set, levels: set.levels.map(parts) })).toEqual(bytes);
    const levels = set.levels.map((level) => ({ ...readLevelText(writeLevelText(level)), number: level.number }));
    expect(writeLevelSet({ ...set, levels })).toEqual(bytes);
  });
});

describe('writeLevelSet', () => {
  test.each([...Object.entries(IRREGULAR), ['runs of two', builtInSet()]])('keeps a file with %s', (_, bytes) => {
    const before = readLevelSet(bytes);
    expect(writeLevelSet(before)).toEqual(bytes);
    const after = edited(bytes, { title: 'Café – €' });
    expect(after.levels.map(parts)).toEqual(
      before.levels.map(parts).with(0, { ...parts(before.levels[0]), title: 'Café – €' }),
    );
    expect(after.unread).toEqual(before.unread);
    expect(partsOf(after.levels[0].record).upper).toEqual(partsOf(before.levels[0].record).upper);
  });

  test('an edited level keeps its unknown fields, their order, and the bytes of the entries that stay', () => {
    const [old] = readLevelSet(IRREGULAR.fields).levels;
    const changes = {
      timeLimit: 9,
      password: 'WXYZ',
      author: 'Ann',
      trapWires: old.trapWires.toReversed(),
      monsterCells: [...old.monsterCells, 33],
    };
    const [level] = edited(IRREGULAR.fields, changes).levels;
    expect(parts(level)).toEqual({ ...parts(old), ...changes });
    const { fields, tail } = partsOf(level.record);
    expect(fields.map(({ type }) => type)).toEqual([3, 6, 7, 77, 1, 8, 7, 5, 4, 10, 9]);
    expect(fields.slice(3, 6).map(({ bytes }) => bytes)).toEqual([
      [1, 2, 3],
      [9, 0],
      [87, 88, 89, 90, 0],
    ]);
    expect(fields[8].bytes.slice(10)).toEqual([1, 7, 0, 0, 40, 0, 2, 0, 5, 6]);
    expect([fields[9].bytes, tail]).toEqual([[9, 9, 50, 1, 3, 3, 1, 1], [99]]);
  });

  test('an emptied hint does not bring back an earlier field', () => {
    expect(edited(IRREGULAR.fields, { hint: '' }).levels[0].hint).toBe('');
  });

  const wires = (count) => Array.from({ length: count }, (_, button) => ({ button, target: 99 }));

  test('holds the most that the format can', () => {
    const most = {
      hint: 'h'.repeat(254),
      trapWires: wires(25),
      cloneWires: wires(31),
      monsterCells: Array(127).fill(5),
      timeLimit: 65_535,
    };
    expect(edited(builtInSet(), most).levels[0]).toMatchObject(most);
  });

  test.each([
    [{ hint: 'h'.repeat(300) }, 'the hint has 300 characters, and a .dat file holds 254'],
    [{ author: 'Łukasz' }, 'the author has "Ł"'],
    [{ title: 'a\0b' }, 'the title has "\\u0000"'],
    [{ password: 'ABC' }, 'the password must be four letters'],
    [{ password: 'ABC\x99' }, 'the password must be four letters'],
    [{ trapWires: wires(26) }, 'there are 26 trap wires'],
    [{ cloneWires: wires(32) }, 'there are 32 clone wires'],
    [{ monsterCells: Array(128).fill(5) }, 'there are 128 listed monsters'],
    [{ chipsRequired: 65_536 }, 'the count of chips must be'],
  ])('refuses what it would have to cut: %#', (changes, cause) => {
    expect(() => edited(builtInSet(), changes)).toThrow(`level 1: ${cause}`);
  });
});

describe('level text', () => {
  const maps = import.meta.glob('../../src/games/tworld/levels/maps/*.txt', {
    query: '?raw',
    import: 'default',
    eager: true,
  });

  test('the built-in maps read as the game compiles them, and are written so that they read the same', () => {
    const levels = Object.keys(maps)
      .toSorted()
      .map((path, place) => ({ ...readLevelText(maps[path]), number: place + 1 }));
    expect(levels.map(parts)).toEqual(builtInLevelSet().levels.map(parts));
    for (const level of levels)
      expect(readLevelText(writeLevelText(level)).record.slice(2)).toEqual(level.record.slice(2));
  });

  test('a small level is written small, with only the settings that it needs', () => {
    const text = 'title: Trial\npassword: ABCD\nA: bug east\n\n######\n#@$AE#\n######\n';
    expect(writeLevelText(readLevelText(text))).toBe(text);
  });

  test('any text, tiles and lists come back', () => {
    const upper = Uint8Array.from({ length: 1024 }, (_, cell) => cell);
    const words = { title: ' "x" ', author: '"Firefly"', hint: 'one\r\ntwo: #' };
    const level = {
      ...levelOf(['@']),
      ...words,
      upper,
      lower: upper.map((_, cell) => cell >> 2),
      monsterCells: [1030, 4],
    };
    expect(parts(readLevelText(writeLevelText(level)))).toEqual(parts(level));
  });

  test('a file as editors save it reads like a clean one', () => {
    const saved = '\ufeff\r\nTitle:Trial \r\npassword :\tABCD\r\n \r\n\r\n  @.E \r\n\r\n';
    expect(readLevelText(saved)).toEqual(levelOf(['@.E']));
    expect(levelOf(['@'], 'author: Zoe\u0308\n').author).toBe('Zoë');
  });

  test.each([
    ['title: A\npassword: ABCD\n\n@Q', 'a.txt:4: unknown character "Q"'],
    ['title: A\npassword: ABCD\ntraps: 1,2\n\n@', 'a.txt:3: traps must be a list'],
    ['title: A\n\n@', 'a.txt:1: no password'],
    ['title: A\npassword: ABCDE\n\n@', 'a.txt: the password must be four letters'],
    ['', 'a.txt:1: an empty line and a map must follow'],
  ])('refuses %j', (text, message) => expect(() => readLevelText(text, 'a.txt')).toThrow(message));
});
