/** The disk has only paths, so its folders are whatever those imply. */

export interface FileEntry {
  readonly name: string;
  /** Empty for the root. */
  readonly path: string;
  readonly isFolder: boolean;
}

const ROOT: FileEntry = { name: '', path: '', isFolder: true };

/** What lies directly in a folder, in the order of `paths`. */
export function entriesIn(paths: readonly string[], folder: string): FileEntry[] {
  const above = folder ? folder.toLowerCase().split('/') : [];
  const found = new Map<string, FileEntry>();
  for (const parts of paths.map((path) => path.split('/'))) {
    if (parts.length <= above.length || above.some((part, at) => part !== parts[at].toLowerCase())) continue;
    const [name, isFolder] = [parts[above.length], parts.length > above.length + 1];
    const key = name.toLowerCase() + (isFolder ? '/' : '');
    if (!found.has(key)) found.set(key, { name, path: parts.slice(0, above.length + 1).join('/'), isFolder });
  }
  return [...found.values()];
}

/** Follows names from a folder, with `..` for the one above. `find` picks an entry by a name that is not its own. */
export function walk(
  paths: readonly string[],
  folder: string,
  names: readonly string[],
  find?: (entries: readonly FileEntry[], name: string) => FileEntry | undefined,
): FileEntry | undefined {
  let entry: FileEntry | undefined = { ...ROOT, path: folder };
  for (const name of names) {
    if (!entry?.isFolder || (name === '..' && !entry.path)) return undefined;
    const entries = entriesIn(paths, entry.path);
    entry =
      name === '..'
        ? { ...ROOT, path: entry.path.replace(/\/?[^/]*$/, '') }
        : (entries.find((each) => each.name.toLowerCase() === name.toLowerCase()) ?? find?.(entries, name));
  }
  return entry;
}
