import { scanOut } from '../../hardware/scan-out.ts';
import type { Game } from '../game.ts';
import { Machine, type GameState } from '../machine.ts';
import { COPPER } from '../surface/copper.ts';

export interface HeadlessOptions {
  /** Fixes the random choices, as the attribute does. The default is 0. */
  readonly seed?: number;
  /** A display mode's id. */
  readonly mode?: string;
}

/** A game on the emulated hardware, with a disk in memory. Its members are named after the element's. */
export interface HeadlessMachine {
  mode: string;
  /** Every `overscan-score`, `overscan-end`, `overscan-record` and `overscan-error` so far. */
  readonly events: readonly { readonly type: string; readonly detail: Readonly<Record<string, unknown>> }[];
  press(command: string): void;
  hold(command: string): void;
  release(command: string): void;
  advance(ms: number): void;
  state(): GameState;
  text(): string;
  /** The mode's own pixels after scan-out, as red, green, blue and alpha. */
  screenshot(): { width: number; height: number; data: Uint8ClampedArray };
}

const PASSED_ON = ['score', 'end', 'record', 'error'];

export async function start(game: Game, { seed, mode }: HeadlessOptions): Promise<HeadlessMachine> {
  // A screenshot cannot wait, and any mode may be set just before one.
  await COPPER.load();
  const events: HeadlessMachine['events'][number][] = [];
  const machine = await Machine.start(game, { seed }, ({ type, ...detail }) => {
    if (PASSED_ON.includes(type)) events.push({ type: `overscan-${type}`, detail });
  });
  if (mode) machine.mode = mode;
  const commands = game.bindings.map(({ command }) => command);
  const give = (type: 'press' | 'release', command: string): void => {
    if (!commands.includes(command)) throw new RangeError(`${command} is not a command: use ${commands.join(', ')}`);
    machine.input({ type, command, source: command });
  };
  return {
    get mode() {
      return machine.mode;
    },
    set mode(id) {
      machine.mode = id;
    },
    events,
    press(command) {
      give('press', command);
      give('release', command);
    },
    hold: (command) => give('press', command),
    release: (command) => give('release', command),
    advance(ms) {
      if (!(Number.isFinite(ms) && ms >= 0)) throw new RangeError(`advance() takes milliseconds, 0 or more, not ${ms}`);
      machine.advance(ms);
    },
    state: () => machine.summary,
    text: () => machine.text(),
    screenshot() {
      const video = machine.draw();
      return { width: video.mode.width, height: video.mode.height, data: scanOut(video) };
    },
  };
}
