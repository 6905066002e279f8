import { commandKey, namedKey, type Key } from '../../system/keys.ts';
import type { InputHost } from './input-host.ts';

/** The commands that a device is holding down, by what holds each: a finger, a button, a way of a d-pad. */
export class CommandSender {
  readonly #inputHost: InputHost;
  readonly #held = new Map<string, Key>();

  constructor(inputHost: InputHost) {
    this.#inputHost = inputHost;
  }

  press(holder: string, command: string): void {
    if (this.#held.has(holder)) return;
    const key = commandKey(command, holder);
    this.#held.set(holder, key);
    this.#inputHost.gameKeyDown(key);
  }

  release(holder: string): void {
    const key = this.#held.get(holder);
    this.#held.delete(holder);
    if (key) this.#inputHost.keyUp(key);
  }

  releaseAll(): void {
    for (const holder of this.#held.keys()) this.release(holder);
  }

  tap(command: string): void {
    this.press('Tap', command);
    this.release('Tap');
  }

  /** A character, or a key that a prompt knows by name. */
  type(name: string): void {
    this.#inputHost.gameKeyDown(namedKey(name));
    this.#inputHost.keyUp(namedKey(name));
  }
}
