/** Puts the player's own files on the disk. This module is loaded when the first ones arrive. */
import { gameClaiming, isZip, kindOf, limitFor, outerLimitFor, placeAmong } from '../../games/file-kinds.ts';
import { sameBytes } from '../../system/bytes.ts';
import { keepAside, type GameDisk } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import type { Importer, IncomingFile, YieldWhileChecking } from '../../system/file-kind.ts';
import { checkSize } from '../../system/limits.ts';
import { readZip, type ZipEntry } from '../../system/zip.ts';
import { isBackup } from './backup.ts';
import type { DroppedFile } from './drops.ts';
import type { ImportResult } from './import-result.ts';

interface UnpackedFile extends ZipEntry {
  readonly isFromBackup: boolean;
}

/** Puts each file, and each in a zip, where its kind belongs. One that is refused does not hold up the others. */
export async function addFiles(
  disk: GameDisk,
  dropped: readonly DroppedFile[],
  runningGame: string,
  yieldWhileChecking: YieldWhileChecking,
): Promise<ImportResult[]> {
  const results: ImportResult[] = [];
  const files: UnpackedFile[] = [];
  for (const each of dropped) {
    try {
      files.push(...(await unpack(each)));
    } catch (error) {
      results.push(refusal(each.file.name, error));
    }
  }

  const names = files.map(({ name }) => name);
  const game = gameClaiming(names, runningGame);
  for (const { name, folders, bytes, isFromBackup } of files.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    try {
      if (!isFromBackup) checkSize(bytes.length, limitFor(name));
      const path = isFromBackup ? [...folders, name].join('/') : placeAmong(name, folders, game);
      const importer = kindOf(name)?.[isFromBackup ? 'restore' : 'add'];
      results.push(await importFile({ name, folders, bytes, path, disk, yieldWhileChecking }, importer));
    } catch (error) {
      results.push(refusal(name, error));
    }
  }
  return results;
}

/** Old copies come first in a batch, before new ones take their names. Files that depend on others come last. */
function rankOf({ name }: ZipEntry): number {
  return /\.bak$/i.test(name) ? -1 : kindOf(name)?.isImportedLast ? 1 : 0;
}

async function unpack({ file, folders }: DroppedFile): Promise<UnpackedFile[]> {
  checkSize(file.size, limitFor(file.name));
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(file.name)) return [{ name: file.name, folders, bytes, isFromBackup: false }];
  const isFromBackup = isBackup(bytes);
  const entries = readZip(bytes, { limitFor: outerLimitFor, keepsHidden: isFromBackup });
  if (entries.length === 0) throw new Error('it holds no files');
  return entries.map((entry) => ({ ...entry, isFromBackup }));
}

/** Unless the importer merges the file, it is copied, and a different file of the same name is kept beside it. */
async function importFile(file: IncomingFile, importer: Importer | undefined): Promise<ImportResult> {
  const { disk, bytes } = file;
  const action = (await importer?.(file)) ?? { type: 'copy', path: file.path };
  if (action.type === 'merged') return action;
  const { path, note } = action;
  const old = await disk.read(path);
  const oldKeptAs = old && !sameBytes(old, bytes) ? await keepAside(disk, path, old) : undefined;
  await disk.write(path, bytes);
  return { type: 'copied', path, oldKeptAs, note };
}

function refusal(name: string, error: unknown): ImportResult {
  // A reader's message may start with the file's name, which the report gives anyway.
  const cause = messageOf(error).replace(/^[^:]+: /, (start) => (start.includes(name) ? '' : start));
  return { type: 'refused', name, cause: cause.replace(/\.$/, '') };
}
