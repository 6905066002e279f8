/** Reading real files, with errors that name the file and give the cause in plain words. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FILE_LIMIT_BYTES } from '../system/bytes.ts';
import { messageOf } from '../system/errors.ts';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'no such file or directory',
  ENOTDIR: 'not a directory',
  EACCES: 'permission denied',
  ELOOP: 'a link that leads to itself',
};

/** The size is checked before anything is read. */
export function readFile(path: string): Uint8Array {
  return explaining(path, () => {
    const status = statSync(path);
    if (!status.isFile()) throw new Error(status.isDirectory() ? 'a directory, not a file' : 'not an ordinary file');
    if (status.size > FILE_LIMIT_BYTES) throw new Error('larger than the 16 MB limit for a file');
    return readFileSync(path);
  });
}

/** In order of byte value. */
export function listDirectory(path: string): string[] {
  return explaining(path, () => readdirSync(path).sort(byByteValue));
}

export function byByteValue(one: string, other: string): number {
  return Buffer.compare(Buffer.from(one), Buffer.from(other));
}

/** False only if nothing is there. What cannot be looked at counts as there, so that reading it says why. */
export function exists(path: string): boolean {
  try {
    statSync(path);
    return true;
  } catch (error) {
    return !['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error));
  }
}

export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The path itself if it exists, or else that of the one file whose name differs only in case, as after Windows. */
export function findIgnoringCase(path: string): string | undefined {
  if (exists(path)) return path;
  const directory = dirname(path);
  if (!isDirectory(directory)) return undefined;
  const folded = (name: string): string => name.normalize().toLowerCase();
  const matches = listDirectory(directory).filter((name) => folded(name) === folded(basename(path)));
  if (matches.length > 1) throw new Error(`${path}: could be ${matches.join(' or ')}, which differ only in case`);
  return matches.length === 1 ? join(directory, matches[0]) : undefined;
}

function explaining<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Error(`${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}`, { cause: error });
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}
