/** Reads the files of a drop, and those in its zips. */
import { isClutter, isZip, kindOf, limitFor, outerLimitFor } from '../../games/file-kinds.ts';
import { bytesIn, checkSize } from '../../system/limits.ts';
import { newAllowance, readZip, type Allowance, type ZipEntry } from '../../system/zip.ts';
import { isBackup } from './backup.ts';
import type { DroppedFile } from './dropped-files.ts';
import { refusal, type ImportResult } from './import-result.ts';

const MOST_NESTED_ZIPS = 4;
const OTHER_ARCHIVES = /\.(lha|lzh|lzx|dms|adf|arj|rar|7z|tar|t?gz|bz2|xz)$/i;

export interface UnpackedFile extends ZipEntry {
  readonly isFromBackup: boolean;
  /** The zips and folders that the file came in, outermost first. */
  readonly origin: readonly string[];
}

export interface Unpacked {
  readonly files: UnpackedFile[];
  /** What became of the files that go no further. */
  readonly results: ImportResult[];
}

export async function unpack(dropped: readonly DroppedFile[]): Promise<Unpacked> {
  const unpacked: Unpacked = { files: [], results: [] };

  /** Decides before a file is read. If the file is not wanted, the results say why. */
  function isWanted(name: string, size: number, isAmongOthers: boolean): boolean {
    const isTooLarge = size > bytesIn(limitFor(name));
    if (isAmongOthers && (isClutter(name) || (isTooLarge && !kindOf(name) && !isZip(name)))) {
      unpacked.results.push({ type: 'skipped', name });
      return false;
    }
    try {
      if (OTHER_ARCHIVES.test(name)) throw new Error('only zip files can be opened, so unpack it first');
      checkSize(size, limitFor(name));
      return true;
    } catch (error) {
      unpacked.results.push(refusal(name, error));
      return false;
    }
  }

  function take(file: UnpackedFile, allowance: Allowance, depth: number): void {
    if (file.isFromBackup || !isZip(file.name)) return void unpacked.files.push(file);
    try {
      if (depth === MOST_NESTED_ZIPS) throw new Error(`it is over the limit of ${depth} zips inside each other`);
      const isFromBackup = isBackup(file.bytes);
      const resultCount = unpacked.results.length;
      const entries = readZip(
        file.bytes,
        isFromBackup
          ? { allowance, limitFor: outerLimitFor, keepsHidden: true }
          : { allowance, limitFor, wants: (name, size) => isWanted(name, size, true) },
      );
      if (entries.length === 0 && unpacked.results.length === resultCount) throw new Error('it holds no files');
      const origin = [...file.origin, file.name.replace(/\.zip$/i, '')];
      for (const entry of entries) {
        take({ ...entry, isFromBackup, origin: [...origin, ...entry.folders] }, allowance, depth + 1);
      }
    } catch (error) {
      unpacked.results.push(refusal(file.name, error));
    }
  }

  for (const { file, folders } of dropped) {
    if (!isWanted(file.name, file.size, folders.length > 0)) continue;
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      take({ name: file.name, folders, bytes, isFromBackup: false, origin: folders }, newAllowance(), 0);
    } catch (error) {
      unpacked.results.push(refusal(file.name, error));
    }
  }
  return unpacked;
}
