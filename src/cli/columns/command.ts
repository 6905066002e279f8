/** `overscan columns`: its files are the Top Ten, its replays and the records, in the current directory. */
import { basename } from 'node:path';
import { readOptions } from '../../games/columns/options.ts';
import { USAGE } from '../../games/columns/usage.ts';
import { messageOf } from '../../system/errors.ts';
import { readLegacyLines } from '../../system/legacy-text.ts';
import { checkReplayFile } from '../../system/scores/replay-file.ts';
import type { DiskLayout } from '../disk/layout.ts';
import { serveGame } from '../server/game.ts';
import type { ServerOptions } from '../server/options.ts';
import { print } from '../terminal.ts';

export const COLUMNS_LAYOUT: DiskLayout = {
  places: [],
  folders: [
    {
      path: '',
      directory: '.',
      holds: (file) => /^columns\.(his|(his|records)\.replays)$/i.test(basename(file)),
      formatOf: (file) => (/\.his$/i.test(file) ? readLegacyLines : checkReplayFile),
    },
  ],
};

export async function runColumns(words: readonly string[], options: ServerOptions): Promise<number> {
  const args = words.map((word) => (word === '-h' || word === '--help' ? '/?' : word)).join(' ');
  if (!asksForHelp(args)) return serveGame({ game: 'columns', args, layout: () => COLUMNS_LAYOUT }, options);
  print(USAGE.replace('COLUMNS', 'overscan columns').split('\n'));
  return 0;
}

/** Throws if a switch is wrong. */
function asksForHelp(args: string): boolean {
  try {
    return readOptions(args).help;
  } catch (error) {
    throw new Error(`${messageOf(error)}. 'overscan columns --help' has the switches`, { cause: error });
  }
}
