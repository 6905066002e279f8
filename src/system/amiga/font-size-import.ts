import { pathKey } from '../disk.ts';
import type { ImportAction, IncomingFile } from '../file-kind.ts';

/**
 * Places one size of a disk font, whose file is named only by its number. If it came in no folder, it belongs to the
 * one font that lists that size, or else to the one that lists it and lacks it.
 */
export async function add({ name: size, folders, path, disk }: IncomingFile): Promise<ImportAction> {
  if (folders.length > 0) return { type: 'copy', path };
  const paths = await disk.list();
  const listing: string[] = [];
  for (const font of paths.flatMap((each) => /^fonts\/(.+)\.font$/i.exec(each)?.[1] ?? [])) {
    if (new TextDecoder().decode(await disk.read(`fonts/${font}.font`)).includes(`/${size}\0`)) listing.push(font);
  }
  const lacking = listing.filter((font) => !paths.map(pathKey).includes(pathKey(`fonts/${font}/${size}`)));
  const found = [listing, lacking].find((fonts) => fonts.length === 1);
  if (!found) throw new Error("it is a font's size, so add its .font file first, or drop the font's folder");
  return { type: 'copy', path: `fonts/${found[0]}/${size}` };
}
