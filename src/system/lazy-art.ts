/** Pictures, and the code that draws them, which are fetched when a mode first wants them. */
export class LazyArt<Art> {
  /** Until the art has come, a program draws as best it can without. */
  loaded: Art | undefined;
  readonly #fetch: () => Promise<Art>;

  constructor(fetch: () => Promise<Art>) {
    this.#fetch = fetch;
  }

  /** What `Game.loadArt` returns. */
  load(): Promise<void> | undefined {
    return this.loaded ? undefined : this.#fetch().then((art) => void (this.loaded = art));
  }
}
