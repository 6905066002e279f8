/** Makes an element one more screen on the game of another. */
import { DISPLAY_MODES } from '../../../display-modes/index.ts';
import type { Listener, Machine } from '../../system/machine.ts';
import { MirrorMachine } from '../../system/mirror-machine.ts';
import { attributeOf } from '../attributes.ts';
import { windowOf } from '../dom.ts';
import { FEATURE_HOST, type Feature, type FeatureHost } from '../feature.ts';
import type { LaunchResult } from '../runner/launch.ts';
import { ScreenGroup } from './screen-group.ts';

/** Each element's latest screen on a game, whose mode outlasts the game's restarts and a move in the page. */
const latest = new WeakMap<FeatureHost, { machine: Machine; adapter: string | undefined }>();

class Mirror implements Feature {
  readonly #host: FeatureHost;
  readonly #signal: AbortSignal;
  #group: ScreenGroup | undefined;
  /** What the latest start found. */
  #found: FeatureHost | string | undefined;
  /** The machine whose program this screen shows, and this screen's own. */
  #original: Machine | undefined;
  #machine: MirrorMachine | undefined;
  #visitorsChoices: object | undefined;

  constructor(host: FeatureHost, signal: AbortSignal) {
    this.#host = host;
    this.#signal = signal;
    // The source may come, go or lose its id at any time, even while no frames are being drawn.
    const observer = new (windowOf(host.element).MutationObserver)(() => {
      if (this.#found !== undefined && this.#found !== sourceOf(host)) this.#restart();
    });
    observer.observe(host.element.getRootNode(), { subtree: true, childList: true, attributeFilter: ['id', 'mirror'] });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#join(undefined);
    });
  }

  async launch(listener: Listener): Promise<Omit<LaunchResult, 'config'>> {
    const host = this.#host;
    const document = host.element.ownerDocument;
    if (document.readyState === 'loading' && typeof sourceOf(host) === 'string')
      await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed, { once: true }));
    this.#signal.throwIfAborted();
    const source = (this.#found = sourceOf(host));
    this.#join(typeof source === 'string' ? undefined : source);
    if (typeof source === 'string') throw new Error(source);

    const { game, disk, failure } = await source.runner.started();
    const original = source.runner.machine!;
    const machine: MirrorMachine = new MirrorMachine(
      original,
      (event) => machine === host.runner.machine && listener(event),
      // A fault in the midst of an input leaves a state that no screen can trust.
      (work) => source.runner.machine === original && source.runner.withMachine(work),
    );
    if (host.source === source) [this.#original, this.#machine] = [original, machine];
    else machine.unplug();
    if (original.system) this.#chooseMode(machine, original);
    return { machine, game, disk, failure };
  }

  update(): void {
    const { runner, source, settings } = this.#host;
    if (!runner.isStarted) return;
    if (source && source.runner.machine !== this.#original) return this.#restart();
    this.#group?.show(this.#host);
    if (!source || settings.visitorsChoices === this.#visitorsChoices) return;
    // A kiosk goes by its own element's choices to tell that it has had a visitor.
    this.#visitorsChoices = settings.visitorsChoices;
    if (this.#visitorsChoices) source.settings.visitorsChoices = { ...source.settings.visitorsChoices };
  }

  #restart(): void {
    this.#machine?.unplug();
    this.#host.runner.restart();
  }

  #chooseMode(machine: Machine, original: Machine): void {
    const adapter = attributeOf(this.#host.element, 'adapter');
    const before = latest.get(this.#host);
    const kept = before && before.adapter === adapter && !original.system?.kiosk ? before.machine : undefined;
    machine.mode = kept?.mode ?? DISPLAY_MODES.find((mode) => mode.adapter === adapter)?.id ?? original.mode;
    if (kept) machine.monochrome = kept.monochrome;
    latest.set(this.#host, { machine, adapter });
  }

  #join(source: FeatureHost | undefined): void {
    const host = this.#host;
    this.#machine?.unplug();
    if (source === host.source) return;
    this.#group?.remove(host);
    this.#group = source && ScreenGroup.of(source);
    this.#group?.add(host);
  }
}

/** The element that has the game, at the end of any chain of mirrors, or else why there is none. */
function sourceOf(mirror: FeatureHost): FeatureHost | string {
  const passed = new Set<FeatureHost>();
  for (let host = mirror; !passed.has(host);) {
    const id = attributeOf(host.element, 'mirror');
    if (!id) return host;
    passed.add(host);
    const named = (host.element.getRootNode() as Partial<Document>).getElementById?.(id);
    const next = named && (Reflect.get(named, FEATURE_HOST) as FeatureHost | undefined);
    if (!next) return `mirror="${id}" is not valid: use the id of another overscan-game in the page`;
    host = next;
  }
  return `mirror="${attributeOf(mirror.element, 'mirror')}" is not valid: it leads round in a circle, and to no game`;
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Mirror(host, signal);
}
