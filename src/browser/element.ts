import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { memoryStore, type Disk, type GameDisk } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import type { MachineEvent } from '../system/machine.ts';
import {
  ATTRIBUTE_NAMES,
  attributeOf,
  LAUNCH_ATTRIBUTES,
  readAttribute,
  writeAttribute,
  type AttributeName,
} from './attributes.ts';
import { Autosave } from './runner/autosave.ts';
import { boot, type Booted } from './runner/launch.ts';
import { copyText } from './clipboard.ts';
import { acceptDrops, type DroppedFile } from './files/drops.ts';
import { describeImport } from './files/import-result.ts';
import { stoppable } from './files/stoppable.ts';
import { safeArgs } from './runner/guard.ts';
import { FrontEnd } from './front-end.ts';
import type { OverscanAttributes } from './public-types.ts';
import { SETTING_NAMES, type Choice, type SettingName } from './settings.ts';

/** A start that has been asked for. It waits until the element is in a page, and its attributes are all set. */
class Launch {
  finish!: (booted: Booted) => void;
  finished = false;
  readonly booted = new Promise<Booted>((resolve) => (this.finish = resolve));
  readonly ready = this.booted.then(({ failure }) => (failure ? Promise.reject(failure) : undefined));

  constructor() {
    // A failure is shown and sent as an event too, so a page need not watch this promise.
    this.ready.catch(() => {});
  }
}

const isSetting = (name: string): name is SettingName => SETTING_NAMES.some((setting) => setting === name);

// So that a server-rendered page can import the package.
const ElementBase = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & OverscanAttributes;

/** `<overscan-game>`: one game on its machine. */
export class OverscanGame extends ElementBase {
  static readonly observedAttributes: readonly string[] = ATTRIBUTE_NAMES;

  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: OverscanGame) {
          const { machine, settings } = this.#player;
          if (isSetting(name)) return settings.values[name];
          // While a new program is starting, what it has been asked for is truer than the old one's state.
          const isLive =
            (name === 'mode' || name === 'monochrome') && (this.#launch.finished || !this.hasAttribute(name));
          return machine && isLive ? machine[name] : attributeOf(this, name);
        },
        set(this: OverscanGame, value: string | number | boolean | undefined) {
          writeAttribute(this, name, value);
          // /M and the toolbar turn this on without the attribute, so there may be none to remove.
          if (name === 'monochrome') this.#apply(name);
        },
      });
    }
  }

  /** The game's files. A running game sees a change at once. */
  readonly disk: Disk = {
    list: async () => (await this.#launch.booted).disk.list(),
    read: async (path) => (await this.#launch.booted).disk.read(path),
    write: (path, bytes) => this.#changeDisk((disk) => disk.write(path, bytes)),
    remove: (path) => this.#changeDisk((disk) => disk.remove(path)),
  };

  readonly #player = new FrontEnd(
    this,
    (message) => this.#hear({ type: 'error', message }),
    (state) => this.#send('picture', state),
  );
  readonly #memory = memoryStore();
  #launch = new Launch();
  /** The start that is being carried out, or was last. What earlier ones still say is ignored. */
  #attempt: object | undefined;
  #lastGame: Booted['game'];

  constructor() {
    super();
    const { ui } = this.#player;
    const failed = (error: unknown): void => this.#hear({ type: 'error', message: messageOf(error) });
    acceptDrops(
      this,
      (isOver) => ui.stage.classList.toggle('dropping', isOver),
      (dropped) => void dropped.then((files) => this.addFiles(files)).catch(failed),
    );
  }

  /** Resolves after the first frame, or rejects with a readable error. Starting afresh renews it. */
  get ready(): Promise<void> {
    return this.#launch.ready;
  }

  /** Runs that much time and draws. Resolves when drawn, on the monitor that was asked for, and saved. */
  async advance(ms: number): Promise<void> {
    if (!(Number.isFinite(ms) && ms >= 0)) throw new RangeError(`advance() takes milliseconds, 0 or more, not ${ms}`);
    const { machine } = await this.#launch.booted;
    this.#player.run(ms);
    await Promise.all([machine.saved(), this.#player.warmUp()]);
    this.#player.run(0);
  }

  /** Changes settings on the player's behalf, so that they are remembered. For a page that has controls of its own. */
  choose(choice: Choice): void {
    const checked = Object.entries(choice).map(([name, value]) => {
      if (name !== 'mode' && !isSetting(name)) throw new RangeError(`choose() cannot set ${name}`);
      return [name, readAttribute(name, String(value))];
    });
    this.#player.choose(Object.fromEntries(checked) as Choice);
  }

  /** Adds files as a drop does: each where its kind belongs, zips unpacked and solutions merged. Says what it did. */
  async addFiles(files: Iterable<File | DroppedFile>): Promise<string> {
    const dropped = Array.from(files, (file) => ('folders' in file ? file : { file, folders: [] }));
    const { addFiles } = await import('./files/add-files.ts');
    const tell = (notice: string): void => this.#player.ui.inform(notice);
    const results = await this.#changeDisk((disk) =>
      stoppable(this, tell, (yieldToHost) => addFiles(disk, dropped, this.game, yieldToHost)),
    );
    const { report, refusals } = describeImport(results);
    if (refusals) this.#hear({ type: 'error', message: refusals });
    else this.#player.ui.inform(report);
    this.#send('files', { report });
    return report;
  }

  /** The mode's own pixels after scan-out, without border or monitor. */
  async screenshot(): Promise<ImageData> {
    await this.#launch.booted;
    return this.#player.picture();
  }

  /** The words on the screen. */
  text(): string {
    return this.#player.machine?.text() ?? '';
  }

  /** Opens the sheet from which every command can be run or, with `toChange`, given another key. */
  showCommands(toChange = false): void {
    this.#player.showCommands(toChange);
  }

  /** Holds the game: time stops and keys are left to the page, until `resume()`. */
  pause(): void {
    this.#player.held = true;
  }

  /** Releases the game, from the player's own pause too. */
  resume(): void {
    this.#player.held = false;
  }

  override focus(options: FocusOptions = {}): void {
    this.#player.ui.focus(options);
  }

  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  connectedCallback(): void {
    for (const name of ATTRIBUTE_NAMES) this.#adoptEarlyProperty(name);
    this.#player.attach();
    this.#startSoon();
  }

  disconnectedCallback(): void {
    this.#player.detach();
  }

  attributeChangedCallback(name: AttributeName, old: string | null, value: string | null): void {
    if (!LAUNCH_ATTRIBUTES.includes(name)) return this.#apply(name);
    if (old === value) return;
    if (this.#launch.finished) this.#launch = new Launch();
    this.#attempt = undefined;
    this.#startSoon();
  }

  /** A property set before the element was defined hides the real one. */
  #adoptEarlyProperty(name: AttributeName): void {
    if (!Object.hasOwn(this, name)) return;
    const value = this[name];
    Reflect.deleteProperty(this, name);
    writeAttribute(this, name, value);
  }

  #startSoon(): void {
    queueMicrotask(() => {
      if (this.isConnected && !this.#attempt) void this.#start();
    });
  }

  async #start(): Promise<void> {
    const attempt = (this.#attempt = {});
    const player = this.#player;
    const previous = player.machine;
    player.ui.clearMessages();
    player.autosave?.save();
    await previous?.saved();
    const booted = await boot(this, this.#memory, (event) => {
      const isFirstMode = event.type === 'mode' && !this.#launch.finished;
      if (this.#attempt === attempt && !isFirstMode) this.#hear(event);
    });
    if (this.#attempt !== attempt) return;

    const { machine, failure } = booted;
    player.settings.recall();
    machine.mode = attributeOf(this, 'mode') ?? this.#rememberedMode(booted) ?? machine.mode;
    if (this.hasAttribute('monochrome')) machine.monochrome = attributeOf(this, 'monochrome');
    machine.tooltypes = attributeOf(this, 'tooltypes');
    this.#keepGame(booted);
    // Starting the same game again is how to get a fresh one.
    if (booted.game !== this.#lastGame) player.autosave?.restore();
    this.#lastGame = booted.game;
    player.load(booted);
    this.#launch.finished = true;
    this.#launch.finish(booted);
    for (const name of ATTRIBUTE_NAMES) if (!LAUNCH_ATTRIBUTES.includes(name)) this.#isValid(name);
    if (previous && previous.mode !== machine.mode) this.#send('mode', { mode: machine.mode });
    // The screen already shows it.
    if (failure) this.#send('error', { message: failure.message });
  }

  #keepGame({ machine, game }: Pick<Booted, 'machine' | 'game'>): void {
    const { storage, files, autosave } = this;
    const report = (message: string): void => this.#hear({ type: 'error', message });
    const isKept = game && autosave && storage !== 'none';
    this.#player.autosave = isKept
      ? new Autosave(machine.program, { storage, game: game.id, args: safeArgs(game, this.args), files }, report)
      : undefined;
  }

  /** The player's last choice, unless the page or the command line asks for something. */
  #rememberedMode({ machine, game }: Booted): string | undefined {
    if (!game || attributeOf(this, 'adapter') || machine.program.insistsOnMode) return undefined;
    return DISPLAY_MODES.find(({ id }) => id === this.#player.settings.mode)?.id;
  }

  #apply(name: AttributeName): void {
    const { machine } = this.#player;
    if (machine && this.#launch.finished && this.#isValid(name)) {
      if (name === 'mode') machine.mode = attributeOf(this, name) ?? machine.program.firstMode;
      if (name === 'tooltypes') {
        machine.tooltypes = attributeOf(this, name);
        // Fonts and sounds come from the disk, a little later.
        void this.advance(0);
      }
      if (name === 'monochrome') machine.monochrome = attributeOf(this, name);
      if (name === 'autosave') this.#keepGame({ machine, game: this.#lastGame });
    }
    this.#player.refresh();
  }

  /** Reports an attribute that is not. */
  #isValid(name: AttributeName): boolean {
    try {
      readAttribute(name, this.getAttribute(name));
      return true;
    } catch (error) {
      this.#hear({ type: 'error', message: messageOf(error) });
      return false;
    }
  }

  async #changeDisk<Result>(change: (disk: GameDisk) => Promise<Result>): Promise<Result> {
    const { disk, machine } = await this.#launch.booted;
    const result = await change(disk);
    machine.program.diskChanged();
    await this.advance(0);
    return result;
  }

  #hear(event: MachineEvent): void {
    if (event.type === 'sound') return this.#player.sound?.play(event.cue);
    if (event.type === 'copy') {
      const failed = (error: unknown): void =>
        this.#hear({ type: 'error', message: `Could not copy: ${messageOf(error)}` });
      return void copyText(event.text).catch(failed);
    }
    if (event.type === 'unsaved') return this.#player.ui.offerDownload(event);
    if (event.type === 'error') this.#player.ui.warn(event.message);
    if (event.type === 'mode') this.#player.announceMode();
    const { type, ...detail } = event;
    this.#send(type, detail);
  }

  #send(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(`overscan-${type}`, { detail, bubbles: true, composed: true }));
  }
}
