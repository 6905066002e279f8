import * as v from 'valibot';
import { attributeOf } from './attributes.ts';

/** The schema of an object with any keys. Valibot's own `record` would take an array too. */
export function tableOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Record<string, Item>> {
  return v.pipe(
    v.custom<Record<string, unknown>>((value) => !Array.isArray(value)),
    v.record(v.string(), item),
  );
}

/**
 * A JSON record in localStorage, one for each `storage` name. The record is neither used nor written while storage is
 * off or blocked, or while what is stored does not fit the schema.
 */
export class LocalRecord<Stored> {
  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Stored>,
    private readonly empty: NoInfer<Stored>,
  ) {}

  read(host: Element): Stored | undefined {
    if (attributeOf(host, 'storage') === 'none') return undefined;
    try {
      const text = localStorage.getItem(this.#keyOf(host));
      const stored: unknown = text === null ? this.empty : JSON.parse(text);
      // The record is only checked, and not parsed, so that an update keeps the fields that the schema does not name.
      return v.is(this.schema, stored) ? (stored as Stored) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Reads the record afresh, since another element or tab may have changed it. Returns whether it was written. */
  update(host: Element, change: (stored: Stored) => Stored): boolean {
    const stored = this.read(host);
    if (!stored) return false;
    try {
      localStorage.setItem(this.#keyOf(host), JSON.stringify(change(stored)));
      return true;
    } catch {
      return false;
    }
  }

  #keyOf(host: Element): string {
    return `overscan:${attributeOf(host, 'storage')}:${this.name}`;
  }
}
