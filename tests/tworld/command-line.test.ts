import { expect, test } from 'vitest';
import { parseCommandLine } from '../../src/games/tworld/command-line.ts';

const parse = (line: string) => parseCommandLine(line.split(' '));

test.each([
  ['-bq A.dac', { verify: true, quiet: true, set: 'A.dac' }],
  ['A.dac -qn5 -FH', { quiet: true, volume: 5, fullScreen: true, histogram: true, set: 'A.dac' }],
  ['-n 50', { volume: 10 }],
  ['-aaa A.dac -a 3', { audioBufferDoublings: 4, set: 'A.dac', level: 3 }],
  [
    '-ppqqrrPPFFbb',
    { noPasswords: false, quiet: false, readOnly: false, pedantic: false, fullScreen: false, verify: true },
  ],
  ['-prP -st', { noPasswords: true, readOnly: true, pedantic: true, scores: true, times: true }],
  ['-La -D -b -rR c -S d', { directories: { sets: 'a', data: '-b', res: 'c', save: 'd' }, verify: false }],
  [
    '--batch-verify --save-dir=x=y --data-dir z --json',
    { verify: true, json: true, directories: { save: 'x=y', data: 'z' } },
  ],
  ['-- -b --', { verify: false, set: '-b', solutionFile: '--' }],
  ['12 A.dac A.tws', { level: 12, set: 'A.dac', solutionFile: 'A.tws' }],
  ['A.dac one.tws two.tws 5000', { level: 5000, solutionFile: 'two.tws' }],
  ['-p big.dat 1400', { set: 'big.dat', level: 1400 }],
  ['big.dat 65535', { level: 65_535 }],
  ['3 4 0', { level: 3, set: '4', solutionFile: '0' }],
  ['-vV -Z --json', { about: 'versionNumber', json: true }],
])('%s', (line, expected) => {
  expect(parse(line)).toMatchObject(expected);
});

test.each([
  ['-bZ', 'unknown option -Z'],
  ['--list-d', 'unknown option --list-d'],
  ['-b -L', 'option -L needs a value'],
  ['--quiet=1', 'option --quiet takes no value'],
  ['-n loud', 'the volume must be a whole number, not "loud"'],
  ['A.dac A.tws 3 more', 'one word too many: "more"'],
])('%s is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});
