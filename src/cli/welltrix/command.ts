/** `overscan welltrix`: a font, and any tooltypes. */
import { TOOLTYPE_HELP } from '../../games/welltrix/files/icon.ts';
import { entriesOfArgs, readOptions, TOOLTYPE_NAMES, TOOLTYPES } from '../../games/welltrix/tooltypes.ts';
import { serveGame } from '../server/game.ts';
import type { ServerOptions } from '../server/options.ts';
import { complain, print } from '../terminal.ts';
import { welltrixLayout } from './layout.ts';

const USAGE = [
  'Usage: overscan welltrix [FONT[/SIZE]] [TOOLTYPE=value ...]',
  '',
  ...TOOLTYPE_NAMES.map((name) => `  ${name.padEnd(14)}${TOOLTYPE_HELP[name]}: ${TOOLTYPES[name].range}`),
  '',
  'These come before the tooltypes of WellTrix.info in the current directory.',
];

export async function runWelltrix(words: readonly string[], options: ServerOptions): Promise<number> {
  if (words.some((word) => ['-h', '--help', '?'].includes(word))) {
    print(USAGE);
    return 0;
  }
  const unknown = words.find((word) => word.startsWith('-'));
  if (unknown) throw new Error(`unknown option ${unknown}: 'overscan welltrix --help' shows what there is`);
  const args = words.map((word) => (/\s/.test(word) && !word.includes('"') ? `"${word}"` : word)).join(' ');
  const typed = entriesOfArgs(args);
  for (const problem of readOptions(typed, []).problems) complain('warning', problem);
  return serveGame({ game: 'welltrix', args, layout: () => welltrixLayout(typed) }, options);
}
