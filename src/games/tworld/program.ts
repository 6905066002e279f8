import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import { AutoRepeat } from '../../system/auto-repeat.ts';
import type { Pointer, Program, System } from '../../system/game.ts';
import { commandFor, namedKey, type Key } from '../../system/keys.ts';
import type { Pad } from '../../system/pad.ts';
import { randomBelow, seededRandom, type Random } from '../../system/random.ts';
import type { Surface } from '../../system/surface/index.ts';
import type { CommandLine } from './command-line.ts';
import { helpTopics } from './help.ts';
import { IdleHistogram } from './idle-histogram.ts';
import { BINDINGS, padFor, type Command } from './keys.ts';
import type { Entry, Library } from './library/library.ts';
import { saveSetting, type Settings } from './library/settings.ts';
import { FULL_VOLUME, Loudspeaker } from './loudspeaker.ts';
import { readSavedAttempt, restoreAttempt, type SavedAttempt } from './play/saved-attempt.ts';
import { loadResources, type Resources, type Theme } from './resources/resources.ts';
import type { SoundName } from './rules/sounds.ts';
import { CatchingUpScene } from './scenes/catching-up.ts';
import { FarewellScene } from './scenes/farewell.ts';
import { MenuScene } from './scenes/menu.ts';
import { ReadingScene } from './scenes/reading.ts';
import type { Scene, Stage } from './scenes/scene.ts';
import { SetListScene } from './scenes/set-list.ts';
import { Tour } from './scenes/tour.ts';
import { Canvas, type Hotspot } from './screens/canvas.ts';
import { coloursOf } from './screens/look.ts';
import { drawStatus } from './screens/status.ts';
import { EFFECTS } from './tunes.ts';

const REPEAT = { delayMs: 500, intervalMs: 75 };
const REPEATING = /^(north|west|south|east|next|previous|tenOn|tenBack|tickOn|tickBack|rewind|softer|louder)$/;
const MESSAGE_MS = 2000;
const NOISE = { brightMs: 150, lastsMs: 500 };
const VOLUME_STEP = 2;
/** A click on an offer presses this, for as long as the button is down. */
const NO_KEY = namedKey('');

/** Tile World from its start to its end: a stack of scenes, and what all of them share. */
export class TileWorldProgram implements Program, Stage {
  /** Its scenes count their own ticks, since those differ by ruleset and speed. */
  readonly tickMs = 1;
  readonly startsMonochrome = false;
  readonly firstMode: string;
  readonly insistsOnMode: boolean;
  readonly wantsFullScreen: boolean;
  readonly audioBufferDoublings: number;
  readonly speaker: Loudspeaker;
  readonly #seeds: Random;
  readonly #repeat = new AutoRepeat<Key>(REPEAT.delayMs, REPEAT.intervalMs);
  readonly #idle: IdleHistogram | undefined;
  #scenes: Scene[] = [];
  #help: Scene | undefined;
  #tour: Tour | undefined;
  #setName: string | undefined;
  #unsavedWin: SavedAttempt | undefined;
  #nowMs = 0;
  #message = { text: '', atMs: -Infinity };
  #noise = { text: '', atMs: -Infinity };
  #canvas: Canvas | undefined;
  /** What the button went down on, or null for nothing, until it comes up. */
  #pressed: Hotspot | null | undefined;
  #reading: Promise<void> = Promise.resolve();

  constructor(
    readonly system: System,
    readonly line: CommandLine,
    readonly library: Library,
    public resources: Resources,
    settings: Settings,
  ) {
    const { adapter } = system;
    const needsColours = Object.values(resources.themes).some(({ tiles, colours }) => tiles ?? colours);
    this.insistsOnMode = needsColours && adapter === 'vga';
    this.firstMode = this.insistsOnMode ? 'vga-256' : adapter === 'cga' ? 'cga-color' : adapter;
    this.wantsFullScreen = line.fullScreen;
    this.audioBufferDoublings = line.audioBufferDoublings;
    this.speaker = new Loudspeaker(system, line.quiet, line.volume ?? settings.volume ?? FULL_VOLUME);
    this.#seeds = seededRandom(system.seed);
    this.#idle = line.histogram ? new IdleHistogram(() => system.now()) : undefined;
    this.#setName = settings.setName;
    this.show(new SetListScene(this, this.#setName));
  }

  get paused(): boolean {
    return this.#scene.paused ?? false;
  }

  get wantsText(): boolean {
    return this.#scene.wantsText ?? false;
  }

  get pad(): Pad {
    return padFor(Object.fromEntries(this.#scene.offers.map(([command, label]) => [command, label])));
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return coloursOf(this.#theme, mode);
  }

  tick(): void {
    this.#idle?.wake();
    this.#nowMs++;
    const held = this.#repeat.tick();
    if (held) this.#obey(commandFor(BINDINGS, held), held);
    this.#scene.tick?.();
  }

  keyDown(key: Key): boolean {
    const command = commandFor(BINDINGS, key);
    // Keys repeat on the game's own clock.
    if (key.repeat) return command !== undefined || this.wantsText;
    // A Mac sends no key-up while Command is down.
    const repeats = !key.ctrl && (this.wantsText ? key.name === 'Backspace' : REPEATING.test(command ?? ''));
    if (repeats) this.#repeat.press(key.name, { ...key, repeat: true });
    // In a set, a key of ours that does nothing just now must not scroll the page, reload it or move the focus.
    return (
      this.#obey(command, key) || (this.#tour !== undefined && command !== undefined && !key.name.startsWith('Wheel'))
    );
  }

  keyUp(key: Key): void {
    this.#repeat.release(key.name);
    for (const scene of this.#scenes) scene.keyUp?.(key);
  }

  pointer({ x, y, left }: Pointer): void {
    const isNew = this.#pressed === undefined;
    if (!left && !isNew) this.keyUp(NO_KEY);
    if (!left) this.#pressed = undefined;
    else if (isNew) this.#pressed = this.#canvas?.hotspotUnder(x, y) ?? null;
    if (!this.#pressed || !(isNew || this.#pressed.drags)) return;
    const { area, touch } = this.#pressed;
    touch((x - area.x) / area.width, (y - area.y) / area.height);
  }

  dragsAt(x: number, y: number): boolean {
    return this.#canvas?.hotspotUnder(x, y)?.drags === true;
  }

  pause(): void {
    this.#repeat.releaseAll();
    this.#scene.pause?.();
  }

  resume(): void {
    this.speaker.stopLoops();
    this.#scene.resume?.();
  }

  diskChanged(): void {
    this.#readDisk(async () => {
      await this.library.load();
      this.resources = await loadResources(this.system, this.library.folders);
    });
  }

  draw(surface: Surface): void {
    // Another mode may have another sound chip, on which the loops must start again.
    if (surface !== this.#canvas?.surface) this.speaker.stopLoops();
    const canvas = (this.#canvas = new Canvas(surface, this.#theme));
    for (const scene of this.#scenes.slice(this.#scenes.findLastIndex(({ isOverlay }) => !isOverlay))) {
      canvas.forgetHotspots();
      canvas.isCovered = scene !== this.#scene;
      scene.draw(canvas);
    }
    const { offers } = this.#scene;
    const noiseMs = this.#nowMs - this.#noise.atMs;
    const ink = noiseMs < NOISE.brightMs && !surface.calm ? canvas.inks.bold : canvas.inks.dim;
    const noise = noiseMs < NOISE.lastsMs ? { word: this.#noise.text, ink } : undefined;
    const message = this.#nowMs - this.#message.atMs < MESSAGE_MS ? this.#message.text : undefined;
    if (offers.length > 0)
      drawStatus(canvas, {
        offers,
        keymap: this.system.keymap,
        message,
        noise,
        choose: (command) => this.#obey(command, NO_KEY),
      });
    this.#idle?.rest();
  }

  save(): SavedAttempt | undefined {
    const [tour, scene] = [this.#tour, this.#scenes[0]];
    if (scene instanceof CatchingUpScene) return scene.saved;
    return this.#unsavedWin ?? (scene.attempt && tour?.saved(scene.attempt));
  }

  restore(stored: unknown): void {
    const saved = readSavedAttempt(stored);
    const entry = this.library.named(saved.set);
    if (!entry) throw new Error(`${saved.set} is no longer on the disk`);
    const attempt = restoreAttempt(saved, entry.set.levels.at(saved.place), entry.set.ruleset);
    if (saved.solutions !== undefined && saved.solutions !== entry.progress.own.path) {
      entry.progress = this.library.progressIn(entry, saved.solutions);
      this.system.inBackground(entry.progress.load());
    }
    const tour = this.#enter(entry);
    tour.goTo(saved.place);
    tour.stepping = saved.stepping;
    const scene = new CatchingUpScene(tour, attempt, saved);
    this.show(scene);
    scene.catchUp();
  }

  snapshot(): unknown {
    return structuredClone({ scenes: this.#scenes.map((scene) => scene.snapshot()), volume: this.speaker.volume });
  }

  show(scene: Scene): void {
    this.speaker.stopLoops();
    this.#message.atMs = -Infinity;
    this.#scenes = [scene];
  }

  open(scene: Scene): void {
    this.#scene.pause?.();
    this.#message.atMs = -Infinity;
    this.#scenes.push(scene);
  }

  close(): void {
    this.#scenes.pop();
  }

  say(text: string): void {
    this.#message = { text, atMs: this.#nowMs };
  }

  refuse(message: string): void {
    this.speaker.bell();
    this.say(message);
  }

  hear(sounds: readonly SoundName[]): void {
    this.speaker.sound(sounds, this.#theme.sounds);
    if (this.speaker.isSilent && sounds.length > 0) this.#noise = { text: EFFECTS[sounds[0]].word, atMs: this.#nowMs };
  }

  keepUntil(win: SavedAttempt, saving: Promise<void>): void {
    this.#unsavedWin = win;
    this.system.inBackground(saving.finally(() => this.#unsavedWin === win && (this.#unsavedWin = undefined)));
  }

  newSeed(): number {
    return randomBelow(this.#seeds, 2 ** 31);
  }

  playSet(entry: Entry, levelNumber?: number): void {
    const tour = this.#enter(entry);
    tour.goTo(tour.route.opening(levelNumber));
    if (levelNumber !== undefined && tour.level.number !== levelNumber) this.say(`Level ${levelNumber} is not open.`);
  }

  showSets(): void {
    this.#tour = undefined;
    this.show(new SetListScene(this, this.#setName));
    // Another tab may have been played in meanwhile.
    this.#readDisk(() => this.library.load());
  }

  exit(): void {
    const score = this.library.named(this.#setName ?? '')?.progress.totalScore(true) ?? 0;
    this.#tour = undefined;
    this.speaker.hush();
    this.show(new FarewellScene(this, this.#idle?.toString() ?? ''));
    this.system.ended(score, 'quit');
    this.system.exited(this.#idle?.toString() ?? '');
  }

  get #scene(): Scene {
    return this.#scenes.at(-1)!;
  }

  get #theme(): Theme {
    return this.resources.themes[this.#tour?.ruleset ?? 'all'];
  }

  #enter(entry: Entry): Tour {
    this.#setName = entry.fileName;
    this.#remember('setName', entry.set.name);
    this.library.reportFaults(entry);
    return (this.#tour = new Tour(this, entry));
  }

  #obey(command: Command | undefined, key: Key): boolean {
    if (this.#scene.keyDown(command, key)) return true;
    if (command === 'louder' || command === 'softer') this.#changeVolume(command === 'louder' ? 1 : -1);
    else if (command === 'help') this.#openHelp();
    else if (command === 'exit') this.exit();
    else return false;
    return true;
  }

  #changeVolume(steps: number): void {
    this.speaker.volume += steps * VOLUME_STEP;
    this.speaker.sound(['PickupChip'], this.#theme.sounds);
    this.say(`Volume ${this.speaker.volume}${this.speaker.isSilent ? ': sounds are shown as words' : ''}`);
    this.#remember('volume', this.speaker.volume);
  }

  #openHelp(): void {
    if (this.#help && this.#scenes.includes(this.#help)) return;
    const topics = helpTopics(this.system.keymap);
    this.#help = new MenuScene(this, {
      heading: 'Help',
      columns: [{ heading: 'Topic' }],
      rows: topics.map(({ title }) => ({ cells: [title] })),
      footer: 'Alt does the same as Ctrl.',
      verb: 'Read',
      choose: (index) => this.open(new ReadingScene(topics[index].title, topics[index].passages, () => this.close())),
    });
    this.open(this.#help);
  }

  #remember(name: keyof Settings, value: string | number): void {
    const { system, line, library } = this;
    if (!line.readOnly) system.inBackground(saveSetting(system.disk, library.settingsPath, name, value));
  }

  /** One reading at a time, so that an older one cannot finish last. */
  #readDisk(read: () => Promise<void>): void {
    this.#reading = this.#reading.then(read, read);
    this.system.inBackground(this.#reading);
  }
}
