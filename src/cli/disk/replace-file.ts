/** Writing a real file so that it stays whole and its owner's, and no other command's change is lost. */
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { causeOf, codeOf, exists } from '../files.ts';
import { whileLocked } from './lock.ts';
import { lockOf, newDraftOf, removeDrafts } from './temporary-files.ts';

/** What Windows answers while another program, such as a virus scanner or an indexer, has a file open. */
const IN_USE_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 600, 600];

/**
 * Returns false, and leaves the file, unless it `isAsExpected` at the moment that it would be replaced and no other
 * command has come between. The caller then reads the file and tries again.
 */
export async function replaceFile(file: string, bytes: Uint8Array, isAsExpected: () => boolean): Promise<boolean> {
  const draft = newDraftOf(file);
  function commit(): boolean {
    if (!exists(draft) || !isAsExpected()) return false;
    // Any other draft is a killed command's, or is about to be out of date.
    removeDrafts(file, draft);
    if (!exists(file) || copyOwnership(file, draft)) renameSync(draft, file);
    else overwrite(file, bytes);
    return true;
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    // Renaming over a file would ignore that it is read-only.
    if (exists(file)) accessSync(file, constants.W_OK);
    writeFileSync(draft, bytes, { flag: 'wx', flush: true });
    return await retryWhileInUse(() => whileLocked(lockOf(file), commit));
  } catch (error) {
    // A failure to read the file has named it already.
    const cause = causeOf(error);
    throw new Error(cause.startsWith(`${file}: `) ? cause : `${file}: ${cause}`, { cause: error });
  } finally {
    unlessThrown(() => rmSync(draft));
  }
}

async function retryWhileInUse<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!IN_USE_CODES.includes(codeOf((error as Error).cause ?? error))) throw error;
      await setTimeout(delayMs);
    }
  }
  return attempt();
}

/**
 * Gives a draft its file's owner, group and permissions. Returns false if the draft cannot take the file's place: only
 * root may give a file away, and a file's hard links would keep the old contents.
 */
function copyOwnership(file: string, draft: string): boolean {
  const { uid, gid, mode, nlink } = statSync(file);
  if (nlink > 1) return false;
  unlessThrown(() => chownSync(draft, uid, gid));
  unlessThrown(() => chmodSync(draft, mode));
  const copied = statSync(draft);
  return copied.uid === uid && copied.gid === gid;
}

/** Writes into the file itself, which is never emptied first. If that fails, the old contents are put back. */
function overwrite(file: string, bytes: Uint8Array): void {
  const write = (contents: Uint8Array): void => {
    writeFileSync(file, contents, { flag: 'r+', flush: true });
    truncateSync(file, contents.length);
  };
  const old = readFileSync(file);
  try {
    write(bytes);
  } catch (error) {
    write(old);
    throw error;
  }
}
