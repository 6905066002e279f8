/** Which real files a game's disk stands for. Nothing else can be read, and only what has a `format` can be written. */
import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { exists, linkText } from '../files.ts';

/** Throws an error that names the file unless the bytes are of the kind that belongs in it. */
export type FormatCheck = (file: string, bytes: Uint8Array) => unknown;

/** One real file on the game's disk. It need not exist yet. */
export interface Place {
  /** The file's path on the game's disk. */
  readonly path: string;
  readonly file: string;
  readonly format?: FormatCheck;
}

/** The files of certain kinds that lie directly in a directory, which need not exist yet. */
export interface Folder {
  /** The folder's path on the game's disk. The root is the empty path. */
  readonly path: string;
  readonly directory: string;
  readonly holds: (file: string) => boolean;
  readonly formatOf?: (file: string) => FormatCheck | undefined;
}

/**
 * The real files of a game's disk. Of several for one path, the first that exists counts, and places come before
 * folders.
 */
export interface DiskLayout {
  readonly places: readonly Place[];
  readonly folders: readonly Folder[];
}

/**
 * A file's path with its links resolved, even if they lead to a file that is yet to be made. For a file that the user
 * has named, which may be a link to anything.
 */
export function resolveLinks(file: string): string {
  if (exists(file)) return unlessThrown(() => realpathSync(file)) ?? file;
  const text = linkText(file);
  if (text === undefined) return file;
  // `join` would cancel a `..` against a directory that is itself a link.
  const target = isAbsolute(text) ? text : dirname(file) + sep + text;
  const directory = unlessThrown(() => realpathSync.native(dirname(target)));
  return directory === undefined ? target : resolveLinks(join(directory, basename(target)));
}
