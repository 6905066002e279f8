import { windowOf } from './dom.ts';

/** With less than this share of it in view, an element cannot be played. */
const PLAYABLE_SHARE = 0.25;

/** Watches the page around an element: whether the element can be seen, and whether the reader wants less motion. */
export class PageWatcher {
  /** Whether so little of the element is in view that the reader's keys are meant for the page. */
  isScrolledAway = false;
  readonly #document: Document;
  readonly #motion: MediaQueryList;
  readonly #listening = new AbortController();
  readonly #observer: IntersectionObserver;
  #isInView = false;

  constructor(host: Element, onChange: () => void) {
    const [window, { signal }] = [windowOf(host), this.#listening];
    this.#document = host.ownerDocument;
    this.#motion = window.matchMedia('(prefers-reduced-motion: reduce)');
    this.#document.addEventListener('visibilitychange', onChange, { signal });
    for (const type of ['pagehide', 'hashchange']) window.addEventListener(type, onChange, { signal });
    this.#motion.addEventListener('change', onChange, { signal });
    this.#observer = new window.IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRatio } = entries.at(-1)!;
        this.#isInView = isIntersecting;
        this.isScrolledAway = intersectionRatio < PLAYABLE_SHARE;
        onChange();
      },
      { threshold: [0, PLAYABLE_SHARE] },
    );
    this.#observer.observe(host);
  }

  get isVisible(): boolean {
    return this.#isInView && !this.#document.hidden;
  }

  get prefersReducedMotion(): boolean {
    return this.#motion.matches;
  }

  destroy(): void {
    this.#listening.abort();
    this.#observer.disconnect();
  }
}
