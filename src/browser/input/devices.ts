import { messageOf } from '../../system/errors.ts';
import type { Machine } from '../../system/machine.ts';
import { windowOf } from '../dom.ts';
import type { SheetPage } from '../feature.ts';
import type { CommandSheet } from './command-sheet.ts';
import { connectedGamepads } from './connected-gamepads.ts';
import type { InputDevice, InputHost } from './input-host.ts';

/** Loads the code for touch, gamepads and the sheet of commands, each when it is first of use. */
export class InputDevices {
  readonly #inputHost: InputHost;
  readonly #life = new AbortController();
  readonly #asked = new Set<string>();
  readonly #devices: InputDevice[] = [];
  #announced: readonly unknown[] = [];
  #sheet: CommandSheet | undefined;

  constructor(inputHost: InputHost) {
    const host = inputHost.element;
    this.#inputHost = inputHost;
    const { signal } = this.#life;
    // Touch is loaded when a finger lifts, since a touch that scrolls the page never does.
    inputHost.ui.stage.addEventListener('pointerup', (lift) => lift.pointerType === 'touch' && this.#addTouch(true), {
      signal,
    });
    host.addEventListener('focusin', () => this.#addGamepads(), { signal });
    windowOf(host).addEventListener('gamepadconnected', () => this.#addGamepads(), { signal });
  }

  /** Updates each device after a frame, and tells the page when the bindings, or what they mean, have changed. */
  show(machine: Machine): void {
    const current = [machine.keymap.bindings, machine.status.meanings];
    if (current.some((part, at) => part !== this.#announced[at])) {
      this.#announced = current;
      // The touch controls are loaded only now, so that they do not delay a game's first frame.
      if (matchMedia('(pointer: coarse)').matches) this.#addTouch(false);
      this.#inputHost.send('bindings', { bindings: machine.bindings });
    }
    for (const device of this.#devices) device.show(machine);
  }

  release(): void {
    for (const device of this.#devices) device.release();
  }

  openSheet(page: SheetPage): void {
    this.#load('the commands', async () => {
      const sheet = await this.#loadSheet();
      this.#asked.delete('the commands');
      if (!this.#life.signal.aborted) sheet.open({ page });
    });
  }

  /** Releases everything and closes the sheet of commands, ready for another game. */
  reset(): void {
    this.release();
    this.#sheet?.close();
  }

  destroy(): void {
    this.reset();
    this.#life.abort();
  }

  #addTouch(hasTapped: boolean): void {
    this.#load('the touch controls', async () => {
      const { TouchInput } = await import('./touch.ts');
      this.#add((signal) => new TouchInput(this.#inputHost, hasTapped, signal));
    });
  }

  #addGamepads(): void {
    if (connectedGamepads(this.#inputHost.element).length === 0) return;
    this.#load('gamepad support', async () => {
      const [{ Gamepads }, sheet] = await Promise.all([import('./gamepads.ts'), this.#loadSheet()]);
      this.#add((signal) => new Gamepads(this.#inputHost, sheet, signal));
    });
  }

  async #loadSheet(): Promise<CommandSheet> {
    const { CommandSheet: Loaded } = await import('./command-sheet.ts');
    return (this.#sheet ??= new Loaded(this.#inputHost));
  }

  #add(make: (signal: AbortSignal) => InputDevice): void {
    if (this.#life.signal.aborted) return;
    this.#devices.push(make(this.#life.signal));
    this.#inputHost.refresh();
  }

  /** Runs the `work` of loading something once only, unless it fails. */
  #load(what: string, work: () => Promise<void>): void {
    if (this.#asked.has(what)) return;
    this.#asked.add(what);
    work().catch((error: unknown) => {
      this.#asked.delete(what);
      this.#inputHost.report(`Could not load ${what}: ${messageOf(error)}`);
    });
  }
}
