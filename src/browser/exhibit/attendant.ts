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
  /** A visitor's latest choices of mode and settings. */
  choices?: object;
  /** When a visitor last made those, or used any control. The machine hears only of what is meant for its program. */
  usedAtMs?: number;
}

class Attendant implements Feature {
  readonly #host: FeatureHost;
  readonly #watches = new WeakMap<Machine, Watch>();
  /** How long a visitor has left the machine held, while its own clock stands still. A page's hold is not counted. */
  #heldMs: number | undefined;

  constructor(host: FeatureHost, signal: AbortSignal) {
    this.#host = host;
    this.#watchControls(signal);
    signal.addEventListener('abort', () => {
      const { machine } = host.runner;
      if (machine?.front instanceof DemoProgram) machine.front = undefined;
      host.ui.invite();
    });
  }

  async prepare(machine: Machine, game: Game | undefined): Promise<void> {
    // A game that the player has just started from a shell does not open with its demo.
    const isAskedFor = game && game.id !== attributeOf(this.#host.element, 'game');
    const watch: Watch = { busyAtMs: isAskedFor ? 0 : -Infinity };
    this.#watches.set(machine, watch);
    // A kiosk that is given a replay shows that instead.
    if (attributeOf(this.#host.element, 'replay')) return;
    try {
      watch.demo = game && machine.system && (await DemoProgram.open(game, machine.system));
    } catch (error) {
      this.#host.report(`Could not load the demo: ${messageOf(error)}`);
    }
  }

  update(machine: Machine, ms: number): void {
    const { runner, element, ui } = this.#host;
    if (!runner.isStarted) return;
    if (!this.#watches.has(machine)) this.#adopt(machine);
    const watch = this.#watches.get(machine)!;
    const kioskSeconds = attributeOf(element, 'kiosk');
    if (watch.demo) this.#showWhenDue(machine, watch, watch.demo, !kioskSeconds);
    ui.invite(watch.demo && machine.front === watch.demo ? this.#invitation : undefined);
    if (this.#heldMs !== undefined) this.#heldMs = machine.held ? this.#heldMs + ms : undefined;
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

  /** Listens from the root, which the mirrors share. */
  #watchControls(signal: AbortSignal): void {
    const { element, mirrors, runner } = this.#host;
    const root = element.getRootNode();
    const isOurs = (event: Event): boolean =>
      [this.#host, ...mirrors].some((screen) => event.composedPath().includes(screen.element));
    let wasHeld = false;
    const noteUse = (event: Event): void => {
      const { machine, held } = runner;
      const watch = machine && this.#watches.get(machine);
      wasHeld = held;
      if (!watch || !isOurs(event)) return;
      watch.usedAtMs = machine.elapsedMs;
      this.#heldMs &&= 0;
    };
    const noteHold = (event: Event): void => {
      if (runner.held && !wasHeld && isOurs(event)) this.#heldMs = 0;
    };
    for (const type of ['pointerdown', 'keydown', 'click'])
      root.addEventListener(type, noteUse, { signal, capture: true });
    root.addEventListener('click', noteHold, { signal });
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
      [watch.choices, watch.usedAtMs] = [settings.visitorsChoices, elapsedMs];
    const isVisited = idleMs < Infinity || watch.usedAtMs !== undefined || this.#heldMs !== undefined;
    // A machine without a system shows a fault, or why its game could not start, and may do better next time.
    const isUsed = isVisited || machine.status.inProgress || !machine.system;
    if (!isUsed || Math.min(idleMs, elapsedMs - (watch.usedAtMs ?? 0)) + (this.#heldMs ?? 0) < limitMs) return;
    runner.input({ type: 'abandon' });
    ui.clearMessages();
    runner.restart();
    if (this.#heldMs !== undefined) this.#host.hold(false);
  }
}

export function start(host: FeatureHost, signal: AbortSignal): Feature {
  return new Attendant(host, signal);
}
