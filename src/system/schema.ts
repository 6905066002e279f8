/** Schemas for stored data, which is checked before use because anything may have happened to it. */
import * as v from 'valibot';
import { excerpt } from './errors.ts';

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom((value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most);
}

export const COUNT = whole(0);

export function listOf<Item>(
  item: v.GenericSchema<unknown, Item>,
  fewest: number,
  most = fewest,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.array(item),
    v.check(({ length }) => length >= fewest && length <= most),
  );
}

/** Throws an error that names the first field that does not fit the schema. */
export function parseStored<Stored>(schema: v.GenericSchema<unknown, Stored>, value: unknown): Stored {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new Error(field ? `its field ${excerpt(field)} is damaged` : 'it is damaged');
}
