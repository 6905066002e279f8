/** The hidden files that lie beside a file while it is being saved: its lock, and drafts of its new contents. */
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { listDirectory } from '../files.ts';
import { whileLocked } from './lock.ts';

const TEMPORARY_NAME = /^\.(.+)\.(?:lock|[\da-f]{8}\.tmp)$/s;

export function lockOf(file: string): string {
  return join(dirname(file), `.${basename(file)}.lock`);
}

export function newDraftOf(file: string): string {
  return join(dirname(file), `.${basename(file)}.${randomBytes(4).toString('hex')}.tmp`);
}

/** The name of the file that a lock or a draft is for, or undefined for any other name. */
export function savedName(name: string): string | undefined {
  return TEMPORARY_NAME.exec(name)?.[1];
}

/** Removes a file's drafts, except `kept`. Call it under the lock: a live command then finds its draft gone, and retries. */
export function removeDrafts(file: string, kept = ''): void {
  for (const name of unlessThrown(() => listDirectory(dirname(file))) ?? []) {
    const isDraft = name.endsWith('.tmp') && savedName(name) === basename(file);
    if (isDraft && name !== basename(kept)) unlessThrown(() => rmSync(join(dirname(file), name)));
  }
}

/** Removes the locks and drafts that killed commands have left beside any of these files, where that is allowed. */
export async function removeLeftovers(files: readonly string[]): Promise<void> {
  const locks = new Map(files.map((file) => [lockOf(file), file]));
  const littered = [...new Set(files.map(dirname))].flatMap((directory) =>
    (unlessThrown(() => listDirectory(directory)) ?? [])
      .flatMap((name) => savedName(name) ?? [])
      .flatMap((name) => locks.get(lockOf(join(directory, name))) ?? []),
  );
  await Promise.allSettled(
    Array.from(new Set(littered), (file) => whileLocked(lockOf(file), () => removeDrafts(file))),
  );
}
