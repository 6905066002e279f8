import { messageOf, type Pointing, type Press } from '../../../system/index.ts';
import type { Command, KeyHint } from '../keys.ts';
import { KEEP_PENDING, type LevelTimeline } from '../play/attempt.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import { changeSpeed, describeSpeed, isTickDue, tickFraction } from '../play/pace.ts';
import type { Solution } from '../rules/game.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import { TICK_LIMIT } from '../rules/moves.ts';
import type { Scene } from '../scene.ts';
import type { Canvas, Target } from '../screens/canvas.ts';
import { drawSeekBar } from '../screens/panel.ts';
import type { SceneState } from '../state.ts';
import { TICKS_AT_ONCE, TICKS_PER_MS, type LevelSession } from './level-session.ts';
import { exactTimeWords } from './outcome.ts';

const FASTEST = 32;
const FASTEST_WITH_SOUND = 2;
const SKIP_TICKS = 5 * TICKS_PER_SECOND;

const JUMPS: Readonly<Partial<Record<Command, number>>> = {
  tickBack: -1,
  tickOn: 1,
  west: -SKIP_TICKS,
  east: SKIP_TICKS,
  rewind: -TICKS_PER_SECOND,
  restart: -Infinity,
};

/** Shows the best solution or the reference from its start or, to verify it, goes straight to its end. */
export function playBack(session: LevelSession, command: 'playback' | 'verify' | 'reference'): void {
  const [{ feedback, system }, { owner }] = [session.host, session];
  const isReference =
    command === 'reference' || (!owner?.best && (owner?.reference !== undefined || owner?.wasOffered));
  if (isReference && owner?.wasOffered && !owner.reference) return owner.showBuiltInSolution();
  try {
    const best = (isReference ? owner?.reference : owner?.best)?.solution();
    if (best) showSolution(session, best, { isReference }, command === 'verify');
    else feedback.refuse(`This level has no ${isReference ? 'reference' : 'solution yet'}.`);
  } catch (error) {
    feedback.refuse('The solution cannot be played.');
    system.report(messageOf(error));
  }
}

export function showSolution(
  session: LevelSession,
  given: Solution,
  kind: Pick<SceneState<'playback'>, 'isReference' | 'isBuiltIn'>,
  goesToEnd = false,
): void {
  const solution = { ...given, moves: [...given.moves] };
  const start = { log: { moves: [], position: 0 }, pace: { speed: 1, sinceTickMs: 0 }, paused: false, ...kind };
  const state: SceneState = { name: 'playback', solution, length: given.ticks + 1, furthest: 0, ...start };
  // A first run through finds the true length, and leaves checkpoints to seek from.
  seek(state, session.timelineOf(state), TICK_LIMIT, TICKS_AT_ONCE);
  if (!goesToEnd) seek(state, session.timelineOf(state), 0);
  if (session.timelineOf(state).isOver) finish(session, state);
  else session.host.show(state);
}

/** Goes at most `budget` ticks further than it has ever been, and leaves the rest of the way for later. */
function seek(state: SceneState<'playback'>, timeline: LevelTimeline, target: number, budget = TICKS_PER_MS): void {
  timeline.seek(Math.min(Math.max(target, 0), Math.max(state.furthest, timeline.position) + budget));
  state.furthest = Math.max(state.furthest, timeline.position);
  state.target = timeline.isOver || timeline.position >= target ? undefined : target;
  if (timeline.isOver) state.length = timeline.position;
}

function finish(session: LevelSession, playback: SceneState<'playback'>): void {
  if (session.timelineOf(playback).state.outcome === 'lost' && !playback.isReference) session.owner?.failed();
  session.host.show({ name: 'result', isRecord: false, playback });
}

/** A stored solution, played like a film. */
export class PlaybackScene implements Scene {
  readonly #timeline: LevelTimeline;
  #moment: Moment;

  constructor(
    private readonly session: LevelSession,
    private readonly state: SceneState<'playback'>,
  ) {
    this.#timeline = session.timelineOf(state);
    this.#moment = momentOf(this.#timeline);
  }

  get paused(): boolean {
    return this.state.paused;
  }

  get hints(): readonly KeyHint[] {
    return [
      ['pause', this.paused ? 'Play' : 'Pause', '{Space}'],
      ['back', 'Stop'],
      ['faster', 'Faster'],
      ['slower', 'Slower'],
      ['tickBack', 'Tick back'],
      ['tickOn', 'Tick on'],
      ['east', 'Seek', '{←}{→}'],
      ['takeOver', 'Take over'],
    ];
  }

  press({ command, standard, isAnyKey, repeat }: Press<Command>): boolean {
    const { session } = this;
    const jump = command && JUMPS[command];
    if (jump) {
      if (Math.abs(jump) === 1) this.pause();
      this.#seek(this.#timeline.position + jump);
    } else if (standard === 'first' || standard === 'last') this.#seekShare(Number(standard === 'last'));
    else if (command === 'slower' || command === 'faster') changeSpeed(this.state.pace, command, FASTEST);
    else if (repeat) return true;
    else if (command === 'back' || command === 'playback' || command === 'reference') session.restart();
    else if (command === 'takeOver') this.#takeOver();
    else if (
      command === 'map' ||
      command === 'mapNotes' ||
      command === 'leaveForNext' ||
      command === 'leaveForPrevious'
    )
      session.obey(command);
    else if (command === 'exit' || command === 'help' || command === 'louder' || command === 'softer') return false;
    else if (this.paused && (command === 'pause' || isAnyKey)) this.resume();
    else if (command === 'pause' || command === 'proceed' || standard === 'cancel') this.pause();
    else return false;
    return true;
  }

  point({ target, x }: Pointing<Target>): void {
    if (target?.kind === 'seek-bar') this.#seekShare(x);
    else if (this.paused) this.resume();
    else this.pause();
  }

  tick(): void {
    const [{ session, state }, timeline] = [this, this.#timeline];
    if (state.target !== undefined) return this.#seek(state.target);
    if (state.paused || !isTickDue(state.pace, session.ruleset)) return;
    if (!timeline.isOver) {
      timeline.step();
      this.#moment = momentOf(timeline, this.#moment);
      session.host.feedback.hear(state.pace.speed <= FASTEST_WITH_SOUND ? this.#moment.view.sounds : []);
      session.host.feedback.see(this.#moment);
    }
    if (timeline.isOver) finish(session, state);
  }

  pause(): void {
    this.state.paused = true;
    this.session.host.feedback.hush();
  }

  resume(): void {
    this.state.paused = false;
  }

  draw(canvas: Canvas, isCovered: boolean): void {
    const [{ inks }, { position }] = [canvas, this.#timeline];
    const { target, paused, pace, length, solution, isReference, isBuiltIn } = this.state;
    const title = isBuiltIn ? 'A solution' : isReference ? 'Reference' : 'Playback';
    const words = [
      {
        text: target !== undefined ? 'Seeking' : paused ? 'Paused' : title,
        ink: inks.bold,
      },
      { text: describeSpeed(pace), ink: pace.speed === 1 ? inks.dim : inks.accent },
      { text: `Tick ${position}\nof ${length}`, ink: inks.text, isQuiet: true },
      ...(paused ? [exactTimeWords(canvas, this.session.level, this.#moment.view.clock)] : []),
    ];
    const moment = { ...this.#moment, fraction: paused ? 1 : tickFraction(pace, this.session.ruleset) };
    this.session.draw(canvas, moment, { words, stepping: solution.stepping, isCovered }, !paused);
    drawSeekBar(canvas, Math.min(position / length, 1));
  }

  /** The moves so far become an assisted attempt, which waits for the player. */
  #takeOver(): void {
    const [{ session }, { position, isOver }] = [this, this.#timeline];
    if (isOver) return session.host.feedback.refuse('The game is over here, so go back a little.');
    if (position > TICKS_AT_ONCE) return session.host.feedback.refuse('It is too far into the game to take over.');
    const { seed, stepping, slideDirection, moves } = this.state.solution;
    const start = { hash: session.hash, seed, stepping, slideDirection, pedantic: session.pedantic };
    const attempt = { ...start, assisted: true, log: { moves: [], position: 0 } };
    const [timeline, codes] = [session.timelineOf(attempt), new Map(moves.map(({ tick, code }) => [tick, code]))];
    while (timeline.position < position && !timeline.isOver)
      timeline.play(codes.get(timeline.position) ?? KEEP_PENDING);
    session.play(attempt, 'waiting');
  }

  /** Playing on from the very end would leave at once, so the picture is held there. */
  #seekShare(share: number): void {
    if (share >= 1) this.pause();
    this.#seek(Math.round(Math.min(share, 1) * this.state.length));
  }

  #seek(target: number): void {
    seek(this.state, this.#timeline, target);
    this.#moment = momentOf(this.#timeline);
    this.session.host.feedback.stopLoops();
  }
}
