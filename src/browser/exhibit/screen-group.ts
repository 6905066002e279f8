import type { FeatureHost } from '../feature.ts';

/** All the screens but the one in front are `aside`, and a mirror of a replay is `watching`. */
const STYLES = ':is(.aside, .watching) .invitation, .aside > .unseen { display: none }';

const groups = new WeakMap<FeatureHost, ScreenGroup>();

/**
 * A game's own element and its mirrors. One of them at a time is in front: it alone has the invitation to play, the
 * words for screen readers, and the pad that a tap brings up.
 */
export class ScreenGroup {
  readonly #source: FeatureHost;
  readonly #listening = new Map<FeatureHost, AbortController>();
  #front: FeatureHost | undefined;
  #focused: FeatureHost | undefined;
  /** Whether each mirror was last shown as held. */
  readonly #held = new WeakMap<FeatureHost, boolean>();

  static of(source: FeatureHost): ScreenGroup {
    if (!groups.has(source)) groups.set(source, new ScreenGroup(source));
    return groups.get(source)!;
  }

  private constructor(source: FeatureHost) {
    this.#source = source;
  }

  add(mirror: FeatureHost): void {
    const source = this.#source;
    // The page may have held the mirror before it had found its game.
    if (mirror.runner.held) {
      mirror.runner.held = false;
      source.hold(true);
    }
    if (source.mirrors.size === 0) this.#enter(source);
    mirror.source = source;
    source.mirrors.add(mirror);
    this.#enter(mirror);
    mirror.refresh();
  }

  remove(mirror: FeatureHost): void {
    const source = this.#source;
    if (mirror === this.#focused) source.focusLost();
    this.#leave(mirror);
    source.mirrors.delete(mirror);
    mirror.source = undefined;
    mirror.ui.invite();
    mirror.ui.showHeld(false);
    this.#held.delete(mirror);
    if (source.mirrors.size === 0) this.#leave(source);
    source.refresh();
  }

  /** Comes before each of a mirror's frames. */
  show(mirror: FeatureHost): void {
    const { runner, ui } = this.#source;
    if (this.#held.get(mirror) !== runner.held) mirror.ui.showHeld(runner.held);
    this.#held.set(mirror, runner.held);
    mirror.ui.invite(ui.showing);
    mirror.ui.frame.classList.toggle('watching', ui.frame.classList.contains('viewing'));
    if (this.#focused || this.#front?.isVisible) return;
    this.#bringForward(this.#screens.find(({ isVisible }) => isVisible) ?? this.#front ?? mirror);
  }

  get #screens(): FeatureHost[] {
    return Array.from(this.#listening.keys());
  }

  #bringForward(front: FeatureHost): void {
    if (front === this.#front) return;
    this.#front = front;
    for (const screen of this.#screens) screen.ui.frame.classList.toggle('aside', screen !== front);
  }

  #enter(screen: FeatureHost): void {
    const { element, ui } = screen;
    const { signal } = this.#listening.set(screen, new AbortController()).get(screen)!;
    const takeFocus = (): void => this.#bringForward((this.#focused = screen));
    ui.adopt(STYLES);
    ui.frame.classList.toggle('aside', this.#front !== undefined);
    if (ui.stage.matches(':focus-within')) takeFocus();
    ui.stage.addEventListener('focusin', takeFocus, { signal, capture: true });
    ui.stage.addEventListener('focusout', () => (this.#focused = undefined), { signal });
    element.addEventListener('focusin', (event) => this.#focusCame(screen, event), { signal });
    if (screen === this.#source) element.addEventListener('overscan-error', this.#passOn, { signal });
  }

  #leave(screen: FeatureHost): void {
    this.#listening.get(screen)?.abort();
    this.#listening.delete(screen);
    screen.ui.frame.classList.remove('aside', 'watching');
    if (screen === this.#focused) this.#focused = undefined;
    if (screen === this.#front) this.#front = undefined;
  }

  /** A screen that loses the focus to another plays on, but cannot see that it has gone to that one's toolbar. */
  #focusCame(screen: FeatureHost, { relatedTarget }: FocusEvent): void {
    const isHandedOver = this.#screens.some(({ element }) => element === relatedTarget);
    if (isHandedOver && screen !== this.#focused) screen.focusLost();
  }

  /** The player must hear of the game's problems even when its own element is out of sight. */
  readonly #passOn = ({ detail }: CustomEvent<{ message: string }>): void => {
    const { isVisible, runner } = this.#source;
    // A game that has stopped says why on every screen.
    if (!isVisible && runner.machine?.system) this.#front?.ui.warn(detail.message);
  };
}
