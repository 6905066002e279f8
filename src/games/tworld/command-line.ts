/** Tile World's command line. It is here, and not in `src/cli`, because a page's `args` is one too. */
import { FULL_VOLUME } from './volume.ts';

interface Option {
  readonly letter?: string;
  /** As Tile World 1.3.2 has it, for the scripts that use it. */
  readonly long?: string;
  /** What the help calls its value, if it takes one. */
  readonly value?: string;
  readonly help: string;
}

const OPTIONS = {
  verify: { letter: 'b', long: 'batch-verify', help: "replay the set's solutions and name those that fail" },
  scores: { letter: 's', long: 'list-scores', help: "print the set's scores" },
  times: { letter: 't', long: 'list-times', help: "print the set's best times" },
  listSets: { letter: 'l', long: 'list-sets', help: 'print the installed level sets' },
  listDirectories: { letter: 'd', long: 'list-dirs', help: 'print the four directories in use' },
  json: { long: 'json', help: 'print those results as JSON' },
  quiet: { letter: 'q', long: 'quiet', help: 'no sound; with -b, only an exit code' },
  pedantic: { letter: 'P', long: 'pedantic', help: 'follow the Lynx original as closely as possible' },
  noPasswords: { letter: 'p', long: 'no-passwords', help: 'open every level without its password' },
  readOnly: { letter: 'r', long: 'read-only', help: 'never change a solution file' },
  sets: { letter: 'L', long: 'levelset-dir', value: 'DIR', help: 'where level sets are' },
  data: { letter: 'D', long: 'data-dir', value: 'DIR', help: 'where the data files of .dac sets are' },
  res: { letter: 'R', long: 'resource-dir', value: 'DIR', help: 'where graphics and sounds are' },
  save: { letter: 'S', long: 'save-dir', value: 'DIR', help: 'where solution files are' },
  fullScreen: { letter: 'F', long: 'full-screen', help: 'fill the screen' },
  volume: { letter: 'n', long: 'volume', value: 'N', help: 'start at volume N, from 0 to 10' },
  doubleAudioBuffer: { letter: 'a', help: 'double the audio buffer; may be repeated' },
  audioBuffer: { long: 'audio-buffer', value: 'N', help: 'the same as -a given N times' },
  histogram: { letter: 'H', help: 'print a histogram of idle time on leaving the game' },
  help: { letter: 'h', long: 'help', help: 'print this summary' },
  versionNumber: { letter: 'v', long: 'version-number', help: 'print the version number' },
  version: { letter: 'V', long: 'version', help: 'print the version and licence' },
} as const satisfies Record<string, Option>;

type OptionName = keyof typeof OPTIONS;

const OPTION_LIST = Object.entries(OPTIONS) as [OptionName, Option][];

export type DirectoryName = 'res' | 'sets' | 'data' | 'save';

export interface CommandLine {
  /** The first of these options ends the command line: nothing after it but `--json` is looked at. */
  about?: 'help' | 'version' | 'versionNumber';
  verify: boolean;
  scores: boolean;
  times: boolean;
  listSets: boolean;
  listDirectories: boolean;
  json: boolean;
  quiet: boolean;
  pedantic: boolean;
  noPasswords: boolean;
  readOnly: boolean;
  fullScreen: boolean;
  histogram: boolean;
  volume?: number;
  audioBufferDoublings: number;
  directories: Partial<Record<DirectoryName, string>>;
  /** A level set, or a solution file that names one. */
  set?: string;
  level?: number;
  solutionFile?: string;
}

export class CommandLineError extends Error {}

/** Words are separated by blanks, except inside quotes. */
export function splitWords(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|(?<!\w)'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|(?<!\w)'([^']*)'/g, '$1$2'));
}

/** As `splitWords` reads it. Each quotation mark goes inside the other kind. */
export function quoted(word: string): string {
  return `"${word.replaceAll('"', `"'"'"`)}"`;
}

export function quotedIfNeeded(word: string): string {
  return /[\s"']/.test(word) ? quoted(word) : word;
}

/** Throws a `CommandLineError` that names the word at fault. */
export function parseCommandLine(words: readonly string[]): CommandLine {
  const line: CommandLine = {
    verify: false,
    scores: false,
    times: false,
    listSets: false,
    listDirectories: false,
    json: false,
    quiet: false,
    pedantic: false,
    noPasswords: false,
    readOnly: false,
    fullScreen: false,
    histogram: false,
    audioBufferDoublings: 0,
    directories: {},
  };
  for (const { name, value } of readWords([...words])) {
    if (name === undefined) takePositional(line, value);
    else takeOption(line, name, value);
    if (line.about) return { ...line, json: words.includes('--json') };
  }
  return line;
}

/** An option, with its value if it has one, or a word that is no option. */
interface Argument {
  readonly name?: OptionName;
  readonly value: string;
}

function* readWords(words: string[]): Generator<Argument> {
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === '--') yield* words.splice(0).map((value) => ({ value }));
    else if (word.startsWith('--')) yield readLongOption(word, words);
    else if (word.startsWith('-') && word !== '-') yield* readLetters(word, words);
    else yield { value: word };
  }
}

function readLongOption(word: string, following: string[]): Argument {
  const equals = word.indexOf('=');
  const spelling = equals < 0 ? word : word.slice(0, equals);
  const [name, option] = findOption(spelling);
  if (option.value) return { name, value: required(spelling, equals < 0 ? following.shift() : word.slice(equals + 1)) };
  if (equals >= 0) throw new CommandLineError(`option ${spelling} takes no value`);
  return { name, value: '' };
}

function* readLetters(word: string, following: string[]): Generator<Argument> {
  const letters = Array.from(word).slice(1);
  while (letters.length > 0) {
    const spelling = `-${letters.shift()}`;
    const [name, option] = findOption(spelling);
    yield { name, value: option.value ? required(spelling, letters.splice(0).join('') || following.shift()) : '' };
  }
}

function findOption(spelling: string): [OptionName, Option] {
  const found = OPTION_LIST.find(([, option]) => spellings(option).includes(spelling));
  if (!found) throw new CommandLineError(`unknown option ${spelling}`);
  return found;
}

function spellings({ letter, long }: Option): string[] {
  return [...(letter ? [`-${letter}`] : []), ...(long ? [`--${long}`] : [])];
}

function required(spelling: string, value: string | undefined): string {
  if (!value) throw new CommandLineError(`option ${spelling} needs a value`);
  return value;
}

function takeOption(line: CommandLine, name: OptionName, value: string): void {
  switch (name) {
    case 'help':
    case 'version':
    case 'versionNumber':
      line.about = name;
      break;
    case 'res':
    case 'sets':
    case 'data':
    case 'save':
      line.directories[name] = value;
      break;
    case 'volume':
      line.volume = Math.min(wholeNumber('the volume', value), FULL_VOLUME);
      break;
    case 'audioBuffer':
      line.audioBufferDoublings = wholeNumber('the audio buffer size', value);
      break;
    case 'doubleAudioBuffer':
      line.audioBufferDoublings++;
      break;
    // Giving one of these again cancels it, so that an alias can be overruled.
    case 'quiet':
    case 'pedantic':
    case 'noPasswords':
    case 'readOnly':
    case 'fullScreen':
      line[name] = !line[name];
      break;
    default:
      line[name] = true;
  }
}

function wholeNumber(what: string, value: string): number {
  if (!/^\d+$/.test(value)) throw new CommandLineError(`${what} must be a whole number, not "${value}"`);
  return Number(value);
}

function takePositional(line: CommandLine, word: string): void {
  if (line.level !== undefined && line.solutionFile !== undefined) {
    throw new CommandLineError(`one word too many: "${word}"`);
  }
  if (line.level === undefined && /^\d+$/.test(word) && Number(word) > 0)
    line.level = Math.min(Number(word), Number.MAX_SAFE_INTEGER);
  else if (line.set === undefined) line.set = word;
  else line.solutionFile = word;
}

/** The same command line, without directories or a solution file of its own. Throws as `parseCommandLine` does. */
export function withoutOwnFiles(text: string): string {
  const words = splitWords(text);
  const { directories, set, level, solutionFile } = parseCommandLine(words);
  if (solutionFile === undefined && Object.keys(directories).length === 0) return text;
  const options = [...readWords(words)].flatMap(({ name, value }) =>
    name === undefined || name in directories ? [] : [spellings(OPTIONS[name])[0], value],
  );
  const kept = [...options, set?.startsWith('-') ? '--' : '', set ?? '', String(level ?? '')].filter(Boolean);
  return kept.map(quotedIfNeeded).join(' ');
}

/** Each option as it is written, and what it does. */
export function optionSummary(): { usage: string; help: string }[] {
  return OPTION_LIST.map(([, option]) => ({
    usage: [spellings(option).join(', '), option.value].filter(Boolean).join(' '),
    help: option.help,
  }));
}
