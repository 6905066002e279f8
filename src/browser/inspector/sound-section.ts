/** Each voice's wave. It listens to the game's cues and not to the speakers, so it works muted, paused and stepped. */
import { displayMode, type DisplayMode } from '../../../display-modes/index.ts';
import type { Machine, MachineEvent } from '../../system/machine.ts';
import type { DemoProgram } from '../../system/replay/demo.ts';
import { cueFor } from '../../system/sound/cue.ts';
import type { Feature, FeatureHost } from '../feature.ts';
import { patch, tag, type Markup } from './markup.ts';
import { Section, type Subject } from './section.ts';
import { aboutSound } from './sentences.ts';
import { TRACE_MS, Voices, type Voice } from './voices.ts';

/** The listeners of all inspectors, among the other features of a game's element. */
const ears = new WeakSet<Feature>();

export class SoundSection extends Section {
  readonly #host: FeatureHost;
  readonly #voices = new Voices();
  /** It joins the features of the element that has the game, since a mirror is sent no cues. */
  readonly #ear: Feature = { hear: (event) => this.#hear(event) };
  #owner: FeatureHost | undefined;
  /** The machine, or the program in front of its game. Only a demo has `overhear`. */
  #program: Partial<DemoProgram> | undefined;
  #playedToMs = 0;

  constructor(host: FeatureHost, signal: AbortSignal) {
    super('sound');
    this.#host = host;
    ears.add(this.#ear);
    signal.addEventListener('abort', () => {
      this.#owner?.features.running.delete(this.#ear);
      this.#program?.overhear?.(undefined);
    });
  }

  /** Plays on to the machine's present time. */
  follow(machine: Machine): void {
    const { owner } = this.#host;
    if (owner !== this.#owner) {
      this.#owner?.features.running.delete(this.#ear);
      (this.#owner = owner).features.running.add(this.#ear);
    }
    this.#noteProgram(machine);
    // A demo is silent, so its sounds must be asked for. They go to all who listen to this game.
    this.#program!.overhear?.((sound) => {
      const mode = this.#soundingMode!;
      for (const ear of owner.features.running) if (ears.has(ear)) ear.hear!({ type: 'sound', sound, mode });
    });
    this.#voices.run(Math.max(machine.elapsedMs - this.#playedToMs, 0));
    this.#playedToMs = machine.elapsedMs;
  }

  protected override keyOf({ mode }: Subject): string {
    return `${mode.id} ${this.#owner?.runner.machine?.mode} ${this.#voices.revision}`;
  }

  protected draw({ mode: shownMode }: Subject): void {
    const mode = this.#soundingMode ?? shownMode;
    const whose = mode.paulaClockHz === shownMode.paulaClockHz ? '' : `from the ${mode.name} screen, `;
    this.introduce(aboutSound(mode), tag('div', 'aside', `${whose}${TRACE_MS} ms across`));
    patch(this.body, this.#voices.of(mode).map(scope));
  }

  get #soundingMode(): DisplayMode | undefined {
    const machine = this.#owner?.runner.machine;
    return machine && displayMode(machine.mode);
  }

  #hear(event: MachineEvent): void {
    const { machine } = this.#host.runner;
    if (event.type !== 'sound' || !machine) return;
    this.#noteProgram(machine);
    this.#voices.play(cueFor(event.sound, event.mode), event.mode);
  }

  /** The sounds of a game end when another starts, or when a demo or a replay comes in front of it. */
  #noteProgram(machine: Machine): void {
    const program: object = machine.front ?? machine;
    if (program === this.#program) return;
    [this.#program, this.#playedToMs] = [program, machine.elapsedMs];
    this.#voices.silence();
    // The waves are shown even if nobody has turned the sound on.
    this.#host.runner.game?.loadSamples?.()?.catch(() => {});
  }
}

function scope({ name, chip, trace, isSounding }: Voice): Markup {
  const levels = trace?.samples ?? [0, 0];
  const points = Array.from(levels, (level, at) => `${at} ${Math.round(-100 * level)}`);
  const box = { viewBox: `0 -130 ${levels.length - 1} 260`, preserveAspectRatio: 'none' };
  return tag(
    'figure',
    `${chip} ${isSounding ? 'sounding' : trace ? 'past' : ''}`,
    tag(
      'figcaption',
      '',
      tag('div', '', tag('b', '', name), trace && !isSounding && tag('span', 'ended', ' (ended)')),
      ' ',
      tag('span', '', trace?.settings ?? 'silent so far'),
    ),
    tag('svg', { ...box, 'aria-hidden': 'true' }, tag('path', { d: `M${points.join('L')}` })),
  );
}
