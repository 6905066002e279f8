import { messageOf } from '../../system/errors.ts';

/** What became of one file that the player added. */
export type ImportResult =
  /** A file that `awaitsNaming` is of use only if a game's settings name it, and none on the disk do. */
  | {
      readonly type: 'copied';
      readonly path: string;
      readonly oldKeptAs?: string;
      readonly note?: string;
      readonly awaitsNaming?: boolean;
    }
  /** A backup's file is the same as the disk's. */
  | { readonly type: 'unchanged' }
  /** A backup's file differs from the one at `path`, which stays. */
  | { readonly type: 'set-aside'; readonly path: string; readonly keptAs: string }
  | { readonly type: 'merged'; readonly message: string }
  /** The file came in a zip or a folder, and no game has a use for it. */
  | { readonly type: 'skipped'; readonly name: string }
  | { readonly type: 'refused'; readonly name: string; readonly cause: string }
  /** Something to say of the batch, rather than of one file in it. */
  | { readonly type: 'remark'; readonly message: string };

export function refusal(name: string, error: unknown): ImportResult {
  // A reader's message may start with the file's name, which the report gives anyway.
  const cause = messageOf(error).replace(/^[^:]+: /, (start) => (start.includes(name) ? '' : start));
  return { type: 'refused', name, cause: cause.replace(/\.$/, '') };
}

/** An error as a sentence of a report. */
export function sentenceOf(error: unknown): string {
  return `${messageOf(error).replace(/\.$/, '')}.`;
}
