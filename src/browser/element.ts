import { SHELL_IDS } from '../shells/registry.ts';
import type { Disk, FileStore } from '../system/disk.ts';
import { messageOf } from '../system/errors.ts';
import { FROM_PAGE, type Input } from '../system/input.ts';
import type { GameState, MachineEvent } from '../system/machine.ts';
import {
  ATTRIBUTE_NAMES,
  attributeOf,
  LAUNCH_ATTRIBUTES,
  modesOf,
  problemWith,
  readAttribute,
  writeAttribute,
  type AttributeName,
} from './attributes.ts';
import { copyText } from './clipboard.ts';
import { hardwareOf, type Hardware } from './facts.ts';
import { FEATURE_HOST, type FeatureHost } from './feature.ts';
import type { DroppedFile } from './files/dropped-files.ts';
import { acceptDrops } from './files/drops.ts';
import type * as FileActions from './files/file-actions.ts';
import { FrontEnd } from './front-end.ts';
import type { AddFilesOptions, OverscanAttributes } from './public-types.ts';
import { register, waitsForGame } from './register-game.ts';
import type { Launcher, LaunchResult, RunConfig } from './runner/launch.ts';
import { Runner } from './runner/runner.ts';
import { SETTING_NAMES, type Choice, type SettingName } from './settings.ts';

/** The key under which the `overscan` command's page gives its element the real disk. It is internal. */
export const FILE_STORE = Symbol();

const fileActions = (): Promise<typeof FileActions> => import('./files/file-actions.ts');

const isSetting = (name: string): name is SettingName => SETTING_NAMES.some((setting) => setting === name);

// A server has no HTMLElement, and a server-rendered page must still be able to import the package.
const ElementBase = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & OverscanAttributes;

/** `<overscan-game>`: one game on its machine. It maps its attributes, members and events to a `Runner`. */
export class OverscanGame extends ElementBase {
  static readonly observedAttributes: readonly string[] = ATTRIBUTE_NAMES;

  /** Adds a game of the page's own. This is how a classic script, which has no exports, reaches `registerGame`. */
  static readonly registerGame = register;

  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: OverscanGame) {
          const { machine, settings } = this.#frontEnd;
          if (isSetting(name)) return settings.values[name];
          if (name === 'game' && this.mirror) return this.#runner.game?.id;
          // While a new program is starting, what it has been asked for is truer than the old one's state.
          const isLive =
            (name === 'mode' || name === 'monochrome') && (this.#runner.isStarted || !this.hasAttribute(name));
          return machine && isLive ? machine[name] : attributeOf(this, name);
        },
        set(this: OverscanGame, value: string | number | boolean | undefined) {
          writeAttribute(this, name, value);
          // A command line or the toolbar turns monochrome on without the attribute, so there may be none to remove.
          if (name === 'monochrome') this.#apply(name);
        },
      });
    }
  }

  /** The game's files. A running game sees a change at once. */
  readonly disk: Disk = {
    list: () => this.#runner.disk.list(),
    read: (path) => this.#runner.disk.read(path),
    write: (path, bytes) => this.#runner.disk.write(path, bytes).then(() => this.advance(0)),
    remove: (path) => this.#runner.disk.remove(path).then(() => this.advance(0)),
  };

  /** Makes the link that the player copies to share a replay. Without it, that is the page's own address. */
  replayLink?: (replay: string) => string;

  /** Holds the disk's files in place of the browser's storage, from the next start on. */
  [FILE_STORE]?: FileStore;

  readonly #runner: Runner = new Runner({
    hear: (event) => this.#hear(event),
    preload: () => this.#frontEnd.preload(),
    furnish: (machine, game) => this.#frontEnd.furnish(machine, game),
    prepare: (result) => this.#prepare(result),
    started: (result, previousMode) => this.#started(result, previousMode),
  });
  readonly #frontEnd = new FrontEnd(
    this,
    this.#runner,
    (message) => this.#hear({ type: 'error', message }),
    (name, detail) => this.#send(name, detail),
  );
  /** Aborts the run that the present attributes asked for. There is none while a start is waiting. */
  #running: AbortController | undefined;

  constructor() {
    super();
    const { ui } = this.#frontEnd;
    const failed = (error: unknown): void => this.#hear({ type: 'error', message: messageOf(error) });
    const isKiosk = (): boolean => Boolean(attributeOf(this.#frontEnd.owner.element, 'kiosk'));
    acceptDrops(
      this,
      (isOver) => ui.stage.classList.toggle('dropping', isOver && !isKiosk()),
      (dropped) => void dropped.then((files) => (isKiosk() ? '' : this.addFiles(files, { ask: true }))).catch(failed),
    );
  }

  get [FEATURE_HOST](): FeatureHost {
    return this.#frontEnd;
  }

  /** Resolves after the first frame, or rejects with a readable error. Starting afresh renews it. */
  get ready(): Promise<void> {
    return this.#runner.ready;
  }

  /** Starts the program afresh, with the same attributes, and renews `ready`. */
  restart(): void {
    const { ui, runner, source } = this.#frontEnd;
    ui.clearMessages();
    source?.runner.restart();
    runner.restart();
  }

  /** Runs that much time and draws. Resolves when drawn, on the monitor that was asked for, and saved. */
  async advance(ms: number): Promise<void> {
    if (!(Number.isFinite(ms) && ms >= 0)) throw new RangeError(`advance() takes milliseconds, 0 or more, not ${ms}`);
    const frontEnd = this.#frontEnd;
    await this.#screensStarted();
    frontEnd.run(ms);
    await Promise.all(frontEnd.screens.map((screen) => screen.settle()));
    // A kiosk may have started afresh meanwhile.
    if (this.isConnected) await this.#screensStarted();
    frontEnd.run(0);
  }

  /** Gives the game a command, by the name that `overscan-bindings` lists. It lasts until the game has seen it. */
  press(command: string): void {
    this.hold(command);
    this.release(command);
  }

  /** Gives the game a command, and keeps it down as a key would be until `release`. */
  hold(command: string): void {
    this.#command(command, { type: 'press', command, source: FROM_PAGE + command });
  }

  release(command: string): void {
    this.#command(command, { type: 'release', source: FROM_PAGE + command });
  }

  /** What is being played, as JSON that does not depend on the mode. */
  state(): GameState {
    return this.#runner.withMachine((machine) => machine.summary) ?? { showing: 'game', paused: false };
  }

  /** A copy of the mode, video memory and registers. */
  hardware(): Hardware {
    const video = this.#runner.withMachine((machine) => machine.draw()) ?? this.#runner.machine?.draw();
    if (!video) throw new Error('The game has not started, so wait for ready');
    return hardwareOf(video);
  }

  /** Changes settings on the player's behalf, so that they are remembered. For pages with their own controls. */
  choose(choice: Choice): void {
    const given = Object.entries(choice).filter(([, value]) => value !== undefined);
    const checked = given.map(([name, value]) => {
      if (name !== 'mode' && !isSetting(name)) throw new RangeError(`choose() cannot set ${name}`);
      const read = readAttribute(name, String(value));
      if (name === 'mode' && read && !modesOf(this).includes(String(read)))
        throw new RangeError(`${read} is not in modes`);
      return [name, read];
    });
    this.#frontEnd.choose(Object.fromEntries(checked) as Choice);
  }

  /** Adds files, each where its kind belongs and with zips unpacked. Resolves to a report in words. */
  async addFiles(files: Iterable<File | DroppedFile>, options: AddFilesOptions = {}): Promise<string> {
    // A file picker's list is emptied when the picker is reset.
    const all = Array.from(files);
    return (await fileActions()).add(this.#frontEnd, all, options);
  }

  /** Undoes the latest merge, or the latest into the file at `path`. Resolves to a report in words. */
  async undoMerge(path?: string): Promise<string> {
    return (await fileActions()).undo(this.#frontEnd, path);
  }

  /** Brings back the old copy at `path`, a `.bak` file, and loses nothing. Resolves to a report in words. */
  async bringBack(path: string): Promise<string> {
    return (await fileActions()).revive(this.#frontEnd, path);
  }

  /** The mode's own pixels after scan-out, without border or monitor. */
  async screenshot(): Promise<ImageData> {
    await this.#runner.started();
    await this.#runner.machine?.pendingArt;
    return this.#frontEnd.picture();
  }

  /** The words on the screen. */
  text(): string {
    // If drawing faults, the words are those of the machine that then shows the fault.
    return this.#runner.withMachine((machine) => machine.text()) ?? this.#runner.machine?.text() ?? '';
  }

  /** Opens the sheet from which every command can be run or, with `toChange`, given another key. */
  showCommands(toChange = false): void {
    this.#frontEnd.openSheet(toChange ? 'keys' : 'commands');
  }

  /** Holds the game: time stops and keys are left to the page, until `resume()`. */
  pause(): void {
    this.#frontEnd.hold(true);
  }

  /** Releases the game, from the player's own pause too. */
  resume(): void {
    this.#frontEnd.hold(false);
  }

  override focus(options: FocusOptions = {}): void {
    this.#frontEnd.ui.focus(options);
  }

  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  connectedCallback(): void {
    for (const name of ATTRIBUTE_NAMES) this.#adoptEarlyProperty(name);
    this.#runner.isAttached = true;
    // A mirror that has been out of the page must find its game again.
    if (this.mirror) this.#runner.restart();
    this.#frontEnd.attach();
    this.#startSoon();
  }

  disconnectedCallback(): void {
    this.#frontEnd.detach();
    this.#runner.isAttached = false;
  }

  attributeChangedCallback(name: AttributeName, old: string | null, value: string | null): void {
    if (!LAUNCH_ATTRIBUTES.includes(name)) return this.#apply(name);
    if (old === value) return;
    this.#running?.abort();
    this.#running = undefined;
    this.#startSoon();
  }

  /** A mirror knows its game only once it has started, and each start of the game has its mirrors start afresh. */
  async #screensStarted(): Promise<void> {
    await this.#runner.started();
    for (const { runner } of this.#frontEnd.screens) await runner.started();
  }

  /** A command that comes before the game has started waits for it, and one for a game that has stopped is dropped. */
  #command(command: string, input: Input): void {
    const [frontEnd, runner] = [this.#frontEnd, this.#runner];
    if (!runner.isStarted) {
      const given = runner.started().then(() => this.#command(command, input));
      return void given.catch((error: unknown) => frontEnd.report(messageOf(error)));
    }
    const commands = runner.game?.bindings.map((binding) => binding.command) ?? [command];
    if (!commands.includes(command)) throw new RangeError(`${command} is not a command: use ${commands.join(', ')}`);
    // A click on the page's own button may start the sound.
    if (navigator.userActivation?.isActive) frontEnd.wakeSound();
    frontEnd.input(input);
  }

  /** A property set before the element was defined hides the real one. */
  #adoptEarlyProperty(name: AttributeName): void {
    if (!Object.hasOwn(this, name)) return;
    const value = this[name];
    Reflect.deleteProperty(this, name);
    writeAttribute(this, name, value);
  }

  /** A start waits until the element is in a page, and until the script that is setting its attributes has finished. */
  #startSoon(): void {
    queueMicrotask(() => {
      const startAfresh = (): void => this.attributeChangedCallback('game', null, '');
      if (!this.isConnected || this.#running || waitsForGame(this, startAfresh)) return;
      this.#running = new AbortController();
      this.#frontEnd.ui.clearMessages();
      this.#frontEnd.followFeatures();
      this.#runner.start(this.#config(), this.#running.signal);
    });
  }

  #config(): RunConfig {
    const { game, args, adapter, files, storage, seed, guarded, replay } = this;
    const problem = LAUNCH_ATTRIBUTES.map((name) => problemWith(this, name)).find(Boolean);
    const mirror = Boolean(this.mirror);
    const launcher: Launcher = async (...given) =>
      (this.isConnected ? await this.#frontEnd.features.load(mirror ? 'mirror' : 'shell') : undefined)?.launch!(
        ...given,
      ) ?? Promise.reject('Its code has not loaded');
    if (mirror) return { game, args, files, storage: 'none', guarded, problem, mirror, launcher };
    const own = { game, args, adapter, files, storage, seed, guarded, replay, problem };
    return {
      ...own,
      kiosk: Boolean(this.kiosk),
      store: this[FILE_STORE],
      launcher: SHELL_IDS.includes(game) ? launcher : undefined,
    };
  }

  #prepare({ machine, game, config }: LaunchResult): void {
    const { settings } = this.#frontEnd;
    settings.recall(config.game);
    // The player's last choice of mode counts unless the page or the command line asks for something.
    const isFree = game && !config.adapter && !config.mirror && !config.kiosk && !machine.preferences.insistsOnMode;
    machine.mode = this.#modeAmong(isFree && settings.mode, machine.mode);
    if (this.hasAttribute('monochrome')) machine.monochrome = attributeOf(this, 'monochrome');
  }

  /** The mode that the page asks for, or else the first of these that it allows, or else the first that it lists. */
  #modeAmong(...wanted: unknown[]): string {
    const allowed = modesOf(this);
    return attributeOf(this, 'mode') ?? (wanted.find((id) => allowed.includes(id as string)) as string) ?? allowed[0];
  }

  #started({ game, failure }: Pick<LaunchResult, 'game' | 'failure'>, previousMode: string | undefined): void {
    this.#frontEnd.showGame(game);
    for (const name of ATTRIBUTE_NAMES) if (!LAUNCH_ATTRIBUTES.includes(name)) this.#validate(name);
    const mode = this.#runner.machine?.mode;
    if (previousMode && previousMode !== mode) this.#send('mode', { mode });
    if (!failure) return;
    // The screen already shows the failure, where a notice would cover it.
    this.#frontEnd.ui.clearMessages();
    this.#send('error', { message: failure.message });
  }

  /** Follows an attribute that applies live. */
  #apply(name: AttributeName): void {
    const runner = this.#runner;
    if (name === 'autosave') runner.autosaves = attributeOf(this, name);
    if (name === 'tooltypes') runner.tooltypes = attributeOf(this, name);
    if (runner.isStarted && this.#validate(name)) {
      runner.withMachine((machine) => {
        if (name === 'mode') machine.mode = this.#modeAmong(machine.preferences.mode);
        if (name === 'modes') machine.mode = this.#modeAmong(machine.mode);
        if (name === 'monochrome') machine.monochrome = attributeOf(this, name);
      });
      // The fonts and sounds that tooltypes name come from the disk, a little later.
      if (name === 'tooltypes') void this.advance(0);
    }
    this.#frontEnd.refresh();
  }

  /** Returns whether an attribute's value is valid, and reports it if not. */
  #validate(name: AttributeName): boolean {
    const message = problemWith(this, name);
    if (message) this.#hear({ type: 'error', message });
    return !message;
  }

  #hear(event: MachineEvent): void {
    const { features } = this.#frontEnd;
    for (const feature of features.running) feature.hear?.(event);
    if (event.type === 'end' && event.replay && !this.kiosk && this.isConnected) void features.load('replays');
    if (event.type === 'sound') return this.#frontEnd.sound?.play(event.sound, event.mode);
    if (event.type === 'copy') {
      const failed = (error: unknown): void => {
        this.#frontEnd.input({ type: 'uncopied' });
        this.#hear({ type: 'error', message: `Could not copy: ${messageOf(error)}` });
      };
      return void copyText(event.text).catch(failed);
    }
    if (event.type === 'unsaved') return this.kiosk ? undefined : this.#frontEnd.ui.offerDownload(event);
    if (event.type === 'error') this.#frontEnd.ui.warn(event.message);
    if (event.type === 'mode') this.#frontEnd.announceMode();
    const { type, ...detail } = event;
    this.#send(type, detail);
  }

  #send(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(`overscan-${type}`, { detail, bubbles: true, composed: true }));
  }
}
