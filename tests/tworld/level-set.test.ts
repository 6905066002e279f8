import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevelSet } from '../../src/games/tworld/index.ts';
import { datFile, field, latin1, levelFrom, levelRecord, u16 } from './support/files.ts';

const numbers = (bytes: Uint8Array): number[] => readLevelSet(bytes).levels.map(({ number }) => number);

test('a set has its name, ruleset and levels in file order', () => {
  const bytes = datFile([levelRecord({ number: 9 }), levelRecord({ number: 2 })], 'lynx');
  expect(readLevelSet(bytes, 'sets/Two.ccl')).toMatchObject({ name: 'Two.ccl', ruleset: 'lynx', warnings: [] });
  expect(numbers(bytes)).toEqual([9, 2]);
});

test('a set does not change with the bytes that it was read from', () => {
  const bytes = Buffer.from(datFile([levelRecord()]));
  const [level] = readLevelSet(bytes).levels;
  bytes.fill(0);
  expect([...level.record]).toEqual(levelRecord());
});

describe('fields', () => {
  test('text is Windows-1252, and ends at its first zero', () => {
    const fields = [...field(7, latin1('One\ntwo\0junk')), ...field(9, latin1('Ren\xe9e'))];
    expect(levelFrom({ title: '\x93Caf\xe9\x94 \x80', fields })).toMatchObject({
      title: '“Café” €',
      hint: 'One\ntwo',
      author: 'Renée',
    });
  });

  test('time and chips override the header unless they are too short, and a later field replaces an earlier', () => {
    const fields = [...field(1, u16(5)), ...field(1, u16(300)), ...field(2, [7]), ...field(3, latin1('Later'))];
    expect(levelFrom({ fields })).toMatchObject({ timeLimit: 300, chipsRequired: 0, title: 'Later' });
  });

  test('positions use their low bytes, never wrap into the next row, and ignore bytes left over', () => {
    const fields = [
      ...field(4, [0x101, 2, 40, 1, 0].flatMap(u16)),
      ...field(5, [...[1, 33, 3, 4].flatMap(u16), 9]),
      ...field(10, [31, 31, 32, 0, 5]),
    ];
    expect(levelFrom({ fields })).toMatchObject({
      trapWires: [{ button: 65, target: 1024 }],
      cloneWires: [{ button: 1057, target: 131 }],
      monsterCells: [1023, 1024],
    });
  });

  test('one that overruns the record is cut to fit', () => {
    expect(levelFrom({ fields: [7, 200, ...latin1('Cut')] }).hint).toBe('Cut');
  });
});

describe('a damaged level', () => {
  test.each([
    [levelRecord({ number: 2, password: '' }), 'it has no password'],
    [levelRecord({ number: 2, password: 'ABCDE' }), 'its password has the length 5 instead of 4'],
    [levelRecord({ number: 2 }).slice(0, 9), 'its record has only 9 bytes'],
    [levelRecord({ number: 2 }).slice(0, 14), 'its upper layer runs past the end of its record'],
    [levelRecord({ number: 2 }).slice(0, 34), 'its lower layer runs past the end of its record'],
  ])('is left out by number and cause, and the rest load (%#)', (record, cause) => {
    const bytes = datFile([levelRecord({ number: 1 }), record, levelRecord({ number: 3 })]);
    expect(readLevelSet(bytes, 'A.dat').warnings).toEqual([`A.dat: level 2 is left out: ${cause}`]);
    expect(numbers(bytes)).toEqual([1, 3]);
  });

  test('stays listed if it can be read but not played', () => {
    const { levels, warnings } = readLevelSet(datFile([levelRecord({ number: 0 })]), 'A.dat');
    expect([levels.length, warnings]).toEqual([1, ['A.dat: level 0 cannot be played: level numbers start at 1']]);
  });

  test('has floor where a layer is short, and no more than 1024 cells where it is long', () => {
    const record = levelRecord({ upper: [1, 0xff, 0, 9, 0xff, 2, 3], lower: Array(5).fill([0xff, 255, 4]).flat() });
    const { levels, warnings } = readLevelSet(datFile([record]), 'A.dat');
    expect([...levels[0].upper]).toEqual([1, 3, 3, ...Array(1021).fill(0)]);
    expect([...levels[0].lower]).toEqual(Array(1024).fill(4));
    expect(warnings).toEqual(['A.dat: level 1: its upper layer has only 3 of 1024 cells, so the rest are floor']);
  });
});

describe('a damaged file', () => {
  const two = [levelRecord({ number: 1 }), levelRecord({ number: 2 })];

  test('gives the levels before its end, and makes up none', () => {
    expect(readLevelSet(datFile(two, 'ms', 5), 'A.dat').warnings).toEqual([
      'A.dat: the file ends after 2 of its 5 levels',
    ]);
    expect(numbers(datFile(two, 'ms', 5))).toEqual([1, 2]);
    expect(readLevelSet(datFile(two).slice(0, -1)).warnings[0]).toContain(
      'level 2 is left out: the file ends inside it',
    );
    expect(numbers(datFile(two, 'ms', 1))).toEqual([1]);
  });

  test.each([
    [new Uint8Array(0), 'not a level file'],
    [datFile(two).slice(0, 5), 'the file ends inside its header'],
    [datFile(two).with(2, 3), 'a PGChip set (ruleset 3)'],
    [datFile(two).with(2, 4), 'for an unknown ruleset (0004)'],
    [datFile([]), 'holds no levels'],
    [new Uint8Array(16 * 2 ** 20 + 1), 'larger than the 16 MB limit'],
  ])('is refused by name and cause (%#)', (bytes, cause) => {
    expect(() => readLevelSet(bytes, 'A.dat')).toThrow(`A.dat: ${cause}`);
  });

  test('gives whole levels or an error that names it, whichever bytes are spoiled', () => {
    const sound = datFile(two);
    const spoils = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 1 });
    const attempt = (bytes: Uint8Array): boolean => {
      try {
        return readLevelSet(bytes, 'A.dat').levels.every(
          (level) => level.upper.length === 1024 && level.password.length === 4,
        );
      } catch (error) {
        return (error as Error).message.startsWith('A.dat: ');
      }
    };
    const property = fc.property(spoils, (changes) => {
      expect(attempt(changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), sound))).toBe(true);
    });
    fc.assert(property, { seed: 1990, numRuns: 2000 });
  });
});
