/** Gives a lock back, and resolves when another can have it. */
export type Unlock = () => Promise<void>;

/**
 * Takes a Web Lock, which the browser frees if the tab closes. Gives nothing if another still has it after `patienceMs`.
 * Plain http has no locks, and there every request succeeds.
 */
export function takeLock(name: string, patienceMs = 0): Promise<Unlock | undefined> {
  if (!navigator.locks) return Promise.resolve(async () => {});
  const options = patienceMs > 0 ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
  return new Promise((give, fail) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((unlock) => give(() => (unlock(), held))) : give(undefined);
    const held: Promise<void> = navigator.locks
      .request(name, options, hold)
      .catch((error: Error) => (error.name === 'TimeoutError' ? give(undefined) : fail(error)));
  });
}

export async function heldLocks(): Promise<(string | undefined)[]> {
  return (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
}
