/** A file's place on the disk and its size limit, by the kinds of file that the machine and the games describe. */
import { AMIGA_FILE_KINDS } from '../system/amiga/file-kinds.ts';
import type { FileKind } from '../system/file-kind.ts';
import { LIMITS, type Limit } from '../system/limits.ts';
import { manifestOf, MANIFESTS } from './registry.ts';

/** The first kind that matches counts, so the general one comes last. */
const KINDS: readonly FileKind[] = [
  ...AMIGA_FILE_KINDS,
  ...MANIFESTS.flatMap(({ fileKinds }) => fileKinds),
  { pattern: /\.txt$/i, limit: LIMITS.text },
];

export function kindOf(name: string): FileKind | undefined {
  return KINDS.find(({ pattern }) => pattern.test(name));
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The size limit of a file that has not been read yet, and so is known only by its name or path. */
export function limitFor(path: string): Limit {
  return isZip(path) ? LIMITS.zip : (kindOf(path.slice(path.lastIndexOf('/') + 1))?.limit ?? LIMITS.file);
}

/**
 * The size limit of a file that is only passed on, as from a zip or a real disk. It is never below `LIMITS.file`, since
 * the file may be a long text that no game will read.
 */
export function outerLimitFor(path: string): Limit {
  const limit = limitFor(path);
  return limit.megabytes > LIMITS.file.megabytes && !isZip(path) ? limit : LIMITS.file;
}

/** The game that gets the shared kinds of file in a batch: the one that a file's name points to, or the running one. */
export function gameClaiming(names: readonly string[], running: string): string {
  const claims = ({ sharedUnlessWith: name }: FileKind): boolean => name !== undefined && names.includes(name);
  return MANIFESTS.find(({ fileKinds }) => fileKinds.some(claims))?.id ?? running;
}

/** Where a file belongs on the disk. `parent` names the folder that it came from, and `game` gets the shared kinds. */
export function placeOf(name: string, parent: string, game: string): string {
  const kind = kindOf(name);
  if (!kind?.folder || (kind.sharedUnlessWith && !manifestOf(game).fileKinds.includes(kind))) return name;
  if (kind.needsParent) return parent ? `${kind.folder}/${parent}/${name}` : name;
  return `${kind.folder}/${name}`;
}

/** Where a file from a dropped folder or a zip belongs. A game's own folder is kept, as is an unknown file's path. */
export function placeAmong(name: string, folders: readonly string[], game: string): string {
  const parent = folders.at(-1) ?? '';
  const ownFolder = MANIFESTS.flatMap((manifest) => manifest.folders ?? []).find((own) => own === parent.toLowerCase());
  if (ownFolder) return `${ownFolder}/${name}`;
  const place = placeOf(name, parent, game);
  return place === name ? [...folders, name].join('/') : place;
}
