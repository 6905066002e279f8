/** What the player is told during an import and after it. This module is loaded when the first files arrive. */
import type { YieldWhileChecking } from '../../system/file-kind.ts';
import { yieldToHost } from '../yield-to-host.ts';
import type { ImportResult } from './import-result.ts';

/** The player is told how to stop only when work has lasted this long. */
const NOTICE_DELAY_MS = 1000;
/** When more files than this are added, the report counts them rather than naming each. */
const MOST_NAMED = 4;
/** A report that only counts the files still names this many of those that replaced another. */
const MOST_REPLACEMENTS_NAMED = 3;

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

/** The results in sentences for the player: all of them as `report`, and the refusals alone. */
export function describeImport(results: readonly ImportResult[]): { report: string; refusals: string } {
  const refused = results.filter(({ type }) => type === 'refused').map(sentenceOf);
  const added = results.filter(({ type }) => type !== 'refused');
  const replacements = added.filter((result) => result.type === 'copied' && result.oldKeptAs);
  const sentences =
    added.length > MOST_NAMED
      ? [`Added ${added.length} files.`, ...replacements.slice(0, MOST_REPLACEMENTS_NAMED).map(sentenceOf)]
      : added.map(sentenceOf);
  return { report: [...sentences, ...refused].join(' '), refusals: refused.join(' ') };
}

function sentenceOf(result: ImportResult): string {
  if (result.type === 'merged') return result.message;
  if (result.type === 'refused') return `${result.name} was not added: ${result.cause}.`;
  const { path, oldKeptAs, note } = result;
  return [`Added ${path}.`, oldKeptAs && `The one before is kept as ${oldKeptAs}.`, note].filter(Boolean).join(' ');
}
