/** Works out a defined game's keys, gamepad buttons, touch pad and key repeat from the bindings of its moves. */
import type { Binding } from '../keys.ts';
import { WAYS, type Pad, type PadButton, type Way } from '../pad.ts';
import { AutoRepeat, noKeysHeld, type HeldKeys } from '../ui/auto-repeat.ts';
import { faultIn, type GameDefinition } from './definition.ts';

const ARROWS: Record<Way, string> = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

/** The commands that every game has. Each takes the first of its keys that no move has. */
const OWN: readonly Binding[] = [
  { command: 'start', keys: ['Enter', 'Insert'], help: 'Start' },
  { command: 'pause', keys: ['P', 'Escape', 'Pause'], help: 'Pause', buttons: [3] },
  { command: 'quit', keys: ['Q', 'End', 'Delete'], help: 'Give up' },
];

/** The gamepad's buttons for the moves that are not on the d-pad. */
const FREE_BUTTONS = [0, 1, 2, 4, 5, 6, 7];

/** What is held across, what is held up or down, and what else. The latest of each repeats, so one can run and fire. */
export type Held = HeldKeys<string>[];

export const nothingHeld = (): Held => [noKeysHeld(), noKeysHeld(), noKeysHeld()];

export class Controls {
  readonly bindings: readonly Binding[];
  readonly #ways: Partial<Record<Way, string>> = {};
  /** The moves that are not on the d-pad. */
  readonly #actions: readonly PadButton[];
  readonly #repeats = new Map<string, AutoRepeat>();

  constructor({ id, rules: { moves, tickMs }, bindings }: GameDefinition) {
    for (const way of WAYS) this.#ways[way] = moves.find((move) => bindings[move].keys.includes(ARROWS[way]));
    const actions = moves.filter((move) => !Object.values(this.#ways).includes(move));
    this.#actions = actions.map((command, at) => ({
      command,
      label: bindings[command].help,
      icon: at === 0 ? 'enter' : 'turn',
    }));

    const ticks = (ms: number): number => Math.max(Math.round(ms / tickMs), 1);
    const ofMoves = moves.map((command) => {
      const { keys, help, repeatMs, delayMs } = bindings[command];
      if (repeatMs) this.#repeats.set(command, new AutoRepeat(ticks(delayMs ?? repeatMs), ticks(repeatMs)));
      const buttons = FREE_BUTTONS.filter((_, at) => actions[at] === command);
      // A letter's key is named by its capital.
      return { command, keys: keys.map((key) => key.replace(/^[a-z]$/, key.toUpperCase())), help, buttons };
    });
    const own = OWN.map((binding) => {
      const { command, keys } = binding;
      if (moves.includes(command)) throw faultIn(id, `no move may be called ${command}, which every game has`);
      const free = keys.find((key) => !ofMoves.some((other) => other.keys.includes(key)));
      if (!free) throw faultIn(id, `one of the keys ${keys.join(', ')} must be left for ${command}`);
      return { ...binding, keys: [free] };
    });
    this.bindings = [...ofMoves, ...own];
  }

  pad(isPlaying: boolean): Pad {
    // A way without a move of its own does what a tap does.
    const tap = this.#actions[0]?.command ?? 'start';
    const { up = tap, right = tap, down = tap, left = tap } = this.#ways;
    const start: PadButton = { command: 'start', label: 'Start', icon: 'play' };
    return {
      ways: { up, right, down, left },
      shape: this.#ways.up && this.#ways.down ? 'cross' : 'rocker',
      takesSwipes: isPlaying,
      tap: isPlaying ? tap : 'start',
      buttons: isPlaying ? this.#actions.slice(0, 2) : [start],
      extras: [{ command: 'pause', label: 'Pause', icon: 'pause' }],
    };
  }

  press(held: Held, source: string, move: string): void {
    const { left, right, up, down } = this.#ways;
    const group = move === left || move === right ? 0 : move === up || move === down ? 1 : 2;
    this.#repeats.get(move)?.press(held[group], source, move);
  }

  release(held: Held, source: string): void {
    for (const keys of held) this.#repeatOf(keys)?.release(keys, source);
  }

  /** The moves to repeat on this tick. */
  tick(held: Held): string[] {
    return held.flatMap((keys) => this.#repeatOf(keys)?.tick(keys)?.command ?? []);
  }

  #repeatOf({ held }: HeldKeys<string>): AutoRepeat | undefined {
    return this.#repeats.get(held.at(-1)?.command ?? '');
  }
}
