/** Configuration files, `.dac`, which make a level set of a data file and a few settings. */
import { excerpt, readLegacyLines, splitSetting } from '../../../system/index.ts';
import type { Ruleset } from '../rules/level.ts';
import { baseName, type LevelSet } from './level-set.ts';
import { restoreLynxOriginals } from './lynx-originals.ts';

export interface Configuration {
  /** The set's name: the configuration file's own, unless it gives another. */
  readonly name: string;
  /**
   * The names to try for the data file: the whole value, as Tile World 2 reads it, then its first word, as 1.3 does.
   */
  readonly dataFiles: readonly string[];
  /** Whether the data file lies in the sets directory instead of the data directory. */
  readonly fileInSetsDir: boolean;
  readonly ruleset?: Ruleset;
  readonly lastLevel?: number;
  readonly usePasswords: boolean;
  readonly fixLynx: boolean;
  /** The names to try for the story file, in the data directory. */
  readonly messagesFiles: readonly string[];
}

const LONGEST_VALUE = 1024;

type ConfigurationFields = Partial<Configuration>;

/**
 * A reader for each key's value. It returns the fields that the value sets, or else what the value should have been.
 */
const KEYS = new Map<string, (value: string) => ConfigurationFields | string>([
  ['name', (value) => ({ name: firstWord(value) })],
  ['messages', (value) => ({ messagesFiles: fileNames(value) })],
  ['usepasswords', (value) => ({ usePasswords: isYes(value) })],
  ['fixlynx', (value) => ({ fixLynx: isYes(value) })],
  ['fileinsetsdir', (value) => ({ fileInSetsDir: isYes(value) })],
  [
    'ruleset',
    (value) => {
      const ruleset = firstWord(value).toLowerCase();
      return ruleset === 'ms' || ruleset === 'lynx' ? { ruleset } : 'ms or lynx';
    },
  ],
  [
    'lastlevel',
    (value) => {
      const word = firstWord(value);
      return /^\+?\d+$/.test(word) && Number(word) > 0 ? { lastLevel: Number(word) } : 'a level number above 0';
    },
  ],
]);

/** Throws an error that names the file, the line and the cause. `fileName` may be a path. */
export function readConfiguration(bytes: Uint8Array, fileName: string): Configuration {
  const [first, ...others] = readLegacyLines(fileName, bytes).flatMap((line, index) =>
    /^\s*(#|$)/.test(line) ? [] : { number: index + 1, ...settingIn(line.trim()) },
  );
  if (first?.key !== 'file' || first.value === '') {
    throw new Error(`${fileName}: neither level data nor a configuration file, which starts with "file = NAME"`);
  }
  const tooLong = [first, ...others].find(({ value }) => value.length > LONGEST_VALUE);
  if (tooLong) throw new Error(`${fileName}: line ${tooLong.number}: over the limit of 1,024 characters for a value`);

  const settings = others.map(({ number, text, key, value }): ConfigurationFields => {
    const fault = (cause: string): Error => new Error(`${fileName}: line ${number}: ${cause}`);
    if (key === '' || value === '') throw fault(`expected "key = value", not "${excerpt(text)}"`);
    if (key === 'file') throw fault('a second data file is named');
    const setting = KEYS.get(key)?.(value);
    if (setting === undefined) throw fault(`unknown key "${excerpt(key)}" (known: ${[...KEYS.keys()].join(', ')})`);
    if (typeof setting === 'string') throw fault(`${key} must be ${setting}, not "${excerpt(value)}"`);
    return setting;
  });
  const defaults: Configuration = {
    name: baseName(fileName),
    dataFiles: fileNames(first.value),
    fileInSetsDir: false,
    usePasswords: true,
    fixLynx: false,
    messagesFiles: [],
  };
  return settings.reduce<Configuration>((configuration, setting) => Object.assign(configuration, setting), defaults);
}

/** The set that a configuration makes of the one in its data file. */
export function configureLevelSet(set: LevelSet, configuration: Configuration): LevelSet {
  const { name, ruleset = set.ruleset, lastLevel, usePasswords, fixLynx } = configuration;
  const levels = fixLynx ? restoreLynxOriginals(set.levels) : set.levels;
  return { name, ruleset, levels, lastLevel, usePasswords, warnings: set.warnings };
}

function settingIn(text: string): { text: string; key: string; value: string } {
  const { key, value } = splitSetting(text);
  return { text, key: key.toLowerCase(), value };
}

function firstWord(value: string): string {
  return value.split(/\s/, 1)[0];
}

function fileNames(value: string): string[] {
  return [...new Set([value, firstWord(value)])];
}

function isYes(value: string): boolean {
  return !/^n/i.test(value);
}
