/** Puts the player's own files on the disk. This is loaded when the first ones arrive. */
import { sameBytes } from '../../system/bytes.ts';
import { keepAside, pathKey, type Disk, type GameDisk } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import { isFontSize, placeAmong } from '../../system/file-places.ts';
import { checkSize, limitFor } from '../../system/limits.ts';
import { readZip, type ZipEntry } from '../../system/zip.ts';
import { isBackup } from './backup.ts';
import type { DroppedFile } from './drops.ts';

/** Sentences, for the player. */
export interface Report {
  readonly added: readonly string[];
  readonly refused: readonly string[];
}

interface NewFile extends ZipEntry {
  readonly isFromBackup?: boolean;
}

/** Puts each file, and each in a zip, where its kind belongs. One that is refused does not hold up the others. */
export async function addFiles(
  disk: GameDisk,
  dropped: readonly DroppedFile[],
  game: string,
  yieldToHost: () => Promise<void>,
): Promise<Report> {
  const [added, refused]: string[][] = [[], []];
  const refuse =
    (name: string) =>
    (error: unknown): never[] => {
      const cause = messageOf(error).replace(/^[^:]+: /, (start) => (start.includes(name) ? '' : start));
      refused.push(`${name} was not added: ${cause.replace(/\.$/, '')}.`);
      return [];
    };
  const files: NewFile[] = [];
  for (const arrival of dropped) files.push(...(await contentsOf(arrival).catch(refuse(arrival.file.name))));

  const owner = files.some(({ name }) => name === 'rc') ? 'tworld' : game;
  for (const file of files.toSorted((one, other) => turnOf(one) - turnOf(other))) {
    const adding = file.isFromBackup ? restoreFile(disk, file, yieldToHost) : addFile(disk, file, owner, yieldToHost);
    added.push(...[await adding.catch(refuse(file.name))].flat());
  }
  return { added, refused };
}

/** Old copies come first, before new ones take their names. A font's sizes and a set's solutions need it there already. */
function turnOf({ name }: ZipEntry): number {
  return /\.bak$/i.test(name) ? -1 : Number(isFontSize(name) || /\.tws$/i.test(name));
}

async function contentsOf({ file, folders }: DroppedFile): Promise<NewFile[]> {
  const isZip = /\.zip$/i.test(file.name);
  checkSize(file.size, limitFor(file.name));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isFromBackup = isZip && isBackup(bytes);
  const files = isZip ? readZip(bytes, isFromBackup) : [{ name: file.name, folders, bytes }];
  if (files.length === 0) throw new Error('it holds no files');
  return files.map((each) => ({ ...each, isFromBackup }));
}

async function addFile(
  disk: GameDisk,
  { name, folders, bytes }: ZipEntry,
  game: string,
  yieldToHost: () => Promise<void>,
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
  const merged = await importSolutions(
    disk,
    { path, bytes, keepsName: /^save$/i.test(folders.at(-1) ?? '') },
    yieldToHost,
  );
  return merged ?? `${await keep(disk, path, bytes)} No level set here fits it: add the set, and then this again.`;
}

/** Solutions that have changed since the backup are merged with it, if their set is there to judge them by. */
async function restoreFile(
  disk: GameDisk,
  { name, folders, bytes }: ZipEntry,
  yieldToHost: () => Promise<void>,
): Promise<string> {
  const path = [...folders, name].join('/');
  const old = /\.tws$/i.test(name) && (await disk.read(path));
  if (!old || sameBytes(old, bytes)) return keep(disk, path, bytes);
  const { importSolutions } = await import('../../games/tworld/library/importing.ts');
  const merging = importSolutions(disk, { path, bytes, keepsName: true, isExact: true }, yieldToHost);
  return (await merging.catch(() => undefined)) ?? keep(disk, path, bytes);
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
  const note = old && !sameBytes(old, bytes) ? ` The one before is kept as ${await keepAside(disk, path, old)}.` : '';
  await disk.write(path, bytes);
  return `Added ${path}.${note}`;
}
