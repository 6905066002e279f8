/** What an element does to its disk's files, with the player's part in it. This module is loaded when first wanted. */
import type { GameDisk } from '../../system/disk.ts';
import type { Ask, YieldWhileChecking } from '../../system/file-kind.ts';
import type { AddFilesOptions, OverscanAttributes } from '../public-types.ts';
import type { Runner } from '../runner/runner.ts';
import type { ShadowUi } from '../ui/shadow-ui.ts';
import type { DroppedFile } from './dropped-files.ts';
import { describeImport } from './import-report.ts';
import { stoppable } from './stoppable.ts';

export interface FileHost {
  readonly element: HTMLElement & OverscanAttributes;
  readonly runner: Runner;
  readonly ui: ShadowUi;
}

/** `refusals` is the part of the report that tells of files that were not added. */
export interface FileReport {
  readonly report: string;
  readonly refusals?: string;
}

/** The latest action of each element. The next waits for it, so that it starts from what that one has saved. */
const latest = new WeakMap<Element, Promise<unknown>>();

export function add(
  host: FileHost,
  files: readonly (File | DroppedFile)[],
  { ask: isAsking, asReference }: AddFilesOptions,
): Promise<FileReport> {
  const { element, ui } = host;
  const dropped = files.map((file) => ('folders' in file ? file : { file, folders: [] }));
  const ask: Ask = async (question) => (await import('./question-dialog.ts')).askInDialog(ui, question);
  const options = { ask: isAsking ? ask : undefined, asReference, settings: `${element.args} ${element.tooltypes}` };
  return inTurn(host, async (disk, yielding, game) => {
    const { addFiles } = await import('./add-files.ts');
    return describeImport(await addFiles(disk, dropped, game, yielding, options));
  });
}

export function undo(host: FileHost, path: string | undefined): Promise<FileReport> {
  return inTurn(host, async (disk) => {
    const { undoMerge } = await import('./going-back.ts');
    return { report: await undoMerge(disk, path) };
  });
}

export function revive(host: FileHost, path: string): Promise<FileReport> {
  return inTurn(host, async (disk, yielding) => {
    const { bringBack } = await import('./going-back.ts');
    return { report: await bringBack(disk, path, yielding) };
  });
}

function inTurn(
  { element, runner, ui }: FileHost,
  work: (disk: GameDisk, yielding: YieldWhileChecking, game: string) => Promise<FileReport>,
): Promise<FileReport> {
  const start = (): Promise<FileReport> =>
    stoppable(
      element,
      (notice) => ui.inform(notice),
      (yielding) => runner.changeDisk((disk, { game }) => work(disk, yielding, game)),
    );
  const done = (latest.get(element) ?? Promise.resolve()).then(start, start);
  latest.set(element, done);
  return done;
}
