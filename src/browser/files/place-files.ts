/** Decides where on the disk each file of a batch goes, and which importer takes it there. */
import { gameClaiming, kindOf, ownPathOf, placeAmong } from '../../games/file-kinds.ts';
import { sameBytes } from '../../system/bytes.ts';
import type { Importer, IncomingFile } from '../../system/file-kind.ts';
import { readMergePath } from '../../system/merge-paths.ts';
import { REPLAY_FILE_KIND } from '../../system/scores/file-kind.ts';
import { importerOf } from './importer-of.ts';
import type { UnpackedFile } from './unpack.ts';

/** What browsers and file managers add to the name of a second copy, before or after its extension. */
const COPY_MARK = /( ?\(\d{1,4}\)|[ -]\d{1,2}|( -)? copy){1,3}(?=(\.[^.]*)?$)/i;
/** The folder that unpacking a backup makes. */
const BACKUP_FOLDER = /^overscan-disk\b/i;
/** The Amiga's `S:`, where a game's options may put a file that is usually in the root. */
const SCRIPTS_FOLDER = /^s$/i;

interface NamedFile extends UnpackedFile {
  readonly intendedName: string;
}

export interface PlacedFile extends UnpackedFile, Pick<IncomingFile, 'path' | 'renamed'> {
  readonly importer: Importer;
}

/** The files in the order in which to import them. */
export async function placeFiles(unpacked: readonly UnpackedFile[], runningGame: string): Promise<PlacedFile[]> {
  const files = await Promise.all(
    unpacked.map(async (file) => ({ ...file, intendedName: await intendedNameOf(file) })),
  );
  const game = gameClaiming(
    files.map(({ name }) => name),
    runningGame,
  );
  const roots = files.flatMap(rootShownBy);
  const placed: PlacedFile[] = [];
  for (const file of files) {
    const path = file.isFromBackup ? [...file.folders, file.name].join('/') : pathFor(file, roots, game);
    placed.push({ ...file, path, renamed: new Map(), importer: await importerOf(path) });
  }
  return withNamesakesApart(placed).toSorted((one, other) => rankOf(one) - rankOf(other));
}

/**
 * Old copies come first in a batch, before new ones take their names. Replays come before their scores, so that undoing
 * the latest merge never leaves a score without its replay. Files that depend on others come last.
 */
function rankOf({ path }: PlacedFile): number {
  if (/\.bak$/i.test(path) || readMergePath(path)) return -2;
  return kindOf(path) === REPLAY_FILE_KIND ? -1 : kindOf(path)?.isImportedLast ? 1 : 0;
}

/** A file of records loses the `.txt` that an editor or a download has added, and a copy's mark after its extension. */
async function intendedNameOf({ name }: UnpackedFile): Promise<string> {
  const bare = name.replace(/\.txt$/i, '');
  for (const candidate of [bare, bare.replace(COPY_MARK, '')]) {
    const importer = await kindOf(candidate)?.loadImporter?.();
    if (importer?.undo) return candidate;
  }
  return name;
}

function ownPathFor({ intendedName, folders }: NamedFile): string | undefined {
  return SCRIPTS_FOLDER.test(folders.at(-1) ?? '') ? undefined : ownPathOf(intendedName.replace(COPY_MARK, ''));
}

/** The folders that stand for the disk's root, if the file shows them to. */
function rootShownBy(file: NamedFile): (readonly string[])[] {
  const { folders, isFromBackup } = file;
  if (isFromBackup) return [];
  if (BACKUP_FOLDER.test(folders[0] ?? '')) return [folders.slice(0, 1)];
  return ownPathFor(file)?.includes('/') === false ? [folders] : [];
}

function pathFor(file: NamedFile, roots: readonly (readonly string[])[], game: string): string {
  const root = roots.find((folders) => folders.every((folder, at) => folder === file.folders[at])) ?? [];
  return ownPathFor(file) ?? placeAmong(file.intendedName, file.folders.slice(root.length), game);
}

/** `Anna/a.dat` and `Ben/a.dat` become `Anna-a.dat` and `Ben-a.dat`, if their importer keeps namesakes. */
function withNamesakesApart(files: readonly PlacedFile[]): PlacedFile[] {
  const byName = new Map<string, PlacedFile[]>();
  for (const file of files.filter(({ importer, isFromBackup }) => importer.keepsNamesakes && !isFromBackup)) {
    byName.set(file.name.toLowerCase(), [...(byName.get(file.name.toLowerCase()) ?? []), file]);
  }
  const groups = [...byName.values()].filter((group) => group.length > 1);
  const differs = (group: PlacedFile[]): boolean => group.some(({ bytes }) => !sameBytes(bytes, group[0].bytes));
  // Equal files beside namesakes that differ are kept apart too, since each may name its own neighbour.
  if (!groups.some(differs)) return [...files];

  const newNames = new Map<PlacedFile, string>();
  const byFolder = new Map<string, Map<string, string>>();
  for (const group of groups) {
    const shared = group[0].origin.findIndex((part, at) => group.some(({ origin }) => origin[at] !== part));
    const depth = shared < 0 ? group[0].origin.length : shared;
    for (const file of group.filter(({ origin }) => origin.length > depth)) {
      const [folder, name] = [file.origin.slice(0, depth + 1).join('/'), `${file.origin[depth]}-${file.name}`];
      newNames.set(file, name);
      byFolder.set(folder, (byFolder.get(folder) ?? new Map<string, string>()).set(file.name.toLowerCase(), name));
    }
  }
  return files.map((file) => {
    const folders = file.origin.map((_, at) => file.origin.slice(0, at + 1).join('/'));
    const renamed = new Map(folders.flatMap((folder) => [...(byFolder.get(folder) ?? [])]));
    return { ...file, renamed, path: file.path.replace(/[^/]*$/, (name) => newNames.get(file) ?? name) };
  });
}
