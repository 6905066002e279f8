import { FILE_LIMIT_BYTES } from '../system/bytes.ts';
import { pathKey, type Disk } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import { isFontSize, placeOf } from '../system/file-places.ts';

const MOST_DROPPED_FILES = 5000;

/** A file from the player's computer, and the dropped folders that it was in, outermost first. */
export interface Arrival {
  readonly file: File;
  readonly folders: readonly string[];
}

/** Puts each of the player's files where its kind belongs. Returns what became of them, in words. */
export async function addFiles(disk: Disk, arrivals: readonly Arrival[]): Promise<string> {
  const results: string[] = [];
  // Sizes last, so that their .font files are there to tell where they go.
  for (const arrival of arrivals.toSorted(
    (a, b) => Number(isFontSize(a.file.name)) - Number(isFontSize(b.file.name)),
  )) {
    try {
      results.push(await addFile(disk, await pathFor(disk, arrival), arrival.file));
    } catch (error) {
      results.push(`${arrival.file.name} was not added: ${messageOf(error).replace(/\.$/, '')}.`);
    }
  }
  return results.join(' ');
}

/** The files of a drop, those in folders too. Call it during the event, after which the browser forgets them. */
export async function droppedFiles({ items }: DataTransfer): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  async function walk(entry: FileSystemEntry, folders: readonly string[]): Promise<void> {
    if (arrivals.length >= MOST_DROPPED_FILES)
      throw new Error(`Nothing was added: a drop is limited to ${MOST_DROPPED_FILES} files.`);
    if (entry.isFile) {
      arrivals.push({
        file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
        folders,
      });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const child of batch) if (!child.name.startsWith('.')) await walk(child, [...folders, entry.name]);
    }
  }
  for (const [entry, file] of Array.from(items, (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const)) {
    if (entry?.isDirectory) await walk(entry, []);
    else if (file) arrivals.push({ file, folders: [] });
  }
  return arrivals;
}

async function pathFor(disk: Disk, { file: { name }, folders }: Arrival): Promise<string> {
  const path = placeOf(name, isFontSize(name) ? (folders.at(-1) ?? (await fontAwaiting(disk, name))) : '');
  return path === name ? [...folders, name].join('/') : path;
}

/** A size's file is named only by its number. It belongs to the one font that lists it, or the one that lacks it. */
async function fontAwaiting(disk: Disk, size: string): Promise<string> {
  const paths = await disk.list();
  const listing: string[] = [];
  for (const font of paths.flatMap((path) => /^fonts\/(.+)\.font$/i.exec(path)?.[1] ?? [])) {
    if (new TextDecoder().decode(await disk.read(`fonts/${font}.font`)).includes(`/${size}\0`)) listing.push(font);
  }
  const lacking = listing.filter((font) => !paths.map(pathKey).includes(pathKey(`fonts/${font}/${size}`)));
  const found = [listing, lacking].find((fonts) => fonts.length === 1);
  if (!found) throw new Error("it is a font's size, so add its .font file first, or drop the font's folder");
  return found[0];
}

/** A different file of the same name is kept beside the new one. */
async function addFile(disk: Disk, path: string, file: File): Promise<string> {
  if (file.size > FILE_LIMIT_BYTES) throw new Error('it is larger than the 16 MB limit');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const old = await disk.read(path);
  let note = '';
  if (old && (old.length !== bytes.length || old.some((byte, at) => byte !== bytes[at]))) {
    const taken = (await disk.list()).map(pathKey);
    let number = 1;
    while (taken.includes(pathKey(`${path}.${number}.bak`))) number++;
    await disk.write(`${path}.${number}.bak`, old);
    note = ` The one before is kept as ${path}.${number}.bak.`;
  }
  await disk.write(path, bytes);
  return `Added ${path}.${note}`;
}
