/** Puts the player's own files on the disk. This is loaded when the first ones arrive. */
import { sameBytes } from '../../system/bytes.ts';
import { pathKey, type Disk, type GameDisk } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import { isFontSize, placeAmong } from '../../system/file-places.ts';
import { checkSize, limitFor } from '../../system/limits.ts';
import { readZip, type ZipEntry } from '../../system/zip.ts';
import type { Arrival } from './drops.ts';

/** Sentences, for the player. */
export interface Report {
  readonly added: readonly string[];
  readonly refused: readonly string[];
}

/** Puts each file, and each in a zip, where its kind belongs. One that is refused does not hold up the others. */
export async function addFiles(
  disk: GameDisk,
  arrivals: readonly Arrival[],
  game: string,
  breathe: () => Promise<void>,
): Promise<Report> {
  const [added, refused]: string[][] = [[], []];
  const refuse =
    (name: string) =>
    (error: unknown): never[] => {
      const cause = messageOf(error).replace(/^[^:]+: /, (start) => (start.includes(name) ? '' : start));
      refused.push(`${name} was not added: ${cause.replace(/\.$/, '')}.`);
      return [];
    };
  const files: ZipEntry[] = [];
  for (const arrival of arrivals) files.push(...(await contentsOf(arrival).catch(refuse(arrival.file.name))));

  const owner = files.some(({ name }) => name === 'rc') ? 'tworld' : game;
  // A font's sizes and a set's solutions come last, so that what they belong to is there.
  const isLate = ({ name }: ZipEntry): number => Number(isFontSize(name) || /\.tws$/i.test(name));
  for (const file of files.toSorted((one, other) => isLate(one) - isLate(other))) {
    added.push(...[await addFile(disk, file, owner, breathe).catch(refuse(file.name))].flat());
  }
  return { added, refused };
}

async function contentsOf({ file, folders }: Arrival): Promise<ZipEntry[]> {
  const isZip = /\.zip$/i.test(file.name);
  checkSize(file.size, limitFor(file.name));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const files = isZip ? readZip(bytes) : [{ name: file.name, folders, bytes }];
  if (files.length === 0) throw new Error('it holds no files');
  return files;
}

async function addFile(
  disk: GameDisk,
  { name, folders, bytes }: ZipEntry,
  game: string,
  breathe: () => Promise<void>,
): Promise<string> {
  checkSize(bytes.length, limitFor(name));
  if (/\.bmp$/i.test(name)) (await import('../../games/tworld/resources/bmp.ts')).readBmpHeader(bytes);
  const lacksFont = isFontSize(name) && folders.length === 0;
  const path = placeAmong(name, lacksFont ? [await fontAwaiting(disk, name)] : folders, game);
  if (!/\.(dat|ccl|dac|tws)$/i.test(name)) return keep(disk, path, bytes);

  const { checkSetFile, importSolutions } = await import('../../games/tworld/library/importing.ts');
  if (!/\.tws$/i.test(name)) {
    checkSetFile(name, bytes);
    return keep(disk, path, bytes);
  }
  const merged = await importSolutions(disk, { path, bytes, keepsName: /^save$/i.test(folders.at(-1) ?? '') }, breathe);
  return merged ?? `${await keep(disk, path, bytes)} No level set here fits it: add the set, and then this again.`;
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
async function keep(disk: Disk, path: string, bytes: Uint8Array): Promise<string> {
  const old = await disk.read(path);
  let note = '';
  if (old && !sameBytes(old, bytes)) {
    const taken = (await disk.list()).map(pathKey);
    let number = 1;
    while (taken.includes(pathKey(`${path}.${number}.bak`))) number++;
    await disk.write(`${path}.${number}.bak`, old);
    note = ` The one before is kept as ${path}.${number}.bak.`;
  }
  await disk.write(path, bytes);
  return `Added ${path}.${note}`;
}
