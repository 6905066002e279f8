/** Writing a real file so that it is always whole, and no other command's change is lost. */
import { randomBytes } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unlessThrown, causeOf, codeOf, exists } from '../files.ts';

const POLL_MS = 10;

/**
 * A lock is held only to compare and rename. One that outlasts this many polls was left by a command that was killed.
 */
const POLLS_UNTIL_ABANDONED = 300;

/** Returns false, and leaves the file, unless it `isAsExpected` at the moment that it would be replaced. */
export async function replaceFile(file: string, bytes: Uint8Array, isAsExpected: () => boolean): Promise<boolean> {
  const beside = (ending: string): string => join(dirname(file), `.${basename(file)}.${ending}`);
  const draft = beside(`${randomBytes(4).toString('hex')}.tmp`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, bytes, { flag: 'wx', flush: true });
    if (exists(file)) {
      // Renaming over a file would ignore that it is read-only, and lose its permissions.
      accessSync(file, constants.W_OK);
      unlessThrown(() => chmodSync(draft, statSync(file).mode));
    }
    return await whileLocked(beside('lock'), () => {
      if (!isAsExpected()) return false;
      renameSync(draft, file);
      return true;
    });
  } catch (error) {
    throw new Error(`${file}: ${causeOf(error)}`, { cause: error });
  } finally {
    unlessThrown(() => rmSync(draft));
  }
}

/** The lock is a directory, since making one is atomic on every file system. */
async function whileLocked<Result>(lock: string, work: () => Result): Promise<Result> {
  // A lock's time tells it from the next one, but not its age: a shared disk has its own clock.
  let [seen, polls]: [number | undefined, number] = [undefined, 0];
  while (!tryLock(lock)) {
    const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    [seen, polls] = [made, made === seen ? polls + 1 : 0];
    if (polls < POLLS_UNTIL_ABANDONED) await setTimeout(POLL_MS);
    else rmSync(lock, { recursive: true, force: true });
  }
  try {
    return work();
  } finally {
    unlessThrown(() => rmdirSync(lock));
  }
}

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
