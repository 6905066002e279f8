/** Keeps the page's address true to the game, so that a reload brings back no setting that the player has changed. */
import { ATTRIBUTE_NAMES, readAttribute, writeAttribute, type AttributeName } from '../../browser/attributes.ts';
import type { OverscanGame } from '../../browser/index.ts';
import { SETTING_NAMES } from '../../browser/settings.ts';

export type Launch = Partial<Record<AttributeName, string>>;

/** The attributes that say what is run, rather than how it looks. */
const LAUNCH_NAMES = ['args', 'files', 'tooltypes', 'seed', 'adapter'] as const;
/** The attributes that belong to the page, and so stay when another game is chosen. */
const PAGE_NAMES: readonly AttributeName[] = [
  'storage',
  'clock',
  'controls',
  'autosave',
  'demo',
  'kiosk',
  'modes',
  'inspector',
];

/** The game plays itself while it waits, unless the address says what to run or has a script work the clock. */
export function wantsDemo(): boolean {
  const query = new URLSearchParams(location.search);
  if (query.has('demo')) return readAttribute('demo', query.get('demo'));
  return !['args', 'files', 'tooltypes', 'seed', 'clock'].some((name) => query.has(name));
}

export class AddressBar {
  readonly #game: OverscanGame;
  readonly #query = new URLSearchParams(location.search);
  #isReady = false;

  constructor(game: OverscanGame) {
    this.#game = game;
    // The player's choice of a setting changes its attribute, and is remembered.
    new MutationObserver((changes) =>
      this.write(Object.fromEntries(changes.map((change) => [change.attributeName, '']))),
    ).observe(game, { attributeFilter: [...SETTING_NAMES] });
    // Someone who has come to watch a replay has gone on to play.
    new MutationObserver(() => game.replay || this.write({ game: game.game, replay: '', loop: '' })).observe(game, {
      attributeFilter: ['replay'],
    });
    game.addEventListener('overscan-mode', ({ detail: { mode } }) => {
      // A command line may insist on a mode over the remembered one, so with one the choice must be in the address.
      if (this.#isReady) this.write({ adapter: '', mode: this.#query.has('args') ? mode : '' });
    });
    game.addEventListener(
      'click',
      () => this.#query.has('monochrome') && this.write({ monochrome: game.monochrome ? 'on' : 'off' }),
    );
  }

  /** What the address says of the running game, to come back to it by. */
  get launch(): Launch {
    return Object.fromEntries(LAUNCH_NAMES.map((name) => [name, this.#query.get(name) ?? '']));
  }

  /** Call as a game starts: a change of mode is the player's only once it is ready. */
  async follow(): Promise<void> {
    this.#isReady = false;
    const { ready } = this.#game;
    await ready.catch(() => {});
    this.#isReady = ready === this.#game.ready;
  }

  /** Takes all that a link has set off the game and out of the address, so that none of it reaches another game. */
  forgetLink(): void {
    for (const name of ATTRIBUTE_NAMES.filter((each) => this.#query.has(each) && !PAGE_NAMES.includes(each))) {
      writeAttribute(this.#game, name, null);
      this.#query.delete(name);
    }
  }

  /** An empty value takes its name out. */
  write(values: Launch & { screens?: string }): void {
    const before = this.#query.toString();
    for (const [name, value] of Object.entries(values)) {
      if (value) this.#query.set(name, value);
      else this.#query.delete(name);
    }
    if (this.#query.toString() !== before) history.replaceState(null, '', `?${this.#query.toString()}`);
  }
}
