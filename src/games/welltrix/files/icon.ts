import { newIcon, replaceTooltypes, type GameIcon } from '../../../system/index.ts';
import { entriesOfArgs, ICON_FILE, TOOLTYPES, type TooltypeName } from '../tooltypes.ts';

const [WIDTH, HEIGHT] = [48, 24];

/** The icon's picture shows the well from above. */
function penAt(x: number, y: number): number {
  const [across, down] = [Math.min(x, WIDTH - 1 - x) >> 1, Math.min(y, HEIGHT - 1 - y)];
  const ring = Math.min(across, down);
  return ring > 7 ? 3 : ring === 0 || ring === 4 || ring === 7 || across === down ? 1 : 2;
}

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
  picture: { width: WIDTH, height: HEIGHT, penAt },
  tooltypes: TOOLTYPES,
  help: TOOLTYPE_HELP,
  entriesOfArgs,
};

/** The icon with other tooltypes. With no icon, it makes WellTrix's own. */
export function writeTooltypes(icon: Uint8Array | undefined, entries: readonly string[]): Uint8Array {
  return replaceTooltypes(icon ?? newIcon(ICON.picture), entries);
}
