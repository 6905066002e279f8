/** Pictures or sounds, and the code that makes them, which are fetched when they are first wanted. */
export class LazyArt<Art> {
  /** Until the art has come, a program does as best it can without. */
  loaded: Art | undefined;
  readonly #fetch: () => Promise<Art>;

  constructor(fetch: () => Promise<Art>) {
    this.#fetch = fetch;
  }

  /** What `Game.loadArt` and `Game.loadSamples` return. */
  load(): Promise<void> | undefined {
    return this.loaded ? undefined : this.#fetch().then((art) => void (this.loaded = art));
  }
}
