import { createHash } from 'node:crypto';
import { basename, dirname, extname, join, posix } from 'node:path';
import { NO_FILE } from '../../pages/served/protocol.ts';
import { type GameDisk, memoryStore, openDisk, pathKey, type StoredFile, tidyPath } from '../../system/disk.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { exists, findIgnoringCase, isDirectory, isFile, listDirectory, readFile } from '../files.ts';
import { type Folder, resolveLinks, type DiskLayout, type Place } from './layout.ts';
import { replaceFile } from './replace-file.ts';
import { removeLeftovers, savedName } from './temporary-files.ts';

export function versionOf(bytes: Uint8Array | undefined): string {
  return bytes ? `"${createHash('sha256').update(bytes).digest('hex')}"` : NO_FILE;
}

/** A game's disk in real directories. What its layout leaves out is simply not there. */
export class RealDisk {
  constructor(public layout: DiskLayout) {}

  paths(): string[] {
    const { places, folders } = this.layout;
    const inFolders = folders.flatMap((folder) => namesIn(folder).flatMap((name) => placeIn(folder, name)));
    return [...places, ...inFolders].filter(({ file }) => isFile(file)).map(({ path }) => tidyPath(path));
  }

  read(path: string): StoredFile | undefined {
    const place = this.#find(path);
    const bytes = place && readIfThere(targetOf(place.file));
    return bytes && { path: tidyPath(place.path), bytes };
  }

  /** Returns false, and writes nothing, if the file is no longer at `version`. */
  async replace(path: string, version: string, bytes: Uint8Array): Promise<boolean> {
    const place = this.#find(path);
    if (!place?.format) {
      throw new Error(`${place?.file ?? path}: the overscan command writes only scores, solutions and settings`);
    }
    place.format(place.file, bytes);
    const file = targetOf(place.file);
    // The directory may be on a disk that is not mounted, and making it would hide that.
    if (file !== place.file && !isDirectory(dirname(file))) {
      throw new Error(`${place.file}: a link into ${dirname(file)}, which is missing`);
    }
    return replaceFile(file, bytes, () => versionOf(readIfThere(file)) === version);
  }

  /** Removes what killed commands have left beside the files that this one may write. */
  async removeLeftovers(): Promise<void> {
    const { places, folders } = this.layout;
    const inFolders = folders
      .filter(({ formatOf }) => formatOf)
      .flatMap((folder) => namesIn(folder).flatMap((name) => placeIn(folder, savedName(name) ?? name)));
    const writable = [...places, ...inFolders].filter(({ format }) => format);
    await removeLeftovers(writable.flatMap(({ file }) => unlessThrown(() => targetOf(file)) ?? []));
  }

  /** This disk as a `GameDisk`, so that the game's own code can read it in Node. */
  forReading(): GameDisk {
    return openDisk({
      ...memoryStore(),
      paths: async () => this.paths(),
      get: async (path) => this.read(path),
    });
  }

  #find(path: string): Place | undefined {
    const { dir, base } = posix.parse(tidyPath(path));
    const { places, folders } = this.layout;
    const candidates = [
      ...places.filter((place) => pathKey(place.path) === pathKey(path)),
      ...folders
        .filter((folder) => folder.path.normalize().toLowerCase() === dir.toLowerCase())
        .flatMap((folder) => placeIn(folder, basename(findIgnoringCase(join(folder.directory, base)) ?? base))),
    ];
    return candidates.find(({ file }) => exists(file)) ?? candidates.at(0);
  }
}

function namesIn({ directory }: Folder): string[] {
  return unlessThrown(() => listDirectory(directory)) ?? [];
}

function placeIn({ path, directory, holds, formatOf }: Folder, name: string): Place[] {
  const file = join(directory, name);
  return !name.startsWith('.') && holds(file) ? [{ path: posix.join(path, name), file, format: formatOf?.(file) }] : [];
}

/**
 * The file that a link leads to. A link may have come in a stranger's archive, so its target must be of its own kind.
 */
function targetOf(file: string): string {
  const kindOf = (path: string): string => (extname(path) || basename(path)).toLowerCase();
  const target = resolveLinks(file);
  if (kindOf(target) !== kindOf(file)) throw new Error(`${file}: a link to another kind of file`);
  return target;
}

function readIfThere(file: string): Uint8Array | undefined {
  return exists(file) ? readFile(file) : undefined;
}
