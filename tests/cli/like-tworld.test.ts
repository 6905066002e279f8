/** The command's output beside that of Tile World 1.3.2, as captured and as installed. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  datFile,
  type LevelPlan,
  levelRecord,
  nameRecord,
  ONE_STEP_NORTH,
  passwordRecord,
  solutionRecord,
  twsFile,
} from '../tworld/support/files.ts';
import { lacksPacks, lacksTworld, PACKS, runTworld } from '../tworld/support/outside.ts';
import { buildRig, HERE } from './rig.ts';

const { overscan, folderWith } = await buildRig();

describe.skipIf(lacksPacks)('with the public solutions', { timeout: 60_000 }, () => {
  const captures = ['ms', 'lynx'].flatMap((ruleset) =>
    ['s', 't', 'b', 'b-spoiled', 'bs-spoiled', 'bt-spoiled'].map((use) => `${ruleset}-${use}.txt`),
  );

  test('every capture is among those compared', () => {
    expect(
      readdirSync(join(PACKS, 'cli'))
        .filter((name) => name.endsWith('.txt'))
        .sort(),
    ).toEqual(captures.toSorted());
  });

  test.each(captures)('%s is matched byte for byte', (capture) => {
    const [ruleset, letters, spoiled] = capture.replace('.txt', '').split('-');
    const words = [`-${letters}`, `CCLP1-${ruleset}.dac`, ...(spoiled ? [`cli/CCLP1-${ruleset}-spoiled.tws`] : [])];
    const stdout = readFileSync(join(PACKS, 'cli', capture), 'utf8');
    expect(overscan(['tworld', '-r', ...HERE, ...words], PACKS)).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('a file as players download it is used, with a warning', () => {
    expect(overscan(['tworld', ...HERE, '-b', 'CCLP1-ms.dac', 'as-downloaded/public_CCLP1.dac.tws'], PACKS)).toEqual({
      status: 0,
      stdout: '  Valid solutions: 149\nInvalid solutions:   0\n',
      stderr:
        'warning: as-downloaded/public_CCLP1.dac.tws: was saved for the set public_CCLP1.dac, and is used for CCLP1-ms.dac\n',
    });
  });
});

describe.skipIf(lacksTworld)("beside Debian's tworld", () => {
  const plans: LevelPlan[] = [
    { number: 1, title: 'Short' },
    { number: 2, title: 'A solved level whose title is far too long for any table to hold the whole of', seconds: 0 },
    { number: 3, title: 'Fails' },
    { number: 5, title: 'Locked between others' },
    { number: 4, title: 'An unlocked level whose title runs on into the columns of the scores, and past them too' },
    { number: 900, title: 'Cut off', seconds: 999 },
    { number: 7, title: 'Locked at the end' },
  ];
  const records = [
    solutionRecord(1, { ticks: 2999 }),
    solutionRecord(2, { ticks: 25_001 }),
    solutionRecord(3, { moves: ONE_STEP_NORTH }),
    passwordRecord(4),
    solutionRecord(900, { moves: [0x0d, 0x02] }),
  ];
  const many = Array.from({ length: 120 }, (_, index) => index + 1);
  const folder = folderWith({
    'sets/Mixed.dat': datFile(plans.map(levelRecord)),
    'sets/lynx.dac': 'file=Mixed.dat\nruleset=lynx\nusepasswords=n\nname=Named\n',
    'sets/Bad.ccl': datFile(many.map((number) => levelRecord({ number }))),
    'sets/Titled.dat': datFile([levelRecord({ title: 'A title of a middling length, unsolved' })]),
    [`sets/${'long'.repeat(20)}.dat`]: datFile([levelRecord()], 'lynx'),
    'sets/.hidden.dat': datFile([levelRecord()]),
    'sets/notes.txt': 'Not a set\n',
    'data/Mixed.dat': datFile(plans.map(levelRecord)),
    'save/Mixed.tws': twsFile([nameRecord('Mixed.dat'), ...records]),
    'save/lynx.dac.tws': twsFile([nameRecord('Named'), ...records], 'lynx'),
    'save/Bad.ccl.tws': twsFile(many.map((number) => solutionRecord(number, { moves: ONE_STEP_NORTH }))),
    'save/few.tws': twsFile([solutionRecord(1), passwordRecord(4)]),
  });

  test.each([
    ...['-b', '-s', '-t', '-bs', '-bt', '-sp', '-bq', '-bqs', '-qt', '-bst', '-bl'].flatMap((letters) => [
      `${letters} Mixed.dat`,
      `${letters} Named`,
    ]),
    '-s Mixed.dat few.tws',
    '-s Titled.dat',
    '-sp Titled.dat',
    '-t Titled.dat',
    '-b Titled.dat',
    '-bq Bad.ccl',
    '-b Mixed.tws',
    '-b save/lynx.dac.tws 2',
    '-b sets/Mixed.dat',
    '-b ./sets/lynx.dac save/lynx.dac.tws',
    '-b Mixed.dat missing.tws',
    '-l',
    '-l data/Mixed.dat',
    '-l 5',
    '-d -R res/ -b',
    '-b',
    '-b Missing.dat',
    '-b notes.txt',
    '-b -Z Mixed.dat',
    '-b Mixed.dat few.tws 1 2',
    '-l -L save',
  ])('%s prints the same and exits the same', (line) => {
    const args = [...HERE, ...line.split(' ')];
    const { status, stdout } = runTworld(args, folder);
    expect(overscan(['tworld', ...args], folder)).toMatchObject({ status, stdout });
  });

  test('an installed Tile World is found', () => {
    expect(overscan(['tworld', '-l']).stdout).toContain('intro-ms.dac');
  });
});
