/** What an element does to its disk's files, with the player's part in it. This module is loaded when first wanted. */
import { kindOf } from '../../games/file-kinds.ts';
import type { GameDisk } from '../../system/disk.ts';
import type { Ask, YieldWhileChecking } from '../../system/file-kind.ts';
import { MODULE_FILE_KIND } from '../../system/music/file-kind.ts';
import { attributeOf } from '../attributes.ts';
import type { FeatureHost } from '../feature.ts';
import type { AddFilesOptions } from '../public-types.ts';
import { playTune } from '../ui/actions.ts';
import type { DroppedFile } from './dropped-files.ts';
import { describeImport } from './import-report.ts';
import { stoppable } from './stoppable.ts';

/** `refusals` is the part of the report that tells of files that were not added. */
interface FileReport {
  readonly report: string;
  readonly refusals?: string;
}

/** The latest action on each game, from any of its screens. The next waits for it, so that it starts from what that one has saved. */
const latest = new WeakMap<FeatureHost, Promise<unknown>>();

export function add(
  host: FeatureHost,
  files: readonly (File | DroppedFile)[],
  { ask: isAsking, asReference }: AddFilesOptions,
): Promise<string> {
  const [{ ui }, { element }] = [host, host.owner];
  const dropped = files.map((file) => ('folders' in file ? file : { file, folders: [] }));
  const ask: Ask = async (question) => (await import('./question-dialog.ts')).askInDialog(ui, question);
  const options = {
    ask: isAsking ? ask : undefined,
    asReference,
    settings: `${attributeOf(element, 'args')} ${attributeOf(element, 'tooltypes')}`,
  };
  return inTurn(host, async (disk, yielding, game) => {
    const { addFiles } = await import('./add-files.ts');
    const results = await addFiles(disk, dropped, game, yielding, options);
    // A module that is added by itself is there to be heard. One in a backup or among other files may not be.
    const added = results.flatMap((result) => (result.type === 'copied' ? result.path : []));
    const areModules = [...added, ...dropped.map(({ file }) => file.name)].every(
      (path) => kindOf(path) === MODULE_FILE_KIND,
    );
    if (areModules && added.length > 0) playTune(host, added[0]);
    return describeImport(results);
  });
}

export function undo(host: FeatureHost, path: string | undefined): Promise<string> {
  return inTurn(host, async (disk) => {
    const { undoMerge } = await import('./going-back.ts');
    return { report: await undoMerge(disk, path) };
  });
}

export function revive(host: FeatureHost, path: string): Promise<string> {
  return inTurn(host, async (disk, yielding) => {
    const { bringBack } = await import('./going-back.ts');
    return { report: await bringBack(disk, path, yielding) };
  });
}

/** Resolves to the report, which the player and the page are also given. */
async function inTurn(
  host: FeatureHost,
  work: (disk: GameDisk, yielding: YieldWhileChecking, game: string) => Promise<FileReport>,
): Promise<string> {
  const { element, owner, ui } = host;
  const start = (): Promise<FileReport> =>
    stoppable(
      element,
      (notice) => ui.inform(notice),
      (yielding) => owner.runner.changeDisk((disk, { game }) => work(disk, yielding, game)),
    );
  const done = (latest.get(owner) ?? Promise.resolve()).then(start, start);
  latest.set(owner, done);
  const { report, refusals } = await done;
  await (element as HTMLElement & { advance(ms: number): Promise<void> }).advance(0);
  ui[refusals ? 'warn' : 'inform'](report);
  if (refusals) host.send('error', { message: refusals });
  owner.send('files', { report });
  return report;
}
