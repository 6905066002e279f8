/** The parts of an element that most pages never use. Each is fetched when first wanted, and ends when it no longer is. */
import { messageOf } from '../system/errors.ts';
import type { Feature, FeatureHost, StartFeature } from './feature.ts';

const LOADERS = {
  toolbar: () => import('./ui/toolbar.ts'),
  'full screen': () => import('./full-screen.ts'),
  demo: () => import('./exhibit/attendant.ts'),
  mirror: () => import('./exhibit/mirror.ts'),
  shell: () => import('./shell.ts'),
  replays: () => import('./replays/index.ts'),
  music: () => import('./music/index.ts'),
  inspector: () => import('./inspector/index.ts'),
} satisfies Record<string, () => Promise<{ start: StartFeature }>>;

export type FeatureName = keyof typeof LOADERS;

export class Features {
  readonly running = new Set<Feature>();
  readonly #host: FeatureHost;
  readonly #wanted = new Map<FeatureName, { life: AbortController; loading: Promise<Feature | void> }>();

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  /** Resolves to nothing if the feature cannot be fetched, which is reported. */
  load(name: FeatureName): Promise<Feature | void> {
    if (!this.#wanted.has(name)) {
      const life = new AbortController();
      this.#wanted.set(name, { life, loading: this.#start(name, life.signal) });
    }
    return this.#wanted.get(name)!.loading;
  }

  end(name: FeatureName): void {
    this.#wanted.get(name)?.life.abort();
    this.#wanted.delete(name);
  }

  /** For an element that leaves its page. The toolbar holds nothing of the page, and stays in case it is only moved. */
  endAll(): void {
    for (const name of this.#wanted.keys()) if (name !== 'toolbar') this.end(name);
  }

  /** Resolves when every feature that is wanted has started, or failed to. */
  loaded(): Promise<unknown> {
    return Promise.all(Array.from(this.#wanted.values(), ({ loading }) => loading));
  }

  async #start(name: FeatureName, signal: AbortSignal): Promise<Feature | void> {
    try {
      const { start } = await LOADERS[name]();
      if (signal.aborted) return undefined;
      const feature: Feature = start(this.#host, signal);
      this.running.add(feature);
      signal.addEventListener('abort', () => this.running.delete(feature));
      this.#host.redraw();
      return feature;
    } catch (error) {
      return this.#host.report(`Could not load the ${name}: ${messageOf(error)}`);
    }
  }
}
