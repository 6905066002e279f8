/** Puts the player's own files on the disk. This module is loaded when the first ones arrive. */
import { isUsedOnlyIfNamed, kindOf } from '../../games/file-kinds.ts';
import { sameBytes } from '../../system/bytes.ts';
import { type Disk, type GameDisk } from '../../system/disk.ts';
import { keepAside } from '../../system/keep-aside.ts';
import type { Ask, Batch, Importer, IncomingFile, YieldWhileChecking } from '../../system/file-kind.ts';
import { readMergePath } from '../../system/merge-paths.ts';
import { DraftDisk } from './draft-disk.ts';
import type { DroppedFile } from './dropped-files.ts';
import { refusal, sentenceOf, type ImportResult } from './import-result.ts';
import { placeFiles, type PlacedFile } from './place-files.ts';
import { restoreFile } from './restore-file.ts';
import { unpack } from './unpack.ts';

export interface ImportOptions extends Partial<Pick<Batch, 'ask' | 'asReference'>> {
  /** The running game's command line and tooltypes, which may name files. */
  readonly settings?: string;
}

/** Work that has been checked on the draft disk, and is yet to be saved. */
interface Step {
  readonly results: readonly ImportResult[];
  readonly failed: (error: unknown) => ImportResult;
  readonly save?: () => Promise<void>;
}

/**
 * Puts each file, and each in a zip, where its kind belongs. One that is refused does not hold up the others. All are
 * checked before any is saved, so if the player stops the work, nothing changes.
 */
export async function addFiles(
  disk: GameDisk,
  dropped: readonly DroppedFile[],
  runningGame: string,
  yieldWhileChecking: YieldWhileChecking,
  { ask, asReference = false, settings = '' }: ImportOptions = {},
): Promise<ImportResult[]> {
  const { files, results } = await unpack(dropped);
  const placed = await placeFiles(files, runningGame);
  const draft = new DraftDisk(disk);
  let stop: Error | undefined;
  const stopped = (error: Error): never => {
    throw (stop = error);
  };
  const batch: Batch = {
    disk: draft,
    diskBefore: disk,
    asReference,
    yieldWhileChecking: (contents) => yieldWhileChecking(contents).catch(stopped),
    ask: ask && askingOnce((question) => ask(question).catch(stopped)),
  };

  const steps: Step[] = [];
  async function check(work: () => Promise<ImportResult[]>, failed: Step['failed']): Promise<void> {
    if (stop) return;
    try {
      steps.push({ results: await work(), failed, save: draft.takeChanges() });
    } catch (error) {
      draft.takeChanges();
      steps.push({ results: [failed(error)], failed });
    }
  }
  const added = new Map<Importer, string[]>();
  for (const file of placed) {
    await check(
      async () => {
        const result = await (file.isFromBackup ? restoreFile : addFile)({ ...batch, ...file }, file.importer);
        const paths = added.get(file.importer) ?? [];
        if (result.type === 'copied' && !file.isFromBackup) paths.push(result.path);
        added.set(file.importer, paths);
        return [result];
      },
      (error) => refusal(file.name, error),
    );
  }
  for (const [importer, paths] of added) {
    await check(
      async () => ((await importer.finish?.(batch, paths)) ?? []).map(remark),
      (error) => remark(sentenceOf(error)),
    );
  }
  if (stop) return dropped.map(({ file }) => refusal(file.name, stop));

  for (const step of steps) {
    try {
      await step.save?.();
      results.push(...step.results);
    } catch (error) {
      results.push(step.failed(error));
    }
  }
  // The files are saved by now, so settings that cannot be read must not make the work seem to have failed.
  return markUnnamed(results, placed, disk, settings).catch(() => results);
}

function remark(message: string): ImportResult {
  return { type: 'remark', message };
}

function askingOnce(ask: Ask): Ask {
  const answers = new Map<string, Promise<number>>();
  return (question) => {
    if (!answers.has(question.heading)) answers.set(question.heading, ask(question));
    return answers.get(question.heading)!;
  };
}

/** Unless the importer merges the file, it is copied, and a different file of the same name is kept beside it. */
async function addFile(file: IncomingFile, importer: Importer): Promise<ImportResult> {
  if (readMergePath(file.path)) return restoreFile(file, importer);
  const { disk } = file;
  const action = (await importer.add?.(file)) ?? { type: 'copy', path: file.path };
  if (action.type !== 'copy') return action;
  const { path, bytes = file.bytes, note } = action;
  const old = await disk.read(path);
  const oldKeptAs = old && !sameBytes(old, bytes) ? await keepAside(disk, path, old) : undefined;
  await disk.write(path, bytes);
  return { type: 'copied', path, oldKeptAs, note };
}

/** Marks the added files that a game would use only if its settings named them, when no settings do. */
async function markUnnamed(
  results: ImportResult[],
  placed: readonly PlacedFile[],
  disk: Disk,
  settings: string,
): Promise<ImportResult[]> {
  const candidates = placed.filter(({ path, isFromBackup }) => !isFromBackup && isUsedOnlyIfNamed(path));
  if (candidates.length === 0) return results;
  const texts = [settings];
  for (const path of (await disk.list()).filter((each) => kindOf(each)?.namesOthers)) {
    texts.push(new TextDecoder().decode(await disk.read(path)));
  }
  const words = (text: string): string => ` ${text.toLowerCase().replace(/[\s\p{Cc}"=:/\\]+/gu, ' ')} `;
  const named = words(texts.join(' '));
  // Naming a score file names the file of its replays too.
  const isNamed = ({ name }: PlacedFile): boolean => named.includes(words(name.replace(/\.replays$/i, '')));
  const unnamed = new Set(candidates.filter((file) => !isNamed(file)).map(({ path }) => path));
  return results.map((result) =>
    result.type === 'copied' && unnamed.has(result.path) ? { ...result, awaitsNaming: true } : result,
  );
}
