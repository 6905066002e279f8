/** The site's game on several machines at once. Its own element stays where it is, and only its screen is put away. */
import { icon } from '../../../browser/buttons.ts';
import { element } from '../../../browser/dom.ts';
import type { OverscanGame } from '../../../browser/index.ts';
import { arrange } from './arrangement.ts';
import { CROSS, ScreenCard } from './screen-card.ts';
import { EVERY_MODE, FIRST_FOUR, nextScreen, readScreens, writeScreens, type ScreenChoice } from './screens.ts';
import './side-by-side.css';
import { standIn } from './stand-in.ts';

/** What the game's toolbar sets for all the screens. */
const SHARED_LOOKS = ['brightness', 'contrast', 'curvature', 'palette', 'monochrome'] as const;
/** The room under the game's own element, for the row of views and the command line. */
const FOOT_PIXELS = 66;
const EDGE_PIXELS = 20;

export interface ViewHost {
  /** Hears the list of screens whenever it changes. */
  readonly save: (screens: string) => void;
  readonly leave: () => void;
}

class Wall {
  readonly element: HTMLElement;
  readonly #game: OverscanGame;
  readonly #save: (screens: string) => void;
  readonly #grid = element('div', { class: 'screens' });
  readonly #note = element('p', { role: 'status' });
  readonly #add = this.#button('Add a screen', () => this.#show([...this.#choices, nextScreen(this.#choices)]));
  readonly #preset = this.#button('', () => this.#show(this.#isFull ? FIRST_FOUR : EVERY_MODE));
  #cards: ScreenCard[] = [];
  /** The screen that last had the keys. */
  #current: ScreenCard | undefined;

  constructor(game: OverscanGame, { save, leave }: ViewHost) {
    this.#game = game;
    this.#save = save;
    const close = element('button', { type: 'button', class: 'button leave' }, icon(CROSS));
    close.title = close.ariaLabel = 'Back to one screen';
    close.addEventListener('click', leave);
    const bar = element('div', { class: 'wall-bar' }, this.#note, this.#add, this.#preset, close);
    this.element = element('section', { class: 'wall', 'aria-label': 'Side by side' }, bar, this.#grid);
  }

  get mirror(): OverscanGame {
    return this.#current!.mirror;
  }

  open(listed: string): void {
    const { screens, refused } = readScreens(listed);
    this.#show(screens);
    if (refused.length > 0)
      this.#note.textContent = `Left out of the address's screens: ${refused.join(' ').slice(0, 60)}`;
  }

  close(): void {
    if (this.element.matches(':focus-within')) this.#game.focus({ preventScroll: true });
    this.element.remove();
  }

  followLooks(): void {
    for (const name of SHARED_LOOKS) {
      const value = this.#game[name];
      for (const { mirror } of this.#cards) if (mirror[name] !== value) Object.assign(mirror, { [name]: value });
    }
  }

  arrange(): void {
    const grid = this.#grid;
    const monitor = this.element.parentElement!;
    const barHeight = grid.offsetTop - this.element.offsetTop;
    const pageHeight = monitor.matches(':fullscreen') ? 0 : monitor.offsetTop + FOOT_PIXELS;
    // Unlike `innerHeight`, this does not change as a phone's address bar comes and goes.
    const room = document.documentElement.clientHeight - pageHeight - barHeight - this.#game.offsetHeight - EDGE_PIXELS;
    const { columns, screenWidth, isBeside } = arrange(this.#cards.length, grid.clientWidth, room);
    grid.style.setProperty('--columns', String(columns));
    grid.style.setProperty('--screen', `${screenWidth}px`);
    grid.classList.toggle('beside', isBeside);
  }

  get #choices(): ScreenChoice[] {
    return this.#cards.map(({ choice }) => choice);
  }

  get #isFull(): boolean {
    return this.#cards.length === EVERY_MODE.length;
  }

  /** A screen that is wanted as it is stays as it is, without a flicker. */
  #show(choices: readonly ScreenChoice[]): void {
    const spare = [...this.#cards];
    const cards = choices.map((choice) => {
      const at = spare.findIndex((card) => writeScreens([card.choice]) === writeScreens([choice]));
      return at < 0 ? this.#newCard(choice) : spare.splice(at, 1)[0];
    });
    this.#setCards(cards);
  }

  #setCards(cards: ScreenCard[]): void {
    const grid = this.#grid;
    const gone = this.#cards.filter((card) => !cards.includes(card));
    this.#keepKeysFrom(gone);
    for (const card of gone) card.element.remove();
    this.#cards = cards;
    cards.forEach((card, at) => {
      card.remover.hidden = cards.length === 1;
      if (grid.children[at] === card.element) return;
      this.#keepKeysFrom([card]);
      grid.insertBefore(card.element, grid.children.item(at));
    });
    this.#makeCurrent(cards.find((card) => card === this.#current) ?? cards[0]);
    if (this.#isFull && this.#add.matches(':focus')) this.#preset.focus();
    this.#add.hidden = this.#isFull;
    this.#preset.textContent = this.#isFull ? 'Just four' : `All ${EVERY_MODE.length}`;
    this.#note.textContent = `One game, ${cards.length} screen${cards.length === 1 ? '' : 's'}`;
    this.followLooks();
    this.arrange();
    this.#save(writeScreens(this.#choices));
  }

  #newCard(choice: ScreenChoice): ScreenCard {
    const card = new ScreenCard(this.#game.id, choice, () => this.#save(writeScreens(this.#choices)));
    card.mirror.addEventListener('focusin', () => this.#makeCurrent(card));
    card.remover.addEventListener('click', () => {
      if (card.remover.matches(':focus')) this.#preset.focus();
      this.#setCards(this.#cards.filter((other) => other !== card));
    });
    return card;
  }

  #makeCurrent(current: ScreenCard): void {
    this.#current = current;
    for (const card of this.#cards) card.element.classList.toggle('current', card === current);
  }

  /** A game would pause if the screen that has its keys left the page. */
  #keepKeysFrom(cards: readonly ScreenCard[]): void {
    if (cards.some(({ mirror }) => mirror.matches(':focus-within'))) this.#game.focus({ preventScroll: true });
  }

  #button(label: string, onClick: () => void): HTMLButtonElement {
    const button = element('button', { type: 'button', class: 'button' }, label);
    button.addEventListener('click', onClick);
    return button;
  }
}

/** Shows the `listed` screens until `signal` aborts. */
export function showSideBySide(game: OverscanGame, listed: string, host: ViewHost, signal: AbortSignal): void {
  game.id ||= 'game';
  const wall = new Wall(game, host);
  const arrangeSoon = (): number => requestAnimationFrame(() => signal.aborted || wall.arrange());
  // The pad comes and goes, and takes its room from the screens.
  const observer = new ResizeObserver(arrangeSoon);
  document.body.classList.add('side-by-side');
  game.before(wall.element);
  wall.open(listed);
  standIn(game, () => wall.mirror, signal);
  observer.observe(game);
  // A click between the screens, or on one of their buttons, must not pause the game.
  const keepKeys = (event: Event): unknown =>
    (event.target as Element).closest('overscan-game, select') ?? event.preventDefault();
  game.parentElement!.addEventListener('mousedown', keepKeys, { signal });
  for (const type of ['resize', 'fullscreenchange']) addEventListener(type, arrangeSoon, { signal });
  for (const type of ['overscan-picture', 'overscan-bindings', 'click'])
    game.addEventListener(type, () => wall.followLooks(), { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    document.body.classList.remove('side-by-side');
    wall.close();
  });
}
