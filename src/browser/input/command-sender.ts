import { namedKey } from '../../system/keys.ts';
import type { InputHost } from './input-host.ts';

/** Sends one device's commands to the game, and remembers which of its sources (fingers, buttons, ways) are down. */
export class CommandSender {
  readonly #inputHost: InputHost;
  readonly #held = new Set<string>();

  constructor(inputHost: InputHost) {
    this.#inputHost = inputHost;
  }

  press(source: string, command: string): void {
    if (this.#held.has(source)) return;
    this.#held.add(source);
    this.#inputHost.input({ type: 'press', command, source });
  }

  release(source: string): void {
    if (this.#held.delete(source)) this.#inputHost.input({ type: 'release', source });
  }

  releaseAll(): void {
    for (const source of this.#held) this.release(source);
  }

  tap(command: string): void {
    this.press('Tap', command);
    this.release('Tap');
  }

  /** Types a character, or presses a key that a prompt knows by name, such as `Enter`. */
  type(name: string): void {
    for (const type of ['key-down', 'key-up'] as const) this.#inputHost.input({ type, key: namedKey(name) });
  }
}
