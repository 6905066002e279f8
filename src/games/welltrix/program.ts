import {
  buttonPress,
  ChallengeLoader,
  enterName,
  highScore,
  keepAbandoned,
  LazyArt,
  litItem,
  moveInMenus,
  nameEntryFor,
  onAnyKey,
  pointInMenus,
  randomBelow,
  SceneStack,
  seededRandom,
  SILENCE,
  startRecording,
  writeReplay,
} from '../../system/index.ts';
import type {
  GraphicsMode,
  OpenMenus,
  Pointing,
  Press,
  Program,
  ProgramInput,
  Rgb,
  Scene,
  Status,
  Surface,
  System,
} from '../../system/index.ts';
import type WelltrixChallenges from './challenges.ts';
import { isArrow, MEANINGS, padFor, type Command } from './keys.ts';
import { menuStrip, type Strip } from './menus.ts';
import { Play } from './play.ts';
import { dumpOf } from './rules/dump.ts';
import { newGame } from './rules/game.ts';
import { RULES, summaryOf } from './rules/recording.ts';
import { coloursFor, painterFor } from './screens/art.ts';
import { drawScene } from './screens/index.ts';
import type { Painter } from './screens/painter.ts';
import { Setup } from './setup.ts';
import {
  dialogIn,
  gameIn,
  playing,
  type Button,
  type Dialog,
  type SceneState,
  type State,
  type Target,
} from './state.ts';
import { entriesShowing } from './tooltypes.ts';

export const CHALLENGES = new LazyArt(() => import('./challenges.ts'));

/** A lost game stays on the screen this long, so that keys meant for it are not typed into the name. */
const GAME_OVER_TICKS = 220;

/** In the menus, these keys keep their meanings however the player has bound them. */
const MENU_COMMANDS: Readonly<Partial<Record<string, Command>>> = {
  up: 'up',
  right: 'right',
  down: 'down',
  left: 'left',
  accept: 'drop',
  cancel: 'end',
};

type Behaviour = Omit<Scene<Command, Painter, Target>, 'draw'>;

/** Gives each key and click to whatever is on top: the menus, a window, the game or the title screen. */
export class WelltrixProgram implements Program<State> {
  state: State;
  readonly setup: Setup;
  readonly #challenges: ChallengeLoader<WelltrixChallenges>;
  readonly #scenes = new SceneStack(
    (): SceneState[] => this.state.scenes,
    (scene): Scene<Command, Painter, Target> => ({
      isOverlay: scene !== this.state.scenes[0],
      point: (pointing) => this.#point(pointing),
      ...this.#behaviourOf(scene),
      draw: (painter) => {
        const given = [painter, scene, this.state, this.setup, this.#strip] as const;
        const challenges = this.#challenges.ready;
        if (challenges) challenges.draw(...given);
        else drawScene(...given);
      },
    }),
  );

  constructor(private readonly system: System) {
    this.state = {
      scenes: [{ name: 'title' }],
      seeds: seededRandom(system.seed),
      choices: {},
      log: [],
      playerName: '',
    };
    this.setup = new Setup(system, () => this.state);
    this.#challenges = new ChallengeLoader(CHALLENGES, { system, program: this, topTen: () => this.setup.topTen });
  }

  get status(): Status {
    const [game, dialog, { MOVE }] = [gameIn(this.state), dialogIn(this.state), this.setup.options];
    const top = this.state.scenes.at(-1)!.name;
    const pad = padFor(top, MOVE);
    return {
      inProgress: game !== undefined || dialog?.name === 'name',
      hasChoices:
        this.state.scenes[0].name !== 'quit' && (Object.keys(this.state.choices).length > 0 || !!this.state.rival),
      highScore:
        'challenge' in this.state.scenes[0]
          ? undefined
          : highScore(this.setup.topTen, dialog?.name === 'name' ? dialog.score : game?.score),
      scoreFile: this.setup.topTen.path,
      paused: dialog?.name === 'pause',
      isSilent: this.setup.isSilent,
      wantsText: dialog?.name === 'name',
      usesPointer: true,
      pad: top === 'play' && game?.phase.name === 'over' ? { ...pad, takesSwipes: false } : pad,
      meanings: MEANINGS[MOVE],
      link: () => ({ tooltypes: entriesShowing(this.setup.options, this.setup.chosenPens) }),
      summary: () => ({ screen: top === 'pause' ? 'play' : top, ...(game && summaryOf(game)) }),
    };
  }

  input(input: ProgramInput<Command, Target>): boolean {
    if (input.type === 'pause') this.#pause();
    else if (input.type === 'resume' && this.status.paused) this.#showDialog(undefined);
    else if (input.type === 'abandon') this.#abandon();
    else if (input.type === 'uncopied' && dialogIn(this.state)?.name === 'dump')
      this.#showDialog({ name: 'dump', copied: false });
    else if (input.type === 'disk') this.#readDisk();
    else if (input.type === 'rival') this.#challenges.use((challenges) => challenges.takeRival(input.replay));
    else if (input.type === 'tooltypes') this.setup.setTooltypes(input.tooltypes);
    else if (input.type === 'pointer' && input.right === 'pressed') this.#openMenus({ whileHeld: true });
    return this.#scenes.input(input) || input.type === 'tooltypes';
  }

  tick(): void {
    this.#scenes.top.tick?.();
  }

  draw(surface: Surface): void {
    this.#scenes.draw(painterFor(surface, this.setup));
  }

  colours(mode: GraphicsMode): readonly Rgb[] {
    return coloursFor(mode, this.setup);
  }

  get #strip(): Strip {
    const { setup, state, system } = this;
    return menuStrip(setup.options, gameIn(state) !== undefined, system.kiosk, state.lastGame !== undefined);
  }

  #readDisk(): void {
    this.system.inBackground(this.setup.load());
    this.#challenges.ready?.load();
  }

  #open(wanted: 'challenges' | 'tutorial'): void {
    this.#challenges.use((challenges) => challenges.open(wanted === 'tutorial' ? { kind: wanted, number: 0 } : 'menu'));
  }

  #behaviourOf(scene: SceneState): Behaviour {
    if (scene.name === 'title') return { press: (press) => this.#obey(press) };
    if (scene.name === 'play') return this.#play(scene);
    if (scene.name === 'menus') return this.#menus(scene);
    if (scene.name === 'challenges')
      return this.#challenges.ready!.behaviourOf(scene, {
        press: (press) => this.#obey(press),
        point: (pointing) => this.#point(pointing),
      });
    if (scene.name === 'name') return { press: (press) => this.#typeName(scene, press) };
    return {
      press: (press) => {
        const { command, standard, isAnyKey, repeat } = press;
        if (command === 'menus') return scene.name !== 'quit' && this.#obey(press);
        if (scene.name === 'dump' && standard === 'copy')
          return onAnyKey({ isAnyKey: true, repeat }, () => this.#push('copy'));
        return onAnyKey({ isAnyKey: isAnyKey || command !== undefined, repeat }, () => this.#push('close'));
      },
    };
  }

  #play(scene: SceneState<'play'>): Behaviour {
    const rules = scene.challenge ? this.#challenges.ready!.rulesOf(scene) : RULES;
    const onEnd = (): void => (scene.challenge ? this.#endGame() : this.#challenges.end(scene, 'lost'));
    const play = new Play(scene, this.system, this.setup, rules, onEnd);
    return {
      press: (press) => this.#obey(press, play),
      release: (source) => play.release(source),
      tick: () => {
        play.tick();
        if (scene.game.phase.name === 'over' && scene.game.ticks >= GAME_OVER_TICKS) this.#endGame();
      },
    };
  }

  #menus(open: OpenMenus): Behaviour {
    const close = (): void => this.#scenes.show(...this.state.scenes.filter((scene) => scene !== open));
    return {
      press: (press) => {
        const command = (press.standard && MENU_COMMANDS[press.standard]) ?? press.command;
        if (!command) return false;
        if (command === 'menus' || isArrow(command))
          moveInMenus(this.#strip, open, command === 'menus' ? 'right' : command);
        const picks = command === 'drop' && litItem(this.#strip, open);
        if (picks && !press.repeat) this.#pick(open);
        if ((picks || command === 'end') && !press.repeat) close();
        return true;
      },
      point: (pointing) => pointInMenus(open, pointing, () => this.#pick(open)) && close(),
    };
  }

  #typeName(entry: SceneState<'name'>, press: Press<Command>): boolean {
    // The Esc that ended the game is easily pressed twice, so a second one does not cost the score unasked.
    const isSecondEscape = press.standard === 'cancel' && entry.endedBy === 'end' && !entry.line.isTouched;
    if (entry.isAsking && /^y$/i.test(press.text)) return onAnyKey(press, () => this.#push('forget'));
    if (entry.isAsking || isSecondEscape) return onAnyKey(press, () => (entry.isAsking = !entry.isAsking));
    const isTaken = enterName(entry, this.setup.topTen, this.state, press, (newest) =>
      entry.endedBy === 'quit' ? this.#quit() : this.#showDialog(newest && { name: 'scores', newest }),
    );
    // Keys still being tapped from the game must not reach the page, but Tab moves the focus on.
    return isTaken || (press.command !== undefined && press.command !== 'menus');
  }

  #obey(press: Press<Command>, play?: Play): boolean {
    const { command, repeat } = press;
    if (!command || repeat) return command !== undefined;
    if (command === 'menus') this.#openMenus({ menu: 0, item: 0, whileHeld: false });
    else if (command === 'help') this.#showDialog({ name: 'help' });
    else if (command === 'next') this.state.choices.NEXT = !this.setup.options.NEXT;
    else if (command === 'pause') this.#pause();
    else if (command === 'challenges' || command === 'tutorial') this.#open(command);
    else if (play && command === 'dump') this.#showDialog({ name: 'dump', copied: false });
    else if (command === 'end') this.#endGame('end');
    else if (play && command !== 'dump') play.steer(command, press);
    else if (command === 'drop') this.#start();
    return true;
  }

  #point({ target, left }: Pointing<Target>): void {
    if (left !== 'pressed') return;
    const { name } = this.state.scenes.at(-1)!;
    if (target?.kind === 'button') this.#push(target.button);
    else if (target?.kind === 'bar') this.#openMenus({ menu: 0, whileHeld: false });
    else if (name === 'quit' || name === 'pause') this.#push('close');
    else if (name === 'title' && !target) this.#start();
  }

  #push(button: Button): void {
    const [game, dialog] = [gameIn(this.state), dialogIn(this.state)];
    if (button === 'close-debug') {
      this.state.choices.VERBOSE = false;
    } else if (button === 'tutorial') {
      this.#open(button);
    } else if (button === 'screen-back' || button === 'screen-front') {
      // No other screen lies behind, but a game that is put aside should wait.
      this.input({ type: button === 'screen-back' ? 'pause' : 'resume' });
    } else if (button === 'copy' && dialog?.name === 'dump' && game) {
      dialog.copied = true;
      this.system.copy(`${dumpOf(game).join('\n')}\n`);
    } else if (button === 'save' && dialog?.name === 'name') {
      this.#typeName(dialog, { ...buttonPress<Command>(undefined, 'Pointer'), standard: 'accept' });
    } else if (button === 'close' && dialog?.name === 'name' && dialog.isAsking) {
      dialog.isAsking = false;
    } else if (dialog?.name === 'name' && dialog.endedBy === 'quit') {
      this.#quit();
    } else {
      const [backdrop] = this.state.scenes;
      this.#scenes.show(backdrop.name === 'quit' ? { name: 'title' } : backdrop);
    }
  }

  #pick(open: OpenMenus): void {
    const effect = litItem(this.#strip, open)?.effect;
    if (typeof effect === 'object') {
      Object.assign(this.state.choices, effect);
      if (effect.SOUND === false) this.system.play(SILENCE);
    } else if (effect === 'start') {
      this.#start();
    } else if (effect === 'challenges' || effect === 'tutorial') {
      this.#open(effect);
    } else if (effect === 'quit') {
      if (!gameIn(this.state)) this.system.ended(0, 'quit');
      this.#endGame('quit');
      if (!this.status.wantsText) this.#quit();
    } else if (effect) {
      this.#showDialog({ name: effect });
    }
  }

  #pause(): void {
    this.#challenges.ready?.onPause();
    const game = gameIn(this.state);
    const isLive = game && game.phase.name !== 'over';
    this.#layOut(this.state.scenes[0], dialogIn(this.state) ?? (isLive ? { name: 'pause' } : undefined));
  }

  #openMenus(menus: Omit<OpenMenus, 'name'>): void {
    const [[backdrop], dialog] = [this.state.scenes, dialogIn(this.state)];
    if (backdrop.name !== 'quit' && dialog?.name !== 'name')
      this.#layOut(backdrop, dialog, { name: 'menus', ...menus });
  }

  /** The menus stay open for further picks, but not over the name prompt, which one of those could replace. */
  #showDialog(dialog: Dialog | undefined, backdrop: SceneState = this.state.scenes[0]): void {
    const menus = this.state.scenes.find(({ name }) => name === 'menus');
    this.#layOut(backdrop, dialog, dialog?.name === 'name' ? undefined : menus);
  }

  /** Keys that are held stop repeating whenever a window or the menus open. */
  #layOut(backdrop: SceneState, ...above: (SceneState | undefined)[]): void {
    if (backdrop.name === 'play') backdrop.keys.held = [];
    this.#scenes.show(backdrop, ...above.filter((scene) => scene !== undefined));
  }

  /** A game in play is ended first, and if it earned a high score, its name comes before a new game. */
  #start(): void {
    this.#endGame();
    if (this.status.wantsText) return;
    delete this.state.lastGame;
    const { LEVEL, SPEED } = this.setup.options;
    const seed = randomBelow(this.state.seeds, 2 ** 32);
    this.#showDialog(undefined, playing(newGame(seed, LEVEL, SPEED), startRecording('welltrix', seed, LEVEL, SPEED)));
    this.setup.debug(`level ${LEVEL}, speed ${SPEED}`);
    this.setup.play('SOUND_OVER');
    this.system.scored(0);
  }

  #quit(): void {
    this.#scenes.show({ name: 'quit' });
    this.system.exited('');
  }

  #endGame(endedBy?: 'end' | 'quit'): void {
    const [[backdrop], game] = [this.state.scenes, gameIn(this.state)];
    if (backdrop.name === 'play' && backdrop.challenge) return this.#challenges.ready!.finish(backdrop);
    const replay = backdrop.name === 'play' ? writeReplay(backdrop.recorded) : undefined;
    const entry = nameEntryFor(this.setup.topTen, game?.score ?? 0, this.state, replay);
    this.#showDialog(entry && { ...entry, endedBy }, { name: 'title' });
    if (backdrop.name === 'play' && backdrop.game.phase.name !== 'over') this.#challenges.end(backdrop, 'quit');
  }

  #abandon(): void {
    if (gameIn(this.state)) this.#endGame();
    const dialog = dialogIn(this.state);
    if (dialog?.name === 'name') keepAbandoned(dialog, this.setup.topTen);
    delete this.state.lastGame;
    this.#scenes.show({ name: 'title' });
  }
}
