/** Watches the page around an element: whether the element can be seen, and whether the reader wants less motion. */
export class PageWatcher {
  readonly #motion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #listening = new AbortController();
  readonly #observer: IntersectionObserver;
  #isInView = false;

  constructor(host: Element, onChange: () => void) {
    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', onChange, { signal });
    addEventListener('pagehide', onChange, { signal });
    this.#motion.addEventListener('change', onChange, { signal });
    this.#observer = new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      onChange();
    });
    this.#observer.observe(host);
  }

  get isVisible(): boolean {
    return this.#isInView && !document.hidden;
  }

  get prefersReducedMotion(): boolean {
    return this.#motion.matches;
  }

  destroy(): void {
    this.#listening.abort();
    this.#observer.disconnect();
  }
}
