/** Reading real files, with errors that name the file and give the cause in plain words. */
import { closeSync, openSync, readdirSync, readFileSync, readlinkSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '../system/errors.ts';
import { outerLimitFor } from '../games/file-kinds.ts';
import { checkSize } from '../system/limits.ts';
import { unlessThrown } from '../system/unless-thrown.ts';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'no such file or directory',
  ENOTDIR: 'not a directory',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'larger than the system allows a file to be',
  EBUSY: 'another program is using it',
  ELOOP: 'a link that leads to itself',
};

/** A file's bytes. Its size is checked against the limit before anything is read. */
export function readFile(path: string): Uint8Array {
  return namingFileInErrors(path, () => {
    const status = statSync(path);
    if (!status.isFile()) throw new Error(status.isDirectory() ? 'a directory, not a file' : 'not an ordinary file');
    checkSize(status.size, outerLimitFor(path));
    return readFileSync(path);
  });
}

/** A file's first bytes, which are enough to tell its kind by, or none if it cannot be read. */
export function startOf(path: string): Uint8Array {
  const bytes = new Uint8Array(64);
  // Opening a pipe would wait for ever.
  const descriptor = isFile(path) ? unlessThrown(() => openSync(path, 'r')) : undefined;
  if (descriptor === undefined) return bytes.subarray(0, 0);
  const count = unlessThrown(() => readSync(descriptor, bytes)) ?? 0;
  closeSync(descriptor);
  return bytes.subarray(0, count);
}

/** The names in a directory, in order of byte value. */
export function listDirectory(path: string): string[] {
  return namingFileInErrors(path, () => readdirSync(path).sort(byByteValue));
}

export function byByteValue(one: string, other: string): number {
  return Buffer.compare(Buffer.from(one), Buffer.from(other));
}

/** Whether a path exists. One that cannot be examined counts as existing, so that reading it says why. */
export function exists(path: string): boolean {
  try {
    statSync(path);
    return true;
  } catch (error) {
    return !['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error));
  }
}

export function isDirectory(path: string): boolean {
  return unlessThrown(() => statSync(path).isDirectory()) ?? false;
}

export function isFile(path: string): boolean {
  return unlessThrown(() => statSync(path).isFile()) ?? false;
}

/** What a symbolic link says, or undefined if the path is not one. */
export function linkText(path: string): string | undefined {
  return unlessThrown(() => readlinkSync(path));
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

function namingFileInErrors<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error).replace(/^it is /, '')}`, { cause: error });
  }
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}
