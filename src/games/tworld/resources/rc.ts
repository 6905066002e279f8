/** The resource file, `rc`, which names the player's own pictures, font, colours and sounds. */
import { excerpt, readLegacyLines, splitSetting } from '../../../system/index.ts';
import type { Ruleset } from '../rules/level.ts';
import { SOUND_NAMES } from '../rules/sounds.ts';

export type Section = Ruleset | 'all';

export interface ResourceFile {
  /** By name in lower case. A value set for all is copied over both rulesets' at that point. */
  readonly values: Readonly<Record<Section, ReadonlyMap<string, string>>>;
  /** The lines that were passed over. Each names the file, the line and the cause. */
  readonly warnings: readonly string[];
}

export const COLOUR_NAMES = ['BackgroundColor', 'TextColor', 'BoldTextColor', 'DimTextColor'] as const;

const SECTIONS: readonly Section[] = ['all', 'ms', 'lynx'];
/** Other versions have these two, which are accepted and not used. */
const UNUSED = ['DerezzSound', 'EndMessages'];
const NAMES = ['TileImages', 'Font', 'UnsolvableList', ...COLOUR_NAMES, ...SOUND_NAMES.map((name) => `${name}Sound`)];
const KNOWN = new Set([...NAMES, ...UNUSED].map((name) => name.toLowerCase()));

/** Throws an error that names the file if it is not text. */
export function readResourceFile(fileName: string, bytes: Uint8Array): ResourceFile {
  const values = { all: new Map<string, string>(), ms: new Map<string, string>(), lynx: new Map<string, string>() };
  const warnings: string[] = [];
  let sections = SECTIONS;
  for (const [index, line] of readLegacyLines(fileName, bytes).entries()) {
    const text = line.trim();
    if (text === '' || text.startsWith('#')) continue;
    const warn = (cause: string): number => warnings.push(`${fileName}: line ${index + 1}: ${cause}`);
    const heading = /^\[(.*)\]$/.exec(text)?.[1].trim().toLowerCase();
    const { key: name, value } = splitSetting(text);
    if (heading !== undefined) {
      sections = heading === 'all' ? SECTIONS : SECTIONS.filter((section) => section === heading);
      if (sections.length === 0) warn(`expected [MS], [Lynx] or [All], not ${excerpt(text)}`);
    } else if (!name || !value) {
      warn(`expected "Name = value", not "${excerpt(text)}"`);
    } else if (!KNOWN.has(name.toLowerCase())) {
      warn(`unknown resource "${excerpt(name)}"`);
    } else if (/color$/i.test(name) && !/^#?[\da-f]{6}(\s|$)/i.test(value)) {
      warn(`${name} must be six hexadecimal digits, not "${excerpt(value)}"`);
    } else {
      for (const section of sections) values[section].set(name.toLowerCase(), value);
    }
  }
  return { values, warnings };
}
