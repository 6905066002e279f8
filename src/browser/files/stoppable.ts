import { yieldToHost } from '../yield-to-host.ts';

/** Work that is over sooner than this goes unremarked. */
const PATIENCE_MS = 1000;

/**
 * Runs the checking of solutions, which may claim days of play. Its `breathe` throws once the player has pressed Esc, or
 * the element has left the page.
 */
export async function stoppable<Result>(
  host: Element,
  tell: (notice: string) => void,
  work: (yieldToHost: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const listening = new AbortController();
  let isStopped = false;
  let toldAt = performance.now();
  const watch = ({ key }: KeyboardEvent): void => void (isStopped ||= key === 'Escape');
  host.ownerDocument.addEventListener('keydown', watch, { capture: true, signal: listening.signal });
  try {
    return await work(async () => {
      await yieldToHost();
      if (isStopped || !host.isConnected) throw new Error('checking its solutions was stopped');
      if (performance.now() - toldAt < PATIENCE_MS) return;
      tell('Checking solutions. Press Esc to stop.');
      toldAt = performance.now();
    });
  } finally {
    listening.abort();
  }
}
