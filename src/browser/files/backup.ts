/** A backup is a plain zip of the disk. Its comment marks it, so that each file is restored to exactly its path. */
import { zipSync } from 'fflate';
import { sameBytes } from '../../system/bytes.ts';
import type { Disk } from '../../system/disk.ts';

const COMMENT = new TextEncoder().encode('Overscan disk');

/** A file that cannot be read fails the backup, unless `leftOut` takes its error. */
export async function backUp(disk: Disk, leftOut?: (error: unknown) => void): Promise<Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const path of await disk.list()) {
    const bytes = await disk.read(path).catch(leftOut);
    if (bytes) files.set(path, bytes);
  }
  const zip = zipSync(Object.fromEntries(files));
  const backup = new Uint8Array(zip.length + COMMENT.length);
  backup.set(zip);
  // A zip ends with its comment's length, and then the comment.
  backup.set([COMMENT.length, 0, ...COMMENT], zip.length - 2);
  return backup;
}

export function isBackup(zip: Uint8Array): boolean {
  return sameBytes(zip.subarray(-COMMENT.length), COMMENT);
}
