/** What the player is told when a file of scores or of replays has been added. */
import type { ImportAction, IncomingFile } from '../file-kind.ts';

/** What a file's lines should hold: `noun` names one entry, and `form` its parts. */
interface Contents {
  readonly noun: string;
  readonly form: string;
}

/** The player had such a file already if it `isMerge`. Of the new lines, `entries` could be read and `unread` not. */
interface Tally {
  readonly isMerge: boolean;
  readonly entries: number;
  readonly unread: number;
}

export function importReport(
  { name, path }: IncomingFile,
  { noun, form }: Contents,
  { isMerge, entries, unread }: Tally,
): ImportAction {
  if (!isMerge && unread === 0) return { type: 'copied', path };
  const done = isMerge
    ? `Merged ${name} into ${path}: ${entries} new ${noun}${entries === 1 ? '' : 's'}.`
    : `Added ${path}.`;
  const warning = unread === 0 ? '' : ` ${unread} of its lines ${unread === 1 ? 'is' : 'are'} not ${form}.`;
  return { type: 'merged', message: done + warning };
}
