import { describe, expect, test } from 'vitest';
import { configureLevelSet, readConfiguration, readLevelSet } from '../../src/games/tworld/index.ts';
import { datFile, field, levelRecord, utf8 } from './support/files.ts';

const read = (text: string) => readConfiguration(utf8(text), 'sets/A.dac');

const CLEAN =
  'file=A.dat\nruleset=lynx\nlastlevel=144\nusepasswords=n\nfixlynx=y\nname=Nice\nmessages=A.txt\nfileinsetsdir=y\n';

test('every key is read', () => {
  expect(read(CLEAN)).toEqual({
    name: 'Nice',
    dataFiles: ['A.dat'],
    fileInSetsDir: true,
    ruleset: 'lynx',
    lastLevel: 144,
    usePasswords: false,
    fixLynx: true,
    messagesFiles: ['A.txt'],
  });
});

test('the defaults are the file name, passwords, and the rest as in the data file', () => {
  const set = configureLevelSet(readLevelSet(datFile([levelRecord()], 'lynx')), read('file=A.dat'));
  expect(set).toMatchObject({ name: 'A.dac', ruleset: 'lynx', usePasswords: true, lastLevel: undefined });
});

test.each([
  ['a byte-order mark and CRLF', utf8(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['capitals', utf8(CLEAN.replace(/^\w+|=(lynx|y|n)$/gm, (word) => word.toUpperCase()))],
  ['blanks', utf8(CLEAN.replace(/^(.*)=(.*)$/gm, ' $1 \t= $2  '))],
  ['comments and empty lines', utf8(`\n# Mine\n${CLEAN.replace('lynx\n', 'lynx # or ms\n\n  # more\n')}`)],
  ['a repeated key', utf8(CLEAN.replace('ruleset', 'ruleset=ms\nruleset').trim())],
])('a file with %s reads like a clean one', (_, bytes) => {
  expect(readConfiguration(bytes, 'sets/A.dac')).toEqual(read(CLEAN));
});

test('a data file with blanks in its name is tried as both versions read it', () => {
  expect(read('file = My Levels.dat ').dataFiles).toEqual(['My Levels.dat', 'My']);
});

test.each([
  ['', 'neither level data nor a configuration file'],
  ['ruleset=ms\nfile=A.dat', 'neither level data nor a configuration file'],
  ['file=A.dat\n\nfile=B.dat', 'line 3: a second data file is named'],
  ['file=A.dat\nconstructor=1', 'line 2: unknown key "constructor"'],
  ['file=A.dat\nruleset', 'line 2: expected "key = value", not "ruleset"'],
  ['file=A.dat\nruleset=steam', 'line 2: ruleset must be ms or lynx, not "steam"'],
  ['file=A.dat\nlastlevel=0', 'line 2: lastlevel must be a level number above 0, not "0"'],
  [`file=A.dat${' '.repeat(2 ** 20)}`, 'larger than the 1 MB limit'],
])('an error names the file, the line and the cause (%#)', (text, cause) => {
  expect(() => read(text)).toThrow(`sets/A.dac: ${cause}`);
});

describe('fixlynx', () => {
  // Long enough for every patch: a literal upper layer of walls, which starts at offset 10.
  const upper = Array(1024).fill(1);
  const records = Array.from({ length: 149 }, (_, index) =>
    levelRecord({ number: index + 1, upper, fields: field(7, [0]) }),
  );
  const fixed = (chosen: number[][]) =>
    configureLevelSet(readLevelSet(datFile(chosen)), read('file=A.dat\nfixlynx=y')).levels;

  test('drops the 145th level, patches others, and keeps the bytes that identify them', () => {
    const levels = fixed(records);
    expect(levels.slice(143).map(({ number }) => number)).toEqual([144, 146, 147, 148, 149]);
    expect([levels[87].upper[0x148 - 10], levels[120].upper[0x195 - 10]]).toEqual([0x09, 0x00]);
    const changed = levels.filter((level) => level.upper.some((tile) => tile !== 1));
    expect(changed.map(({ number }) => number)).toEqual([6, 10, 28, 88, 96, 99, 111, 121, 127]);
    expect([...levels[87].record]).toEqual(records[87]);
  });

  test.each([
    ['another number of levels', records.slice(0, 148)],
    ['a record too short for its patch', records.with(98, levelRecord({ number: 99 }))],
  ])('does nothing to a set with %s', (_, chosen) => {
    const levels = fixed(chosen);
    expect(levels).toHaveLength(chosen.length);
    expect(levels[87].upper[0x148 - 10]).toBe(1);
  });
});
