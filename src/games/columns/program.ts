import {
  AutoRepeat,
  ChallengeLoader,
  enterName,
  highScore,
  keepAbandoned,
  LazyArt,
  nameEntryFor,
  noKeysHeld,
  onAnyKey,
  playOn,
  randomBelow,
  SceneStack,
  seededRandom,
  SILENCE,
  startRecording,
  stepWithin,
  writeReplay,
} from '../../system/index.ts';
import type {
  GraphicsMode,
  Press,
  Program,
  ProgramInput,
  Rgb,
  Scene,
  Status,
  Surface,
  System,
  TopTen,
} from '../../system/index.ts';
import type ColumnsChallenges from './challenges.ts';
import { padFor, type Command } from './keys.ts';
import type { Options } from './options.ts';
import { newGame, type Move } from './rules/game.ts';
import { GAME_OVER_TICKS, TOP_LEVEL } from './rules/levels.ts';
import { RULES, summaryOf } from './rules/recording.ts';
import { coloursFor, drawScene } from './screens/index.ts';
import { CHALLENGES_TARGET } from './screens/words.ts';
import { playing, type SceneState, type State } from './state.ts';
import { BEEP_ON, soundFor } from './tunes.ts';

export const CHALLENGES = new LazyArt(() => import('./challenges.ts'));

const REPEAT = new AutoRepeat(17, 5);
const LEVEL_STEPS: Readonly<Partial<Record<Command, number>>> = { left: -1, right: 1, faster: 1 };

type Behaviour = Omit<Scene<Command, Surface, number>, 'draw'>;

/** Leads from the Top Ten through a game and the name prompt, and back. */
export class ColumnsProgram implements Program<State> {
  state: State;
  readonly #challenges: ChallengeLoader<ColumnsChallenges>;
  readonly #scenes = new SceneStack(
    () => this.state.scenes,
    (scene): Scene<Command, Surface, number> => ({
      ...this.#behaviourOf(scene),
      draw: (surface) => {
        const context = { state: this.state, topTen: this.topTen, keymap: this.system.keymap };
        const challenges = this.#challenges.ready;
        if (challenges) challenges.draw(surface, scene, context);
        else if (scene.name !== 'challenges') drawScene(surface, scene, context);
      },
    }),
  );

  constructor(
    private readonly system: System,
    private readonly options: Options,
    private readonly topTen: TopTen,
    usage?: string,
  ) {
    const scene: SceneState = usage ? { name: 'quit', message: usage } : { name: 'top-ten' };
    this.#challenges = new ChallengeLoader(CHALLENGES, { system, program: this, topTen: () => topTen });
    this.state = {
      scenes: [scene],
      seeds: seededRandom(system.seed),
      beep: !options.silent,
      startLevel: 0,
      playerName: '',
    };
  }

  get status(): Status {
    const [scene] = this.state.scenes;
    const game = 'game' in scene ? scene.game : undefined;
    const pad = scene.name === 'challenges' ? this.#challenges.ready!.pad : padFor(game !== undefined);
    return {
      inProgress: game !== undefined,
      hasChoices: scene.name !== 'quit' && (this.state.beep === this.options.silent || !!this.state.rival),
      highScore: 'challenge' in scene ? undefined : highScore(this.topTen, game?.score),
      scoreFile: this.topTen.path,
      paused: scene.name === 'play' && scene.paused,
      isSilent: !this.state.beep,
      wantsText: scene.name === 'name',
      output: scene.name === 'quit' ? scene.message : undefined,
      usesPointer: scene.name === 'top-ten' || scene.name === 'challenges',
      pad: game?.phase.name === 'over' || scene.name === 'name' ? { ...pad, takesSwipes: false } : pad,
      summary: () => ({ screen: scene.name, ...(game && summaryOf(game)) }),
    };
  }

  input(input: ProgramInput): boolean {
    if (input.type === 'disk') {
      this.system.inBackground(this.topTen.load());
      this.#challenges.ready?.load();
    }
    if (input.type === 'pause') this.#challenges.ready?.onPause();
    if (input.type === 'rival') this.#challenges.use((challenges) => challenges.takeRival(input.replay));
    if (input.type === 'abandon') this.#abandon();
    return this.#scenes.input(input);
  }

  tick(): void {
    this.#scenes.top.tick?.();
  }

  draw(surface: Surface): void {
    this.#scenes.draw(surface);
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return coloursFor(mode, this.state);
  }

  #behaviourOf(scene: SceneState): Behaviour {
    if (scene.name === 'play') return this.#play(scene);
    if (scene.name === 'challenges') {
      const page = this.#challenges.ready!.behaviourOf(scene);
      return { ...page, press: (press) => page.press(press) || this.#obey(press) };
    }
    if (scene.name === 'top-ten')
      return {
        press: (press) => this.#chooseLevel(press) || this.#obey(press),
        point: ({ target, left }) =>
          target !== undefined &&
          left === 'pressed' &&
          (target === CHALLENGES_TARGET ? this.#openChallenges() : this.#start(target)),
      };
    if (scene.name === 'quit')
      return { press: (press) => onAnyKey(press, () => this.#scenes.show({ name: 'top-ten' })) };
    return {
      // Arrows still being tapped from the game must not scroll the page.
      press: (press) =>
        enterName(scene, this.topTen, this.state, press, (newest) => this.#scenes.show({ name: 'top-ten', newest })) ||
        press.command !== undefined,
    };
  }

  /** A digit starts at that level. The game's own keys choose one too, so a hand need not leave them. */
  #chooseLevel({ command, standard, digit, isAnyKey, repeat }: Press<Command>): boolean {
    const { state } = this;
    const level = command === 'faster' ? undefined : digit;
    const step = command && LEVEL_STEPS[command];
    if (level !== undefined || (standard === 'accept' && isAnyKey) || command === 'drop') {
      if (!repeat) this.#start(level ?? state.startLevel);
      return true;
    }
    if (step) state.startLevel = stepWithin(state.startLevel, step, TOP_LEVEL + 1);
    return step !== undefined;
  }

  #openChallenges(): void {
    this.#challenges.use((challenges) => challenges.open('menu'));
  }

  #start(level: number): void {
    delete this.state.lastGame;
    this.state.startLevel = level;
    const seed = randomBelow(this.state.seeds, 2 ** 32);
    this.#scenes.show(playing(newGame(seed, level), startRecording('columns', seed, level)));
    this.system.scored(0);
  }

  #play(scene: SceneState<'play'>): Behaviour {
    const { game } = scene;
    const resume = (): void => void (scene.paused = false);
    const pause = (): void => void Object.assign(scene, { keys: noKeysHeld(), paused: game.phase.name !== 'over' });
    return {
      press: (press) => {
        const { command, source, repeat } = press;
        if (scene.paused) return onAnyKey(press, resume);
        if (!command || repeat || command === 'beep' || command === 'quit' || command === 'challenges')
          return this.#obey(press, scene);
        if (command === 'left' || command === 'right') REPEAT.press(scene.keys, source, command);
        if (command === 'pause') pause();
        else if (command === 'restart') this.#leave(scene);
        else this.#playOn(scene, command);
        return true;
      },
      release: (source) => REPEAT.release(scene.keys, source),
      tick: () => {
        if (scene.paused) return;
        const repeated = REPEAT.tick(scene.keys);
        if (repeated) this.#playOn(scene, repeated.command);
        this.#playOn(scene);
        if (game.phase.name === 'over' && game.ticks >= GAME_OVER_TICKS) this.#leave(scene);
      },
      pause,
      resume,
    };
  }

  /** Carries out the commands that work with or without a game. Returns whether the press was any command at all. */
  #obey({ command, repeat }: Press<Command>, scene?: SceneState<'play'>): boolean {
    const [{ state, system }, game] = [this, scene?.game];
    if (command === 'beep' && !repeat) {
      state.beep = !state.beep;
      system.play(state.beep ? { tune: BEEP_ON } : SILENCE);
    } else if (command === 'challenges') {
      if (!scene) this.#openChallenges();
    } else if (command === 'quit' && !repeat && system.kiosk) {
      if (scene) this.#leave(scene);
    } else if (command === 'quit' && !repeat) {
      const message = `Thank you for playing COLUMNS.${game ? ` You scored ${game.score}.` : ''}`;
      if (scene?.challenge) this.#leave(scene);
      this.#scenes.show({ name: 'quit', message });
      if (game?.phase.name !== 'over' && !scene?.challenge)
        system.ended(game?.score ?? 0, 'quit', scene && { replay: writeReplay(scene.recorded) });
      system.exited('');
    }
    return command !== undefined;
  }

  /** Makes a move, or without one runs a tick. */
  #playOn(scene: SceneState<'play'>, move?: Move): void {
    const { game, challenge } = scene;
    const rules = challenge ? this.#challenges.ready!.rulesOf(scene) : RULES;
    const happenings = playOn(rules, scene, move);
    if (this.state.beep && happenings.length > 0) this.system.play(soundFor(happenings, game.turn.waves));
    if (happenings.includes('scored')) this.system.scored(game.score);
    if (challenge && rules.outcome(game)) this.#leave(scene);
    else if (happenings.includes('over')) this.#challenges.end(scene, 'lost');
  }

  #leave(scene: SceneState<'play'>): void {
    const { game, recorded, challenge } = scene;
    if (challenge) return this.#challenges.ready!.finish(scene);
    const entry = nameEntryFor(this.topTen, game.score, this.state, writeReplay(recorded));
    this.#scenes.show(entry ? { ...entry, game } : { name: 'top-ten', lastScore: game.score });
    if (game.phase.name !== 'over') this.#challenges.end(scene, 'quit');
  }

  #abandon(): void {
    const { scenes } = this.state;
    if (scenes[0].name === 'play') this.#leave(scenes[0]);
    if (scenes[0].name === 'name') keepAbandoned(scenes[0], this.topTen);
    delete this.state.lastGame;
    this.#scenes.show({ name: 'top-ten' });
  }
}
