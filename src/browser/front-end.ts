import { displayMode } from '../../display-modes/index.ts';
import { messageOf } from '../system/errors.ts';
import type { Pointer } from '../system/game.ts';
import type { Key } from '../system/keys.ts';
import { Machine } from '../system/machine.ts';
import { attributeOf } from './attributes.ts';
import { Sound } from './audio/sound.ts';
import type { Autosave } from './runner/autosave.ts';
import type { Booted } from './runner/launch.ts';
import { ShadowUi } from './ui/shadow-ui.ts';
import { monitorFor } from './display/monitors.ts';
import { MonitorView } from './display/monitor-view.ts';
import { downloadPng } from './download.ts';
import { FrameLoop } from './frame-loop.ts';
import { FullScreen } from './full-screen.ts';
import { InputDevices } from './input/devices.ts';
import { Keyboard, type KeyTarget } from './input/keyboard.ts';
import { handleHostKey } from './input/host-keys.ts';
import { watchPointer, type PointerTarget } from './input/pointer.ts';
import { loadControls } from './input/saved-controls.ts';
import type { InputHost } from './input/input-host.ts';
import type { PictureState } from './public-types.ts';
import { PlayerSettings, type Choice, type SettingValues } from './settings.ts';
import { PageWatcher } from './page-watcher.ts';

/** After a longer stall than this, the game loses the time rather than leaping ahead. */
const LONGEST_FRAME_MS = 250;
/** A slow monitor's frames are not stalls, and must not slow the game. */
const LONGEST_LABOURED_FRAME_MS = 2000;

/** Wires a machine to the page: frames, picture, sound, keys and controls. */
export class FrontEnd implements KeyTarget, PointerTarget, InputHost {
  readonly ui: ShadowUi;
  readonly settings: PlayerSettings;
  machine: Machine | undefined;
  sound: Sound | undefined;
  autosave: Autosave | undefined;
  readonly #host: HTMLElement;
  readonly #report: (message: string) => void;
  readonly #keyboard: Keyboard;
  readonly #fullScreen: FullScreen;
  readonly #onPicture: (state: PictureState) => void;
  readonly #loop = new FrameLoop((ms) => {
    this.#monitorView?.frameTook(ms);
    this.run(Math.min(ms, this.#monitorView?.isGpuTooSlow ? LONGEST_LABOURED_FRAME_MS : LONGEST_FRAME_MS));
  });
  #monitorView: MonitorView | undefined;
  #devices: InputDevices | undefined;
  #pageWatcher: PageWatcher | undefined;
  #values: SettingValues;
  #lastPicture = '';
  #warmingUp = 0;
  #held = false;
  #afterEscape = false;

  constructor(host: HTMLElement, report: (message: string) => void, onPicture: (state: PictureState) => void) {
    this.#host = host;
    this.#report = report;
    this.#onPicture = onPicture;
    this.settings = new PlayerSettings(host);
    this.#values = this.settings.values;
    this.ui = new ShadowUi(host, this);
    this.#keyboard = new Keyboard(host, this.ui.stage, this.ui.field, this);
    watchPointer(this.ui.stage, this.ui.pictureBox, this);
    this.ui.stage.addEventListener('click', () => {
      // A game with a pointer knows best what a click means.
      if (!this.#held && !this.machine?.program.pointer) this.machine?.program.resume();
      this.#drawSoon();
    });
    this.ui.stage.addEventListener('focusin', () => this.#drawSoon());
    // The browser takes the Esc that leaves full screen, so the player may not be ready to play on.
    this.#fullScreen = new FullScreen(host, this.ui.stage, report, () => this.#keyboard.releaseAll());
    // Touch counts as a gesture only when the finger lifts, and Safari waits for `touchend`.
    for (const type of ['keydown', 'pointerup', 'touchend']) {
      host.addEventListener(type, () => this.wakeSound(), { capture: true, passive: true });
    }
  }

  /** Takes what only an element in a page needs. `detach` gives it all back, and keeps the game. */
  attach(): void {
    this.#monitorView = new MonitorView(this.ui.pictureBox, () => this.#drawSoon());
    this.sound = new Sound(this.#report);
    this.#devices = new InputDevices(this.#host, this, this.#report);
    this.ui.showHeld(this.#held);
    this.#pageWatcher = new PageWatcher(this.#host, () => this.#surroundingsChanged());
    this.refresh();
  }

  detach(): void {
    this.#pageWatcher?.destroy();
    this.#keyboard.releaseAll();
    this.#devices?.destroy();
    this.#monitorView?.destroy();
    this.sound?.dispose();
    this.#monitorView = this.sound = this.#devices = this.#pageWatcher = undefined;
    this.ui.clearMessages();
    this.refresh();
  }

  load({ machine, game }: Pick<Booted, 'machine' | 'game'>): void {
    this.sound?.hush();
    this.#devices?.reset();
    this.machine = machine;
    machine.keymap.changes = loadControls(this.#host);
    machine.held = this.#held;
    this.#fullScreen.isRequested = machine.program.wantsFullScreen === true;
    this.ui.showGame(game);
    this.refresh();
  }

  set held(held: boolean) {
    this.#held = held;
    if (this.machine) this.machine.held = held;
    if (held) this.sound?.hush();
    else this.machine?.program.resume();
    this.ui.showHeld(held);
    this.refresh();
  }

  /** Follows the element's live attributes and its surroundings, and draws. */
  refresh(): void {
    const { machine } = this;
    const isVisible = this.#pageWatcher?.isVisible === true;
    const values = (this.#values = this.settings.values);
    this.ui.controls = attributeOf(this.#host, 'controls');
    if (this.sound) this.sound.volume = values.volume;
    if (machine) {
      machine.palette = values.palette;
      machine.calm = this.#pageWatcher?.prefersReducedMotion === true;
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
    await this.#monitorView?.warmUp();
  }

  /** Runs that much time, and draws. */
  run(ms: number): void {
    this.#guarded((machine) => {
      machine.advance(ms);
      this.autosave?.pass(ms);
      this.#monitorView?.show(machine.draw(), this.#values, ms);
      this.#keyboard.wantsText = machine.program.wantsText;
      this.#devices?.show(machine);
      this.ui.narrate(machine.transcript);
      this.#showState(machine);
    });
  }

  picture(): ImageData {
    this.run(0);
    if (!this.#monitorView || !this.machine) throw new Error('The game is not in a page, so it has no picture');
    return this.#monitorView.picture(this.machine.draw());
  }

  announceMode(): void {
    if (!this.machine || !this.#monitorView) return;
    const { name, width, height } = displayMode(this.machine.mode);
    this.ui.announce(`${name}, ${width} × ${height}`);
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
    return handleHostKey(key, this, this.#values.monitor) || this.gameKeyDown(key);
  }

  gameKeyDown(key: Key): boolean {
    const taken = this.#guarded((machine) => machine.keyDown(key)) === true;
    if (taken) this.#drawSoon();
    return taken;
  }

  point(pointer: Pointer): boolean {
    const [x, y] = this.#monitorView?.pictureAt([pointer.x, pointer.y]) ?? [pointer.x, pointer.y];
    const used = this.#guarded((machine) => machine.pointer({ ...pointer, x, y })) === true;
    if (used) this.#drawSoon();
    return used;
  }

  dragsAt(x: number, y: number): boolean {
    const [across, down] = this.#monitorView?.pictureAt([x, y]) ?? [x, y];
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
      this.ui.announce(choice.monitor === 'auto' ? `Auto: ${name}` : name);
    }
    this.#drawSoon();
  }

  savePng(of: 'pixels' | 'monitor'): void {
    if (!this.#monitorView || !this.machine) return;
    const name = `${attributeOf(this.#host, 'game')}-${this.machine.mode}`;
    const saving =
      of === 'pixels'
        ? downloadPng(this.picture(), name)
        : downloadPng(this.#monitorView.photograph(), `${name}-${this.#values.monitor}`);
    saving.catch((error: unknown) => this.#report(`Could not save the picture: ${messageOf(error)}`));
  }

  toggleMonochrome(): void {
    if (this.machine) this.machine.monochrome = !this.machine.monochrome;
    this.#drawSoon();
  }

  togglePause(): void {
    if (!this.#held && !this.machine?.program.paused) return this.focusLost();
    this.held = false;
    this.ui.focus();
  }

  toggleFullScreen(): void {
    this.#fullScreen.toggle();
  }

  focusGame(): void {
    this.ui.focus();
  }

  #showState({ mode, monochrome, program }: Machine): void {
    const { volume, ...knobs } = this.#values;
    const picture = { mode, ...knobs, simplified: this.#monitorView?.simplified === true };
    this.ui.toolbar.show({ ...picture, monochrome, volume, paused: this.#held || program.paused });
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
    const isLeft = this.#loop.running && !this.#pageWatcher?.isVisible && this.#host.matches(':focus-within');
    if (document.hidden || isLeft) this.#keyboard.releaseAll();
    this.autosave?.save();
    this.refresh();
  }
}
