import { displayMode } from '../../display-modes/index.ts';
import { SHELL_IDS } from '../shells/registry.ts';
import { messageOf } from '../system/errors.ts';
import type { Game } from '../system/game.ts';
import type { Input, Pointer } from '../system/input.ts';
import { NO_CHANGES } from '../system/keymap.ts';
import type { Key } from '../system/keys.ts';
import type { Machine } from '../system/machine.ts';
import { attributeOf, modesOf, type AttributeName } from './attributes.ts';
import { AudioOutput } from './audio/audio-output.ts';
import type { Runner } from './runner/runner.ts';
import { ShadowUi } from './ui/shadow-ui.ts';
import { monitorFor } from './display/monitors.ts';
import type { Pair } from './display/geometry.ts';
import { MonitorView } from './display/monitor-view.ts';
import { windowOf } from './dom.ts';
import type { SheetPage, StandIn } from './feature.ts';
import { Features, type FeatureName } from './features.ts';
import { FrameLoop } from './frame-loop.ts';
import { GameClock } from './game-clock.ts';
import { InputDevices } from './input/devices.ts';
import { Keyboard, type KeyTarget } from './input/keyboard.ts';
import { handleEscape, handleHostKey } from './input/host-keys.ts';
import { watchPointer, type PointerTarget } from './input/pointer.ts';
import { loadControls } from './input/saved-controls.ts';
import type { InputHost } from './input/input-host.ts';
import { PlayerSettings, type Choice, type SettingValues } from './settings.ts';
import { PageWatcher } from './page-watcher.ts';

/** Presents a runner's machine in the page: its frames, picture, sound, keys and controls. */
export class FrontEnd implements KeyTarget, PointerTarget, InputHost {
  readonly ui: ShadowUi;
  readonly settings: PlayerSettings;
  sound: AudioOutput | undefined;
  readonly features = new Features(this);
  source: FrontEnd | undefined;
  readonly mirrors = new Set<FrontEnd>();
  monitorView: MonitorView | undefined;
  modes: readonly string[] = [];
  standIn?: StandIn;
  readonly #keyboard: Keyboard;
  /** Keeps the game's time, and draws all its screens. A mirror's own stays still. */
  #clock: GameClock | undefined;
  /** Runs until a frame has been shown, and then loads the shaders. */
  #warmUpLoop: FrameLoop | undefined;
  #devices: InputDevices | undefined;
  #pageWatcher: PageWatcher | undefined;
  #values: SettingValues;
  #lastPicture = '';
  #mouse: Pair | undefined;
  #shownMachine: Machine | undefined;
  #awaitedArt: Promise<void> | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly runner: Runner,
    readonly report: (message: string) => void,
    readonly send: (name: string, detail: object) => void,
  ) {
    this.settings = new PlayerSettings(element);
    this.#values = this.settings.values;
    this.ui = new ShadowUi(element);
    this.#keyboard = new Keyboard(element, this.ui.stage, this.ui.field, this);
    watchPointer(this.ui.stage, this.ui.pictureBox, this);
    this.ui.stage.addEventListener('click', () => {
      // A click ends a pause, unless the game uses the pointer and so decides for itself.
      if (!this.machine?.held && !this.machine?.status.usesPointer) runner.input({ type: 'resume' });
      this.#drawSoon();
    });
    this.ui.stage.addEventListener('focusin', () => this.#drawSoon());
    // The browser takes the Esc that leaves full screen, so the player may not be ready to play on.
    element.addEventListener('fullscreenchange', () =>
      element.matches(':fullscreen') ? void this.features.load('full screen') : this.#keyboard.releaseAll(),
    );
    // Touch counts as a gesture only when the finger lifts, and Safari waits for `touchend`.
    for (const type of ['keydown', 'pointerup', 'touchend']) {
      element.addEventListener(type, () => this.wakeSound(), { capture: true, passive: true });
    }
  }

  get machine(): Machine | undefined {
    return this.runner.machine;
  }

  get isScrolledAway(): boolean {
    return this.screens.every((screen) => screen.#pageWatcher?.isScrolledAway);
  }

  get prefersReducedMotion(): boolean {
    return this.#pageWatcher?.prefersReducedMotion === true;
  }

  get isVisible(): boolean {
    return this.#pageWatcher?.isVisible === true;
  }

  get owner(): FrontEnd {
    return this.source ?? this;
  }

  get screens(): FrontEnd[] {
    return [this.owner, ...this.owner.mirrors];
  }

  /** Takes the canvas, sound and observers that only an element in a page needs. `detach` gives them all back. */
  attach(): void {
    const window = windowOf(this.element);
    this.ui.restyle();
    this.#clock = new GameClock(window, this);
    // A loop's first frame takes no time, so the shaders are loaded in its second.
    this.#warmUpLoop = new FrameLoop(window, (ms) => {
      if (ms === 0) return;
      this.#warmUpLoop!.running = false;
      void this.#warmUp();
    });
    this.monitorView = new MonitorView(this.ui.pictureBox, () => this.#drawSoon(), this.report);
    this.sound = new AudioOutput(this.report);
    this.#devices = new InputDevices(this);
    this.ui.showHeld(this.runner.held);
    this.#pageWatcher = new PageWatcher(this.element, () => this.#pageChanged());
    this.refresh();
  }

  detach(): void {
    this.features.endAll();
    this.#pageWatcher?.destroy();
    this.#keyboard.releaseAll();
    this.#devices?.destroy();
    this.monitorView?.destroy();
    this.sound?.dispose();
    this.monitorView = this.sound = this.#devices = this.#pageWatcher = undefined;
    this.ui.clearMessages();
    this.refresh();
  }

  /** Presents the machine that the runner has just started. There is no `game` if it could not start. */
  showGame(game: Game | undefined): void {
    const machine = this.machine!;
    this.sound?.hush();
    this.#devices?.reset();
    if (!this.source) machine.keymap.changes = loadControls(this) ?? NO_CHANGES;
    this.ui.showGame(game);
    // Once the sound is on, a game that follows another must not wait for a key to get its samples.
    if (this.sound?.opening) this.wakeSound();
    this.refresh();
  }

  /** Stops time, keys and sound, or lets the game go on. */
  hold(held: boolean): void {
    const { owner } = this;
    owner.runner.held = held;
    if (held) this.hush();
    owner.ui.showHeld(held);
    owner.refresh();
  }

  hush(): void {
    this.owner.sound?.hush();
  }

  /** Follows the element's live attributes and the page around it, and draws. */
  refresh(): void {
    const { machine, isVisible, owner, screens } = this;
    const values = (this.#values = this.settings.values);
    this.modes = modesOf(this.element);
    this.ui.controls.hidden = !attributeOf(this.element, 'controls');
    if (this.#pageWatcher) this.followFeatures();
    if (this.sound) this.sound.volume = values.volume;
    if (this.monitorView) this.monitorView.barsShaders = attributeOf(owner.element, 'strict');
    if (machine) {
      machine.palette = values.palette;
      machine.reducedMotion = this.prefersReducedMotion;
    }
    const isSeen = owner.#pageWatcher && screens.some((screen) => screen.isVisible);
    if (this.#clock && this.source) this.#clock.isWanted = false;
    if (owner.#clock) owner.#clock.isWanted = Boolean(isSeen) && attributeOf(owner.element, 'clock') === 'auto';
    this.run(0);
    // The shaders wait until this frame has been shown, and until there is someone to see them.
    if (!this.#warmUpLoop) return;
    this.#warmUpLoop.running = false;
    this.#warmUpLoop.running = isVisible;
  }

  /** Loads what the attributes say that the first frame will need. */
  async preload(): Promise<void> {
    const mode = attributeOf(this.element, 'mode');
    await Promise.all([
      this.features.loaded(),
      mode && this.monitorView?.prepare(displayMode(mode), this.settings.values.monitor),
    ]);
  }

  /** Loads what a new machine's first frame, or its first key, will need. */
  async furnish(machine: Machine, game: Game): Promise<void> {
    if (machine.preferences.fullScreen) await this.features.load('full screen');
    for (const feature of this.features.running) await feature.prepare?.(machine, game);
  }

  /** Resolves when all is loaded and saved, and the picture, which may wait for its art, is on the right monitor. */
  async settle(): Promise<void> {
    await this.features.loaded();
    await this.runner.saved();
    await this.#warmUp();
  }

  run(ms: number): void {
    this.owner.runner.advance(ms);
    if (!this.#isAnimating) this.owner.#clock?.wake();
    // What concerns one mirror need not draw them all again, if a frame is on its way.
    for (const screen of this.source && this.#isAnimating && !ms ? [this] : this.screens) screen.redraw(ms);
  }

  redraw(ms = 0): void {
    this.runner.withMachine((machine) => {
      for (const feature of this.features.running) feature.update?.(machine, ms);
      this.#keyboard.wantsText = machine.status.wantsText;
      if (ms && this.#isAnimating && !this.isVisible && !this.element.matches(':focus-within')) return;
      this.#showPicture(machine, ms);
      this.#devices?.show(machine);
      this.ui.narrate(machine.transcript);
      this.#showState(machine);
    });
  }

  picture(): ImageData {
    this.run(0);
    // If that frame faulted, the machine is now one that shows the fault.
    if (!this.monitorView || !this.machine) throw new Error('The game is not in a page, so it has no picture');
    return this.monitorView.picture(this.machine.draw());
  }

  text(): string | undefined {
    return this.runner.withMachine((machine) => machine.text());
  }

  announceMode(): void {
    if (!this.machine || !this.monitorView) return;
    const { name, width, height } = displayMode(this.machine.mode);
    this.ui.announce(`${name}, ${width} × ${height}`);
  }

  keyDown(key: Key): boolean {
    const { ui } = this;
    // A prompt takes its text wherever it is, as any field does.
    if ((this.isScrolledAway && ui.field.hidden) || (key.name === 'Tab' && !ui.keepsTab)) return false;
    if (key.name === 'Escape') return handleEscape(key, this);
    const isTaken = handleHostKey(key, this, this.#values.monitor) || this.input({ type: 'key-down', key });
    // F6 and then Tab moves the focus on from any game, and does nothing to the game.
    if (isTaken || key.name === 'F6') ui.keepsTab = key.name !== 'F6';
    return isTaken || key.name === 'F6';
  }

  input(input: Input): boolean {
    const taken = this.runner.input(input);
    this.owner.#clock?.wake();
    // A release shows only when time has moved on.
    if (taken && input.type !== 'key-up' && input.type !== 'release') this.#drawSoon();
    return taken;
  }

  pictureAt(place: Pair): Pair {
    return this.monitorView?.pictureAt(place) ?? place;
  }

  point(pointer: Pointer): boolean {
    const [x, y] = this.pictureAt([pointer.x, pointer.y]);
    return this.input({ type: 'pointer', ...pointer, x, y });
  }

  hover(place: Pair | undefined): void {
    const inPicture = place && this.monitorView?.pictureAt(place);
    const wasShown = this.machine?.showsPointer;
    this.#mouse = inPicture?.every((share) => share >= 0 && share < 1) ? inPicture : undefined;
    if (this.machine) this.machine.pointer = this.#mouse;
    if (wasShown || this.machine?.showsPointer) this.#drawSoon();
  }

  dragsAt(x: number, y: number): boolean {
    return this.machine?.dragsAt(...this.pictureAt([x, y])) === true;
  }

  wakeSound(): void {
    const samples = this.runner.game?.loadSamples?.()?.catch(() => {});
    const { sound, element } = this.owner;
    sound?.gesture({ ...this.machine?.preferences, barsWorklet: attributeOf(element, 'strict') }, samples);
  }

  openSheet(page: SheetPage): void {
    this.#devices?.openSheet(page);
  }

  stepMode(step: 1 | -1): void {
    this.runner.withMachine((machine) => machine.stepMode(step, this.modes));
    this.choose({ mode: this.machine?.mode });
  }

  focusLost(next?: EventTarget | null): void {
    this.#devices?.release();
    if (this.screens.some((screen) => screen !== this && screen.element === next)) return;
    this.runner.input({ type: 'pause' });
    this.owner.runner.save();
    this.#drawSoon();
  }

  choose(choice: Choice): void {
    this.runner.withMachine((machine) => (machine.mode = choice.mode ?? machine.mode));
    this.settings.choose(choice, this.owner.element);
    if ('volume' in choice) this.source?.choose({ volume: choice.volume });
    this.refresh();
    if (this.machine && choice.monitor) {
      const { name } = monitorFor(choice.monitor, displayMode(this.machine.mode));
      this.ui.announce(choice.monitor === 'auto' ? `Auto: ${name}` : name);
    }
  }

  toggleFullScreen(): void {
    const { element } = this;
    const target = this.standIn?.screens ?? element;
    const isOn = element.matches(':fullscreen') || target.matches(':fullscreen');
    const change = isOn ? element.ownerDocument.exitFullscreen() : target.requestFullscreen();
    change.catch((error: unknown) => this.report(`Full screen is not available: ${messageOf(error)}`));
    element.focus({ preventScroll: true });
  }

  get #isAnimating(): boolean | undefined {
    return this.owner.#clock?.isRunning;
  }

  /** Fetches and ends the features that the attributes ask for. */
  followFeatures(): void {
    const has = (name: AttributeName): unknown => attributeOf(this.element, name);
    const want = (name: FeatureName, isWanted: unknown): void =>
      isWanted ? void this.features.load(name) : this.features.end(name);
    want('toolbar', has('controls'));
    want('mirror', has('mirror'));
    want('shell', SHELL_IDS.includes(attributeOf(this.element, 'game')));
    want('inspector', has('inspector'));
    want('music', this.settings.values.music && !has('mirror'));
    want('demo', (has('kiosk') || (has('demo') && !has('replay'))) && !has('mirror'));
    // Once it has come it stays, since it also offers the replay of each game that ends.
    if (!has('mirror') && (has('replay') || windowOf(this.element).location.hash.startsWith('#replay=')))
      void this.features.load('replays');
  }

  #warmUp(): Promise<void> | undefined {
    return this.monitorView?.warmUp(Boolean(this.source));
  }

  #showState(machine: Machine): void {
    const { volume: _volume, music: _music, musicvolume: _musicVolume, ...knobs } = this.#values;
    const picture = { mode: machine.mode, ...knobs, simplified: this.monitorView?.simplified === true };
    for (const feature of this.features.running) feature.shown?.(machine, picture);
    if (this.#lastPicture === JSON.stringify(picture)) return;
    this.#lastPicture = JSON.stringify(picture);
    this.send('picture', picture);
  }

  #showPicture(machine: Machine, ms: number): void {
    const art = machine.pendingArt;
    if (art !== this.#awaitedArt) void (this.#awaitedArt = art)?.then(() => this.run(0));
    machine.pointer = this.#mouse;
    this.ui.stage.style.cursor = machine.showsPointer ? 'none' : '';
    // A fade needs frames to follow it.
    const video = machine.draw(this.#isAnimating ? ms : undefined);
    this.#clock?.saw(video.revision);
    // A game's first picture waits for its art. After a change of mode, play cannot wait.
    if (art && machine !== this.#shownMachine) return;
    this.#shownMachine = machine;
    this.monitorView?.show(video, this.#values, ms);
    for (const feature of this.features.running) feature.drawn?.(video, ms);
  }

  /** Draws now if the clock is stopped. A prompt's text field is shown now in any case, as it needs this gesture. */
  #drawSoon(): void {
    if (!this.#isAnimating) this.run(0);
    else this.#keyboard.wantsText = this.machine?.status.wantsText === true;
  }

  #pageChanged(): void {
    // Someone who scrolls away in mid-play comes back to a pause.
    const isLeft = this.#isAnimating && this.isScrolledAway;
    const played = this.screens.find(({ element }) => isLeft && element.matches(':focus-within'));
    if (this.element.ownerDocument.hidden || played) (played ?? this).#keyboard.releaseAll();
    this.runner.save();
    this.refresh();
  }
}
