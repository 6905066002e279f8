import { messageOf } from '../../../system/index.ts';
import { hashOf } from '../files/bytes.ts';
import type { Command } from '../keys.ts';
import { attemptTimeline, replayTimeline, type Attempt, type LevelTimeline } from '../play/attempt.ts';
import type { Moment } from '../play/motion.ts';
import { startAtOnce } from '../play/pace.ts';
import { noSteering } from '../play/steering.ts';
import { Direction } from '../rules/geometry.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { startReplay } from '../rules/replay.ts';
import type { Scene, SceneHost } from '../scene.ts';
import type { Best } from '../score.ts';
import type { Canvas } from '../screens/canvas.ts';
import { drawLevel, type LevelPicture } from '../screens/level.ts';
import { NOTES } from '../screens/map-view.ts';
import { MAP_NOTES, overviewOf, type Region } from '../screens/overview.ts';
import type { LevelState, SceneState } from '../state.ts';

/**
 * A game may last for days, so only this many ticks are played again at once, and then so many each millisecond.
 * On the most crowded map the first takes about 150 ms, and the second leaves the page a third of its time.
 */
export const TICKS_AT_ONCE = 50_000;
export const TICKS_PER_MS = 200;

const ATTEMPTS_KEPT = 8;

/** What a level belongs to, such as a set with the player's progress in it. A level can be played without one. */
export interface LevelOwner {
  /** The level's author, whom the set may know though the level does not. */
  readonly author: string;
  readonly best: Best | undefined;
  /** Someone else's solution, which can be watched and never counts. */
  readonly reference: Best | undefined;
  /** The player has been asked whether to see this built-in level's solution, and so may see it at any time. */
  readonly wasOffered: boolean;
  readonly totalScore: number;
  readonly isSaving: boolean;
  /** If the level's file has changed, shows the level as it now is and returns true. */
  renew(): boolean;
  /** The warning for a level's first screen, if any. `problem` is why the rules cannot play the level. */
  warn(problem: string | undefined): string | undefined;
  /** An attempt has been won, lost or given up. */
  finished(attempt: Attempt, timeline: LevelTimeline): void;
  /** The player is about to try again, and may be offered a solution. */
  retrying(): void;
  showBuiltInSolution(): void;
  /** The best solution has been played back, and does not win. */
  failed(): void;
  /** The player wants what follows a win, which `wasPlayed` or only played back. */
  goOn(wasPlayed: boolean): void;
  /** Is given the commands that the level has no use for. Returns whether it took one. */
  obey(command: Command | undefined): boolean;
}

export function newLevelState(): LevelState {
  return {
    stepping: 0,
    slideDirection: Direction.North,
    wholeMap: false,
    pace: { speed: 1, sinceTickMs: 0 },
    attempts: [],
  };
}

/** The player's time on one level: the attempts at it, and what leads from one of its scenes to the next. */
export class LevelSession {
  readonly hash: number;
  readonly #overview: Region;
  /** Each is worked out from its plain state when it is first wanted. */
  readonly #timelines = new WeakMap<Attempt | SceneState, LevelTimeline>();

  constructor(
    readonly host: SceneHost,
    readonly state: LevelState,
    readonly level: Level,
    readonly ruleset: Ruleset,
    readonly pedantic: boolean,
    readonly owner?: LevelOwner,
  ) {
    this.hash = hashOf(level.record);
    this.#overview = overviewOf(level);
    if (state.mapNotes) this.#loadNotes();
  }

  /** The attempt that is being played, or has just ended. */
  get attempt(): Attempt {
    const attempt = this.state.attempts.at(-1);
    if (attempt?.hash !== this.hash) throw new Error('its attempt at the level is damaged');
    return attempt;
  }

  get isWon(): boolean {
    return this.timelineOf(this.attempt).state.outcome === 'won';
  }

  /** The latest attempt at this level that has anything to rewind. */
  get earlierAttempt(): Attempt | undefined {
    return this.state.attempts.findLast(({ hash, log }) => hash === this.hash && log.position > 0);
  }

  /** Throws an `UnplayableLevelError` if the ruleset cannot play the level. */
  timelineOf(run: Attempt | SceneState<'playback'>): LevelTimeline {
    const { level, ruleset, pedantic } = this;
    const timeline =
      this.#timelines.get(run) ??
      ('solution' in run
        ? replayTimeline(startReplay(level, run.solution, { ruleset, pedantic }), run.log)
        : attemptTimeline(level, ruleset, run));
    this.#timelines.set(run, timeline);
    return timeline;
  }

  restart(): Scene {
    if (this.owner?.renew()) return this.host.scenes.top;
    const {
      hash,
      pedantic,
      state: { stepping, slideDirection },
    } = this;
    const start = { hash, seed: this.host.newSeed(), stepping, slideDirection, pedantic };
    const attempt = { ...start, assisted: false, log: { moves: [], position: 0 } };
    let problem: string | undefined;
    try {
      this.timelineOf(attempt);
    } catch (error) {
      problem = messageOf(error).replace(/^l/, 'L');
    }
    const warning = this.owner?.warn(problem) ?? problem;
    return this.host.show({ name: 'start', attempt: problem ? undefined : attempt, warning });
  }

  /** Starts again after a game that was not won. */
  retry(): void {
    this.restart();
    this.owner?.retrying();
  }

  /** The timeline that a scene shows, if it is one of a level's and the level can be played. */
  timelineIn(scene: SceneState): LevelTimeline | undefined {
    if (scene.name === 'start') return scene.attempt && this.timelineOf(scene.attempt);
    if (scene.name === 'playback') return this.timelineOf(scene);
    if (scene.name === 'ending') return undefined;
    return this.timelineOf((scene.name === 'result' && scene.playback) || this.attempt);
  }

  play(attempt: Attempt, phase: 'running' | 'waiting' = 'running'): Scene {
    const { state } = this;
    const others = state.attempts.filter((kept) => kept !== attempt);
    for (const kept of others) this.#timelines.get(kept)?.forgetCheckpoints();
    state.attempts = [...others, attempt].slice(-ATTEMPTS_KEPT);
    startAtOnce(state.pace, this.ruleset);
    return this.host.show({ name: 'play', phase, steering: noSteering() });
  }

  /** Shows the result of the attempt, which has been given up if it is still going. */
  finish(): void {
    const { attempt, owner } = this;
    const timeline = this.timelineOf(attempt);
    const { game, outcome } = timeline.state;
    const isRecord = outcome === 'won' && !attempt.assisted && game.clock < (owner?.best?.ticks ?? 0);
    this.host.show({ name: 'result', isRecord });
    owner?.finished(attempt, timeline);
  }

  /** The commands that work wherever no game is running. Returns whether it was one of them. */
  obey(command: Command | undefined): boolean {
    const { state } = this;
    if (command === 'map') state.wholeMap = !state.wholeMap;
    else if (command === 'mapNotes') {
      const isShowing = state.wholeMap && state.mapNotes;
      state.mapNotes = MAP_NOTES[isShowing ? MAP_NOTES.indexOf(isShowing) + 1 : 0];
      state.wholeMap = true;
      this.#loadNotes();
      this.host.feedback.say(state.mapNotes ? `The map shows ${state.mapNotes}.` : 'The map is plain.');
    } else return this.owner?.obey(command) ?? false;
    return true;
  }

  /** While Chip stands on a hint, it takes the place of the picture's words, unless `showsHint` is false. */
  draw(
    canvas: Canvas,
    moment: Moment | undefined,
    picture: Pick<LevelPicture, 'words'> & Partial<LevelPicture>,
    showsHint = true,
  ): void {
    const {
      level,
      ruleset,
      state: { stepping, wholeMap, mapNotes },
    } = this;
    const overview = wholeMap ? this.#overview : undefined;
    const hasHint = showsHint && moment?.view.hint && level.hint;
    const words = picture.isCovered ? [] : hasHint ? [{ text: level.hint, ink: canvas.inks.accent }] : picture.words;
    drawLevel(canvas, {
      level,
      ruleset,
      overview,
      notes: overview && mapNotes,
      stepping,
      moment,
      best: this.owner?.best,
      ...picture,
      words,
    });
  }

  #loadNotes(): void {
    const { system } = this.host;
    const failed = (error: unknown): void => system.report(`Could not load the map's notes: ${messageOf(error)}`);
    const loading = NOTES.load();
    if (loading) system.inBackground(loading.catch(failed));
  }
}
