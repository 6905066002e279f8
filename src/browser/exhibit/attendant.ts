/** Looks after a game that nobody is playing: it puts the demo on, and in a kiosk it clears up after each visitor. */
import { messageOf } from '../../system/errors.ts';
import type { Game } from '../../system/game.ts';
import type { Machine } from '../../system/machine.ts';
import { DemoProgram } from '../../system/replay/demo.ts';
import { attributeOf } from '../attributes.ts';
import type { Feature, FeatureHost } from '../feature.ts';

const IDLE_BEFORE_DEMO_MS = 60_000;

/** What is known of one machine. */
interface Watch {
  demo?: DemoProgram;
  /** The demo has not yet had its first turn, which needs no wait. */
  isDue: boolean;
  /** Someone has used the machine since it started. */
  isUsed: boolean;
}

class Attendant implements Feature {
  readonly #host: FeatureHost;
  readonly #watches = new WeakMap<Machine, Watch>();
  #choices: object | undefined;
  /** The time since the last choice of a mode or a setting, which the machine does not hear of. */
  #sinceChoiceMs = Infinity;

  constructor(host: FeatureHost, signal: AbortSignal) {
    this.#host = host;
    signal.addEventListener('abort', () => {
      const { machine } = host.runner;
      if (machine?.front instanceof DemoProgram) machine.front = undefined;
      host.ui.invite();
    });
  }

  async prepare(machine: Machine, game: Game): Promise<void> {
    const watch: Watch = { isDue: true, isUsed: false };
    this.#watches.set(machine, watch);
    watch.demo = await DemoProgram.open(game, machine.system!).catch((error: unknown) => {
      this.#host.report(`Could not load the demo: ${messageOf(error)}`);
      return undefined;
    });
  }

  update(machine: Machine, ms: number): void {
    const host = this.#host;
    const { runner } = host;
    if (!runner.isStarted) return;
    if (!this.#watches.has(machine)) this.#adopt(machine);
    const watch = this.#watches.get(machine)!;
    const kioskSeconds = attributeOf(host.element, 'kiosk');
    if (watch.demo) this.#follow(machine, watch, watch.demo, !kioskSeconds);
    host.ui.invite(watch.demo && machine.front === watch.demo ? this.#invitation : undefined);
    if (kioskSeconds) this.#clearUp(machine, watch, ms, 1000 * kioskSeconds);
  }

  get #invitation(): string {
    const hasFocus = this.#host.ui.stage.matches(':focus-within');
    return `Demo. ${matchMedia('(pointer: coarse)').matches ? 'Tap' : hasFocus ? 'Press any key' : 'Click'} to play`;
  }

  /** Takes on a machine that was running before the attendant came, or one that only shows a fault. */
  #adopt(machine: Machine): void {
    const [{ system }, { game }] = [machine, this.#host.runner];
    if (system && game) system.inBackground(this.prepare(machine, game).then(() => this.#host.run(0)));
    else this.#watches.set(machine, { isDue: false, isUsed: true });
  }

  #follow(machine: Machine, watch: Watch, demo: DemoProgram, returnsWhenIdle: boolean): void {
    const { inProgress, wantsText, pad } = machine.status;
    const isIdle = returnsWhenIdle && machine.idleMs >= IDLE_BEFORE_DEMO_MS;
    demo.isStill = this.#host.prefersReducedMotion;
    if (!machine.front && !inProgress && !wantsText && (watch.isDue || isIdle)) {
      if (!watch.isDue) demo.next();
      demo.pad = pad;
      demo.onClose = () => (machine.front = undefined);
      machine.front = demo;
      this.#host.hush();
    }
    watch.isDue = false;
  }

  #clearUp(machine: Machine, watch: Watch, ms: number, idleMs: number): void {
    const { runner, settings, ui } = this.#host;
    this.#sinceChoiceMs += machine.held ? 0 : ms;
    if (settings.visitorsChoices !== this.#choices)
      [this.#choices, this.#sinceChoiceMs] = [settings.visitorsChoices, 0];
    // A game without a demo shows its first screen instead, which needs no clearing up until it is touched.
    watch.isUsed ||= this.#choices !== undefined || machine.status.inProgress || machine.idleMs < machine.elapsedMs;
    if (!watch.isUsed || Math.min(machine.idleMs, this.#choices ? this.#sinceChoiceMs : Infinity) < idleMs) return;
    runner.input({ type: 'abandon' });
    ui.clearMessages();
    runner.restart();
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Attendant(host, signal);
}
