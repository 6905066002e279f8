/** `overscan dos` and `overscan workbench`. Their disk is the three games' own, and has no other real file. */
import { ICON_FILE } from '../../games/welltrix/tooltypes.ts';
import { readTooltypes } from '../../system/amiga/icon.ts';
import { messageOf } from '../../system/errors.ts';
import { COLUMNS_LAYOUT } from '../columns/command.ts';
import type { DiskLayout, FormatCheck } from '../disk/layout.ts';
import { serveGame } from '../server/game.ts';
import type { ServerOptions } from '../server/options.ts';
import { print } from '../terminal.ts';
import { chooseDirectories } from '../tworld/directories.ts';
import { tileWorldLayout } from '../tworld/layout.ts';
import { welltrixLayout } from '../welltrix/layout.ts';

const ICON: FormatCheck = (file, bytes) => {
  try {
    readTooltypes(bytes);
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
};

/** Only Workbench may save the icon. */
function layoutFor(shell: string): DiskLayout {
  const layouts = [COLUMNS_LAYOUT, welltrixLayout([]), tileWorldLayout(chooseDirectories({}), [], false)];
  const places = layouts.flatMap((layout) => layout.places);
  return {
    places: places.map((place) =>
      shell === 'workbench' && place.path === ICON_FILE ? { ...place, format: ICON } : place,
    ),
    folders: layouts.flatMap((layout) => layout.folders),
  };
}

export async function runShell(shell: string, words: readonly string[], options: ServerOptions): Promise<number> {
  if (words[0] === '-h' || words[0] === '--help') {
    print([
      `Usage: overscan ${shell} [COMMAND]`,
      '',
      'COMMAND is typed for you at the prompt. Ctrl-C here ends it all.',
    ]);
    return 0;
  }
  // A whole command in one word keeps its blanks.
  const args = words.map((word) => (words.length > 1 && /\s/.test(word) ? `"${word}"` : word)).join(' ');
  return serveGame({ game: shell, args, layout: () => layoutFor(shell) }, options);
}
