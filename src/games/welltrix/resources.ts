/** Finds what the tooltypes name on the disk. Whatever cannot be used is a problem to report, and has a stand-in. */
import { diskPath, messageOf, pathKey, readDiskFont, readFontContents, readTooltypes } from '../../system/index.ts';
import type { Disk, Font, Sample } from '../../system/index.ts';
import { EFFECT_NAMES, type Effect } from './effects.ts';
import { TALLEST_FONT, TOPAZ, withGapsFilled } from './fonts.ts';
import { ICON_FILE, TOOLTYPES, type Options } from './tooltypes.ts';

export interface Resources {
  /** Without one, the mode's own font is used. */
  readonly font?: Font;
  readonly samples: Partial<Record<Effect, Sample>>;
  readonly scorePath: string;
}

export async function loadIcon(disk: Disk, problems: string[]): Promise<string[]> {
  try {
    const icon = await disk.read(ICON_FILE);
    return icon ? readTooltypes(icon) : [];
  } catch (error) {
    problems.push(`${ICON_FILE}: ${messageOf(error)}`);
    return [];
  }
}

export async function loadResources(disk: Disk, options: Options, problems: string[]): Promise<Resources> {
  const noted =
    (what: string, standIn: string) =>
    (error: unknown): undefined =>
      void problems.push(`${what}: ${messageOf(error)}. Using the ${standIn}`);
  const font = options.FONT
    ? await loadFont(disk, options.FONT).catch(noted(`Font ${options.FONT}`, 'system font'))
    : undefined;
  const samples: Resources['samples'] = {};
  for (const effect of EFFECT_NAMES) {
    const path = options[effect];
    if (path) samples[effect] = await loadSound(disk, path).catch(noted(`${effect}=${path}`, 'built-in sound'));
  }
  const scores = await scorePath(disk, options.SCOREFILE).catch(noted(`SCOREFILE=${options.SCOREFILE}`, 'usual file'));
  return { font, samples, scorePath: scores ?? TOOLTYPES.SCOREFILE.fallback };
}

/** `fontname[(.|/)size]` */
async function loadFont(disk: Disk, request: string): Promise<Font> {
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
async function loadSound(disk: Disk, amigaPath: string): Promise<Sample> {
  const path = diskPath(amigaPath);
  const bytes = (await disk.read(path)) ?? (await disk.read(path.slice(path.lastIndexOf('/') + 1)));
  if (!bytes) throw new Error('there is no such file');
  return (await import('./files/sound-file.ts')).readSound(bytes);
}

/** Scores would be added to these. A file that is not text is never written. */
const OTHERS_TEXT_FILES = /(^|\/)(columns\.his|rc|init|unslist\.txt)$|\.(dac|bak)$/;

async function scorePath(disk: Disk, amigaPath: string): Promise<string> {
  const path = diskPath(amigaPath);
  if (/(^|[/\\])\.?$/.test(path)) return path.replace(/\.$/, '') + TOOLTYPES.SCOREFILE.fallback;
  if (OTHERS_TEXT_FILES.test(pathKey(path))) throw new Error('that file is not for these scores');
  const isDirectory = (await disk.list()).some((file) => pathKey(file).startsWith(`${pathKey(path)}/`));
  return isDirectory ? `${path}/${TOOLTYPES.SCOREFILE.fallback}` : path;
}
