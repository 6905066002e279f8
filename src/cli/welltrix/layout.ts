/** WellTrix's files in the current directory: its icon, fonts and records, and the sounds and scores that tooltypes name. */
import { basename, dirname, isAbsolute, join, posix, relative, sep } from 'node:path';
import { diskPath } from '../../system/amiga/path.ts';
import { readTooltypes } from '../../system/amiga/icon.ts';
import { RECORDS_FILE } from '../../games/welltrix/records-file.ts';
import {
  ICON_FILE,
  readOptions,
  TOOLTYPE_NAMES,
  TOOLTYPES,
  type TooltypeName,
} from '../../games/welltrix/tooltypes.ts';
import { tidyPath } from '../../system/disk.ts';
import { checkReplayFile } from '../../system/scores/replay-file.ts';
import { readScores } from '../../system/scores/score-file.ts';
import { REPLAYS_SUFFIX } from '../../system/scores/top-ten.ts';
import { readLegacyLines } from '../../system/legacy-text.ts';
import { unlessThrown } from '../../system/unless-thrown.ts';
import { type Folder, resolveLinks, type DiskLayout, type Place } from '../disk/layout.ts';
import { exists, findIgnoringCase, isDirectory, isFile, linkText, listDirectory, readFile } from '../files.ts';

const SCORE_FILE = TOOLTYPES.SCOREFILE.fallback;
const ENDS_AS_DRAWER = /(^|[/\\])\.?$/;
const SOUNDS = TOOLTYPE_NAMES.filter((name): name is typeof name & `SOUND_${string}` => name.startsWith('SOUND_'));

/** WellTrix's disk, given the tooltypes that were `typed` on the command line. */
export function welltrixLayout(typed: readonly string[]): DiskLayout {
  const icon = localPath(ICON_FILE);
  const { options } = readOptions(typed, unlessThrown(() => readTooltypes(readFile(icon))) ?? []);
  const given = readOptions(typed, []).options;
  const isTyped = (name: TooltypeName): boolean => given[name] !== TOOLTYPES[name].fallback;
  const places = [
    { path: ICON_FILE, file: icon },
    { path: RECORDS_FILE, file: localPath(RECORDS_FILE), format: checkReplayFile },
    ...SOUNDS.flatMap((name) => soundPlaces(options[name], isTyped(name))),
    ...scorePlaces(options.SCOREFILE, isTyped('SCOREFILE')),
  ];
  return { places: places.filter(({ path }) => unlessThrown(() => tidyPath(path))), folders: fontFolders() };
}

/** The game also looks for a sound in the current directory, whichever drawer it is said to be in. */
function soundPlaces(value: string, isTyped: boolean): Place[] {
  return [value, posix.basename(diskPath(value))].flatMap((name) => {
    const file = locate(name, isTyped);
    return file === undefined ? [] : { path: diskPath(name), file };
  });
}

/** The game cannot see an empty directory, so the directory's own path stands for the file in it too. */
function scorePlaces(value: string, isTyped: boolean): Place[] {
  const [path, named] = [diskPath(value), locate(value, isTyped)];
  if (named === undefined) return [];
  const isDrawer = isDirectory(named) || ENDS_AS_DRAWER.test(path);
  const file = isDrawer ? joinIgnoringCase(named, SCORE_FILE) : named;
  const holdsScores = (): boolean => unlessThrown(() => readScores(readFile(file)).unread.length) === 0;
  const isTaken = exists(file) || linkText(file) !== undefined;
  if (!isTyped && !/scores?$/i.test(file) && isTaken && !holdsScores()) return [];
  const paths = [path, ...(isDrawer ? [posix.join(path, SCORE_FILE)] : [])];
  const places = paths.map((each) => ({ path: each, file, format: readLegacyLines }));
  // Nothing is made beside a device or a pipe.
  return exists(file) && !isFile(file) ? places : [...places, ...replayPlaces(paths, file)];
}

/** The replays lie beside the real score file, by whichever of its paths the game knows it. */
function replayPlaces(paths: readonly string[], scoreFile: string): Place[] {
  const file = joinIgnoringCase(dirname(scoreFile), basename(scoreFile) + REPLAYS_SUFFIX);
  return paths
    .filter((path) => !ENDS_AS_DRAWER.test(path))
    .map((path) => ({ path: path + REPLAYS_SUFFIX, file, format: checkReplayFile }));
}

/**
 * The real file that a tooltype names. The user may type any path, but an icon may be a stranger's, so it can name only
 * files that are under the current directory and not hidden.
 */
function locate(amigaPath: string, isTyped: boolean): string | undefined {
  if (isTyped) return resolveLinks(isAbsolute(amigaPath) ? amigaPath : localPath(diskPath(amigaPath)));
  const file = localPath(diskPath(amigaPath));
  let existing = isDirectory(file) ? file : dirname(file);
  while (!exists(existing)) existing = dirname(existing);
  const routes = [file, relative(resolveLinks('.'), resolveLinks(existing))];
  return routes.some((route) => isAbsolute(route) || route.split(sep).some((part) => /^\../.test(part)))
    ? undefined
    : file;
}

/** `FONTS:` is `fonts/`, and after that the current directory. */
function fontFolders(): Folder[] {
  return [localPath('fonts'), '.'].flatMap((directory) => {
    const names = unlessThrown(() => listDirectory(directory)) ?? [];
    const fonts = names.filter((name) => directory !== '.' || /\.font$/i.test(name));
    const sizes = [...new Set(fonts.map((name) => name.replace(/\.font$/i, '')))].map((name): Folder => ({
      path: `fonts/${name}`,
      directory: joinIgnoringCase(directory, name),
      holds: (file) => /^\d{1,3}[a-z]?$/i.test(basename(file)),
    }));
    return [{ path: 'fonts', directory, holds: (file) => /\.font$/i.test(file) }, ...sizes];
  });
}

/** The real path for an Amiga path in the current directory. The Amiga ignores case in every part of a path. */
function localPath(path: string): string {
  return path.split(/[/\\]/).reduce(joinIgnoringCase, '.');
}

function joinIgnoringCase(directory: string, name: string): string {
  return unlessThrown(() => findIgnoringCase(join(directory, name))) ?? join(directory, name);
}
