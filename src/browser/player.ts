import { displayMode } from '../../display-modes/index.ts';
import { messageOf } from '../system/errors.ts';
import type { Pointer } from '../system/game.ts';
import type { Key } from '../system/keys.ts';
import { Machine } from '../system/machine.ts';
import { attributeOf } from './attributes.ts';
import { Sound } from './audio/sound.ts';
import type { Autosave } from './autosave.ts';
import type { Booted } from './boot.ts';
import { Chrome } from './chrome/chrome.ts';
import { monitorFor } from './display/monitors.ts';
import { Tube } from './display/tube.ts';
import { downloadPng } from './download.ts';
import { FrameLoop } from './frame-loop.ts';
import { FullScreen } from './full-screen.ts';
import { Devices } from './input/devices.ts';
import { Keyboard, type KeyTarget } from './input/keyboard.ts';
import { obeyOwnKey } from './input/own-keys.ts';
import { watchPointer, type PointerTarget } from './input/pointer.ts';
import { recallControls } from './input/saved-controls.ts';
import type { Seat } from './input/seat.ts';
import type { PictureState } from './public-types.ts';
import { Settings, type Choice, type SettingValues } from './settings.ts';
import { Surroundings } from './surroundings.ts';

/** After a longer stall than this, the game loses the time rather than leaping ahead. */
const LONGEST_FRAME_MS = 250;
/** A slow monitor's frames are not stalls, and must not slow the game. */
const LONGEST_LABOURED_FRAME_MS = 2000;

/** Wires a machine to the page: frames, picture, sound, keys and controls. */
export class Player implements KeyTarget, PointerTarget, Seat {
  readonly chrome: Chrome;
  readonly settings: Settings;
  machine: Machine | undefined;
  sound: Sound | undefined;
  autosave: Autosave | undefined;
  readonly #host: HTMLElement;
  readonly #report: (message: string) => void;
  readonly #keyboard: Keyboard;
  readonly #fullScreen: FullScreen;
  readonly #onPicture: (state: PictureState) => void;
  readonly #loop = new FrameLoop((ms) => {
    this.#tube?.frameTook(ms);
    this.run(Math.min(ms, this.#tube?.isLabouring ? LONGEST_LABOURED_FRAME_MS : LONGEST_FRAME_MS));
  });
  #tube: Tube | undefined;
  #devices: Devices | undefined;
  #surroundings: Surroundings | undefined;
  #values: SettingValues;
  #lastPicture = '';
  #warmingUp = 0;
  #held = false;
  #afterEscape = false;

  constructor(host: HTMLElement, report: (message: string) => void, onPicture: (state: PictureState) => void) {
    this.#host = host;
    this.#report = report;
    this.#onPicture = onPicture;
    this.settings = new Settings(host);
    this.#values = this.settings.values;
    this.chrome = new Chrome(host, this);
    this.#keyboard = new Keyboard(host, this.chrome.stage, this.chrome.field, this);
    watchPointer(this.chrome.stage, this.chrome.tube, this);
    this.chrome.stage.addEventListener('click', () => {
      // A game with a pointer knows best what a click means.
      if (!this.#held && !this.machine?.program.pointer) this.machine?.program.resume();
      this.#drawSoon();
    });
    this.chrome.stage.addEventListener('focusin', () => this.#drawSoon());
    // The browser takes the Esc that leaves full screen, so the player may not be ready to play on.
    this.#fullScreen = new FullScreen(host, this.chrome.stage, report, () => this.#keyboard.releaseAll());
    // Touch counts as a gesture only when the finger lifts, and Safari waits for `touchend`.
    for (const type of ['keydown', 'pointerup', 'touchend']) {
      host.addEventListener(type, () => this.wakeSound(), { capture: true, passive: true });
    }
  }

  /** Takes what only an element in a page needs. `detach` gives it all back, and keeps the game. */
  attach(): void {
    this.#tube = new Tube(this.chrome.tube, () => this.#drawSoon());
    this.sound = new Sound(this.#report);
    this.#devices = new Devices(this.#host, this, this.#report);
    this.chrome.showHeld(this.#held);
    this.#surroundings = new Surroundings(this.#host, () => this.#surroundingsChanged());
    this.refresh();
  }

  detach(): void {
    this.#surroundings?.destroy();
    this.#keyboard.releaseAll();
    this.#devices?.destroy();
    this.#tube?.destroy();
    this.sound?.dispose();
    this.#tube = this.sound = this.#devices = this.#surroundings = undefined;
    this.chrome.clearMessages();
    this.refresh();
  }

  load({ machine, game }: Pick<Booted, 'machine' | 'game'>): void {
    this.sound?.hush();
    this.#devices?.reset();
    this.machine = machine;
    machine.keymap.changes = recallControls(this.#host);
    machine.held = this.#held;
    this.#fullScreen.isOwed = machine.program.wantsFullScreen === true;
    this.chrome.showGame(game);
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

  /** Follows the element's live attributes and its surroundings, and draws. */
  refresh(): void {
    const { machine } = this;
    const isVisible = this.#surroundings?.isVisible === true;
    const values = (this.#values = this.settings.values);
    this.chrome.controls = attributeOf(this.#host, 'controls');
    if (this.sound) this.sound.volume = values.volume;
    if (machine) {
      machine.palette = values.palette;
      machine.calm = this.#surroundings?.wantsCalm === true;
    }
    this.#loop.running = isVisible && attributeOf(this.#host, 'clock') === 'auto';
    this.run(0);
    // The shaders wait until this frame has been shown, and until there is someone to see them.
    cancelAnimationFrame(this.#warmingUp);
    if (!isVisible) return;
    this.#warmingUp = requestAnimationFrame(() => (this.#warmingUp = requestAnimationFrame(() => void this.warmUp())));
  }

  /** Resolves when the monitor that was asked for has been drawn. */
  async warmUp(): Promise<void> {
    await this.#tube?.warmUp();
  }

  /** Runs that much time, and draws. */
  run(ms: number): void {
    this.#guarded((machine) => {
      machine.advance(ms);
      this.autosave?.pass(ms);
      this.#tube?.show(machine.draw(), this.#values, ms);
      this.#keyboard.wantsText = machine.program.wantsText;
      this.#devices?.show(machine);
      this.chrome.narrate(machine.transcript);
      this.#showState(machine);
    });
  }

  picture(): ImageData {
    this.run(0);
    if (!this.#tube || !this.machine) throw new Error('The game is not in a page, so it has no picture');
    return this.#tube.picture(this.machine.draw());
  }

  announceMode(): void {
    if (!this.machine || !this.#tube) return;
    const { name, width, height } = displayMode(this.machine.mode);
    this.chrome.announce(`${name}, ${width} × ${height}`);
  }

  keyDown(key: Key): boolean {
    // Esc and then Tab moves the focus on, even from a game that uses Tab.
    const leaves = key.name === 'Tab' && this.#afterEscape;
    this.#afterEscape = key.name === 'Escape';
    if (leaves) return false;
    if (key.name === 'Escape' && this.#fullScreen.isOn) {
      this.toggleFullScreen();
      return true;
    }
    return obeyOwnKey(key, this, this.#values.monitor) || this.gameKeyDown(key);
  }

  gameKeyDown(key: Key): boolean {
    const taken = this.#guarded((machine) => machine.keyDown(key)) === true;
    if (taken) this.#drawSoon();
    return taken;
  }

  point(pointer: Pointer): boolean {
    const [x, y] = this.#tube?.pictureAt([pointer.x, pointer.y]) ?? [pointer.x, pointer.y];
    const used = this.#guarded((machine) => machine.pointer({ ...pointer, x, y })) === true;
    if (used) this.#drawSoon();
    return used;
  }

  dragsAt(x: number, y: number): boolean {
    const [across, down] = this.#tube?.pictureAt([x, y]) ?? [x, y];
    return this.machine?.program.dragsAt?.(across, down) === true;
  }

  wakeSound(): void {
    this.sound?.gesture(this.machine?.program.audioBufferDoublings);
  }

  showCommands(toChange = false): void {
    this.#devices?.openSheet(toChange);
  }

  keyUp(key: Key): void {
    this.machine?.keyUp(key);
  }

  focusLost(): void {
    this.#afterEscape = false;
    this.#devices?.release();
    this.machine?.program.pause();
    this.autosave?.save();
    this.#drawSoon();
  }

  choose(choice: Choice): void {
    const { machine } = this;
    if (machine && choice.mode) machine.mode = choice.mode;
    this.settings.choose(choice);
    if (machine && choice.monitor) {
      const { name } = monitorFor(choice.monitor, displayMode(machine.mode));
      this.chrome.announce(choice.monitor === 'auto' ? `Auto: ${name}` : name);
    }
    this.#drawSoon();
  }

  savePng(of: 'pixels' | 'monitor'): void {
    if (!this.#tube || !this.machine) return;
    const name = `${attributeOf(this.#host, 'game')}-${this.machine.mode}`;
    const saving =
      of === 'pixels'
        ? downloadPng(this.picture(), name)
        : downloadPng(this.#tube.photograph(), `${name}-${this.#values.monitor}`);
    saving.catch((error: unknown) => this.#report(`Could not save the picture: ${messageOf(error)}`));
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
    this.#fullScreen.toggle();
  }

  focusGame(): void {
    this.chrome.focus();
  }

  #showState({ mode, monochrome, program }: Machine): void {
    const { volume, ...knobs } = this.#values;
    const picture = { mode, ...knobs, simplified: this.#tube?.simplified === true };
    this.chrome.toolbar.show({ ...picture, monochrome, volume, paused: this.#held || program.paused });
    if (this.#lastPicture === JSON.stringify(picture)) return;
    this.#lastPicture = JSON.stringify(picture);
    this.#onPicture(picture);
  }

  /** With the clock running, the next frame is soon enough, except for a prompt: its field needs this gesture. */
  #drawSoon(): void {
    if (!this.#loop.running) this.run(0);
    else this.#keyboard.wantsText = this.machine?.program.wantsText === true;
  }

  /** A fault in a game stops that game with a message, rather than throwing into the page on every frame. */
  #guarded<Result>(work: (machine: Machine) => Result): Result | undefined {
    try {
      return this.machine && work(this.machine);
    } catch (error) {
      const message = `The game has stopped: ${messageOf(error)}`;
      // What was saved before the fault stays, and what it left behind is not trusted.
      this.autosave = undefined;
      this.machine = Machine.showing(message, 'vga', () => {});
      this.#report(message);
      return undefined;
    }
  }

  #surroundingsChanged(): void {
    // Someone who scrolls away in mid-play comes back to a pause.
    const isLeft = this.#loop.running && !this.#surroundings?.isVisible && this.#host.matches(':focus-within');
    if (document.hidden || isLeft) this.#keyboard.releaseAll();
    this.autosave?.save();
    this.refresh();
  }
}
