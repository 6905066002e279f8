/** Which real files a game's disk stands for. Nothing else can be read, and only what has a `format` can be written. */
import { realpathSync } from 'node:fs';
import { attempt } from '../files.ts';

/** Throws an error that names the file unless the bytes are of the kind that belongs in it. */
export type Format = (file: string, bytes: Uint8Array) => unknown;

/** One file, which need not exist yet. */
export interface Place {
  /** On the game's disk. */
  readonly path: string;
  readonly file: string;
  readonly format?: Format;
}

/** The files of certain kinds that lie directly in a directory, which need not exist yet. */
export interface Folder {
  /** On the game's disk. The root is the empty path. */
  readonly path: string;
  readonly directory: string;
  readonly holds: (file: string) => boolean;
  readonly formatOf?: (file: string) => Format | undefined;
}

/** Where several stand for one path, the first that exists counts, and a place comes before a folder. */
export interface Layout {
  readonly places: readonly Place[];
  readonly folders: readonly Folder[];
}

/** For a file that the user has named, which may be a link to anything. */
export function followed(file: string): string {
  return attempt(() => realpathSync(file)) ?? file;
}
