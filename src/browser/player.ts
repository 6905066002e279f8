import { displayMode } from '../../display-modes/index.ts';
import { messageOf } from '../system/errors.ts';
import type { Key } from '../system/keys.ts';
import { Machine } from '../system/machine.ts';
import { attributeOf, MONITORS, writeAttribute } from './attributes.ts';
import { Sound } from './audio/sound.ts';
import type { Booted } from './boot.ts';
import { Chrome } from './chrome/chrome.ts';
import type { ToolbarActions } from './chrome/toolbar.ts';
import { Tube } from './display/tube.ts';
import { FrameLoop } from './frame-loop.ts';
import { Keyboard, type KeyTarget } from './input/keyboard.ts';
import { watchPointer } from './input/pointer.ts';

/** Wires a machine to the page: frames, picture, sound, keys and controls. */
export class Player implements KeyTarget, ToolbarActions {
  readonly chrome: Chrome;
  machine: Machine | undefined;
  sound: Sound | undefined;
  readonly #host: HTMLElement;
  readonly #report: (message: string) => void;
  readonly #keyboard: Keyboard;
  readonly #loop = new FrameLoop((ms) => this.run(ms));
  #tube: Tube | undefined;
  #held = false;
  #afterEscape = false;

  constructor(host: HTMLElement, report: (message: string) => void) {
    this.#host = host;
    this.#report = report;
    this.chrome = new Chrome(host, this);
    this.#keyboard = new Keyboard(host, this.chrome.stage, this.chrome.field, this);
    watchPointer(this.chrome.stage, this.chrome.tube, (pointer) => {
      const used = this.#guarded((machine) => machine.pointer(pointer)) === true;
      if (used) this.#drawSoon();
      return used;
    });
    this.chrome.stage.addEventListener('click', () => {
      // A game with a pointer knows best what a click means.
      if (!this.#held && !this.machine?.program.pointer) this.machine?.program.resume();
      this.#drawSoon();
    });
    // The browser takes the Esc that leaves full screen, so the player may not be ready to play on.
    host.addEventListener('fullscreenchange', () => host.matches(':fullscreen') || this.#keyboard.releaseAll());
    // Touch counts as a gesture only when the finger lifts.
    for (const type of ['keydown', 'pointerup']) host.addEventListener(type, () => this.sound?.gesture(), true);
  }

  /** Takes what only an element in a page needs. `detach` gives it all back, and keeps the game. */
  attach(): void {
    this.#tube = new Tube(this.chrome.tube);
    this.sound = new Sound(this.#report);
    this.chrome.showHeld(this.#held);
    document.addEventListener('visibilitychange', this.#visibilityChanged);
    this.refresh();
  }

  detach(): void {
    document.removeEventListener('visibilitychange', this.#visibilityChanged);
    this.#keyboard.releaseAll();
    this.#tube?.destroy();
    this.sound?.dispose();
    this.#tube = this.sound = undefined;
    this.chrome.clearMessages();
    this.refresh();
  }

  load({ machine, game }: Pick<Booted, 'machine' | 'game'>): void {
    this.sound?.hush();
    this.machine = machine;
    machine.held = this.#held;
    this.chrome.showGame(game, this);
    this.chrome.toolbar.offer(machine.modes);
    this.refresh();
  }

  set held(held: boolean) {
    this.#held = held;
    if (this.machine) this.machine.held = held;
    if (held) this.sound?.hush();
    else this.machine?.program.resume();
    this.chrome.showHeld(held);
    this.refresh();
  }

  /** Follows the element's live attributes, and draws. */
  refresh(): void {
    const host = this.#host;
    const [brightness, contrast] = [attributeOf(host, 'brightness'), attributeOf(host, 'contrast')];
    const isNeutral = brightness === 0.5 && contrast === 0.5;
    this.chrome.tube.style.filter = isNeutral ? '' : `contrast(${0.5 + contrast}) brightness(${0.5 + brightness})`;
    this.chrome.controls = attributeOf(host, 'controls');
    if (this.sound) this.sound.volume = attributeOf(host, 'volume');
    this.#loop.running = Boolean(this.#tube) && attributeOf(host, 'clock') === 'auto' && !document.hidden;
    this.run(0);
  }

  /** Runs that much time, and draws. */
  run(ms: number): void {
    this.#guarded((machine) => {
      machine.advance(ms);
      this.#tube?.show(machine.draw());
      this.#keyboard.wantsText = machine.program.wantsText;
      const { mode, monochrome } = machine;
      const paused = this.#held || machine.program.paused;
      this.chrome.toolbar.show({ mode, monochrome, paused, volume: attributeOf(this.#host, 'volume') });
    });
  }

  picture(): ImageData {
    if (!this.#tube) throw new Error('The game is not in a page, so it has no picture');
    this.run(0);
    return this.#tube.picture();
  }

  keyDown(key: Key): boolean {
    // Esc and then Tab moves the focus on, even from a game that uses Tab.
    const leaves = key.name === 'Tab' && this.#afterEscape;
    this.#afterEscape = key.name === 'Escape';
    if (leaves) return false;
    if (key.name === 'Escape' && this.#host.matches(':fullscreen')) {
      this.toggleFullScreen();
      return true;
    }
    const taken = this.#monitorKey(key) || this.#guarded((machine) => machine.keyDown(key)) === true;
    if (taken) this.#drawSoon();
    return taken;
  }

  keyUp(key: Key): void {
    this.machine?.keyUp(key);
  }

  focusLost(): void {
    this.#afterEscape = false;
    this.machine?.program.pause();
    this.#drawSoon();
  }

  setMode(mode: string): void {
    if (this.machine) this.machine.mode = mode;
    this.#drawSoon();
  }

  setVolume(volume: number): void {
    writeAttribute(this.#host, 'volume', volume);
  }

  toggleMonochrome(): void {
    if (this.machine) this.machine.monochrome = !this.machine.monochrome;
    this.#drawSoon();
  }

  togglePause(): void {
    if (!this.#held && !this.machine?.program.paused) return this.focusLost();
    this.held = false;
    this.chrome.focus();
  }

  toggleFullScreen(): void {
    const change = this.#host.matches(':fullscreen') ? document.exitFullscreen() : this.#host.requestFullscreen();
    change.catch((error: unknown) => this.#report(`Full screen is not available: ${messageOf(error)}`));
    this.chrome.focus();
  }

  focusGame(): void {
    this.chrome.focus();
  }

  /** F2 and F4 belong to the machine, so a game never sees them. */
  #monitorKey({ name, shift, ctrl, alt, repeat }: Key): boolean {
    const { machine } = this;
    if (!machine || ctrl || alt || (name !== 'F2' && name !== 'F4')) return false;
    if (repeat) return true;
    if (name === 'F2') {
      machine.stepMode(shift ? -1 : 1);
      const { name: modeName, width, height } = displayMode(machine.mode);
      this.chrome.announce(`${modeName}, ${width} × ${height}`);
    } else {
      const monitor = MONITORS[(MONITORS.indexOf(attributeOf(this.#host, 'monitor')) + 1) % MONITORS.length];
      writeAttribute(this.#host, 'monitor', monitor);
      this.chrome.announce(`Monitor: ${monitor}`);
    }
    return true;
  }

  /** With the clock running, the next frame is soon enough. */
  #drawSoon(): void {
    if (!this.#loop.running) this.run(0);
  }

  /** A fault in a game stops that game with a message, rather than throwing into the page on every frame. */
  #guarded<Result>(work: (machine: Machine) => Result): Result | undefined {
    try {
      return this.machine && work(this.machine);
    } catch (error) {
      const message = `The game has stopped: ${messageOf(error)}`;
      this.machine = Machine.showing(message, 'vga', () => {});
      this.#report(message);
      return undefined;
    }
  }

  readonly #visibilityChanged = (): void => {
    if (document.hidden) this.#keyboard.releaseAll();
    this.refresh();
  };
}
