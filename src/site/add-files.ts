import { pathKey, type Disk } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import { isFontSize, placeOf } from '../system/file-places.ts';

const FILE_LIMIT_BYTES = 16 << 20;

/** Puts each of the player's files where its kind belongs. Returns what became of them, in words. */
export async function addFiles(disk: Disk, files: readonly File[]): Promise<string> {
  const fonts = files.flatMap(({ name }) => /^(.+)\.font$/i.exec(name)?.[1] ?? []);
  const results: string[] = [];
  for (const file of files) {
    try {
      // A size is named only by its number.
      if (isFontSize(file.name) && fonts.length !== 1)
        throw new Error("add a font's sizes together with its one .font file");
      results.push(await addFile(disk, placeOf(file.name, fonts[0]), file));
    } catch (error) {
      results.push(`${file.name} was not added: ${messageOf(error)}.`);
    }
  }
  return results.join(' ');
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
