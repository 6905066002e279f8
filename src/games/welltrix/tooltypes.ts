/** WellTrix's options: what each takes, and how entries from several places become one set of values. */
import { excerpt, findTooltype, FULL_VOLUME, nameOf, readColour, splitEntries } from '../../system/index.ts';
import type { Rect, Rgb, Tooltype } from '../../system/index.ts';
import { TOP_LEVEL, TOP_SPEED } from './rules/numbers.ts';

export const ICON_FILE = 'WellTrix.info';

/** As on the Amiga. */
const LONGEST_PATH = 255;
const MOST_UNKNOWN_NAMED = 10;

const colour = (fallback: string): Tooltype<Rgb> => ({
  fallback,
  range: 'six hex digits',
  // An empty value overrules a colour from another place, and chooses none.
  read: (text) => readColour(text || fallback),
});

const whole = (fallback: number, lowest: number, highest: number): Tooltype<number> => ({
  fallback: String(fallback),
  range: `${lowest} to ${highest}`,
  choices: Array.from({ length: highest - lowest + 1 }, (_, at) => String(lowest + at)),
  read: (text) => (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest ? Number(text) : undefined),
});

const toggle = (fallback: 'ON' | 'OFF'): Tooltype<boolean> => ({
  fallback,
  range: 'ON or OFF',
  choices: ['ON', 'OFF'],
  // A bare name is Workbench's way of turning something on.
  read: (text) => (/^(on|yes|true|)$/i.test(text) ? true : /^(off|no|false)$/i.test(text) ? false : undefined),
});

const name = (range: string, fallback = ''): Tooltype<string> => ({
  fallback,
  range,
  read: (text) => (text.length > LONGEST_PATH || /(^|[/:\\])\.\.($|[/\\])/.test(text) ? undefined : text),
});

const SOUND_FILE = name('a sound file');

export type Movement = 'NORMAL' | 'CLOCK';

export const MOVEMENTS: readonly Movement[] = ['NORMAL', 'CLOCK'];

const MOVE: Tooltype<Movement> = {
  fallback: 'NORMAL',
  range: 'NORMAL or CLOCK',
  choices: MOVEMENTS,
  read: (text) => MOVEMENTS.find((movement) => movement === text.toUpperCase()),
};

export interface ConsoleWindow extends Rect {
  readonly title: string;
}

const WINDOW: Tooltype<ConsoleWindow> = {
  fallback: 'CON:448/132/192/68/Debug',
  range: 'CON:x/y/width/height/title',
  read(text) {
    const parts = /^con:(\d+)\/(\d+)\/(\d+)\/(\d+)(?:\/([^/]*).*)?$/i.exec(text);
    const [x, y, width, height] = parts?.slice(1, 5).map(Number) ?? [];
    return parts ? { x, y, width, height, title: parts[5] ?? '' } : undefined;
  },
};

export const TOOLTYPES = {
  COLOR0: colour('000000'),
  COLOR1: colour('66AAFF'),
  COLOR2: colour('FFCC22'),
  COLOR3: colour('FF0000'),
  LEVEL: whole(1, 1, TOP_LEVEL),
  SPEED: whole(1, 1, TOP_SPEED),
  MOVE,
  NEXT: toggle('ON'),
  SOUND: toggle('ON'),
  VOLUME: whole(FULL_VOLUME, 0, FULL_VOLUME),
  FONT: name('name/size'),
  SCOREFILE: name('a file or directory', 'WellTrix.Scores'),
  SOUND_BONUS: SOUND_FILE,
  SOUND_DROP: SOUND_FILE,
  SOUND_ERROR: SOUND_FILE,
  SOUND_FILLED: SOUND_FILE,
  SOUND_OVER: SOUND_FILE,
  SOUND_SIDES: SOUND_FILE,
  SOUND_SPEED: SOUND_FILE,
  VERBOSE: toggle('OFF'),
  WINDOW,
};

export type TooltypeName = keyof typeof TOOLTYPES;
export type Options = { [Name in TooltypeName]: NonNullable<ReturnType<(typeof TOOLTYPES)[Name]['read']>> };

export const TOOLTYPE_NAMES = Object.keys(TOOLTYPES) as TooltypeName[];

/** A command line's `NAME=value` words. Any other word is the font. */
export function entriesOfArgs(args: string): string[] {
  // A size after a blank is a likely slip for `name/size`.
  const words = splitEntries(
    args.replace(/^\s*welltrix(?=\s|$)/i, '').replace(/((?:^|\s)[^\s="]+)\s+(?=\d+(?:\s|$))/, '$1/'),
  );
  return words.map((word) => (word.includes('=') || nameOf(word) in TOOLTYPES ? word : `FONT=${word}`));
}

/** `typed` entries come before the icon's. Only they are checked for unknown names: an icon holds other things too. */
export function readOptions(
  typed: readonly string[],
  icon: readonly string[],
): { options: Options; problems: string[] } {
  const unknown = typed.filter((entry) => !(nameOf(entry) in TOOLTYPES));
  const problems = unknown.slice(0, MOST_UNKNOWN_NAMED).map((entry) => `${excerpt(entry)}: there is no such tooltype`);
  if (unknown.length > problems.length) problems.push(`${unknown.length - problems.length} more are unknown`);
  const values = TOOLTYPE_NAMES.map((wanted) => {
    const tooltype: Tooltype = TOOLTYPES[wanted];
    const text = findTooltype([...typed, ...icon], wanted) ?? tooltype.fallback;
    const value = tooltype.read(text);
    if (value === undefined)
      problems.push(
        `${wanted}=${excerpt(text)}: it takes ${tooltype.range}. Using ${tooltype.fallback || 'the default'}`,
      );
    return [wanted, value ?? tooltype.read(tooltype.fallback)];
  });
  return { options: Object.fromEntries(values) as Options, problems };
}

/** Entries for the options that decide how the game looks and plays, even those that have their defaults. */
export function entriesShowing(options: Options, chosenPens: readonly number[]): string {
  // The copper leaves a chosen pen alone, so no choice is not the same as the default.
  const colours = (['COLOR0', 'COLOR1', 'COLOR2', 'COLOR3'] as const).map(
    (pen, at) => `${pen}=${chosenPens.includes(at) ? options[pen].toString(16).toUpperCase().padStart(6, '0') : '""'}`,
  );
  const { LEVEL, SPEED, MOVE: movement, NEXT, SOUND, FONT } = options;
  const [next, sound] = [NEXT, SOUND].map((isOn) => (isOn ? 'ON' : 'OFF'));
  return `${colours.join(' ')} LEVEL=${LEVEL} SPEED=${SPEED} MOVE=${movement} NEXT=${next} SOUND=${sound}${FONT ? '' : ' FONT=""'}`;
}
