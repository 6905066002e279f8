import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/games/tworld/files/bytes.ts';
import { readLevelSet, readSolutionFile, writeLevelSet } from '../../src/games/tworld/index.ts';
import { withLevel, withLevels } from '../../src/games/tworld/workshop/edited-set.ts';
import { solutionPaths } from '../../src/games/tworld/workshop/set-solutions.ts';
import { readDraft, writeDraft } from '../../src/pages/workshop/storage/draft-format.ts';
import { levelAttributes, levelLink, readLevelLink } from '../../src/pages/workshop/storage/level-link.ts';
import { saveSet } from '../../src/pages/workshop/storage/saving.ts';
import { openDisk } from '../../src/system/disk.ts';
import { datFile, levelRecord, solutionRecord, twsFile, utf8 } from '../tworld/support/files.ts';
import { IRREGULAR, levelOf, parts } from './support.ts';

const SOLUTION = {
  seed: 7,
  stepping: 4,
  slideDirection: 1,
  ticks: 4,
  moves: [
    { tick: 0, code: 8 },
    { tick: 4, code: 8 },
  ],
};

function draftOf(bytes) {
  const { levels, ruleset, unread } = readLevelSet(bytes);
  const set = { name: 'Pack.dat', ruleset, unread, place: 0, levels: levels.map((level, id) => ({ ...level, id })) };
  return {
    set,
    studies: {},
    source: { path: 'sets/Pack.dat', hash: hashOf(bytes), ids: [...levels.keys()], isOriginal: true },
  };
}

describe('drafts', () => {
  test.each(Object.entries(IRREGULAR))('keep a file with %s', (_, bytes) => {
    expect(writeLevelSet(readDraft(writeDraft(draftOf(bytes)), 'a').set)).toEqual(bytes);
  });

  test('the sample of version 1 opens whole, with more than a .dat could hold', () => {
    const sample = readFileSync(new URL('draft-1.json', import.meta.url));
    const draft = readDraft(sample, 'a');
    expect(draft.set).toMatchObject({
      name: 'Pack.dat',
      ruleset: 'ms',
      place: 1,
      levels: [
        { id: 0, title: 'Level 1' },
        { id: 1, number: 2, hint: 'ł'.repeat(300) },
      ],
    });
    expect([draft.set.levels[0].upper[2], draft.set.levels[1].upper[2], draft.set.unread[0].bytes]).toEqual([
      0x15,
      3,
      Uint8Array.of(0x1a),
    ]);
    expect(draft.studies).toEqual({
      1: {
        lynx: SOLUTION,
        routes: [{ name: 'Mine', ruleset: 'ms', seed: 1, stepping: 0, slideDirection: 1, moves: 'r-ê' }],
      },
    });
    expect(draft.source).toMatchObject({ path: 'sets/Pack.dat', ids: [0, 1], isOriginal: true });
    expect(readDraft(writeDraft(draft), 'a')).toEqual(draft);
  });

  test.each([
    ['{"version":2}', 'a newer version of Overscan made it'],
    ['{"version":1', 'it is damaged'],
    ['{"version":1,"name":"","ruleset":"ms","place":0,"studies":{},"levels":[{"id":0,"record":""}]}', 'it is damaged'],
  ])('%s is refused', (text, cause) =>
    expect(() => readDraft(utf8(text), 'Mine')).toThrow(`The draft Mine cannot be opened: ${cause}`),
  );
});

describe('saving on the game’s disk', () => {
  const PACK = datFile([1, 2, 3].map((number) => levelRecord({ number })));

  async function diskWithPack() {
    const disk = openDisk();
    await disk.write('sets/Pack.dat', PACK);
    await disk.write('save/Pack.tws', twsFile([1, 2].map((number) => solutionRecord(number, { ticks: 10 * number }))));
    return disk;
  }
  const times = async (disk, path = 'sets/Pack.dat') => {
    const set = readLevelSet(await disk.read(path));
    const file = readSolutionFile(await disk.read('save/Pack.tws'), set);
    return set.levels.map((level) => file.ticks(level));
  };

  test('solutions follow their levels through new passwords and places, and the original is kept once', async () => {
    const [disk, draft] = [await diskWithPack(), draftOf(PACK)];
    const renamed = withLevel(draft.set, { ...draft.set.levels[0], password: 'NEWS' });
    const set = withLevels(renamed, renamed.levels.toReversed(), 2);
    const { source, notes } = await saveSet(disk, { ...draft, set });
    expect([await times(disk), notes[1]]).toEqual([
      [undefined, 20, 10],
      'The original is kept as sets/Pack.dat.1.bak.',
    ]);
    await saveSet(disk, { ...draft, source, set: withLevel(set, { ...set.levels[2], password: 'MORE' }) });
    expect([await times(disk), await times(disk, 'sets/Pack.dat.1.bak')]).toEqual([
      [undefined, 20, 10],
      [10, 20, undefined],
    ]);
    expect(await disk.list()).toEqual(['save/Pack.tws', 'sets/Pack.dat', 'sets/Pack.dat.1.bak']);
  });

  test("the solutions of a copy whose name starts with the set's are left alone", async () => {
    const [disk, draft] = [await diskWithPack(), draftOf(PACK)];
    const solutions = await disk.read('save/Pack.tws');
    await Promise.all([disk.write('sets/Pack2.dat', PACK), disk.write('save/Pack2.tws', solutions)]);
    const set = withLevel(draft.set, { ...draft.set.levels[0], password: 'NEWS', timeLimit: 5 });
    await saveSet(disk, { ...draft, set });
    expect(await times(disk)).toEqual([10, 20, undefined]);
    expect((await disk.list()).filter((path) => path.startsWith('save/Pack2'))).toEqual(['save/Pack2.tws']);
    expect(await disk.read('save/Pack2.tws')).toEqual(solutions);
  });

  test('the solution to a level as it first was outlasts a win on the edited level, and a second edit', async () => {
    const [disk, draft] = [await diskWithPack(), draftOf(PACK)];
    const timed = (timeLimit) => withLevel(draft.set, { ...draft.set.levels[0], timeLimit });
    const { source, notes } = await saveSet(disk, { ...draft, set: timed(5) });
    expect(notes.at(-1)).toContain('save/Pack.before-edit.tws');
    await disk.write('save/Pack.tws', twsFile([solutionRecord(1, { ticks: 77 })]));
    await saveSet(disk, { ...draft, source, set: timed(6) });
    const set = readLevelSet(PACK);
    const kept = readSolutionFile(await disk.read('save/Pack.before-edit.tws'), set);
    expect(set.levels.map((level) => kept.ticks(level))).toEqual([10, undefined, undefined]);
  });

  test('the solution to a deleted level outlasts a win on the level that takes its password', async () => {
    const [disk, draft] = [await diskWithPack(), draftOf(PACK)];
    const set = withLevels(draft.set, draft.set.levels.with(0, { ...draft.set.levels[0], id: 9, timeLimit: 5 }), 0);
    await saveSet(disk, { ...draft, set });
    await disk.write('save/Pack.tws', twsFile([solutionRecord(1, { ticks: 7 })]));
    const original = readLevelSet(PACK);
    const kept = readSolutionFile(await disk.read('save/Pack.before-edit.tws'), original);
    expect(original.levels.map((level) => kept.ticks(level))).toEqual([10, undefined, undefined]);
  });

  test('a set in the data folder is not hidden by another of its name', async () => {
    const disk = openDisk();
    await disk.write('data/pack.dat', PACK);
    const draft = { ...draftOf(datFile([levelRecord()])), source: undefined };
    await expect(saveSet(disk, draft)).rejects.toThrow('data/Pack.dat is another set');
    expect(await disk.list()).toEqual(['data/pack.dat']);
  });

  test('a name that starts with a dot is not saved as a hidden file', async () => {
    const [disk, { set }] = [openDisk(), draftOf(PACK)];
    await saveSet(disk, { set: { ...set, name: ' .new' }, studies: {} });
    expect(await disk.list()).toEqual(['sets/new.dat']);
  });

  test("the built-in set's solutions are not those of a set whose name starts theirs", async () => {
    const disk = openDisk();
    for (const name of ['Over', 'Overscan', 'Overscan2']) await disk.write(`save/${name}.tws`, twsFile([]));
    expect(await solutionPaths(disk, 'Over.dat')).toEqual(['save/Over.tws']);
  });

  test('another set of that name, a file that has changed, and the built-in set are left alone', async () => {
    const [disk, draft] = [await diskWithPack(), draftOf(datFile([levelRecord()]))];
    await expect(saveSet(disk, draft)).rejects.toThrow('sets/Pack.dat has changed since');
    await expect(saveSet(disk, { ...draft, source: undefined })).rejects.toThrow('sets/Pack.dat is another set');
    await expect(saveSet(disk, { ...draft, set: { ...draft.set, name: 'overscan' } })).rejects.toThrow(
      'is a built-in set',
    );
    expect(await disk.read('sets/Pack.dat')).toEqual(PACK);
  });
});

test('a link holds its level and solution, and one that is cut short says so', () => {
  const level = levelOf(['@.E'], 'hint: <b>&"é\n');
  const link = levelLink('https://example.org/', levelAttributes(level, 'lynx', SOLUTION));
  const read = readLevelLink(link);
  expect([parts(read.level), read.solutions]).toEqual([parts(level), { lynx: SOLUTION }]);
  expect(() => readLevelLink(link.slice(0, -1))).toThrow('the link: it is cut short or altered');
  expect(() => readLevelLink('https://example.org/?game=tworld')).toThrow('the link: it holds no level');
});
