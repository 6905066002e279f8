/** The `overscan` command. Each game's part is loaded only when it is asked for. */
import { messageOf } from '../system/errors.ts';
import { VERSION } from './about.ts';
import { complain, print } from './terminal.ts';

/** Takes the words after the game's name, and returns the exit code. */
type Command = (words: readonly string[]) => number | Promise<number>;

const GAMES = new Map<string, () => Promise<Command>>([
  ['tworld', async () => (await import('./tworld/command.ts')).runTileWorld],
]);

const PAGE_ONLY_GAMES = ['columns', 'welltrix'];

const USAGE = [
  'Usage: overscan tworld [OPTIONS] [SET] [LEVEL] [SOLUTIONS]',
  '       overscan --help | --version',
  '',
  "Checks and lists Tile World solutions, scores and level sets. 'overscan tworld -h' has the options.",
];

async function run([first, ...words]: readonly string[]): Promise<number> {
  const command = await GAMES.get(first)?.();
  if (command) return command(words);
  if (first === '-h' || first === '--help') print(USAGE);
  else if (first === '-v' || first === '--version') print([VERSION]);
  else if (first === undefined) throw new Error("name a game: 'overscan --help' shows how");
  else if (PAGE_ONLY_GAMES.includes(first)) throw new Error(`${first} needs a screen, which this command cannot open`);
  else throw new Error(`unknown game or option "${first}": 'overscan --help' shows what there is`);
  return 0;
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  complain('error', `standard output: ${error.message}`);
  process.exitCode = 1;
});

run(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode ??= exitCode),
  (error: unknown) => {
    complain('error', messageOf(error));
    process.exitCode = 1;
  },
);
