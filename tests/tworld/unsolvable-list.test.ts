import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readUnsolvableList } from '../../src/games/tworld/index.ts';
import { levelFrom, utf8 } from './support/files.ts';
import { lacksPacks, lacksTworld, packSet, TWORLD_FILES } from './support/outside.ts';

// The check value of CRC-32/BZIP2 is that of these nine bytes.
const level = { ...levelFrom({ number: 12 }), record: utf8('123456789') };
const read = (...texts: string[]) =>
  readUnsolvableList(texts.map((text) => ({ name: 'unslist.txt', bytes: utf8(text) })));

test.each([
  ['[A.dat]\n012: 0009 FC891918: no exit: really', 'no exit: really'],
  ['[A.dat]\n12: 0009 00000000: older\n12:0009FC891918', ''],
  ['\ufeff# Mine\r\n  [ a.DAT ] \r\n\r\n 12 : 0009 fc891918 : no exit \r\n', 'no exit'],
  ['[B.dat]\n12: 0009 FC891918', undefined],
  ['[A.dat]\n13: 0009 FC891918', undefined],
  ['[A.dat]\n12: 0008 FC891918', undefined],
  ['[A.dat]\n12: 0009 FC891919', undefined],
])('a level is listed when set, number, length and hash agree: %j', (text, reason) => {
  const list = read(text);
  expect([list.reason('A.dat', level), list.warnings]).toEqual([reason, []]);
});

test("the player's list can withdraw an entry of the main one", () => {
  expect(read('[A.dat]\n12: 0009 FC891918', '[A.dat]\n12: OK').reason('A.dat', level)).toBeUndefined();
});

test('a bad line is named and passed over', () => {
  const list = read('12: ok\n[A.dat]\n0: ok\n12: 9 FC891918\n12: 0009 FC891918: kept');
  expect(list.warnings.map((warning) => warning.split(': ', 2).join(': '))).toEqual(
    [1, 3, 4].map((line) => `unslist.txt: line ${line}`),
  );
  expect(list.reason('A.dat', level)).toBe('kept');
});

test.skipIf(lacksPacks)('real levels have the hashes that Tile World gives them', () => {
  const list = read('[C]\n1: 0199 305B949A: a\n2: 01BE 437D7D95: b\n149: 03D4 FD212570: c');
  expect(packSet('CCLP1-ms').levels.flatMap((each) => list.reason('C', each) ?? [])).toEqual(['a', 'b', 'c']);
});

test.skipIf(lacksTworld)("Debian's list is read without a warning", () => {
  const name = `${TWORLD_FILES}/res/unslist.txt`;
  expect(readUnsolvableList([{ name, bytes: readFileSync(name) }]).warnings).toEqual([]);
});
