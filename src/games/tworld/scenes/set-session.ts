import { messageOf, newLine, writeReplay, type EndDetails } from '../../../system/index.ts';
import type { CommandLine } from '../command-line.ts';
import type { LevelStory } from '../files/ccx.ts';
import type { LevelSet } from '../files/level-set.ts';
import type { Command } from '../keys.ts';
import { LevelSession, type LevelOwner } from '../level/level-session.ts';
import { showSolution } from '../level/playback.ts';
import { builtInLevelSet, SECOND } from '../levels/index.ts';
import { LevelAccess } from '../library/level-access.ts';
import type { SetEntry, Library } from '../library/library.ts';
import type { Progress } from '../library/progress.ts';
import type { Attempt, LevelTimeline } from '../play/attempt.ts';
import { levelHash, recordAttempt } from '../recording/record.ts';
import type { Resources } from '../resources/resources.ts';
import { TICKS_PER_SECOND, type Level } from '../rules/level.ts';
import type { SceneHost } from '../scene.ts';
import type { Best } from '../score.ts';
import type { SceneState, SetState } from '../state.ts';
import { summaryOf } from '../summary.ts';

const MOVES: Readonly<Partial<Record<Command, number>>> = {
  next: 1,
  leaveForNext: 1,
  previous: -1,
  leaveForPrevious: -1,
  tenOn: 10,
  tenBack: -10,
};

const LOSSES_BEFORE_SKIP = 10;
/** A player is stuck after this many failures, or this much play. */
const STUCK = { failures: 5, ticks: 300 * TICKS_PER_SECOND };
const SHORTEST_COUNTED_LOSS = 10 * TICKS_PER_SECOND;

/** What the scenes outside a level may use besides. */
export interface SetHost extends SceneHost {
  readonly line: CommandLine;
  readonly library: Library;
  readonly resources: Resources;
  showsStories: boolean;
  /** Goes to a set's level of that number, or to where the player left off. */
  playSet(entry: SetEntry, levelNumber?: number, isVisit?: boolean): void;
  /** Stores the solution of a won attempt, and keeps the attempt in the state until that is on the disk. */
  saveWin(entry: SetEntry, place: number, attempt: Attempt, timeline: LevelTimeline): void;
  /** Has the library fetch a set that it has deferred, and then goes into it. */
  fetchSet(name: string): void;
  showSets(): void;
  exit(): void;
}

/** The player's time in one set: which level is up, what is recorded of it, and the ways to another. */
export class SetSession implements LevelOwner {
  readonly progress: Progress;
  readonly access: LevelAccess;
  current: LevelSession;

  constructor(
    readonly host: SetHost,
    readonly state: SetState,
    readonly entry: SetEntry,
  ) {
    this.progress = entry.progress;
    this.access = new LevelAccess(entry.progress, host.line.noPasswords);
    this.current = this.#newSession();
  }

  get level(): Level {
    return this.entry.set.levels[this.state.place];
  }

  get best(): Best | undefined {
    return this.progress.best(this.level);
  }

  get reference(): Best | undefined {
    return this.progress.referenceFor(this.level);
  }

  get wasOffered(): boolean {
    return this.progress.marks.offered?.includes(this.state.place) ?? false;
  }

  get totalScore(): number {
    return this.progress.totalScore(true);
  }

  get isSaving(): boolean {
    return this.progress.own.isSaving;
  }

  get author(): string {
    return this.level.author || (this.#ccx?.author ?? '');
  }

  /** The pages of the set's story for before or after the level. A `.dac` file's messages come before a `.ccx`. */
  story(isAfterWin: boolean): readonly string[] {
    const message = this.entry.story.get(this.#storyKey(isAfterWin));
    return message ? [message] : (this.#ccx?.[isAfterWin ? 'epilogue' : 'prologue'] ?? []);
  }

  goTo(place: number): void {
    const { state } = this;
    [state.place, state.losses, state.level.stepping, state.level.pace.speed] = [place, 0, 0, 1];
    this.current = this.#newSession();
    state.hash = this.current.hash;
    if (this.renew()) return;
    this.recordVisit();
    this.current.restart();
    this.#tell(false, !this.best);
  }

  /** During a visit from a link, only a password that the player has really come by is kept. */
  recordVisit(): void {
    if (!this.state.isVisit) this.progress.visit(this.level);
    else if (this.access.usesPasswords) this.progress.unlock(this.level);
  }

  renew(): boolean {
    const { host, level, state } = this;
    const fresh = host.library.named(this.entry.fileName) ?? this.entry;
    if (fresh === this.entry) return false;
    // The fresh entry was read before the latest game ended, and so may not know that this level is open.
    const same = fresh.set.levels.find(({ number }) => number === level.number);
    if (same && this.access.usesPasswords) fresh.progress.unlock(same);
    host.system.inBackground(fresh.progress.load());
    host.playSet(fresh, level.number, state.isVisit);
    return true;
  }

  /** A level that cannot be won must not bar the way, so its warning gives the next one's password. */
  warn(problem: string | undefined): string | undefined {
    const listed = (name: string): string | undefined => this.host.resources.unsolvable?.reason(name, this.level);
    const reason = listed(this.entry.set.name) ?? listed(this.entry.data.set.name);
    const warning =
      problem ??
      (reason === undefined ? undefined : `This level is known to be unsolvable${reason ? `: ${reason}` : '.'}`);
    const password = warning && this.#unlockNext();
    if (warning) return password ? `${warning}\nNext password: ${password}` : warning;
    const { ruleset, pedantic } = this.current;
    const isMarkedUnfit = this.#ccx?.[ruleset === 'lynx' && pedantic ? 'pedantic' : ruleset] === false;
    return isMarkedUnfit ? 'The set says that this level does not work under these rules.' : undefined;
  }

  finished(attempt: Attempt, timeline: LevelTimeline): void {
    const { host, state } = this;
    const { game, outcome } = timeline.state;
    if (outcome === 'won') {
      host.saveWin(this.entry, state.place, attempt, timeline);
      // A solution file cannot hold a win without moves.
      if (game.recording().moves.length === 0) this.#unlockNext();
      host.system.scored(this.totalScore);
    } else if (game.clock >= SHORTEST_COUNTED_LOSS && attempt.seed !== state.lastLoss) {
      [state.losses, state.lastLoss] = [state.losses + 1, attempt.seed];
    }
    host.system.ended(this.totalScore, outcome === 'won' ? 'won' : 'lost', this.detailsOf(attempt));
    if (state.losses < LOSSES_BEFORE_SKIP || !this.access.maySkip(state.place)) return;
    state.losses = 0;
    this.#ask('skip');
  }

  /** What the page may know, while that scene is the lowest. */
  summaryIn(scene: SceneState): object {
    const { level, entry, current, totalScore: score } = this;
    return { set: entry.fileName, score, ...summaryOf(level, current.ruleset, current.timelineIn(scene)?.state) };
  }

  /** What the page is told of an attempt that has ended. */
  detailsOf(attempt: Attempt): EndDetails {
    const { level, entry } = this;
    return {
      replay: writeReplay(recordAttempt(attempt, entry.set, level, entry.data.set.name.replace(/\.\w+$/, ''))),
      set: entry.fileName,
      level: level.number,
      ticks: Math.max(this.current.timelineOf(attempt).state.game.clock, 0),
      assisted: attempt.assisted,
    };
  }

  retrying(): void {
    const [{ state, host }, { marks }] = [this, this.progress];
    // A puzzle is more often restarted than lost, so the attempts that are kept for rewinding count too.
    const lengths = state.level.attempts.flatMap(({ hash, log }) => (hash === state.hash ? log.position : []));
    const failures = Math.max(state.losses, lengths.filter((ticks) => ticks > SHORTEST_COUNTED_LOSS).length);
    const isStuck = failures >= STUCK.failures || lengths.reduce((sum, ticks) => sum + ticks, 0) >= STUCK.ticks;
    if (!isStuck || this.wasOffered || this.best || this.reference || !this.#builtIn) return;
    marks.offered = [...(marks.offered ?? []), state.place];
    host.open({ name: 'offer', chosen: 0 });
  }

  showBuiltInSolution(): void {
    const [{ host, current }, builtIn, asker] = [this, this.#builtIn, this.host.scenes.top];
    if (!builtIn) return host.feedback.refuse('This level has no reference.');
    const shown = import('../levels/solutions.ts').then(
      ({ solve }) => {
        const solution = solve(
          builtIn.level,
          current.ruleset,
          current.pedantic,
          builtIn.solutions,
        ).timeline.state.game.recording();
        // The player may have gone on meanwhile.
        if (host.scenes.top === asker) showSolution(current, solution, { isReference: true, isBuiltIn: true });
      },
      (error: unknown) => host.system.report(`Could not load the solution: ${messageOf(error)}`),
    );
    host.system.inBackground(shown);
  }

  failed(): void {
    this.progress.setDeprecated(this.level, true);
  }

  /** A win that was only played back leads to no ending. */
  goOn(wasPlayed: boolean, isStoryTold = false): void {
    const { place } = this.state;
    if (!isStoryTold && this.#tell(true, wasPlayed)) return;
    if (!this.access.isLast(place)) this.goTo(place + 1);
    else if (wasPlayed) this.host.show({ name: 'ending' });
    else this.current.restart();
  }

  obey(command: Command | undefined): boolean {
    const { host } = this;
    const places = command && MOVES[command];
    if (places) this.#move(places);
    else if (command === 'password') this.#ask('password');
    else if (command === 'scores') host.open({ name: 'scores', chosen: this.state.place });
    else if (command === 'solutionFiles')
      host.open({ name: 'solution-files', chosen: Math.max(host.library.solutionFiles(this.entry).inUse, 0) });
    else if (command === 'deprecate' || command === 'delete') this.#discard(command);
    else if (command === 'story') this.#tellAgain();
    else if (command === 'stories') this.#switchStories();
    else if (command === 'back') host.showSets();
    else return false;
    return true;
  }

  /** The built-in level that this one is, under whatever number and in whatever file. */
  get #builtIn(): { level: Level; solutions?: Record<string, string> } | undefined {
    const among = (set?: LevelSet): Level | undefined =>
      set?.levels.find((level) => levelHash(level) === levelHash(this.level));
    const [first, second] = [among(builtInLevelSet()), among(SECOND.loaded?.secondLevelSet())];
    return first ? { level: first } : second && { level: second, solutions: SECOND.loaded!.SOLUTIONS };
  }

  get #ccx(): LevelStory | undefined {
    return this.entry.ccx?.levels.get(this.level.number) ?? this.entry.ccx?.usual;
  }

  #storyKey(isAfterWin: boolean): number {
    return isAfterWin ? this.level.number : -this.level.number;
  }

  /** A `.dac` file's message shows whenever it `isEarned`, and a `.ccx` file's pages once. Returns whether any did. */
  #tell(isAfterWin: boolean, isEarned: boolean): boolean {
    const [{ host, state }, key] = [this, this.#storyKey(isAfterWin)];
    const isDue = this.entry.story.has(key) ? isEarned : !state.told?.includes(key);
    if (!isDue || !host.showsStories || this.story(isAfterWin).length === 0) return false;
    state.told = [...new Set(state.told).add(key)];
    host.open({ name: 'story', isAfterWin, page: 0, cause: isAfterWin && !isEarned ? 'playback' : undefined });
    return true;
  }

  #switchStories(): void {
    const { host } = this;
    host.showsStories = !host.showsStories;
    host.feedback.say(`Stories are ${host.showsStories ? 'on' : 'off'}.`);
  }

  /** The epilogue follows the prologue, once the level has a solution. */
  #tellAgain(): void {
    const isAfterWin = this.best !== undefined && this.story(true).length > 0;
    if (isAfterWin || this.story(false).length > 0)
      this.host.open({ name: 'story', isAfterWin, page: 0, cause: 'asked' });
    else this.host.feedback.refuse('This level has no story to show.');
  }

  #newSession(): LevelSession {
    return new LevelSession(
      this.host,
      this.state.level,
      this.level,
      this.entry.set.ruleset,
      this.host.line.pedantic,
      this,
    );
  }

  /** Returns the password of the next level, unless this is a last one. */
  #unlockNext(): string | undefined {
    if (this.access.isLast(this.state.place)) return undefined;
    const next = this.access.levels[this.state.place + 1];
    if (this.access.usesPasswords || !this.state.isVisit) this.progress.unlock(next);
    return next.password;
  }

  #move(places: number): void {
    const from = this.state.place;
    const place = this.access.move(from, places);
    if (place !== from) return this.goTo(place);
    const edge = places < 0 ? 'first' : from === this.access.levels.length - 1 ? 'last' : undefined;
    this.host.feedback.refuse(edge ? `This is the ${edge} level.` : 'Solve this level to open the next.');
  }

  #discard(command: 'deprecate' | 'delete'): void {
    const [{ best }, { feedback, line }] = [this, this.host];
    if (!best) return feedback.refuse('This level has no solution yet.');
    if (command === 'delete') return line.readOnly ? feedback.refuse('Solutions are read-only.') : this.#ask('delete');
    this.progress.setDeprecated(this.level, !best.deprecated);
    const replacement = best.assisted ? 'the next' : 'an unaided';
    feedback.say(best.deprecated ? 'The solution counts again.' : `Deprecated: ${replacement} win replaces it.`);
  }

  #ask(question: SceneState<'prompt'>['question']): void {
    this.host.open({ name: 'prompt', question, line: newLine() });
  }
}
