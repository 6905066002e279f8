import type { Disk, GameDisk } from './disk.ts';
import type { Limit } from './limits.ts';

/** A kind of file: how to know one, where it belongs on the disk, how large it may be and how it is imported. */
export interface FileKind {
  /** Matches the file's name, without its folders. */
  readonly pattern: RegExp;
  /** The folder that such a file goes in. Without one, the file keeps the path that it came with. */
  readonly folder?: string;
  /** Another folder in which the game looks for such a file. One that comes from a folder of this name stays in it. */
  readonly otherFolder?: string;
  /** The file makes sense only inside the folder that it came from, so that folder is put inside `folder`. */
  readonly needsParent?: boolean;
  /** Other games use such files too. One goes in `folder` only while this game runs, or with a file of this name. */
  readonly sharedUnlessWith?: string;
  /** The default is `LIMITS.file`. */
  readonly limit?: Limit;
  /** Such a file holds settings, which may name other files for the game to use. */
  readonly namesOthers?: boolean;
  /** Such a file depends on others, so it is imported after the rest of a batch. */
  readonly isImportedLast?: boolean;
  readonly loadImporter?: () => Promise<Importer>;
}

/** What is done with a kind of file, beyond copying it. */
export interface Importer {
  /** Different files of one name in a batch are all kept, each named after the folder that it came from. */
  readonly keepsNamesakes?: boolean;
  /** Runs when such a file is added. Throws the cause to refuse it. Without an action, it is copied to its `path`. */
  add?(file: IncomingFile): Promise<ImportAction | void>;
  /** Runs in place of `add` for a file from a backup, and only adds. Without an action, both versions are kept. */
  restore?(file: IncomingFile): Promise<ImportAction | void>;
  /** Runs once after a batch that held such files, which are now at `paths`. Returns sentences for the report. */
  finish?(batch: Batch, paths: readonly string[]): Promise<string[]>;
  /** A file's bytes without what a merge brought into it, and with what the merge replaced. */
  readonly undo?: (bytes: Uint8Array, merge: MergeRecord) => Uint8Array;
  /** Whether the file holds anything that a player has earned. */
  holdsRecords?(bytes: Uint8Array): boolean;
}

/** What undoing a merge needs. Both are files in the format of the one that was merged into. */
export interface MergeRecord {
  readonly before: Uint8Array;
  readonly taken: Uint8Array;
}

/** The files that are being added together. */
export interface Batch {
  /** The disk as the batch has left it so far. Nothing is saved until the whole batch has been checked. */
  readonly disk: GameDisk;
  /** The disk without the batch. */
  readonly diskBefore: Disk;
  /** Records in the batch are to be kept as a reference, unless the player is asked. */
  readonly asReference: boolean;
  readonly yieldWhileChecking: YieldWhileChecking;
  /** Is missing if there is no player to ask. Questions with one heading are asked only once in a batch. */
  readonly ask?: Ask;
}

/** A file on its way to the disk, with all that an importer needs. */
export interface IncomingFile extends Batch {
  readonly name: string;
  /** The folders that the file came in, outermost first. */
  readonly folders: readonly string[];
  readonly bytes: Uint8Array;
  /** Where the file belongs on the disk, by its kind. */
  readonly path: string;
  /** The new names of the namesakes that came from the same folder as this file, by their old names in lower case. */
  readonly renamed: ReadonlyMap<string, string>;
}

/**
 * Lets the host run during a long check of a file's `contents`, which is a plural noun to show the player. Rejects if
 * the player has stopped the import.
 */
export type YieldWhileChecking = (contents: string) => Promise<void>;

export interface ImportQuestion {
  readonly heading: string;
  readonly text: string;
  /** The one that changes least comes first. */
  readonly answers: readonly { readonly label: string; readonly effect: string }[];
}

/** Resolves to the index of the player's answer. Rejects if the player has stopped the import. */
export type Ask = (question: ImportQuestion) => Promise<number>;

export type ImportAction =
  /** The host is to copy the file, or `bytes` in its place, to `path`, and add `note` to its report. */
  | { readonly type: 'copy'; readonly path: string; readonly bytes?: Uint8Array; readonly note?: string }
  /** The importer has put the file at `path` as it was, and nothing needs saying. */
  | { readonly type: 'copied'; readonly path: string }
  /** The importer has stored the file's contents itself, and `message` says how. */
  | { readonly type: 'merged'; readonly message: string };
