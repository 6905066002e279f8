/** Writes one level of a `.dat` file. Whatever has not been edited keeps the bytes that it was read from. */
import { concatenate, sameBytes } from '../../../system/index.ts';
import type { Level } from '../rules/level.ts';
import { readNumber } from './bytes.ts';
import { limitsPassed, WINDOWS_1252, WORD_LIMIT } from './format-limits.ts';
import { Field, HEADER_BYTES, PASSWORD_SCRAMBLE, readLevelRecord, sizedPart } from './level-record.ts';
import { packLayer, position, sized, wireBytes, word } from './record-bytes.ts';

interface StoredField {
  readonly type: Field;
  readonly bytes: number[];
}

/** A record taken apart. `tail` is what is too short to be a field. */
interface Parts {
  readonly mapFormat: number;
  readonly upper: number[];
  readonly lower: number[];
  readonly fields: StoredField[];
  readonly tail: number[];
}

const NEW_PARTS: Parts = { mapFormat: 1, upper: [], lower: [], fields: [], tail: [] };
const SHORTEST_RUN = 4;

const USUAL_ORDER = [
  Field.Title,
  Field.Hint,
  Field.Password,
  Field.TrapWires,
  Field.CloneWires,
  Field.Monsters,
  Field.Author,
];

/** The level that its `record` holds, if it has one. */
export function levelAsRead({ record }: Pick<Level, 'record'>): Level | undefined {
  const level = readLevelRecord(record, () => {});
  return typeof level === 'string' ? undefined : level;
}

/** Throws an error that names the level if the format cannot hold it. */
export function writeLevelRecord(level: Level): Uint8Array {
  const old = level.record && levelAsRead(level);
  const causes = limitsPassed(level, old);
  if (causes.length > 0) throw new RangeError(`level ${level.number}: ${causes.join('; ')}`);

  const parts = old ? partsOf(level.record) : NEW_PARTS;
  const [upper, lower] = (['upper', 'lower'] as const).map((name) =>
    old && sameBytes(old[name], level[name]) ? parts[name] : packLayer(level[name], SHORTEST_RUN),
  );
  const changes = changedFields(level, old, parts.fields);
  if (old && upper === parts.upper && lower === parts.lower && changes.length === 0)
    return concatenate([word(level.number), level.record.subarray(2)]);

  const fields = changes.reduce(withField, parts.fields).flatMap(({ type, bytes }) => [type, bytes.length, ...bytes]);
  const header = [level.number, level.timeLimit, level.chipsRequired, parts.mapFormat].flatMap(word);
  const record = concatenate([header, ...[upper, lower, [...fields, ...parts.tail]].map(sized)]);
  if (record.length > WORD_LIMIT) throw new RangeError(`level ${level.number}: it takes more than 65,535 bytes`);
  return record;
}

export function partsOf(record: Uint8Array): Parts {
  const upper = [...sizedPart(record, HEADER_BYTES)!];
  const lower = [...sizedPart(record, HEADER_BYTES + 2 + upper.length)!];
  const fields: StoredField[] = [];
  let at = HEADER_BYTES + 6 + upper.length + lower.length;
  for (; at + 3 <= record.length; at += 2 + record[at + 1])
    fields.push({ type: record[at], bytes: [...record.subarray(at + 2, at + 2 + record[at + 1])] });
  return { mapFormat: readNumber(record, 6, 2), upper, lower, fields, tail: [...record.subarray(at)] };
}

function changedFields(level: Level, old: Level | undefined, stored: readonly StoredField[]): StoredField[] {
  const changes: StoredField[] = [];
  const change = (name: keyof Level, type: Field, bytes: () => number[]): void => {
    if (JSON.stringify(level[name]) !== JSON.stringify(old?.[name])) changes.push({ type, bytes: bytes() });
  };
  /** An entry that was read keeps its own bytes, which may say more than the rules use. */
  function changeList<Name extends 'trapWires' | 'cloneWires' | 'monsterCells'>(
    name: Name,
    type: Field,
    write: (entry: Level[Name][number]) => number[],
  ): void {
    const bytes = stored.findLast((field) => field.type === type)?.bytes ?? [];
    const known = old?.[name].map((entry) => JSON.stringify(entry)) ?? [];
    change(name, type, () =>
      level[name].flatMap((entry) => {
        const [fresh, at] = [write(entry), known.indexOf(JSON.stringify(entry))];
        if (at < 0) return fresh;
        known[at] = '';
        return bytes.slice(at * fresh.length, (at + 1) * fresh.length);
      }),
    );
  }
  const password = Array.from(level.password, (letter) => letter.charCodeAt(0));
  change('timeLimit', Field.TimeLimit, () => word(level.timeLimit));
  change('chipsRequired', Field.ChipsRequired, () => word(level.chipsRequired));
  change('title', Field.Title, () => textBytes(level.title));
  change('hint', Field.Hint, () => textBytes(level.hint));
  change('password', Field.Password, () => [...password.map((byte) => byte ^ PASSWORD_SCRAMBLE), 0]);
  change('password', Field.PlainPassword, () => [...password, 0]);
  changeList('trapWires', Field.TrapWires, (wire) => [...wireBytes(wire), 0, 0]);
  changeList('cloneWires', Field.CloneWires, wireBytes);
  changeList('monsterCells', Field.Monsters, position);
  change('author', Field.Author, () => textBytes(level.author));
  return changes;
}

/** Of repeated fields only the last counts. A field that only repeats something else is updated, but never added. */
function withField(fields: StoredField[], field: StoredField): StoredField[] {
  if (field.bytes.length === 0) return fields.filter(({ type }) => type !== field.type);
  const at = fields.findLastIndex(({ type }) => type === field.type);
  if (at >= 0) return fields.with(at, field);
  const rank = USUAL_ORDER.indexOf(field.type);
  if (rank < 0) return fields;
  const next = fields.findIndex(({ type }) => USUAL_ORDER.indexOf(type) > rank);
  return fields.toSpliced(next < 0 ? fields.length : next, 0, field);
}

function textBytes(text: string): number[] {
  return text ? [...Array.from(text, (letter) => WINDOWS_1252.indexOf(letter)), 0] : [];
}
