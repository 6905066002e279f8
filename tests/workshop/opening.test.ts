/** Opening drafts and files in the Workshop, with the browser's storage in memory. */
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { readLevelSet, readSolutionFile } from '../../src/games/tworld/index.ts';
import { GENERAL } from '../../src/pages/workshop/commands.ts';
import { editLevel, goToLevel, history, newDraft, set, study } from '../../src/pages/workshop/state/draft.ts';
import { message } from '../../src/pages/workshop/state/view.ts';
import { beginDraft, isKeeping, keepDrafts, listDrafts, openDraft } from '../../src/pages/workshop/storage/drafts.ts';
import { gameDisk } from '../../src/pages/workshop/storage/game-disk.ts';
import { openFiles, openFromDisk } from '../../src/pages/workshop/storage/opening.ts';
import { datFile, levelRecord, solutionRecord, twsFile } from '../tworld/support/files.ts';
import { IRREGULAR } from './support.ts';

vi.mock('../../src/browser/runner/storage.ts', async () => {
  const store = (await import('../../src/system/disk.ts')).memoryStore();
  return { openStorage: async () => store };
});
vi.hoisted(() => {
  vi.stubGlobal('location', { pathname: '/workshop/' });
  vi.stubGlobal('history', { replaceState() {} });
  vi.stubGlobal('addEventListener', () => {});
});

const stopKeeping = keepDrafts();
afterAll(async () => {
  await vi.waitUntil(() => !isKeeping.value, 20_000);
  stopKeeping();
  vi.unstubAllGlobals();
});
beforeEach(() => beginDraft(newDraft('Mine.dat')));

test('choosing the draft that is already open leaves its undo', async () => {
  editLevel({ title: 'New' });
  await expect.poll(listDrafts).toHaveLength(1);
  await openDraft((await listDrafts())[0]);
  expect(history.value.past).toHaveLength(1);
});

const filesOf = (files) => Object.entries(files).map(([name, bytes]) => new File([bytes], name));
const SOLUTIONS = twsFile([solutionRecord(1, { ticks: 10 })]);

test('a file that cannot be opened is named, and does not keep out those after it', async () => {
  await openFiles(
    filesOf({ 'Pack.dat': datFile([levelRecord()]), 'Pack.ccx': '<x/>', 'bad.txt': '', 'Pack.tws': SOLUTIONS }),
  );
  expect([set.value.name, study.value.ms?.ticks]).toEqual(['Pack.dat', 10]);
  expect(message.value).toEqual({ text: expect.stringMatching(/Pack\.ccx.*bad\.txt/), isError: true });
});

test("a set's damage is still told when its solutions come with it", async () => {
  await openFiles(filesOf({ 'Pack.dat': IRREGULAR['a level cut short'], 'Pack.tws': SOLUTIONS }));
  expect(message.value.text).toContain('What cannot be read is saved as it is.');
});

test('a set is no longer said to be saved once it has been edited', async () => {
  await GENERAL.save.run();
  expect(message.value.text).toContain('Saved Mine.dat.');
  editLevel({ title: 'New' });
  expect(message.value).toBeUndefined();
});

test('a double click on Save moves the solutions once', async () => {
  const disk = await gameDisk();
  await disk.write('sets/Two.dat', datFile([1, 2].map((number) => levelRecord({ number }))));
  await disk.write('save/Two.tws', twsFile([1, 2].map((number) => solutionRecord(number, { ticks: 10 * number }))));
  await openFromDisk('sets/Two.dat');
  for (const [place, { password }] of set.value.levels.toReversed().entries()) {
    goToLevel(place);
    editLevel({ password });
  }
  await Promise.all([GENERAL.save.run(), GENERAL.save.run()]);
  const saved = readLevelSet(await disk.read('sets/Two.dat'));
  const file = readSolutionFile(await disk.read('save/Two.tws'), saved);
  expect(saved.levels.map((level) => file.ticks(level))).toEqual([10, 20]);
  expect(message.value.text).toContain('The original is kept as sets/Two.dat.1.bak.');
});
