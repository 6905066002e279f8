/** What the player has chosen, kept in localStorage. docs/monitors.md describes the record. */
import { attributeOf, readAttribute, writeAttribute, type AttributeValues } from './attributes.ts';

const FORMAT_VERSION = 1;

export const SETTING_NAMES = ['monitor', 'palette', 'brightness', 'contrast', 'curvature', 'volume'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];
export type SettingValues = Pick<AttributeValues, SettingName>;

/** What a player can choose. The mode is remembered for each game, and the rest for all. */
export type Choice = Partial<SettingValues & { mode: string }>;

type Stored = Partial<Record<SettingName, unknown>> & { version: number; modes: Record<string, unknown> };

/** An element's settings: its attribute where it has one, or else what the player last chose, or else the default. */
export class Settings {
  readonly #host: Element;
  #recalled: Stored | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  /** The mode that the player last chose for this game. */
  get mode(): unknown {
    return this.#recalled?.modes[attributeOf(this.#host, 'game')];
  }

  get values(): SettingValues {
    return Object.fromEntries(SETTING_NAMES.map((name) => [name, this.#valueOf(name)])) as SettingValues;
  }

  /** Reads the record of the element's `storage`. */
  recall(): void {
    this.#recalled = this.#read();
  }

  /** Sets the attributes, and remembers. The mode is only remembered: as an attribute it would bind the next game. */
  choose({ mode, ...values }: Choice): void {
    for (const [name, value] of Object.entries(values)) writeAttribute(this.#host, name, value);
    // Read afresh, since another element or tab may have chosen something else.
    const stored = this.#read();
    if (!stored) return;
    if (mode) stored.modes[attributeOf(this.#host, 'game')] = mode;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ ...stored, ...values }));
    } catch {
      // Storage is full. The choice still holds for this visit.
    }
  }

  get #key(): string {
    return `overscan:${attributeOf(this.#host, 'storage')}:settings`;
  }

  /** Gives nothing if the record must not be written: storage is off or blocked, or holds what we cannot read. */
  #read(): Stored | undefined {
    if (attributeOf(this.#host, 'storage') === 'none') return undefined;
    try {
      const text = localStorage.getItem(this.#key);
      const stored = text === null ? { version: FORMAT_VERSION, modes: {} } : (JSON.parse(text) as Stored);
      return stored.version === FORMAT_VERSION && stored.modes.constructor === Object ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  #valueOf(name: SettingName): SettingValues[SettingName] {
    const recalled = this.#recalled?.[name];
    const isRecalled = typeof recalled === 'string' || typeof recalled === 'number';
    try {
      return readAttribute(name, this.#host.getAttribute(name) ?? (isRecalled ? String(recalled) : null));
    } catch {
      return readAttribute(name, null);
    }
  }
}
