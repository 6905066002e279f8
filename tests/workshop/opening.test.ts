/** Opening drafts and files in the Workshop, with the browser's storage in memory. */
import { beforeEach, expect, test, vi } from 'vitest';
import { editLevel, history, newDraft } from '../../src/pages/workshop/state/draft.ts';
import { beginDraft, keepDrafts, listDrafts, openDraft } from '../../src/pages/workshop/storage/drafts.ts';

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
