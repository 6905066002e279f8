import type { Press, StandardCommand } from './input.ts';
import { commandFor, isAnyKey, legends, type Binding, type Key } from './keys.ts';

/** The keys and the gamepad buttons that the player has given to commands, in place of the game's own. */
export interface Changes {
  readonly keys: Readonly<Record<string, readonly string[]>>;
  readonly buttons: Readonly<Record<string, readonly number[]>>;
}

export const NO_CHANGES: Changes = { keys: {}, buttons: {} };

const STANDARD_COMMANDS: ReadonlyMap<string, StandardCommand> = new Map([
  ['ArrowUp', 'up'],
  ['ArrowRight', 'right'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['Enter', 'accept'],
  ['Escape', 'cancel'],
  ['Backspace', 'erase'],
  ['Home', 'first'],
  ['End', 'last'],
  ['C', 'copy'],
]);

/** A game's bindings as the player has them. */
export class Keymap {
  /** The player is using the on-screen pad, and has no keys for help to name. */
  isTouch = false;
  #changes = NO_CHANGES;
  #bindings: readonly Binding[];

  constructor(readonly usual: readonly Binding[]) {
    this.#bindings = usual;
  }

  get bindings(): readonly Binding[] {
    return this.#bindings;
  }

  get changes(): Changes {
    return this.#changes;
  }

  /** Changes that would leave a command without a key are ignored. */
  set changes(changes: Changes) {
    const bindings = this.usual.map((binding) => ({
      ...binding,
      keys: chosen(changes.keys, binding.command, binding.keys),
      buttons: chosen(changes.buttons, binding.command, binding.buttons),
    }));
    if (bindings.some(({ keys }) => keys.length === 0)) return;
    this.#changes = changes;
    this.#bindings = bindings;
  }

  /** What a key means. While text is being typed, the player's own bindings are set aside so that every letter types. */
  resolve(key: Key, isTyping = false): Press {
    const { name, text, ctrl, alt, repeat } = key;
    const usual = commandFor(this.usual, key);
    const command = isTyping ? usual : commandFor(this.#bindings, key);
    // A key that the player has given a command is just that command's key, even if it has Shift or Ctrl in it.
    const isOwn = command !== undefined && command !== usual;
    const digit = ctrl || alt ? undefined : /^(?:Pad)?(\d)$/.exec(name)?.[1];
    return {
      type: 'press',
      source: name,
      device: name.startsWith('Pad') ? 'keypad' : name.startsWith('Wheel') ? 'wheel' : 'keyboard',
      command,
      standard: name === 'C' && alt ? undefined : STANDARD_COMMANDS.get(name),
      text,
      digit: digit === undefined ? undefined : Number(digit),
      isAnyKey: isOwn || isAnyKey(key),
      repeat,
      shift: key.shift && !isOwn,
      ctrl,
    };
  }

  /** The first key of a command, as help shows it. */
  legend(command: string): string {
    return legends(this.#binding(command))[0];
  }

  /** Replaces each key in braces, as in `Hold {Z}`, by the key that now has that key's usual command. */
  reword(text: string, byTouch?: string): string {
    if (this.isTouch && byTouch !== undefined) return byTouch;
    return text.replace(/\{(.+?)\}/g, (_, legend: string) => {
      const { command } = this.usual.find((binding) => legends(binding).includes(legend))!;
      return legends(this.#binding(command)).includes(legend) ? legend : this.legend(command);
    });
  }

  #binding(command: string): Binding {
    return this.#bindings.find((binding) => binding.command === command)!;
  }
}

/** The keys or buttons that the player chose for a command, or else the usual ones that no other command has taken. */
function chosen<Input>(
  changed: Readonly<Record<string, readonly Input[]>>,
  command: string,
  usual: readonly Input[] = [],
): readonly Input[] {
  const taken = Object.values(changed).flat();
  return changed[command] ?? usual.filter((input) => !taken.includes(input));
}
