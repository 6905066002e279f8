/** A file's place on the disk and its size limit, by the kinds of file that the machine and the games describe. */
import { AMIGA_FILE_KINDS } from '../system/amiga/file-kinds.ts';
import type { FileKind } from '../system/file-kind.ts';
import { LIMITS, type Limit } from '../system/limits.ts';
import { MODULE_FILE_KIND } from '../system/music/file-kind.ts';
import { manifestOf, MANIFESTS } from './manifests.ts';
import { GAME_IDS } from './registry.ts';

/** The first kind that matches counts, so the general ones come last. */
const KINDS: readonly FileKind[] = [
  ...AMIGA_FILE_KINDS,
  ...MANIFESTS.flatMap(({ fileKinds }) => fileKinds),
  { pattern: /\.txt$/i, limit: LIMITS.text },
  MODULE_FILE_KIND,
];

/** The paths that games always look at. They are gathered afresh, since a game may be registered at any time. */
const ownPaths = (): string[] => GAME_IDS.flatMap((id) => manifestOf(id).paths ?? []);

/** Programs, documents, source code and file managers' caches, which come along in zips and folders. */
const CLUTTER =
  /\.(exe|com|dll|so|dylib|msi|bat|sh|lnk|url|db|ini|pdf|docx?|rtf|html?|css|js|png|jpe?g|gif|ico|[ch]|cpp)$/i;

function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The kind of the file with a name or a path. */
export function kindOf(path: string): FileKind | undefined {
  return KINDS.find(({ pattern }) => pattern.test(nameIn(path)));
}

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** The path at which a game always looks for a file of this name, if one does. */
export function ownPathOf(name: string): string | undefined {
  return ownPaths().find((path) => nameIn(path).toLowerCase() === name.toLowerCase());
}

/** Whether no game would look at the file at this path unless one of its settings named it. */
export function isUsedOnlyIfNamed(path: string): boolean {
  const kind = kindOf(path);
  return !ownPaths().includes(path) && !/\.bak$/i.test(path) && (!kind?.folder || kind.sharedUnlessWith !== undefined);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The size limit of a file that has not been read yet, and so is known only by its name or path. */
export function limitFor(path: string): Limit {
  return isZip(path) ? LIMITS.zip : (kindOf(path)?.limit ?? LIMITS.file);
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

/** Where a file from a dropped folder or a zip belongs. An unknown file keeps its path. */
export function placeAmong(name: string, folders: readonly string[], game: string): string {
  const parent = folders.at(-1) ?? '';
  const ownFolder = MANIFESTS.flatMap((manifest) => manifest.folders ?? []).find((own) => own === parent.toLowerCase());
  const { folder = ownFolder, otherFolder } = kindOf(name) ?? {};
  if (ownFolder && [folder, otherFolder].includes(ownFolder)) return `${ownFolder}/${name}`;
  const place = placeOf(name, parent, game);
  return place === name ? [...folders, name].join('/') : place;
}
