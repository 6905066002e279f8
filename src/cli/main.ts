/** The `overscan` command. Each game's part is loaded only when it is asked for. */
import { VERSION } from '../system/about.ts';
import { messageOf } from '../system/errors.ts';
import { SERVER_OPTIONS_HELP, type ServerOptions, takeServerOptions } from './server/options.ts';
import { complain, print } from './terminal.ts';

/** Takes the words that are the game's own, and returns the exit code. */
type Command = (words: readonly string[], options: ServerOptions) => Promise<number>;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['columns', async () => (await import('./columns/command.ts')).runColumns],
  ['welltrix', async () => (await import('./welltrix/command.ts')).runWelltrix],
  ['tworld', async () => (await import('./tworld/command.ts')).runTileWorld],
  ...['dos', 'workbench'].map((shell): [string, () => Promise<Command>] => [
    shell,
    async () => (await import('./shells/command.ts')).runShell.bind(undefined, shell),
  ]),
  ['edit', async () => (await import('./edit/command.ts')).runEdit],
  ['verify', async () => (await import('./verify/command.ts')).runVerify],
]);

const USAGE = [
  'Usage: overscan                                  open the site, with all three games',
  '       overscan columns [/T] [/G] [/S] [/M] [/C n]',
  '       overscan welltrix [FONT[/SIZE]] [TOOLTYPE=value ...]',
  '       overscan tworld [OPTIONS] [SET] [LEVEL] [SOLUTIONS]',
  '       overscan dos [COMMAND]                    a DOS prompt, which runs all three',
  '       overscan workbench [COMMAND]              a Workbench, which does too',
  '       overscan edit FILE                        edit a Tile World level set in the Workshop',
  '       overscan verify [--json] REPLAY...        give the true score of each replay',
  '       overscan --help | --version',
  '',
  "A game is shown in your browser, and uses your real files. 'overscan GAME --help' has its own options.",
  '',
  ...SERVER_OPTIONS_HELP,
];

async function run(commandLine: readonly string[]): Promise<number> {
  const [[first, ...words], options] = takeServerOptions(commandLine);
  if (first === undefined) return (await import('./server/site.ts')).serveSite(options);
  const command = await COMMANDS.get(first.toLowerCase())?.();
  if (command) return command(words, options);
  if (first === '-h' || first === '--help') print(USAGE);
  else if (first === '-v' || first === '--version') print([VERSION]);
  else throw new Error(`unknown game or option "${first}": 'overscan --help' shows what there is`);
  return 0;
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  complain('error', `standard output: ${error.message}`);
  process.exitCode = 1;
});

// With nowhere to complain, a game must still be served and saved.
process.stderr.on('error', () => {});

run(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode ??= exitCode),
  (error: unknown) => {
    complain('error', messageOf(error));
    process.exitCode = 1;
  },
);
