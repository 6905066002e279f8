import type { Shape } from '../system/shape.ts';
import { attributeOf } from './attributes.ts';

/**
 * A JSON record in localStorage, one for each `storage` name. It is neither used nor written while storage is off or
 * blocked, or holds what has not the shape.
 */
export class LocalRecord<Stored> {
  constructor(
    private readonly name: string,
    private readonly shape: Shape,
    private readonly empty: Stored,
  ) {}

  read(host: Element): Stored | undefined {
    if (attributeOf(host, 'storage') === 'none') return undefined;
    try {
      const text = localStorage.getItem(this.#keyOf(host));
      const stored: unknown = text === null ? this.empty : JSON.parse(text);
      return this.shape(stored) ? (stored as Stored) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Reads afresh, since another element or tab may have changed it. Returns whether the change has been kept. */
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
