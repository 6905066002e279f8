import type { YieldWhileChecking } from '../../system/file-kind.ts';
import { yieldToHost } from '../yield-to-host.ts';

/** The player is told how to stop only when work has lasted this long. */
const NOTICE_DELAY_MS = 1000;

/**
 * Runs an import, whose checking may have to replay days of play. The function that `work` is given rejects once
 * the player has pressed Esc, or the element has left the page.
 */
export async function stoppable<Result>(
  host: Element,
  tell: (notice: string) => void,
  work: (yieldWhileChecking: YieldWhileChecking) => Promise<Result>,
): Promise<Result> {
  const listening = new AbortController();
  let isStopped = false;
  let toldAt = performance.now();
  const watch = ({ key }: KeyboardEvent): void => void (isStopped ||= key === 'Escape');
  host.ownerDocument.addEventListener('keydown', watch, { capture: true, signal: listening.signal });
  try {
    return await work(async (contents) => {
      await yieldToHost();
      if (isStopped || !host.isConnected) throw new Error(`checking its ${contents} was stopped`);
      if (performance.now() - toldAt < NOTICE_DELAY_MS) return;
      tell(`Checking ${contents}. Press Esc to stop.`);
      toldAt = performance.now();
    });
  } finally {
    listening.abort();
  }
}
