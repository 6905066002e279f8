/** Finds what the tooltypes name on the disk. Whatever cannot be used is a problem to report, and has a stand-in. */
import { diskPath, messageOf, pathKey, type Disk, type Font, type Sample } from '../../system/index.ts';
import { ICON_FILE, TOOLTYPES, type Options } from './tooltypes.ts';
import { SOUND_NAMES, type SoundName } from './tunes.ts';

export interface Resources {
  /** Without one, the mode's own font is used. */
  readonly font?: Font;
  readonly samples: Partial<Record<SoundName, Sample>>;
  readonly scorePath: string;
}

export async function loadIcon(disk: Disk, problems: string[]): Promise<string[]> {
  try {
    const icon = await disk.read(ICON_FILE);
    return icon ? (await import('./own-files.ts')).readTooltypes(icon) : [];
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
    ? await import('./own-files.ts')
        .then(({ loadFont }) => loadFont(disk, options.FONT))
        .catch(noted(`Font ${options.FONT}`, 'system font'))
    : undefined;
  const samples: Resources['samples'] = {};
  for (const name of SOUND_NAMES) {
    const path = options[name];
    if (path)
      samples[name] = await import('./own-files.ts')
        .then(({ loadSound }) => loadSound(disk, path))
        .catch(noted(`${name}=${path}`, 'built-in sound'));
  }
  const scores = await scorePath(disk, options.SCOREFILE).catch(noted(`SCOREFILE=${options.SCOREFILE}`, 'usual file'));
  return { font, samples, scorePath: scores ?? TOOLTYPES.SCOREFILE.fallback };
}

/** Text files with other uses, which scores would spoil. A file that is not text is never written anyway. */
const OTHERS_TEXT_FILES = /(^|\/)(columns\.his|rc|init|unslist\.txt)$|\.(dac|bak|replays)$/;

async function scorePath(disk: Disk, amigaPath: string): Promise<string> {
  const path = diskPath(amigaPath);
  if (/(^|[/\\])\.?$/.test(path)) return path.replace(/\.$/, '') + TOOLTYPES.SCOREFILE.fallback;
  if (OTHERS_TEXT_FILES.test(pathKey(path))) throw new Error('that file is not for these scores');
  const isDirectory = (await disk.list()).some((file) => pathKey(file).startsWith(`${pathKey(path)}/`));
  return isDirectory ? `${path}/${TOOLTYPES.SCOREFILE.fallback}` : path;
}
