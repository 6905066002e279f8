/** Reads the element's attributes. A bad value throws an error that names the attribute and what it takes. */
import { ADAPTERS, DISPLAY_MODES } from '../../display-modes/index.ts';
import { CGA_PALETTES } from '../../palettes/rgbi.ts';
import { GAME_IDS } from '../games/registry.ts';
import { messageOf } from '../system/errors.ts';
import { MONITOR_CHOICES } from './display/monitors.ts';

export const PALETTE_NAMES: readonly string[] = Object.keys(CGA_PALETTES);

type Reader<Value> = (text: string | null, name: string) => Value;

function refuse(name: string, text: string, wanted: string): never {
  throw new Error(`${name}="${text}" is not valid: use ${wanted}`);
}

function oneOf<Choice extends string, const Absent>(
  choices: readonly Choice[],
  absent: Absent,
): Reader<Choice | Absent> {
  return (text, name) => {
    if (!text) return absent;
    const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
    return choice ?? refuse(name, text, new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices));
  };
}

function number<Absent>(wanted: string, allows: (value: number) => boolean, absent: Absent): Reader<number | Absent> {
  return (text, name) => (!text?.trim() ? absent : allows(Number(text)) ? Number(text) : refuse(name, text, wanted));
}

const share = (absent: number): Reader<number> => number('a number from 0 to 1', (n) => n >= 0 && n <= 1, absent);
const words: Reader<string> = (text) => text ?? '';

/** Query strings and templates cannot always leave an attribute out, so a flag can also be turned off by its value. */
const flag: Reader<boolean> = (text) => text !== null && !/^(false|0|off|no)$/i.test(text);

const MODE_IDS = DISPLAY_MODES.map(({ id }) => id);
const KIOSK_SECONDS = 60;
const seconds = number('a number of seconds', (n) => n > 0, KIOSK_SECONDS);

const READERS = {
  game: oneOf(GAME_IDS, GAME_IDS[0]),
  args: words,
  tooltypes: words,
  adapter: oneOf(ADAPTERS, undefined),
  files: words,
  storage: (text: string | null): string => text || 'overscan',
  seed: number('a whole number', Number.isSafeInteger, undefined),
  guarded: flag,
  replay: words,
  mirror: words,
  kiosk: (text: string | null, name: string): number | undefined =>
    flag(text, name) ? seconds(text!.replace(/^(true|on|yes)$/i, ''), name) : undefined,
  mode: oneOf(MODE_IDS, undefined),
  modes: (text: string | null, name: string): string =>
    (text?.match(/[^\s,]+/g) ?? []).map((id) => oneOf(MODE_IDS, id)(id, name)).join(' '),
  monitor: oneOf(MONITOR_CHOICES, 'auto'),
  palette: oneOf(PALETTE_NAMES, PALETTE_NAMES[0]),
  monochrome: flag,
  brightness: share(0.5),
  contrast: share(0.5),
  curvature: share(0.5),
  volume: share(1),
  music: flag,
  musicvolume: share(0.7),
  clock: oneOf(['auto', 'manual'], 'auto'),
  controls: flag,
  autosave: flag,
  demo: flag,
  loop: flag,
  inspector: flag,
  strict: flag,
};

export type AttributeName = keyof typeof READERS;
export type AttributeValues = { [Name in AttributeName]: ReturnType<(typeof READERS)[Name]> };

export const ATTRIBUTE_NAMES = Object.keys(READERS) as AttributeName[];

/** The attributes whose change starts the program afresh. The others apply live. */
export const LAUNCH_ATTRIBUTES: readonly AttributeName[] = [
  'game',
  'args',
  'adapter',
  'files',
  'storage',
  'seed',
  'guarded',
  'replay',
  'mirror',
  'kiosk',
];

export function readAttribute<Name extends AttributeName>(name: Name, text: string | null): AttributeValues[Name] {
  return READERS[name](text, name) as AttributeValues[Name];
}

/** Without a `game`, the game is the one that the replay names. */
function textOf(host: Element, name: AttributeName): string | null {
  const named = name === 'game' && GAME_IDS.find((id) => id === gameNamedBy(host));
  return host.getAttribute(name) ?? (named || null);
}

/** The id that the element asks for, whether or not there is such a game yet. */
export function gameNamedBy(host: Element): string | undefined {
  return (host.getAttribute('game') ?? host.getAttribute('replay')?.split('.')[1])?.trim().toLowerCase();
}

/** The ids of the modes that the player may choose among. */
export function modesOf(host: Element): string[] {
  return attributeOf(host, 'modes').match(/\S+/g) ?? MODE_IDS;
}

/** The value of an attribute, or its default if the value is not valid. */
export function attributeOf<Name extends AttributeName>(host: Element, name: Name): AttributeValues[Name] {
  try {
    return readAttribute(name, textOf(host, name));
  } catch {
    return readAttribute(name, null);
  }
}

/** What is wrong with an attribute's value, if anything is. */
export function problemWith(host: Element, name: AttributeName): string | undefined {
  try {
    readAttribute(name, host.getAttribute(name));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** `true` sets an attribute with no value, and `false` or nothing removes it. */
export function writeAttribute(host: Element, name: string, value: string | number | boolean | null | undefined): void {
  if (value === undefined || value === null || value === false) host.removeAttribute(name);
  else host.setAttribute(name, value === true ? '' : String(value));
}
