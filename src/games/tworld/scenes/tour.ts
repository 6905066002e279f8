import { messageOf } from '../../../system/errors.ts';
import type { Command } from '../keys.ts';
import type { Entry } from '../library/library.ts';
import type { Progress } from '../library/progress.ts';
import { Route } from '../library/route.ts';
import { Attempt } from '../play/attempt.ts';
import type { Moment } from '../play/motion.ts';
import { Pace } from '../play/pace.ts';
import { saveAttempt, type SavedAttempt } from '../play/saved-attempt.ts';
import { Direction } from '../rules/geometry.ts';
import { TICKS_PER_SECOND, type Level, type Ruleset } from '../rules/level.ts';
import { startReplay } from '../rules/replay.ts';
import type { Canvas } from '../screens/canvas.ts';
import { drawLevel, type LevelPicture } from '../screens/level.ts';
import { overviewOf, WHOLE_MAP } from '../screens/overview.ts';
import { EndingScene } from './ending.ts';
import { scoreList, solutionFileList } from './lists.ts';
import { MenuScene } from './menu.ts';
import { PlayScene } from './play.ts';
import { PlaybackScene } from './playback.ts';
import { confirmation, PromptScene } from './prompt.ts';
import { ReadingScene } from './reading.ts';
import { ResultScene } from './result.ts';
import type { Scene, Stage } from './scene.ts';
import { StartScene } from './start.ts';

const MOVES: Readonly<Partial<Record<Command, number>>> = {
  next: 1,
  leaveForNext: 1,
  previous: -1,
  leaveForPrevious: -1,
  tenOn: 10,
  tenBack: -10,
};

const LOSSES_BEFORE_OFFER = 10;
const SHORTEST_COUNTED_LOSS = 10 * TICKS_PER_SECOND;
const ATTEMPTS_KEPT = 8;

/** The player's time in one set: which level is up, and what leads from one of its scenes to the next. */
export class Tour {
  readonly route: Route;
  readonly progress: Progress;
  readonly ruleset: Ruleset;
  readonly pace: Pace;
  place = 0;
  stepping = 0;
  slideDirection = Direction.North;
  wholeMap = false;
  #overview = WHOLE_MAP;
  #losses = 0;
  /** Rewinding after a loss and losing again does not count twice. */
  #lastLoss: Attempt | undefined;
  /** The latest last, so that rewind can undo a restart. */
  #attempts: { level: Level; attempt: Attempt }[] = [];

  constructor(
    readonly stage: Stage,
    readonly entry: Entry,
  ) {
    this.progress = entry.progress;
    this.route = new Route(entry.progress, stage.line.noPasswords);
    this.ruleset = entry.set.ruleset;
    this.pace = new Pace(this.ruleset, 1);
  }

  get level(): Level {
    return this.route.levels[this.place];
  }

  goTo(place: number): void {
    this.place = place;
    this.#overview = overviewOf(this.level);
    this.stepping = 0;
    this.pace.speed = 1;
    this.#losses = 0;
    this.progress.visit(this.level);
    this.restart();
    if (!this.progress.best(this.level)) this.#tell(-this.level.number, () => {});
  }

  restart(): Scene {
    const scene = new StartScene(this);
    this.stage.show(scene);
    return scene;
  }

  /** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
  newAttempt(): Attempt {
    const { ruleset, stepping, slideDirection, stage } = this;
    return new Attempt(this.level, {
      ruleset,
      stepping,
      slideDirection,
      pedantic: stage.line.pedantic,
      seed: stage.newSeed(),
    });
  }

  play(attempt: Attempt): PlayScene {
    const others = this.#attempts.filter((kept) => kept.attempt !== attempt);
    for (const kept of others) kept.attempt.forgetCheckpoints();
    this.#attempts = [...others, { level: this.level, attempt }].slice(-ATTEMPTS_KEPT);
    const scene = new PlayScene(this, attempt);
    this.stage.show(scene);
    return scene;
  }

  saved(attempt: Attempt): SavedAttempt {
    const where = { set: this.entry.fileName, place: this.place, solutions: this.progress.own.path };
    return saveAttempt(where, this.level, attempt);
  }

  /** The latest attempt at this level that has anything to rewind. */
  get earlierAttempt(): Attempt | undefined {
    return this.#attempts.findLast(({ level, attempt }) => level === this.level && attempt.position > 0)?.attempt;
  }

  /** An attempt that is still going has been given up. */
  finish(attempt: Attempt): void {
    const { progress, level, stage } = this;
    const { game, outcome, assisted } = attempt;
    let isRecord = false;
    if (outcome === 'won') {
      const solution = game.recording();
      isRecord = !assisted && solution.ticks < (progress.best(level)?.ticks ?? 0);
      stage.keepUntil(this.saved(attempt), progress.store(level, solution, assisted));
      // A solution file cannot hold a win without moves.
      if (solution.moves.length === 0) this.unlockNext();
      stage.system.scored(progress.totalScore(true));
    } else if (game.clock >= SHORTEST_COUNTED_LOSS && attempt !== this.#lastLoss) {
      this.#losses++;
      this.#lastLoss = attempt;
    }
    stage.show(new ResultScene(this, attempt, { isRecord, assisted, rewind: () => this.play(attempt) }));
    stage.system.ended(progress.totalScore(true), outcome === 'won' ? 'won' : 'lost');
    if (this.#losses >= LOSSES_BEFORE_OFFER && this.route.maySkip(this.place)) this.#offerSkip();
  }

  /** After a win. One that was only played back leads to no story and no ending. */
  goOn(wasPlayed: boolean): void {
    const { route, place, stage } = this;
    if (!wasPlayed) return route.isLast(place) ? void this.restart() : this.goTo(place + 1);
    this.#tell(this.level.number, () =>
      route.isLast(place) ? stage.show(new EndingScene(this)) : this.goTo(place + 1),
    );
  }

  /** Returns the password of the next level, unless this is a last one. */
  unlockNext(): string | undefined {
    if (this.route.isLast(this.place)) return undefined;
    const next = this.route.levels[this.place + 1];
    this.progress.unlock(next);
    return next.password;
  }

  playBack(isInstant: boolean): void {
    const { stage, level, ruleset } = this;
    try {
      const solution = this.progress.best(level)?.solution();
      if (!solution) return stage.refuse('This level has no solution yet.');
      const scene = new PlaybackScene(
        this,
        startReplay(level, solution, { ruleset, pedantic: stage.line.pedantic }),
        solution,
      );
      stage.show(scene);
      if (isInstant) scene.runToEnd();
    } catch (error) {
      stage.refuse('The solution cannot be played.');
      stage.system.report(messageOf(error));
    }
  }

  /** The commands that work wherever no game is running. Returns whether it was one of them. */
  obey(command: Command | undefined): boolean {
    const { stage } = this;
    if (command && MOVES[command]) this.#move(command);
    else if (command === 'map') this.wholeMap = !this.wholeMap;
    else if (command === 'password') this.#askPassword();
    else if (command === 'scores') stage.open(new MenuScene(stage, scoreList(this)));
    else if (command === 'solutionFiles') stage.open(new MenuScene(stage, solutionFileList(this)));
    else if (command === 'deprecate' || command === 'delete') this.#discard(command);
    else if (command === 'back') stage.showSets();
    else return false;
    return true;
  }

  #move(command: Command): void {
    const places = MOVES[command] ?? 0;
    const place = this.route.move(this.place, places);
    const isEdge = places < 0 || this.place === this.route.levels.length - 1;
    if (place !== this.place) this.goTo(place);
    else
      this.stage.refuse(
        isEdge ? `This is the ${places < 0 ? 'first' : 'last'} level.` : 'Solve this level to open the next.',
      );
  }

  /** A hint takes the place of the picture's words while Chip stands on it. */
  draw(
    canvas: Canvas,
    moment: Moment | undefined,
    picture: Pick<LevelPicture, 'words'> & Partial<LevelPicture>,
    showsHint = true,
  ): void {
    const { level, ruleset, stepping } = this;
    const overview = this.wholeMap ? this.#overview : undefined;
    const hasHint = showsHint && moment?.view.hint && level.hint;
    const words = canvas.isCovered ? [] : hasHint ? [{ text: level.hint, ink: canvas.inks.accent }] : picture.words;
    drawLevel(canvas, {
      level,
      ruleset,
      overview,
      stepping,
      moment,
      best: this.progress.best(level),
      ...picture,
      words,
    });
  }

  snapshot(): object {
    const { stepping, slideDirection, wholeMap } = this;
    return {
      set: this.entry.fileName,
      level: this.level.number,
      stepping,
      slideDirection,
      wholeMap,
      speed: this.pace.speed,
    };
  }

  #tell(storyKey: number, then: () => void): void {
    const text = this.entry.story.get(storyKey);
    if (!text) return then();
    const done = (): void => {
      this.stage.close();
      then();
    };
    this.stage.open(new ReadingScene(`Level ${this.level.number}: ${this.level.title}`, [{ text }], done));
  }

  #askPassword(): void {
    const answered = (answer: string): void => {
      const place = this.route.find(({ password }) => password.toUpperCase() === answer);
      if (place !== undefined) this.goTo(place);
      else if (answer) this.stage.refuse(`No level has the password ${answer}.`);
    };
    this.stage.open(
      new PromptScene(this.stage, { heading: 'Password', text: 'Type its four letters.', letters: 4, answered }),
    );
  }

  #discard(command: 'deprecate' | 'delete'): void {
    const { stage, progress, level } = this;
    const best = progress.best(level);
    if (!best) return stage.refuse('This level has no solution yet.');
    if (command === 'deprecate') {
      progress.setDeprecated(level, !best.deprecated);
      return stage.say(
        best.deprecated
          ? 'The solution counts again.'
          : `Deprecated: ${best.assisted ? 'the next' : 'an unaided'} win replaces it.`,
      );
    }
    if (stage.line.readOnly) return stage.refuse('Solutions are read-only.');
    const question = confirmation('Delete?', 'The solution to this level will be gone for good.', (agreed) => {
      if (!agreed) return;
      progress.remove(level);
      stage.say('The solution is deleted.');
    });
    stage.open(new PromptScene(stage, question));
  }

  #offerSkip(): void {
    this.#losses = 0;
    const question = confirmation(
      'Skip it?',
      'You have lost here ten times. You can come back to it later.',
      (agreed) => (agreed ? this.goTo(this.place + 1) : this.restart()),
    );
    this.stage.open(new PromptScene(this.stage, question));
  }
}
