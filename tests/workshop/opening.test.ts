/** Opening drafts and files in the Workshop, with the browser's storage in memory. */
import { beforeEach, expect, test, vi } from 'vitest';
import { GENERAL } from '../../src/pages/workshop/commands.ts';
import { editLevel, history, newDraft, set, study } from '../../src/pages/workshop/state/draft.ts';
import { message } from '../../src/pages/workshop/state/view.ts';
import { beginDraft, keepDrafts, listDrafts, openDraft } from '../../src/pages/workshop/storage/drafts.ts';
import { openFiles } from '../../src/pages/workshop/storage/opening.ts';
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

keepDrafts();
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
