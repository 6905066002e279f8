/** Makes an element one more screen on the game of another. */
import { DISPLAY_MODES } from '../../../display-modes/index.ts';
import type { Listener, Machine } from '../../system/machine.ts';
import { attributeOf } from '../attributes.ts';
import { FEATURE_HOST, type Feature, type FeatureHost } from '../feature.ts';
import type { LaunchResult } from '../runner/launch.ts';

class Mirror implements Feature {
  readonly #host: FeatureHost;
  /** The machine whose program this screen shows, or nothing while there is no element to mirror. */
  #original: Machine | undefined;
  #reflection: Machine | undefined;

  constructor(host: FeatureHost, signal: AbortSignal) {
    this.#host = host;
    signal.addEventListener('abort', () => this.#join(undefined));
  }

  async launch(listener: Listener): Promise<LaunchResult> {
    const { element } = this.#host;
    const document = element.ownerDocument;
    if (document.readyState === 'loading' && typeof this.#find() === 'string')
      await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed, { once: true }));
    const source = this.#find();
    this.#original = undefined;
    this.#join(typeof source === 'string' ? undefined : source);
    if (typeof source === 'string') throw new Error(source);

    const { game, disk, failure } = await source.runner.started();
    const original = (this.#original = source.runner.machine!);
    const machine = original.mirror((event) => machine === this.#host.runner.machine && listener(event));
    const adapter = attributeOf(element, 'adapter');
    // A screen keeps its mode from one of the game's starts to the next.
    const kept = this.#reflection?.system ? this.#reflection : undefined;
    machine.mode = kept?.mode ?? DISPLAY_MODES.find((mode) => mode.adapter === adapter)?.id ?? original.mode;
    if (kept) machine.monochrome = kept.monochrome;
    this.#reflection = machine;
    return { machine, game, disk, failure };
  }

  update(): void {
    const { runner } = this.#host;
    const source = this.#find();
    const original = typeof source === 'string' ? undefined : source.runner.machine;
    if (runner.isStarted && original !== this.#original) runner.restart();
  }

  /** The element that has the game, at the end of any chain of mirrors, or else why there is none. */
  #find(): FeatureHost | string {
    const passed = new Set<Element>();
    for (let host = this.#host; !passed.has(host.element);) {
      const id = attributeOf(host.element, 'mirror');
      if (!id) return host;
      passed.add(host.element);
      const named = (host.element.getRootNode() as Partial<Document>).getElementById?.(id);
      const next = named && (Reflect.get(named, FEATURE_HOST) as FeatureHost | undefined);
      if (!next) return `mirror="${id}" is not valid: use the id of another overscan-game in the page`;
      host = next;
    }
    return `mirror="${attributeOf(this.#host.element, 'mirror')}" is not valid: it leads back to a mirror, and to no game`;
  }

  #join(source: FeatureHost | undefined): void {
    this.#host.source?.mirrors.delete(this.#host);
    this.#host.source = source;
    source?.mirrors.add(this.#host);
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Mirror(host, signal);
}
