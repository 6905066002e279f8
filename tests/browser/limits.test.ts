import { zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount } from '../../src/browser/index.ts';
import { bmpFile } from '../tworld/support/bitmaps.ts';
import { datFile, levelRecord, ONE_STEP_NORTH, solutionRecord, twsFile } from '../tworld/support/files.ts';

const MB = 2 ** 20;

afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
});

const mounted = (attributes = {}) =>
  mount(document.body, { game: 'tworld', storage: 'none', clock: 'manual', monitor: 'flat', ...attributes });

/** Serves zeros without end, a megabyte whenever more is asked for. */
function endlessDownload(headers = {}) {
  const served = { megabytes: 0, isCancelled: false };
  const source = {
    pull(controller) {
      served.megabytes++;
      controller.enqueue(new Uint8Array(MB));
    },
    cancel: () => void (served.isCancelled = true),
  };
  vi.spyOn(window, 'fetch').mockResolvedValue(
    new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers }),
  );
  return served;
}

test.each([
  ['a.dat', 16],
  ['a.dac', 1],
  ['a.zip', 128],
])('a download of %s is stopped at its limit', async (files, limit) => {
  const served = endlessDownload();
  await expect(mounted({ files }).ready).rejects.toThrow(
    `Could not load ${files}: it is larger than the ${limit} MB limit`,
  );
  expect(served).toEqual({ megabytes: limit + 1, isCancelled: true });
});

test('a download that says it is too large is not begun', async () => {
  const served = endlessDownload({ 'Content-Length': String(16 * MB + 1) });
  await expect(mounted({ files: 'a.dat' }).ready).rejects.toThrow('16 MB limit');
  expect(served).toEqual({ megabytes: 0, isCancelled: true });
});

test('added files that are over a limit are refused by name, and names stay text', async () => {
  const game = mounted();
  const files = {
    '<img src=x>.wav': new Uint8Array(16 * MB + 1),
    rc: new Uint8Array(MB + 1),
    'tiles.bmp': bmpFile({ width: 1, height: 8193, bits: 8, data: [] }),
    'a.zip': zipSync({ 'story.txt': new Uint8Array(MB + 1) }),
  };
  const report = await game.addFiles(Object.entries(files).map(([name, bytes]) => new File([bytes], name)));
  expect(report.split(/(?<=\.) /)).toEqual([
    '<img src=x>.wav was not added: it is larger than the 16 MB limit for a file.',
    'rc was not added: it is larger than the 1 MB limit for a text file.',
    'story.txt was not added: it is larger than the 1 MB limit for a text file.',
    'tiles.bmp was not added: it is over the limit of 8,192 pixels a side.',
  ]);
  expect(await game.disk.list()).toEqual([]);
  expect(game.shadowRoot.textContent).toContain(report);
});

test('Esc stops the checking of solutions that claim days', async () => {
  const game = mounted();
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8];
  await game.disk.write('sets/A.dat', datFile(numbers.map((number) => levelRecord({ number, seconds: 0 }))));
  const solutions = twsFile(numbers.map((number) => solutionRecord(number, { ticks: 8e6, moves: ONE_STEP_NORTH })));
  const adding = game.addFiles([new File([solutions], 'A.tws')]);
  await expect.poll(() => game.shadowRoot.textContent, { timeout: 30_000 }).toContain('Press Esc to stop.');
  await userEvent.keyboard('{Escape}');
  expect(await adding).toBe('A.tws was not added: checking its solutions was stopped.');
});

test('a question is dropped, and nothing added, if the game leaves the page', async () => {
  const game = mounted();
  const adding = game.addFiles([new File([twsFile([solutionRecord(1, {})])], 'A.tws')], { ask: true });
  await expect.poll(() => game.shadowRoot.querySelector('dialog')?.open, { timeout: 30_000 }).toBe(true);
  game.remove();
  expect([await adding, await game.disk.list()]).toEqual(['A.tws was not added: adding was cancelled.', []]);
});
