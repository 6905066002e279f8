/** `overscan verify`: plays replays without a browser, and prints what each truly comes to. It writes no file. */
import { parseArgs } from 'node:util';
import { messageOf } from '../../system/errors.ts';
import { complain, print, printJson } from '../terminal.ts';
import { replaysIn, type GivenReplay } from './sources.ts';
import { Verifier, type Verdict } from './verifier.ts';

const USAGE = [
  'Usage: overscan verify [--json] [--set SET]... REPLAY...',
  '',
  'REPLAY is a replay, a link to one, or a file with one on each line, such as COLUMNS.HIS.replays.',
  'With -, or with none, they are read from standard input.',
  '',
  '  --json      print one line of JSON for each replay',
  "  --set SET   look for Tile World's level in this set, and not in the installed and built-in ones",
  '',
  'The exit code is 0 if every replay is valid, and otherwise 1.',
];

const OPTIONS = {
  json: { type: 'boolean' },
  set: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function runVerify(args: readonly string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  if (values.help || (positionals.length === 0 && process.stdin.isTTY)) {
    print(USAGE);
    return values.help ? 0 : 1;
  }
  const verifier = await Verifier.open(values.set ?? []);
  let exitCode = 0;
  const refuse = (source: string, error: string, { name, claimed }: Partial<GivenReplay> = {}): void => {
    exitCode = 1;
    if (values.json) printJson({ valid: false, source, name, claimed, error }, 0);
    else complain('error', error.startsWith(`${source}: `) ? error : `${source}: ${error}`);
  };
  for (const [place, word] of (positionals.length > 0 ? positionals : ['-']).entries()) {
    const found = await replaysIn(word, place).catch((error: unknown) => refuse(word, messageOf(error)));
    for (const given of found ?? []) {
      const { source, name, claimed } = given;
      try {
        const verdict = await verifier.verify(given.replay);
        if (claimed !== undefined && claimed !== verdict.score)
          throw new Error(`It claims ${claimed} points, but the replay scores ${verdict.score}.`);
        if (values.json) printJson({ valid: true, source, name, ...verdict }, 0);
        else print([describe(verdict, name)]);
      } catch (error) {
        refuse(source, messageOf(error), given);
      }
    }
  }
  return exitCode;
}

function describe(
  { game, score, outcome, seconds, set, level, assisted, challenge }: Verdict,
  name: string | undefined,
): string {
  const where = set ? `, level ${level} of ${set}${assisted ? ', assisted' : ''}` : '';
  const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  return `${game}: ${score} points, ${outcome} after ${time}${where}${challenge ? `, in ${challenge}` : name ? `, by ${name}` : ''}`;
}
