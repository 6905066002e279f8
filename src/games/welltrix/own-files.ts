/** Reads the icon, and the font and sounds that tooltypes name. Most players have none, and never download this. */
import { diskPath, readDiskFont, readFontContents, type Disk, type Font, type Sample } from '../../system/index.ts';
import { TALLEST_FONT, TOPAZ, withGapsFilled } from './fonts.ts';

/** `fontname[(.|/)size]` */
export async function loadFont(disk: Disk, request: string): Promise<Font> {
  const [, name, size = '8'] = /^(?:fonts:)?(.+?)(?:\.font)?(?:[./](\d+))?$/is.exec(request) ?? [];
  const refuseTall = (height: number): void => {
    if (height > TALLEST_FONT) throw new Error(`it is taller than ${TALLEST_FONT}`);
  };
  const height = Number(size);
  refuseTall(height);
  const contents = await disk.read(`fonts/${name}.font`);
  const listed = contents && readFontContents(contents).find((record) => record.height === height);
  const bytes = await disk.read(`fonts/${listed?.path ?? `${name}/${height}`}`);
  const font = bytes ? withGapsFilled(readDiskFont(bytes)) : /^topaz$/i.test(name) ? TOPAZ[height] : undefined;
  if (!font) throw new Error(`there is no FONTS:${name}/${height}`);
  refuseTall(font.height);
  return font;
}

/** A file added to the disk lands in its root, whichever drawer an icon says it was in. */
export async function loadSound(disk: Disk, amigaPath: string): Promise<Sample> {
  const path = diskPath(amigaPath);
  const bytes = (await disk.read(path)) ?? (await disk.read(path.slice(path.lastIndexOf('/') + 1)));
  if (!bytes) throw new Error('there is no such file');
  return (await import('./files/sound-file.ts')).readSound(bytes);
}

export { readTooltypes } from '../../system/index.ts';
