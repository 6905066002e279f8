/** A key of the keyboard, whatever its layout. */
export interface Key {
  /** `A` to `Z`, `0` to `9`, `Pad0` to `Pad9`, `Space`, or else the browser's name for it, such as `ArrowLeft`. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
  readonly shift: boolean;
  readonly ctrl: boolean;
  readonly alt: boolean;
  /** The keyboard's own repeat of a held key. */
  readonly repeat: boolean;
}

/** The parts of a browser's keyboard event that identify the key. */
export interface RawKey {
  readonly key: string;
  readonly code: string;
  /** On a Mac, only this tells which letter is printed on a key that is pressed with Option. */
  readonly keyCode?: number;
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly altKey?: boolean;
  readonly metaKey?: boolean;
  readonly repeat?: boolean;
}

/** A command, the names of its keys (after `Shift-`, `Ctrl-` or `Shift-Ctrl-`), and what the help calls it. */
export interface Binding<Command extends string = string> {
  readonly command: Command;
  readonly keys: readonly string[];
  readonly help: string;
  /** On a gamepad, by their numbers in the standard layout. */
  readonly buttons?: readonly number[];
  /** The heading that it is listed under. */
  readonly group?: string;
}

/** The `keyCode` of a key that an input method or a dead key has taken. */
export const COMPOSING = 229;

/** The characters for which many Mac layouts need Option, which is then no part of a chord. */
const TYPED_WITH_OPTION = /^[[\]{}|\\@~]$/;

/** The punctuation whose keys bear letters in Russian and other non-Latin layouts. */
const PUNCTUATION: Readonly<Partial<Record<string, string>>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

/** `altGraph` says that Ctrl and Alt together are only Windows' way of reporting the AltGr key. */
export function readKey(raw: RawKey, altGraph = false): Key {
  // A chord with Cmd is the browser's, so it reads as Cmd alone, which nothing binds.
  if (raw.metaKey) return namedKey('Meta');
  if (raw.altKey && !raw.ctrlKey && TYPED_WITH_OPTION.test(raw.key)) {
    return { ...namedKey(raw.key), repeat: Boolean(raw.repeat) };
  }
  const ctrl = !altGraph && Boolean(raw.ctrlKey);
  const alt = !(altGraph && raw.ctrlKey) && Boolean(raw.altKey);
  const types = Array.from(raw.key).length === 1 && !ctrl && !alt;
  const [shift, repeat] = [Boolean(raw.shiftKey), Boolean(raw.repeat)];
  return { name: nameOf(raw, alt), text: types ? raw.key : '', shift, ctrl, alt, repeat };
}

/** A press of the key with this character, or this name as a binding has it: for buttons and soft keyboards. */
export function namedKey(chord: string): Key {
  const [, shift, ctrl, name] = /^(Shift-)?(Ctrl-)?(.*)$/s.exec(chord)!;
  return readKey({ key: name === 'Space' ? ' ' : name, code: '', shiftKey: Boolean(shift), ctrlKey: Boolean(ctrl) });
}

function nameOf({ key, code, keyCode }: RawKey, alt: boolean): string {
  const [, block, place] = /^(Numpad|Digit|Key)(.)$/.exec(code) ?? [];
  // By position, so that NumLock and layouts with shifted digits make no difference.
  if (block === 'Numpad') return `Pad${place}`;
  if (block === 'Digit') return place;
  const isNonLatin = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  // With Option, a Mac reports a symbol in place of the letter.
  if (alt && !/^[ -~]$/.test(key)) {
    if (keyCode && keyCode >= 65 && keyCode <= 90) return String.fromCharCode(keyCode);
    if (block === 'Key' && (!keyCode || keyCode === COMPOSING)) return place;
  }
  if (isNonLatin) return block === 'Key' ? place : (PUNCTUATION[code] ?? key);
  if (key === ' ') return 'Space';
  return /^[a-z]$/.test(key) ? key.toUpperCase() : key;
}

/**
 * The command for a key. A binding to the character that it types comes before one to its name.
 * Alt does for Ctrl, since browsers keep some Ctrl keys for themselves.
 */
export function commandFor<Command extends string>(
  bindings: readonly Binding<Command>[],
  key: Key,
): Command | undefined {
  const boundTo = (name: string): Binding<Command> | undefined => bindings.find(({ keys }) => keys.includes(name));
  const shift = key.shift ? 'Shift-' : '';
  if (key.ctrl || key.alt) return boundTo(`${shift}Ctrl-${key.name}`)?.command;
  // Shift-Tab never falls back on Tab, so that it is the way back out of a game that uses Tab.
  if (key.name === 'Tab') return boundTo(`${shift}Tab`)?.command;
  return (boundTo(shift && shift + key.name) ?? boundTo(key.text) ?? boundTo(key.name))?.command;
}

const NOT_ANY_KEY = /^(Tab|F\d+|Shift|Control|Alt|AltGraph|Meta|OS|\w+Lock|Print\w+|(Audio|Media|Browser|Wheel)\w+)$/;

/** Whether a key counts for "press any key". Those that work the browser or the computer do not. */
export function isAnyKey(key: Key): boolean {
  return !key.ctrl && !key.alt && !NOT_ANY_KEY.test(key.name);
}

const LEGENDS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backspace: 'Bkspc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Insert: 'Ins',
  'Ctrl-F4': 'Alt-F4',
  'Shift-Delete': 'Shift-Del',
  WheelUp: 'Wheel↑',
  WheelDown: 'Wheel↓',
};

/** A binding's keys as help shows them. A keypad key is left out if its digit works too. */
export function legends({ keys }: Pick<Binding, 'keys'>): string[] {
  return keys
    .filter((name) => !(name.startsWith('Pad') && keys.includes(name.slice(-1))))
    .map((name) => LEGENDS[name] ?? name.replace(/^Pad/, 'KP'));
}
