/** `overscan tworld`: Tile World's command line. The reports are made here, and none of them writes a file. */
import { setFlagsFromString } from 'node:v8';
import { type CommandLine, CommandLineError, parseCommandLine } from '../../games/tworld/command-line.ts';
import {
  directoryReport,
  helpLines,
  resultsReport,
  setListReport,
  summarise,
} from '../../games/tworld/reports/lines.ts';
import { versionReport, type Report } from '../../games/tworld/reports/lines.ts';
import { countOf, storedResults, verifyResults } from '../../games/tworld/reports/results.ts';
import type { ServerOptions } from '../server/options.ts';
import { advise, complain, print, printJson, withProgress } from '../terminal.ts';
import { chooseDirectories } from './directories.ts';
import { openSolutions, select, type Selection } from './selection.ts';
import { listSets } from './sets.ts';

/** Shells give the codes from 126 up meanings of their own. */
const HIGHEST_EXIT_CODE = 100;

export async function runTileWorld(words: readonly string[], options: ServerOptions): Promise<number> {
  try {
    return await run(parseCommandLine(words), options);
  } catch (error) {
    if (!(error instanceof CommandLineError)) throw error;
    complain('error', error.message);
    advise("Try 'overscan tworld --help' for the options.");
    return 1;
  }
}

async function run(line: CommandLine, options: ServerOptions): Promise<number> {
  if (line.about === 'help') {
    print([
      ...helpLines('overscan tworld'),
      'TWORLDDIR names a directory that holds res, sets and data, and TWORLDSAVEDIR',
      "the save directory. 'overscan --help' has the options for the screen.",
    ]);
    return 0;
  }
  if (line.about) return show(line, versionReport(line.about === 'version'));
  const directories = chooseDirectories(line.directories);
  if (line.listDirectories) return show(line, directoryReport(directories));

  const wantsResults = line.verify || line.scores || line.times;
  if (line.set === undefined && (line.level !== undefined || (wantsResults && !line.listSets))) {
    throw new CommandLineError('no level set is named');
  }
  if (!wantsResults && !line.listSets) {
    if (line.json) throw new CommandLineError('--json goes with -b, -s, -t, -l, -d, -v or -V');
    return (await import('./play.ts')).play(line, directories, options);
  }
  const selection = line.set === undefined ? undefined : await select(line.set, line.solutionFile, directories);
  for (const warning of selection?.set.warnings ?? []) complain('warning', warning);
  if (selection && !line.listSets) return showResults(line, selection);
  const sets = selection
    ? [summarise(selection.set)]
    : await listSets(directories, line.directories.sets !== undefined);
  return show(line, setListReport(sets));
}

function show(line: CommandLine, { lines, json }: Report): number {
  if (line.json) printJson(json);
  else print(lines);
  return 0;
}

function showResults(line: CommandLine, selection: Selection): number {
  const { set, solutionPath = '' } = selection;
  const solutions = openSolutions(selection);
  for (const warning of solutions.warnings) complain('warning', warning);
  // The results are still shown, but a script must not take them for the whole file's.
  const exitCode = solutions.isDamaged ? 1 : 0;

  let results = storedResults(set, solutions, line.noPasswords);
  if (line.verify) {
    favourQuickCompiling();
    const warn = (warning: string): void => complain('warning', warning);
    results = withProgress(
      verifyResults(results, { set, solutions, solutionPath, pedantic: line.pedantic, warn }),
      line.quiet,
    );
    if (line.quiet) return Math.min(countOf(results, 'invalid'), HIGHEST_EXIT_CODE) || exitCode;
  }
  show(line, resultsReport(line, set, results));
  return exitCode;
}

/**
 * A set is verified in less time than Node 20 would spend inlining the engine into itself, again after each rule
 * that it meets for the first time. Later versions have a quick compiler of their own.
 */
function favourQuickCompiling(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
