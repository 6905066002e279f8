/** A line of text with a cursor that can be moved in it. */
import type { StandardCommand } from '../input.ts';

export interface Field {
  text: string;
  /** Counted in characters. */
  cursor: number;
}

export function newField(text = ''): Field {
  return { text, cursor: Array.from(text).length };
}

/** Types a character, or carries out a command. Returns false if that does nothing here, as at the `limit`. */
export function editField(field: Field, key: StandardCommand | (string & {}), limit: number): boolean {
  const [characters, { cursor }] = [Array.from(field.text), field];
  const moves: Partial<Record<string, number>> = {
    left: cursor - 1,
    right: cursor + 1,
    first: 0,
    last: characters.length,
  };
  if (Array.from(key).length === 1 && characters.length < limit) characters.splice(field.cursor++, 0, key);
  else if (key === 'erase' && cursor > 0) characters.splice(--field.cursor, 1);
  else if (key === 'delete') characters.splice(cursor, 1);
  else if (moves[key] !== undefined) field.cursor = Math.min(Math.max(moves[key], 0), characters.length);
  else return false;
  field.text = characters.join('');
  return true;
}
