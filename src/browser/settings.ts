/** What the player has chosen, kept in localStorage. docs/embedding.md describes the record. */
import { attributeOf, readAttribute, writeAttribute, type AttributeValues } from './attributes.ts';
import { isTable, LocalRecord } from './local-record.ts';

const FORMAT_VERSION = 1;

export const SETTING_NAMES = [
  'monitor',
  'palette',
  'brightness',
  'contrast',
  'curvature',
  'volume',
  'music',
  'musicvolume',
] as const;
export type SettingName = (typeof SETTING_NAMES)[number];
export type SettingValues = Pick<AttributeValues, SettingName>;

/** What a player can choose. The mode is remembered for each game, and the rest for all. */
export type Choice = Partial<SettingValues & { mode: string }>;

/** Each value is checked only when it is used, so that one bad value does not cost the rest. */
interface StoredSettings extends Partial<Record<SettingName, unknown>> {
  version: number;
  modes: Record<string, unknown>;
}

const RECORD = new LocalRecord<StoredSettings>('settings', ({ modes }) => isTable(modes), {
  version: FORMAT_VERSION,
  modes: {},
});

/** An element's settings: its attribute where it has one, or else what the player last chose, or else the default. */
export class PlayerSettings {
  /** What a kiosk's visitor has chosen. It comes before the attributes, and lasts only until the next start. */
  visitorsChoices: Choice | undefined;
  /** The id of the game that is running, which may be one that a shell has started. */
  game = '';
  readonly #host: Element;
  #recalled: StoredSettings | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  /** The mode that the player last chose for this game. */
  get mode(): unknown {
    return this.#recalled?.modes[this.game];
  }

  get values(): SettingValues {
    const values = Object.fromEntries(SETTING_NAMES.map((name) => [name, this.#valueOf(name)])) as SettingValues;
    return { ...values, ...this.visitorsChoices };
  }

  /** Reads the record of the element's `storage`. */
  recall(game: string): void {
    this.game = game;
    this.visitorsChoices = undefined;
    this.#recalled = RECORD.read(this.#host);
  }

  /** Sets the attributes, and remembers the choice. The mode gets no attribute, which would bind the next game too. */
  choose({ mode, ...values }: Choice, owner: Element): void {
    if (attributeOf(owner, 'kiosk')) return void (this.visitorsChoices = { ...this.visitorsChoices, ...values });
    for (const [name, value] of Object.entries(values))
      writeAttribute(this.#host, name, value === false ? 'off' : value);
    const modes = mode ? { [this.game || attributeOf(this.#host, 'game')]: mode } : {};
    // If the record cannot be written, the choice still holds for this visit.
    RECORD.update(this.#host, (stored) => ({ ...stored, ...values, modes: { ...stored.modes, ...modes } }));
  }

  #valueOf(name: SettingName): SettingValues[SettingName] {
    const recalled = this.#recalled?.[name];
    const isRecalled = typeof recalled === 'string' || typeof recalled === 'number' || recalled === true;
    try {
      return readAttribute(name, this.#host.getAttribute(name) ?? (isRecalled ? String(recalled) : null));
    } catch {
      return readAttribute(name, null);
    }
  }
}
