import { attributeOf } from './attributes.ts';

/** Whether a value is an object with any keys, and no array, whose values all pass a check. */
export function isTable(
  value: unknown,
  isItem: (item: unknown) => boolean = () => true,
): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && Object.values(value).every(isItem);
}

/**
 * A JSON record in localStorage, one for each `storage` name. The record is neither used nor written while storage is
 * off or blocked, or while what is stored is of another version or does not fit. A mirror has none, since it is one
 * screen of many, and its looks are not the player's choice for the game.
 */
export class LocalRecord<Stored extends { version: number }> {
  constructor(
    private readonly name: string,
    private readonly fits: (record: Record<string, unknown>) => boolean,
    private readonly empty: Stored,
  ) {}

  read(host: Element): Stored | undefined {
    if (attributeOf(host, 'storage') === 'none' || attributeOf(host, 'mirror')) return undefined;
    try {
      const text = localStorage.getItem(this.#keyOf(host));
      const stored: unknown = text === null ? this.empty : JSON.parse(text);
      // The record is only checked, so that an update keeps any fields that this version does not know.
      const isUsable = isTable(stored) && stored.version === this.empty.version && this.fits(stored);
      return isUsable ? (stored as Stored) : undefined;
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
