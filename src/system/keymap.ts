import { commandFor, legends, type Binding, type Key } from './keys.ts';

/** By command, the keys and the gamepad buttons that the player has put in place of the game's own. */
export interface Changes {
  readonly keys: Readonly<Record<string, readonly string[]>>;
  readonly buttons: Readonly<Record<string, readonly number[]>>;
}

export const NO_CHANGES: Changes = { keys: {}, buttons: {} };

/** A game's bindings as the player has them. Its logic reads the usual ones, and its help reads these. */
export class Keymap {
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

  /** The key, marked with its command if that is not the usual one. */
  interpret(key: Key): Key {
    const command = commandFor(this.#bindings, key);
    if (command === commandFor(this.usual, key)) return key;
    return { ...key, command: command ?? null, shift: key.shift && !command };
  }

  /** The first key of a command, as help shows it. */
  legend(command: string): string {
    return legends(this.#binding(command))[0];
  }

  /** In `Hold {Z}`, puts the key that now does what Z usually does. */
  reword(text: string): string {
    return text.replace(/\{(.+?)\}/g, (_, legend: string) => {
      const { command } = this.usual.find((binding) => legends(binding).includes(legend))!;
      return legends(this.#binding(command)).includes(legend) ? legend : this.legend(command);
    });
  }

  #binding(command: string): Binding {
    return this.#bindings.find((binding) => binding.command === command)!;
  }
}

/** The player's choice, or else those of the usual ones that he has not given to something else. */
function chosen<Input>(
  changed: Readonly<Record<string, readonly Input[]>>,
  command: string,
  usual: readonly Input[] = [],
): readonly Input[] {
  const taken = Object.values(changed).flat();
  return changed[command] ?? usual.filter((input) => !taken.includes(input));
}
