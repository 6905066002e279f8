/** A lock between commands, on this machine or on others that share a disk. */
import { mkdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { codeOf } from '../files.ts';

const POLL_MS = 10;

/** A lock is held only briefly. One that outlasts this many polls was left by a command that was killed. */
const POLLS_UNTIL_ABANDONED = 300;

/** Runs `work` while holding a lock. The lock is a directory, since making one is atomic on every file system. */
export async function whileLocked<Result>(lock: string, work: () => Result): Promise<Result> {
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
