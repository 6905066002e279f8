import { newIcon, replaceTooltypes, type GameIcon } from '../../../system/index.ts';
import { entriesOfArgs, ICON_FILE, TOOLTYPES } from '../tooltypes.ts';

const [WIDTH, HEIGHT] = [48, 24];

/** The icon's picture shows the well from above. */
function penAt(x: number, y: number): number {
  const [across, down] = [Math.min(x, WIDTH - 1 - x) >> 1, Math.min(y, HEIGHT - 1 - y)];
  const ring = Math.min(across, down);
  return ring > 7 ? 3 : ring === 0 || ring === 4 || ring === 7 || across === down ? 1 : 2;
}

export const ICON: GameIcon = {
  path: ICON_FILE,
  picture: { width: WIDTH, height: HEIGHT, penAt },
  tooltypes: TOOLTYPES,
  entriesOfArgs,
};

/** The icon with other tooltypes. With no icon, it makes WellTrix's own. */
export function writeTooltypes(icon: Uint8Array | undefined, entries: readonly string[]): Uint8Array {
  return replaceTooltypes(icon ?? newIcon(ICON.picture), entries);
}
