import { newIcon, penCount, replaceTooltypes, type GameIcon } from '../../../system/index.ts';
import { PICTURE } from '../picture.ts';
import { entriesOfArgs, ICON_FILE, TOOLTYPES, type TooltypeName } from '../tooltypes.ts';

export const TOOLTYPE_HELP: Readonly<Record<TooltypeName, string>> = {
  COLOR0: 'Background',
  COLOR1: 'Wire frame',
  COLOR2: 'Squares',
  COLOR3: 'Locked walls',
  LEVEL: 'Which pieces come',
  SPEED: 'Starting speed',
  MOVE: 'What the arrows do',
  NEXT: 'Show the next piece',
  SOUND: 'Sound effects',
  VOLUME: 'Their loudness',
  FONT: 'Such as Topaz/9',
  SCOREFILE: 'High scores',
  SOUND_BONUS: 'Bonus piece, and its points',
  SOUND_DROP: 'A piece lands',
  SOUND_ERROR: 'A move is refused',
  SOUND_FILLED: 'Lines are filled',
  SOUND_OVER: 'A game begins or ends',
  SOUND_SIDES: 'A wall locks or unlocks',
  SOUND_SPEED: 'The speed rises',
  VERBOSE: 'Debugging messages',
  WINDOW: 'Debugging window',
};

export const ICON: GameIcon = {
  path: ICON_FILE,
  picture: PICTURE,
  tooltypes: TOOLTYPES,
  help: TOOLTYPE_HELP,
  entriesOfArgs,
  valuesOn(name, paths) {
    if (name.startsWith('SOUND_')) return paths.filter((path) => /\.(8svx|svx|iff|wav|raw|snd|sam)$/i.test(path));
    const onDisk = paths.flatMap((path) => /^fonts\/([^/]+\/(?:\d|1[01]))$/i.exec(path)?.[1] ?? []);
    return name === 'FONT' ? [...onDisk, 'topaz/8', 'topaz/9', 'topaz/11'] : [];
  },
  ignoredIn(mode, isMonochrome) {
    const colours = ['COLOR0', 'COLOR1', 'COLOR2', 'COLOR3'];
    if (mode.kind === 'text') return [...colours, 'FONT'];
    return isMonochrome || penCount(mode) === 2 || !(mode.programmable || mode.artifacts) ? colours : [];
  },
};

/** The icon with other tooltypes. With no icon, it makes WellTrix's own. */
export function writeTooltypes(icon: Uint8Array | undefined, entries: readonly string[]): Uint8Array {
  return replaceTooltypes(icon ?? newIcon(ICON.picture), entries);
}
