/** A draft as it is stored. Designers have these, so a change needs a new version and an upgrade step. */
import * as v from 'valibot';
import { levelAsRead } from '../../../games/tworld/files/record-writer.ts';
import { CELL_COUNT } from '../../../games/tworld/rules/geometry.ts';
import type { Level } from '../../../games/tworld/rules/level.ts';
import { isInput, type Move } from '../../../games/tworld/rules/moves.ts';
import type { EditedLevel, EditedSet } from '../../../games/tworld/workshop/edited-set.ts';
import type { Solutions } from '../../../games/tworld/workshop/set-solutions.ts';
import { concatenate, latin1 } from '../../../system/bytes.ts';

const VERSION = 1;

export const toBase64 = (bytes: Uint8Array): string => btoa(latin1(bytes));
export const fromBase64 = (text: string): Uint8Array => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

const [NUMBER, TEXT, RULESET] = [v.number(), v.string(), v.picklist(['ms', 'lynx'])];
const BYTES = v.pipe(TEXT, v.base64(), v.transform(fromBase64));
const LAYER = v.pipe(BYTES, v.length(CELL_COUNT));
const WIRES = v.array(v.object({ button: NUMBER, target: NUMBER }));
const CONDITIONS = { seed: NUMBER, stepping: NUMBER, slideDirection: NUMBER };
/** Each move is the ticks since the one before, and its code. */
const MOVES = v.pipe(
  v.array(v.tuple([NUMBER, v.pipe(NUMBER, v.check(isInput))])),
  v.transform((pairs) => {
    let tick = 0;
    return pairs.map(([gap, code]) => ({ tick: (tick += gap), code }));
  }),
);
const SOLUTION = v.object({ ...CONDITIONS, ticks: NUMBER, moves: MOVES });

/** A level is what its record holds, but for the parts that are given, which may be more than a record could hold. */
const PARTS = v.object({
  number: NUMBER,
  title: TEXT,
  author: TEXT,
  hint: TEXT,
  password: TEXT,
  timeLimit: NUMBER,
  chipsRequired: NUMBER,
  upper: LAYER,
  lower: LAYER,
  trapWires: WIRES,
  cloneWires: WIRES,
  monsterCells: v.array(NUMBER),
});
const PART_NAMES = Object.keys(PARTS.entries) as (keyof typeof PARTS.entries)[];

const STUDY = v.object({
  ms: v.optional(SOLUTION),
  lynx: v.optional(SOLUTION),
  routes: v.optional(v.array(v.object({ name: TEXT, ruleset: RULESET, ...CONDITIONS, moves: TEXT }))),
});

/** The file that the set came from or was last saved as, with the id of each of its levels. */
const SOURCE = v.object({ path: TEXT, hash: NUMBER, ids: v.array(NUMBER), isOriginal: v.boolean() });

const DRAFT = v.object({
  name: TEXT,
  ruleset: RULESET,
  place: NUMBER,
  levels: v.pipe(v.array(v.object({ id: NUMBER, record: BYTES, ...v.partial(PARTS).entries })), v.nonEmpty()),
  unread: v.optional(v.array(v.object({ place: v.optional(NUMBER), count: NUMBER, bytes: BYTES }))),
  studies: v.record(TEXT, STUDY),
  source: v.optional(SOURCE),
});

export type Study = Solutions & Pick<v.InferOutput<typeof STUDY>, 'routes'>;
export type NamedRoute = NonNullable<Study['routes']>[number];
export type Source = v.InferOutput<typeof SOURCE>;

export interface Draft {
  readonly set: EditedSet;
  /** By the levels' ids. They are outside the set, so that no undo takes a win or a route away. */
  readonly studies: Readonly<Partial<Record<number, Study>>>;
  readonly source?: Source;
}

function asStored(name: string, part: unknown): unknown {
  if (part instanceof Uint8Array) return toBase64(part);
  if (name !== 'moves' || !Array.isArray(part)) return part;
  return (part as Move[]).map(({ tick, code }, at, moves) => [tick - (moves[at - 1]?.tick ?? 0), code]);
}

const asJson = (value: unknown): string => JSON.stringify(value, asStored);
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** A draft is written after every edit, and most of a large set is as it was. */
const written = new WeakMap<object, Uint8Array>();

function cached(key: object, write: () => string): Uint8Array {
  if (!written.has(key)) written.set(key, encode(write()));
  return written.get(key)!;
}

function levelText(level: EditedLevel): string {
  const old: Partial<Level> = levelAsRead(level) ?? {};
  const edited = PART_NAMES.filter((name) => asJson(level[name]) !== asJson(old[name]));
  return asJson({
    id: level.id,
    record: level.record,
    ...Object.fromEntries(edited.map((name) => [name, level[name]])),
  });
}

export function writeDraft({ set: { levels, ...set }, studies, source }: Draft): Uint8Array {
  const comma = (at: number): string => (at > 0 ? ',' : '');
  return concatenate([
    encode(`${asJson({ version: VERSION, ...set, source }).slice(0, -1)},"levels":[`),
    ...levels.flatMap((level, at) => [encode(comma(at)), cached(level, () => levelText(level))]),
    encode('],"studies":{'),
    ...Object.entries(studies).flatMap(([id, study], at) => [
      encode(`${comma(at)}"${id}":`),
      cached(study!, () => asJson(study)),
    ]),
    encode('}}'),
  ]);
}

/** Throws an error that names the draft if it cannot be read. */
export function readDraft(bytes: Uint8Array, draftName: string): Draft {
  let version: unknown;
  try {
    const stored = JSON.parse(new TextDecoder().decode(bytes)) as { version: unknown };
    ({ version } = stored);
    v.assert(v.literal(VERSION), version);
    const { studies, source, levels: parts, place, ...set } = v.parse(DRAFT, stored);
    const levels = parts.map((given) => ({ ...levelAsRead(given), ...given }) as EditedLevel);
    if (!levels[place] || levels.some((level) => PART_NAMES.some((name) => level[name] === undefined)))
      throw new RangeError();
    return { set: { ...set, levels, place }, studies, source };
  } catch (error) {
    const cause = Number(version) > VERSION ? 'a newer version of Overscan made it' : 'it is damaged';
    throw new Error(`The draft ${draftName} cannot be opened: ${cause}. It has been left as it is.`, { cause: error });
  }
}
