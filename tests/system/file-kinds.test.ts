import { describe, expect, test } from 'vitest';
import { addFiles } from '../../src/browser/files/add-files.ts';
import { describeImport } from '../../src/browser/files/import-report.ts';
import { limitFor, outerLimitFor, placeAmong } from '../../src/games/file-kinds.ts';
import { MANIFESTS } from '../../src/games/manifests.ts';
import { loadGame } from '../../src/games/registry.ts';
import { openDisk } from '../../src/system/disk.ts';

test.each(MANIFESTS)("the manifest of $id agrees with the game's code", async (manifest) => {
  expect(await loadGame(manifest.id)).toMatchObject({ id: manifest.id, title: manifest.title });
});

test.each([
  ['A.DAT', [], 'columns', 'sets/A.DAT'],
  ['a.dac', ['pack'], 'columns', 'sets/a.dac'],
  ['a.dat', ['pack', 'Data'], 'columns', 'data/a.dat'],
  ['a.dac', ['Data'], 'columns', 'sets/a.dac'],
  ['unslist.txt', ['save'], 'columns', 'save/unslist.txt'],
  ['a.tws', [], 'welltrix', 'save/a.tws'],
  ['unslist.txt', [], 'columns', 'res/unslist.txt'],
  ['story.txt', ['pack'], 'tworld', 'pack/story.txt'],
  ['a.wav', ['s'], 'tworld', 'res/a.wav'],
  ['a.wav', ['s'], 'welltrix', 's/a.wav'],
  ['Ruby.font', ['pack'], 'columns', 'fonts/Ruby.font'],
  ['8', ['fonts', 'Ruby'], 'columns', 'fonts/Ruby/8'],
  ['COLUMNS.HIS', [], 'columns', 'COLUMNS.HIS'],
])('%s from %j, while %s runs, goes to %s', (name, folders, game, path) => {
  expect(placeAmong(name, folders, game)).toBe(path);
});

test.each([
  ['a.dat', 16, 16],
  ['sets/a.dac', 1, 16],
  ['save/init', 1, 16],
  ['arc', 16, 16],
  ['story.txt', 1, 16],
  ['COLUMNS.HIS', 1, 16],
  ['WellTrix.Scores', 1, 16],
  ['WellTrix.info', 1, 16],
  ['res/tiles.bmp', 128, 128],
  ['a.zip', 128, 16],
])('%s is limited to %i MB, and to %i MB when it is only passed on', (path, megabytes, passedOn) => {
  expect([limitFor(path).megabytes, outerLimitFor(path).megabytes]).toEqual([megabytes, passedOn]);
});

describe('importing', () => {
  const add = (disk, files) => {
    const dropped = Object.entries(files).map(([name, text]) => ({ file: new File([text], name), folders: [] }));
    return addFiles(disk, dropped, 'welltrix', async () => {});
  };

  test('gives a result for each file, with those that depend on others last', async () => {
    const disk = openDisk();
    await add(disk, { 'a.txt': 'old' });
    expect(await add(disk, { 8: '', 9: '', 'a.txt': 'new', 'Ruby.font': 'Ruby/8\0', 'a.wav': '', rc: '' })).toEqual([
      { type: 'copied', path: 'a.txt', oldKeptAs: 'a.txt.1.bak', awaitsNaming: true },
      { type: 'copied', path: 'fonts/Ruby.font' },
      { type: 'copied', path: 'res/a.wav', awaitsNaming: true },
      { type: 'copied', path: 'res/rc' },
      { type: 'copied', path: 'fonts/Ruby/8' },
      { type: 'refused', name: '9', cause: expect.stringContaining("it is a font's size") },
    ]);
  });

  test('a long report names the files that replaced others, whatever the rest are called', async () => {
    const disk = openDisk();
    await add(disk, { a: 'old' });
    const results = await add(disk, { a: 'new', 'this is kept as it is': '', c: '', d: '', e: '' });
    expect(describeImport(results).report).toBe(
      'Added 5 files. Added a. The one before is kept as a.1.bak. ' +
        'No game will use a, this is kept as it is, c, d and 1 more unless its settings name them.',
    );
  });
});
