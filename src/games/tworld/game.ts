import { messageOf, type Game, type System } from '../../system/index.ts';
import { optionSummary, parseCommandLine, splitWords, withoutOwnFiles, type CommandLine } from './command-line.ts';
import { BINDINGS } from './keys.ts';
import { SECOND_SET } from './levels/index.ts';
import { Library } from './library/library.ts';
import { readInitFile, type InitFile } from './library/init-file.ts';
import { loadLook } from './looks/index.ts';
import { TileWorldProgram } from './program.ts';
import { loadResources } from './resources/load-resources.ts';
import { RUNNING } from './running.ts';
import type { State } from './state.ts';

const PROGRAM_NAME = /^\s*tworld(?=\s|$)/i;

const SWITCHES = [
  { form: 'SET [LEVEL] [SOLUTIONS]', help: 'Start in that set, at that level, with that .tws file' },
  ...optionSummary()
    .map(({ usage, help }) => ({ form: usage.replace(/, --\S+/, ''), help: help[0].toUpperCase() + help.slice(1) }))
    .filter(({ form }) => /^-[pPrqnaFH]/.test(form)),
];

export const tileWorld: Game<State> = {
  id: 'tworld',
  title: 'Tile World',
  defaultAdapter: 'vga',
  // The scenes count the rules' ticks themselves, since those differ by ruleset and speed.
  tickMs: 1,
  bindings: BINDINGS,
  loadSwitches: async () => SWITCHES,
  loadSaveReader: () => import('./saved-game.ts'),
  loadReplays: () => import('./replays.ts'),
  loadArt: loadLook,
  safeArgs(args) {
    try {
      const typed = args.replace(PROGRAM_NAME, '');
      const safe = withoutOwnFiles(typed);
      return safe === typed ? args : safe;
    } catch {
      // It will only show the usage.
      return args;
    }
  },
  async launch(system) {
    const line = readArguments(system.args);
    const library = new Library(system, line, SECOND_SET);
    const init = await loadInitFile(system, library.initPath);
    const [entry, resources] = await Promise.all([library.open(init.setName), loadResources(system, library.folders)]);
    const program = new TileWorldProgram(system, line, library, resources, init);
    RUNNING.set(system.keymap, program);
    if (entry) program.playSet(entry, line.level, system.guarded && line.level !== undefined);
    const { adapter } = system;
    const insistsOnMode =
      adapter === 'vga' && Object.values(resources.themes).some(({ tiles, colours }) => tiles ?? colours);
    const mode = insistsOnMode ? 'vga-256' : adapter === 'cga' ? 'cga-color' : adapter;
    const { fullScreen, audioBufferDoublings } = line;
    return { program, preferences: { mode, insistsOnMode, fullScreen, audioBufferDoublings } };
  },
};

/** Throws the usage if the arguments are not for playing. */
function readArguments(args: string): CommandLine {
  const usage = [
    'Usage: tworld [OPTIONS] [SET] [LEVEL] [SOLUTIONS]',
    ...SWITCHES.slice(1).map(({ form, help }) => `${form.padEnd(6)}${help}`),
  ];
  let line: CommandLine;
  try {
    line = parseCommandLine(splitWords(args.replace(PROGRAM_NAME, '')));
    if (line.level !== undefined && line.set === undefined) throw new Error('no level set is named');
    if (
      line.verify ||
      line.scores ||
      line.times ||
      line.listSets ||
      line.listDirectories ||
      line.about?.startsWith('v')
    ) {
      throw new Error(
        '-b, -s, -t, -l, -d, -v and -V print a report, so give them at the DOS prompt, or to "overscan tworld" in a terminal',
      );
    }
  } catch (error) {
    throw new Error([`tworld: ${messageOf(error)}\n`, ...usage].join('\n'), { cause: error });
  }
  if (line.about) throw new Error(usage.join('\n'));
  return line;
}

async function loadInitFile(system: System, path: string): Promise<InitFile> {
  try {
    return readInitFile(path, await system.disk.read(path));
  } catch (error) {
    system.report(messageOf(error));
    return {};
  }
}
