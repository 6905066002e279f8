/** Looks after a game that nobody is playing: it puts the demo on, and in a kiosk it clears up after each visitor. */
import { messageOf } from '../../system/errors.ts';
import type { Game } from '../../system/game.ts';
import type { Machine, MachineEvent } from '../../system/machine.ts';
import { DemoProgram } from '../../system/replay/demo.ts';
import { attributeOf } from '../attributes.ts';
import type { Feature, FeatureHost } from '../feature.ts';

const IDLE_BEFORE_DEMO_MS = 60_000;

/** What is known of one machine. Its times are on the machine's clock. */
interface Watch {
  demo?: DemoProgram;
  /** When a game, a prompt or a replay was last on the screen. The first demo has none to wait for. */
  busyAtMs: number;
  /** A visitor's latest choices of mode and settings, which the machine does not hear of, and when they were made. */
  choices?: object;
  chosenAtMs: number;
}

class Attendant implements Feature {
  readonly #host: FeatureHost;
  readonly #watches = new WeakMap<Machine, Watch>();

  constructor(host: FeatureHost, signal: AbortSignal) {
    this.#host = host;
    signal.addEventListener('abort', () => {
      const { machine } = host.runner;
      if (machine?.front instanceof DemoProgram) machine.front = undefined;
      host.ui.invite();
    });
  }

  async prepare(machine: Machine, game: Game | undefined): Promise<void> {
    // A game that the player has just started from a shell does not open with its demo.
    const isAskedFor = game && game.id !== attributeOf(this.#host.element, 'game');
    const watch: Watch = { busyAtMs: isAskedFor ? 0 : -Infinity, chosenAtMs: 0 };
    this.#watches.set(machine, watch);
    try {
      watch.demo = game && machine.system && (await DemoProgram.open(game, machine.system));
    } catch (error) {
      this.#host.report(`Could not load the demo: ${messageOf(error)}`);
    }
  }

  update(machine: Machine): void {
    const { runner, element, ui } = this.#host;
    if (!runner.isStarted) return;
    if (!this.#watches.has(machine)) this.#adopt(machine);
    const watch = this.#watches.get(machine)!;
    const kioskSeconds = attributeOf(element, 'kiosk');
    if (watch.demo) this.#showWhenDue(machine, watch, watch.demo, !kioskSeconds);
    ui.invite(watch.demo && machine.front === watch.demo ? this.#invitation : undefined);
    if (kioskSeconds) this.#clearUp(machine, watch, 1000 * kioskSeconds);
  }

  /** A registered game may know nothing of kiosks, and let its player leave. */
  hear({ type }: MachineEvent): void {
    if (type === 'exit' && attributeOf(this.#host.element, 'kiosk')) this.#host.runner.restart();
  }

  get #invitation(): string {
    const hasFocus = [this.#host, ...this.#host.mirrors].some(({ ui }) => ui.stage.matches(':focus-within'));
    return `Demo. ${matchMedia('(pointer: coarse)').matches ? 'Tap' : hasFocus ? 'Press any key' : 'Click'} to play`;
  }

  /** Takes on a machine that was running before the attendant came, or one that only shows a fault. */
  #adopt(machine: Machine): void {
    const preparing = this.prepare(machine, this.#host.runner.game);
    machine.system?.inBackground(preparing.then(() => this.#host.run(0)));
  }

  /** In a kiosk the demo comes back only with a fresh start, so that no visitor finds what another has left. */
  #showWhenDue(machine: Machine, watch: Watch, demo: DemoProgram, comesBack: boolean): void {
    const [{ inProgress, wantsText, pad }, { elapsedMs, idleMs }] = [machine.status, machine];
    const isFirst = watch.busyAtMs === -Infinity;
    const isIdle = comesBack && Math.min(idleMs, elapsedMs - watch.busyAtMs) >= IDLE_BEFORE_DEMO_MS;
    if (!machine.front && !inProgress && !wantsText && (isFirst || isIdle)) {
      if (!isFirst) demo.next();
      demo.pad = pad;
      demo.onClose = () => (machine.front = undefined);
      machine.front = demo;
      this.#host.hush();
    }
    demo.isStill = this.#host.prefersReducedMotion;
    if (machine.front || inProgress || wantsText) watch.busyAtMs = elapsedMs;
  }

  #clearUp(machine: Machine, watch: Watch, limitMs: number): void {
    const [{ runner, settings, ui }, { elapsedMs, idleMs }] = [this.#host, machine];
    if (settings.visitorsChoices !== watch.choices)
      [watch.choices, watch.chosenAtMs] = [settings.visitorsChoices, elapsedMs];
    // A machine without a system shows a fault, or why its game could not start, and may do better next time.
    const isUsed = idleMs < Infinity || watch.choices || machine.status.inProgress || !machine.system;
    if (!isUsed || Math.min(idleMs, elapsedMs - watch.chosenAtMs) < limitMs) return;
    runner.input({ type: 'abandon' });
    ui.clearMessages();
    runner.restart();
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Attendant(host, signal);
}
