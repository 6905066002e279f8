/** Answers a shell's calls. A game that it runs takes its place in the runner, and so has all that any game has. */
import { displayMode } from '../../display-modes/index.ts';
import { manifestOf } from '../games/manifests.ts';
import type { Call, ProgramCall } from '../system/call.ts';
import { messageOf } from '../system/errors.ts';
import type { Machine, MachineEvent, MachineState } from '../system/machine.ts';
import type { Feature, FeatureHost } from './feature.ts';
import type { Launcher } from './runner/launch.ts';
import { yieldToHost } from './yield-to-host.ts';

/** A shell that has made way for a game. */
interface Suspended {
  readonly call: ProgramCall;
  readonly state: MachineState;
  readonly mode: string;
  /** The game's machine, once it has started. */
  child?: Machine;
  /** What the game printed, once it is over. */
  output?: string;
}

/** These outlast the feature, which ends whenever its element is moved. */
const suspended = new WeakMap<FeatureHost, Suspended>();

class ShellHost implements Feature {
  readonly #host: FeatureHost;
  /** The next start is this feature's doing, and not the page's. */
  #isSwitching = false;
  /** Puts a shell that has just started where it should be. It waits until autosave has had its turn. */
  readonly #resume = new WeakMap<Machine, () => void>();
  #answering: Call | undefined;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  readonly launch: Launcher = async (_, usual) => {
    const [host, isSwitching] = [this.#host, this.#isSwitching];
    const shell = suspended.get(host);
    this.#isSwitching = false;
    suspended.delete(host);
    if (!shell || !isSwitching) {
      const result = await usual({});
      const fresh = result.machine.state;
      // A restart switches the machine on afresh, and must not go back into the game.
      if (shell?.child && shell.child === host.runner.machine)
        this.#resume.set(result.machine, () => (result.machine.state = fresh));
      return result;
    }
    if (shell.output === undefined) {
      const result = await usual(shell.call);
      shell.output = result.failure?.message ?? result.machine.status.output;
      if (shell.output === undefined) {
        suspended.set(host, { ...shell, child: result.machine });
        return result;
      }
    }
    // The player may have changed the graphics card in the game.
    const { adapter } = displayMode(shell.child?.mode ?? shell.mode);
    const result = await usual({ adapter });
    const { machine, game } = result;
    if (!game) return result;
    if (adapter === displayMode(shell.mode).adapter) machine.mode = shell.mode;
    this.#resume.set(machine, () => {
      machine.state = shell.state;
      machine.input({ type: 'returned', output: shell.output! });
    });
    return result;
  };

  update(machine: Machine): void {
    if (!this.#host.runner.isStarted || this.#host.source) return;
    this.#resume.get(machine)?.();
    this.#resume.delete(machine);
    const { call } = machine.status;
    if (!call || call === this.#answering) return;
    this.#answering = call;
    machine.system?.inBackground(this.#answer(machine, call));
  }

  hear(event: MachineEvent): void {
    const shell = suspended.get(this.#host);
    if (event.type !== 'exit' || !shell?.child || shell.child !== this.#host.runner.machine) return;
    shell.output = event.output || (shell.child.status.output ?? '');
    this.#switch();
  }

  async #answer(machine: Machine, call: Call): Promise<void> {
    const { runner } = this.#host;
    const isWanted = (): boolean => runner.machine === machine && runner.isStarted && machine.status.call === call;
    const output = await this.#outputOf(machine, call, isWanted).catch(messageOf);
    if (!isWanted()) return;
    if (output !== undefined) {
      runner.input({ type: 'returned', output });
      this.#host.run(0);
    } else if ('game' in call) {
      suspended.set(this.#host, { call, state: machine.state, mode: machine.mode });
      this.#switch();
    }
  }

  /** Resolves to nothing if the call needs the whole machine. */
  async #outputOf(machine: Machine, call: Call, isWanted: () => boolean): Promise<string | undefined> {
    if ('mode' in call) {
      // The frame that found the call is still being drawn.
      await Promise.resolve();
      if (!this.#host.modes.includes(call.mode)) return call.refusal;
      this.#host.choose({ mode: call.mode });
      return '';
    }
    const report = await manifestOf(call.game).loadReporter?.();
    return report?.(call.args, machine.system!.disk, async () => {
      await yieldToHost();
      if (!isWanted()) throw new Error('It was stopped');
    });
  }

  #switch(): void {
    this.#isSwitching = true;
    this.#host.runner.restart();
  }
}

export function start(host: FeatureHost): Feature {
  return new ShellHost(host);
}
