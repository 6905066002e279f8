import { messageOf } from '../../system/errors.ts';
import type { Game, System } from '../../system/game.ts';
import { optionSummary, parseCommandLine, splitWords, type CommandLine } from './command-line.ts';
import { BINDINGS } from './keys.ts';
import { Library } from './library/library.ts';
import { readSettings, type Settings } from './library/settings.ts';
import { TileWorldProgram } from './program.ts';
import { loadResources } from './resources/resources.ts';

const SWITCHES = [
  { form: 'SET [LEVEL] [SOLUTIONS]', help: 'Start in that set, at that level, with that .tws file' },
  ...optionSummary()
    .map(({ usage, help }) => ({ form: usage.replace(/, --\S+/, ''), help: help[0].toUpperCase() + help.slice(1) }))
    .filter(({ form }) => /^-[pPrqnaFH]/.test(form)),
];

export const tileWorld: Game = {
  id: 'tworld',
  title: 'Tile World',
  defaultAdapter: 'vga',
  bindings: BINDINGS,
  switches: SWITCHES,
  async launch(system) {
    const line = readArguments(system.args);
    const library = new Library(system, line);
    const [entry, resources, settings] = await Promise.all([
      library.open(),
      loadResources(system, library.folders),
      loadSettings(system, library.settingsPath),
    ]);
    const program = new TileWorldProgram(system, line, library, resources, settings);
    if (entry) program.playSet(entry, line.level);
    return program;
  },
};

/** Throws the usage if they are not for playing. */
function readArguments(args: string): CommandLine {
  const usage = [
    'Usage: tworld [OPTIONS] [SET] [LEVEL] [SOLUTIONS]',
    ...SWITCHES.slice(1).map(({ form, help }) => `${form.padEnd(6)}${help}`),
  ];
  let line: CommandLine;
  try {
    line = parseCommandLine(splitWords(args.replace(/^\s*tworld(?=\s|$)/i, '')));
    if (line.level !== undefined && line.set === undefined) throw new Error('no level set is named');
    if (
      line.verify ||
      line.scores ||
      line.times ||
      line.listSets ||
      line.listDirectories ||
      line.about?.startsWith('v')
    ) {
      throw new Error('-b, -s, -t, -l, -d, -v and -V print a report, so give them to "overscan tworld" in a terminal');
    }
  } catch (error) {
    throw new Error([`tworld: ${messageOf(error)}\n`, ...usage].join('\n'), { cause: error });
  }
  if (line.about) throw new Error(usage.join('\n'));
  return line;
}

async function loadSettings(system: System, path: string): Promise<Settings> {
  try {
    return readSettings(path, await system.disk.read(path));
  } catch (error) {
    system.report(messageOf(error));
    return {};
  }
}
