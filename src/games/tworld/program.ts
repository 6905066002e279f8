import { AutoRepeat, buttonPress, noKeysHeld, randomBelow, SceneStack, seededRandom } from '../../system/index.ts';
import type {
  GraphicsMode,
  Pointing,
  Press,
  Program,
  ProgramInput,
  Rgb,
  Status,
  Surface,
  System,
} from '../../system/index.ts';
import type { CommandLine } from './command-line.ts';
import { Feedback } from './feedback.ts';
import { hashOf } from './files/bytes.ts';
import { IdleHistogram } from './idle-histogram.ts';
import { BARRED_IN_KIOSK, padFor, REPEATING, type Command } from './keys.ts';
import { newLevelState } from './level/level-session.ts';
import { argsShowing } from './link.ts';
import { saveInInitFile, type InitFile } from './library/init-file.ts';
import type { SetEntry, Library } from './library/library.ts';
import { rowsOf } from './library/set-rows.ts';
import { attemptTimeline, type Attempt, type LevelTimeline } from './play/attempt.ts';
import { loadResources } from './resources/load-resources.ts';
import type { Resources, Theme } from './resources/resources.ts';
import type { Scene } from './scene.ts';
import { buildScene } from './scenes/index.ts';
import { followDisk, setList } from './scenes/set-list.ts';
import { SetSession, type SetHost } from './scenes/set-session.ts';
import { Canvas, type Target } from './screens/canvas.ts';
import { coloursOf } from './screens/skin.ts';
import { drawStatus } from './screens/status.ts';
import type { SceneState, State } from './state.ts';
import { FULL_VOLUME } from './volume.ts';

const REPEAT = new AutoRepeat(500, 75);
/** The source of the press that a click on a key hint makes, which lasts until the button comes up. */
const POINTER = 'Pointer';

/** Tile World from its start to its end: a stack of scenes, and what all of them share. */
export class TileWorldProgram implements Program<State>, SetHost {
  readonly feedback: Feedback;
  readonly scenes = new SceneStack(
    () => this.#state.scenes,
    (scene): Scene => buildScene(this, this.#set, scene, this.#output),
  );
  readonly #idle: IdleHistogram | undefined;
  /** The marks that the command line alone gives. */
  readonly #firstMarks: string;
  /** The library holds the marks. */
  #state: Omit<State, 'marks'>;
  #set: SetSession | undefined;
  #output = '';
  #reading: Promise<void> = Promise.resolve();

  constructor(
    readonly system: System,
    readonly line: CommandLine,
    readonly library: Library,
    public resources: Resources,
    { setName, volume = FULL_VOLUME, showsStories }: InitFile,
  ) {
    const feedback = { volume: Math.min(line.volume ?? volume, FULL_VOLUME) };
    this.#state = {
      scenes: [setList(library, setName)],
      seeds: seededRandom(system.seed),
      keys: noKeysHeld(),
      feedback,
      setName,
      showsStories,
    };
    this.feedback = new Feedback(
      system,
      line.quiet,
      () => this.#state.feedback,
      () => this.#theme.sounds,
    );
    this.#firstMarks = JSON.stringify(library.marks);
    this.#idle = line.histogram ? new IdleHistogram(() => system.now()) : undefined;
  }

  get state(): State {
    return { ...this.#state, marks: this.library.marks };
  }

  set state({ marks, ...state }: State) {
    const { setName = '', set, unsavedWin: win } = state;
    const entry = set && this.#entryWith(setName, set.place, set.hash);
    const won = win && this.#entryWith(win.set, win.place, win.attempt.hash);
    // Building the scenes throws if the state does not hold together, so it is tried before anything changes.
    const trial = set && entry && new SetSession(this, structuredClone(set), entry);
    for (const scene of structuredClone(state.scenes)) buildScene(this, trial, scene, '');

    this.feedback.stopLoops();
    this.library.marks = marks;
    [this.#state, this.#set] = [state, undefined];
    if (set && entry) this.#enter(entry, set).recordVisit();
    if (win && won)
      this.saveWin(
        won,
        win.place,
        win.attempt,
        attemptTimeline(won.set.levels[win.place], won.set.ruleset, win.attempt),
      );
    // The scenes must be built again once a solution file that the marks name has been read.
    if (marks.some(({ solutionFile }) => solutionFile)) this.#readDisk(false);
  }

  get status(): Status {
    const [{ paused = false, wantsText = false, hints }, { scenes, unsavedWin }] = [this.scenes.top, this.#state];
    const [[lowest], { kiosk }] = [scenes, this.system];
    // A loss can still be rewound.
    const isLost = lowest.name === 'result' && !lowest.playback && !this.#set?.current.isWon;
    return {
      inProgress: unsavedWin !== undefined || lowest.name === 'play' || lowest.name === 'catching-up' || isLost,
      hasChoices: !kiosk && lowest.name !== 'quit' && JSON.stringify(this.library.marks) !== this.#firstMarks,
      paused,
      isSilent: this.feedback.isSilent,
      wantsText,
      usesPointer: true,
      pad: padFor(hints, ['start', 'play', 'playback'].includes(scenes.at(-1)!.name)),
      meanings: kiosk ? BARRED_IN_KIOSK : undefined,
      summary: () => ({ screen: scenes.at(-1)!.name, ...this.#set?.summaryIn(lowest) }),
      link: () => ({
        args: argsShowing(this.line, this.#set && { name: this.#set.entry.fileName, level: this.#set.level.number }),
      }),
    };
  }

  input(input: ProgramInput<Command, Target>): boolean {
    if (input.type === 'press') return this.#press(input);
    if (input.type === 'pointer') return this.#point(input);
    if (input.type === 'release') REPEAT.release(this.#state.keys, input.source);
    else if (input.type === 'pause') this.#state.keys = noKeysHeld();
    // Another mode may have another sound chip, on which the loops must start again.
    else if (input.type === 'resume' || input.type === 'mode') this.feedback.stopLoops();
    else if (input.type === 'disk') this.#readDisk(true);
    else if (input.type === 'abandon') this.#abandon();
    return this.scenes.input(input);
  }

  tick(): void {
    this.#idle?.wake();
    this.feedback.tick();
    const held = REPEAT.tick(this.#state.keys);
    if (held?.command === 'erase')
      this.#obey({ ...buttonPress<Command>(undefined, held.source), standard: 'erase', repeat: true });
    else if (held) this.#obey({ ...buttonPress(held.command, held.source), repeat: true });
    this.scenes.top.tick?.();
  }

  draw(surface: Surface): void {
    const canvas = new Canvas(surface, this.#theme);
    this.scenes.draw(canvas);
    drawStatus(canvas, this.scenes.top.hints, this.system.keymap, this.#state.feedback);
    this.scenes.top.finish?.(canvas);
    surface.effects.flash = this.scenes.top.paused ? undefined : this.feedback.flash;
    this.#idle?.rest();
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return coloursOf(this.#theme, mode);
  }

  show(scene: SceneState): Scene {
    this.feedback.stopLoops();
    this.#state.feedback.message = undefined;
    this.scenes.show(scene);
    return this.scenes.top;
  }

  open(scene: SceneState): void {
    this.scenes.open(scene);
    this.#state.feedback.message = undefined;
  }

  get showsStories(): boolean {
    return this.#state.showsStories ?? true;
  }

  set showsStories(isOn: boolean) {
    this.#state.showsStories = isOn;
    this.#remember('showsStories', Number(isOn));
  }

  newSeed(): number {
    return randomBelow(this.#state.seeds, 2 ** 31);
  }

  playSet(entry: SetEntry, levelNumber?: number, isVisit?: boolean): void {
    const set = this.#enter(entry, { place: 0, hash: 0, losses: 0, isVisit, level: newLevelState() });
    set.goTo(set.access.opening(levelNumber));
    if (levelNumber !== undefined && set.level.number !== levelNumber)
      this.feedback.say(`Level ${levelNumber} is not open.`);
  }

  fetchSet(name: string): void {
    this.#readDisk(false, name);
  }

  saveWin(
    { fileName, set, progress }: SetEntry,
    place: number,
    attempt: Attempt,
    { state: { game, outcome } }: LevelTimeline,
  ): void {
    const state = this.#state;
    const win = (state.unsavedWin = { set: fileName, place, attempt: structuredClone(attempt) });
    const saving =
      outcome === 'won' ? progress.store(set.levels[place], game.recording(), attempt.assisted) : Promise.resolve();
    this.system.inBackground(saving.finally(() => state.unsavedWin === win && (state.unsavedWin = undefined)));
  }

  showSets(): void {
    this.#state.set = this.#set = undefined;
    this.show(setList(this.library, this.#state.setName));
    // Another tab may have been played in meanwhile.
    this.#readDisk(false);
  }

  exit(): void {
    const score = this.library.named(this.#state.setName ?? '')?.progress.totalScore(true) ?? 0;
    const details = this.#state.scenes[0].name === 'play' ? this.#set?.detailsOf(this.#set.current.attempt) : undefined;
    this.#state.set = this.#set = undefined;
    this.#output = this.#idle?.toString() ?? '';
    this.feedback.hush();
    this.show({ name: 'quit' });
    this.system.ended(score, 'quit', details);
    this.system.exited(this.#output);
  }

  get #theme(): Theme {
    return this.resources.themes[this.#set?.entry.set.ruleset ?? 'all'];
  }

  /** Throws the cause unless the disk has a set of that name, with that very level in that place. */
  #entryWith(name: string, place: number, hash: number): SetEntry {
    const entry = this.library.named(name);
    if (!entry) throw new Error(this.library.problemWith(name) ?? `${name} is no longer on the disk`);
    const level = entry.set.levels.at(place);
    if (!level || hashOf(level.record) !== hash) throw new Error(`its level of ${name} has changed`);
    return entry;
  }

  #enter(entry: SetEntry, set: NonNullable<State['set']>): SetSession {
    Object.assign(this.#state, { setName: entry.fileName, set });
    if (!set.isVisit) this.#remember('setName', entry.set.name);
    this.library.reportFaults(entry);
    return (this.#set = new SetSession(this, set, entry));
  }

  #press(press: Press<Command>): boolean {
    const [{ command, standard, source }, { wantsText = false }] = [press, this.scenes.top];
    // Keys repeat on the game's own clock.
    if (press.repeat) return command !== undefined || wantsText;
    const repeated = wantsText ? standard === 'erase' && standard : REPEATING.find((each) => each === command);
    if (repeated) REPEAT.press(this.#state.keys, source, repeated);
    // In a set, a key of ours that does nothing just now must not scroll the page, reload it or move the focus.
    return this.#obey(press) || (this.#set !== undefined && command !== undefined && press.device !== 'wheel');
  }

  #point(pointing: Pointing<Target>): boolean {
    const { target, left, isDragging } = pointing;
    if (left === 'released') return this.input({ type: 'release', source: POINTER });
    if (!target || !(left === 'pressed' || isDragging)) return false;
    return target.kind === 'hint' ? this.#obey(buttonPress(target.command, POINTER)) : this.scenes.input(pointing);
  }

  #obey(press: Press<Command>): boolean {
    const command = this.system.kiosk && `${press.command}` in BARRED_IN_KIOSK ? undefined : press.command;
    if (this.scenes.input({ ...press, command })) return true;
    if (command === 'louder' || command === 'softer') {
      this.feedback.changeVolume(command === 'louder' ? 1 : -1);
      // The next visitor to a kiosk should not find it silent.
      if (!this.system.kiosk) this.#remember('volume', this.#state.feedback.volume);
    } else if (command === 'exit') this.exit();
    else if (command !== 'help') return false;
    else if (!this.#state.scenes.some(({ name }) => name === 'help')) this.open({ name: 'help', chosen: 0 });
    return true;
  }

  /** Pausing finishes a win that Lynx is still playing out, and any other game is given up. */
  #abandon(): void {
    this.scenes.top.pause?.();
    if (['play', 'catching-up'].includes(this.#state.scenes[0].name)) this.#set?.current.finish();
    this.showSets();
  }

  #remember(name: keyof InitFile, value: string | number): void {
    const { system, line, library } = this;
    if (!line.readOnly) system.inBackground(saveInInitFile(system.disk, library.initPath, name, value));
  }

  /** One reading at a time, so that an older one cannot finish last. The `wanted` set is played afterwards. */
  #readDisk(withResources: boolean, wanted?: string): void {
    const asker = this.#state.scenes[0];
    const read = async (): Promise<void> => {
      const before = rowsOf(this.library);
      await this.library.load(wanted);
      followDisk(this.#state.scenes[0], before, this.library);
      this.scenes.rebuild();
      if (this.#state.scenes.at(-1)!.name === 'start') this.#set?.renew();
      if (withResources) this.resources = await loadResources(this.system, this.library.folders);
      const entry = wanted && this.library.named(wanted);
      // The player may have gone on meanwhile.
      if (entry && this.#state.scenes.at(-1) === asker) this.playSet(entry);
    };
    this.#reading = this.#reading.then(read, read);
    this.system.inBackground(this.#reading);
  }
}
