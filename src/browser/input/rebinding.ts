import type { Changes, Keymap } from '../../system/keymap.ts';
import type { Key } from '../../system/keys.ts';

/** The element's own keys, and those that move the focus. */
const RESERVED = /^(F[2346]|Tab|Escape)$/;
const NO_KEY = /^(Shift|Control|Alt|AltGraph|Meta|OS|\w+Lock|Dead|Process|Unidentified)$/;

export const isReserved = ({ name }: Key): boolean => RESERVED.test(name);

/** Whether a key is only the start of a chord or a character. */
export const isIncomplete = ({ name }: Key): boolean => NO_KEY.test(name);

/** The name that `commandFor` would find this key under. */
export function chordOf({ bindings }: Keymap, { name, text, shift, ctrl, alt }: Key): string {
  if (ctrl || alt) return `${shift ? 'Shift-' : ''}Ctrl-${name}`;
  const isBound = (chord: string): boolean => bindings.some(({ keys }) => keys.includes(chord));
  if (!shift) return isBound(text) ? text : name;
  return /^[^\p{L}\s]$/u.test(text) ? text : `Shift-${name}`;
}

/** Makes `chord` a command's only key. A command that thereby loses its last key gets the keys that have come free. */
export function withKey({ bindings, changes }: Keymap, command: string, chord: string): Changes {
  const keys = { ...changes.keys, [command]: [chord] };
  const loser = bindings.find((binding) => binding.command !== command && binding.keys.includes(chord));
  if (!loser) return { ...changes, keys };
  const kept = loser.keys.filter((name) => name !== chord);
  const freed = bindings.find((binding) => binding.command === command)!.keys;
  return { ...changes, keys: { ...keys, [loser.command]: kept.length > 0 ? kept : freed } };
}

/** Makes `button` a command's only button. Another may be left with none, since the sheet offers every command. */
export function withButton({ changes }: Keymap, command: string, button: number): Changes {
  const others = Object.entries(changes.buttons).map(([other, buttons]): [string, number[]] => [
    other,
    buttons.filter((number) => number !== button),
  ]);
  return { ...changes, buttons: { ...Object.fromEntries(others), [command]: [button] } };
}
