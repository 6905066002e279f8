import type { GameDisk } from './disk.ts';
import type { Limit } from './limits.ts';

/** A kind of file: how to know one, where it belongs on the disk, how large it may be and how it is imported. */
export interface FileKind {
  /** Matches the file's name, without its folders. */
  readonly pattern: RegExp;
  /** The folder that such a file goes in. Without one, the file keeps the path that it came with. */
  readonly folder?: string;
  /** The file makes sense only inside the folder that it came from, so that folder is put inside `folder`. */
  readonly needsParent?: boolean;
  /** Other games use such files too. One goes in `folder` only while this game runs, or with a file of this name. */
  readonly sharedUnlessWith?: string;
  /** The default is `LIMITS.file`. */
  readonly limit?: Limit;
  /** Such a file depends on others, so it is imported after the rest of a batch. */
  readonly isImportedLast?: boolean;
  /** Runs when the player adds such a file. */
  readonly add?: Importer;
  /** Runs in place of `add` when the file comes from a backup. */
  readonly restore?: Importer;
}

/** Throws the cause to refuse the file. If it returns nothing, the file is copied to its `path`. */
export type Importer = (file: IncomingFile) => Promise<ImportAction | void>;

/** A file on its way to the disk, with all that an importer needs. */
export interface IncomingFile {
  readonly name: string;
  /** The folders that the file came in, outermost first. */
  readonly folders: readonly string[];
  readonly bytes: Uint8Array;
  /** Where the file belongs on the disk, by its kind. */
  readonly path: string;
  readonly disk: GameDisk;
  readonly yieldWhileChecking: YieldWhileChecking;
}

/**
 * Lets the host run during a long check of a file's `contents`, which is a plural noun to show the player. Rejects if
 * the player has stopped the import.
 */
export type YieldWhileChecking = (contents: string) => Promise<void>;

export type ImportAction =
  /** The host is to copy the file to `path`, and add `note` to its report. */
  | { readonly type: 'copy'; readonly path: string; readonly note?: string }
  /** The importer has stored the file's contents itself, and `message` says how. */
  | { readonly type: 'merged'; readonly message: string };
