import type { Pointing, Press } from '../../../system/index.ts';
import { anyDirection, directionOf, type Command, type KeyHint } from '../keys.ts';
import type { Attempt, LevelTimeline } from '../play/attempt.ts';
import { isInExit, momentOf, type Moment } from '../play/motion.ts';
import { changeSpeed, describeSpeed, isTickDue, startAtOnce, tickFraction } from '../play/pace.ts';
import { hold, letGo, noSteering, poll } from '../play/steering.ts';
import { column, row } from '../rules/geometry.ts';
import { RULESET_NAMES, TICKS_PER_MOVE } from '../rules/level.ts';
import { CLICK_REACH, clickCode, NO_INPUT } from '../rules/moves.ts';
import { Tile } from '../rules/tiles.ts';
import type { Scene } from '../scene.ts';
import type { Canvas, Target } from '../screens/canvas.ts';
import { ASSISTED_MARK, type Words } from '../screens/panel.ts';
import type { SceneState } from '../state.ts';
import type { LevelSession } from './level-session.ts';
import { exactTimeWords } from './outcome.ts';

/** Rewind starts at a little over the speed of play, and doubles for as long as its key is held. */
const REWIND = { stepMs: 16, firstTicksPerStep: 0.45, doublingMs: 1200 };

const HINTS: readonly KeyHint[] = [
  ['rewind', 'Rewind'],
  ['restart', 'Restart'],
  ['map', 'Map'],
  ['pause', 'Pause'],
  ['back', 'Give up'],
  ['help', 'Help'],
];
const PAUSED_HINTS: readonly KeyHint[] = [['pause', 'Play on'], HINTS[0], HINTS[1], HINTS[5]];
const STEPPING_HINTS: readonly KeyHint[] = [
  ['proceed', 'Play on', '{Enter}'],
  ['tickBack', 'Tick back'],
  ['tickOn', 'Tick on'],
  ...HINTS,
];

/** A game in progress. */
export class PlayScene implements Scene {
  readonly #attempt: Attempt;
  readonly #timeline: LevelTimeline;
  #moment: Moment;

  constructor(
    private readonly session: LevelSession,
    private readonly state: SceneState<'play'>,
  ) {
    this.#attempt = session.attempt;
    this.#timeline = session.timelineOf(this.#attempt);
    this.#moment = momentOf(this.#timeline);
  }

  get hints(): readonly KeyHint[] {
    return this.paused ? PAUSED_HINTS : this.state.isStepping ? STEPPING_HINTS : HINTS;
  }

  get paused(): boolean {
    return this.state.phase === 'paused';
  }

  press(press: Press<Command>): boolean {
    const [{ session, state }, { command }, direction] = [this, press, directionOf(press)];
    if (this.#step(press)) return true;
    if (press.repeat) return command !== 'softer' && command !== 'louder';
    if (command && !direction && this.#finishIfWon()) return command !== 'exit';
    if (command === 'exit' || command === 'help') return false;
    if (direction) {
      hold(state.steering, press, direction);
      if (state.phase !== 'rewinding') this.#run();
    } else if (command === 'rewind') this.#startRewinding(press);
    else if (command === 'restart') session.retry();
    else if (command === 'leaveForNext' || command === 'leaveForPrevious') session.restart().press(press);
    else if (this.paused && (press.isAnyKey || command === 'pause')) this.resume();
    else if (this.paused) return false;
    else if (command === 'pause' || press.standard === 'cancel') this.#stop();
    else if (command === 'back') session.finish();
    else if (command === 'map' || command === 'mapNotes') session.obey(command);
    else if (command === 'slower' || command === 'faster') changeSpeed(session.state.pace, command);
    else if (command !== 'proceed') return false;
    else if (state.phase === 'waiting') this.#run();
    return true;
  }

  release(source: string): void {
    const { state } = this;
    letGo(state.steering, source);
    if (state.phase !== 'rewinding' || source !== state.rewind?.source) return;
    state.phase = 'waiting';
    if (state.steering.held.length > 0 && !state.isStepping) this.#run();
    else state.steering = noSteering();
  }

  /** Under MS Chip walks to a clicked cell by himself. Lynx takes a click only as the sign to start. */
  point({ target, x, y }: Pointing<Target>): void {
    if (target?.kind !== 'map') return this.resume();
    const { cell } = this.#moment.view.player;
    const dx = Math.floor(target.corner.x + x * target.side) - column(cell);
    const dy = Math.floor(target.corner.y + y * target.side) - row(cell);
    const isInReach = Math.max(Math.abs(dx), Math.abs(dy)) <= CLICK_REACH;
    if (this.session.ruleset === 'ms' && isInReach) this.state.steering.click = clickCode(dx, dy);
    if (this.state.phase !== 'rewinding') this.#run();
  }

  tick(): void {
    const [{ session, state }, timeline] = [this, this.#timeline];
    if (state.phase === 'rewinding') this.#keepRewinding();
    if (state.phase !== 'running') return;
    this.#attempt.assisted ||= session.state.pace.speed < 1;
    if (!isTickDue(session.state.pace, session.ruleset)) return;
    const [polled, { steps }] = [poll(state.steering, session.ruleset), state.steering];
    this.#play(steps?.[0] ?? polled);
    const { lastMove } = timeline.state.game;
    if (lastMove?.tick === timeline.position - 1 && lastMove.code === steps?.[0]) steps.shift();
    if (timeline.isOver) session.finish();
  }

  pause(): void {
    this.state.steering = noSteering();
    if (!this.#finishIfWon()) this.#stop();
  }

  resume(): void {
    if (this.paused) this.state.phase = 'running';
  }

  draw(canvas: Canvas, isCovered: boolean): void {
    const { inks } = canvas;
    const {
      ruleset,
      host,
      state: { pace },
    } = this.session;
    const [{ phase }, { assisted, stepping }] = [this.state, this.#attempt];
    const words: Words[] = [];
    if (phase === 'rewinding') words.push({ text: '◄◄ Rewinding', ink: inks.bold });
    if (phase === 'waiting' && this.state.isStepping)
      words.push(
        { text: 'Stepping', ink: inks.bold },
        exactTimeWords(canvas, this.session.level, this.#moment.view.clock),
      );
    else if (phase === 'waiting')
      words.push({ text: `Press ${anyDirection(host.system.keymap)} to play on.`, ink: inks.bold });
    if (pace.speed < 1) words.push({ text: describeSpeed(pace), ink: inks.accent });
    if (assisted) words.push({ text: `${ASSISTED_MARK} Assisted`, ink: inks.dim });
    if (words.length === 0) words.push({ text: `${RULESET_NAMES[ruleset]} rules`, ink: inks.dim });
    const card = this.paused
      ? {
          heading: 'Paused',
          text: `${host.system.keymap.reword('Press any key', 'Tap')} to play on.`,
          ink: inks.accent,
        }
      : undefined;
    const picture = { words, card, hidden: this.paused && ruleset === 'ms', stepping, isCovered };
    const moment = { ...this.#moment, fraction: this.state.isStepping ? 1 : tickFraction(pace, ruleset) };
    this.session.draw(canvas, moment, picture, phase !== 'rewinding' && phase !== 'waiting');
    if (this.paused) canvas.hotspot({ kind: 'screen' });
  }

  #play(input: number): void {
    const { state, host } = this.session;
    this.#timeline.play(input);
    this.#moment = momentOf(this.#timeline, this.#moment);
    state.slideDirection = this.#moment.view.slideDirection;
    host.feedback.hear(this.#moment.view.sounds);
    host.feedback.see(this.#moment);
  }

  /** A step by a tick stops time, and from then on a direction plays one move. Returns whether the press was a step. */
  #step(press: Press<Command>): boolean {
    const [{ state, session }, timeline, { command }] = [this, this.#timeline, press];
    const direction = state.isStepping ? directionOf(press) : undefined;
    if (state.phase === 'rewinding' || (!direction && command !== 'tickOn' && command !== 'tickBack')) return false;
    if (!state.isStepping && this.#finishIfWon()) return true;
    Object.assign(state, { phase: 'waiting', isStepping: true, steering: noSteering() });
    this.#attempt.assisted = true;
    if (command === 'tickBack') this.#goBack(1);
    else if (!direction) this.#play(NO_INPUT);
    else {
      // The key is down until the rules take it, which a slide may never let them.
      const start = timeline.position;
      const isTaken = (): boolean => (timeline.state.game.lastMove?.tick ?? -1) >= start;
      while (!timeline.isOver && !isTaken() && timeline.position < start + 2 * TICKS_PER_MOVE) this.#play(direction);
      for (let tick = 1; tick < TICKS_PER_MOVE && !timeline.isOver; tick++) this.#play(NO_INPUT);
    }
    session.host.feedback.stopLoops();
    if (timeline.isOver) session.finish();
    return true;
  }

  /** Stops time. Keys that are held stay held. */
  #stop(): void {
    this.session.host.feedback.hush();
    this.state.phase = this.state.phase === 'running' || this.paused ? 'paused' : 'waiting';
  }

  /** Lynx plays on for a moment after Chip has reached the exit. Whatever cuts that short, the win stands. */
  #finishIfWon(): boolean {
    const timeline = this.#timeline;
    if (timeline.isOver || !isInExit(this.#moment.view)) return false;
    while (!timeline.isOver) timeline.play(NO_INPUT);
    this.session.finish();
    return true;
  }

  #run(): void {
    if (this.state.phase === 'waiting') startAtOnce(this.session.state.pace, this.session.ruleset);
    [this.state.phase, this.state.isStepping] = ['running', undefined];
  }

  #startRewinding(press: Press<Command>): void {
    const [{ earlierAttempt, host }, timeline] = [this.session, this.#timeline];
    if (timeline.position === 0 && earlierAttempt) return void this.session.play(earlierAttempt).press(press);
    host.feedback.hush();
    this.state.phase = 'rewinding';
    this.state.rewind = { source: press.source, heldMs: 0, ticksOwed: 0 };
    const isEnding = (): boolean => isInExit(this.#moment.view) || this.#moment.view.player.kind !== Tile.Chip;
    const wasEnding = isEnding();
    // Under Lynx the ending is skipped, and so is the step that led to it, which could not be taken back.
    do this.#goBack(1);
    while (wasEnding && timeline.position > 0 && (isEnding() || this.#moment.view.player.distance > 0));
  }

  #keepRewinding(): void {
    const { rewind } = this.state;
    if (!rewind || ++rewind.heldMs % REWIND.stepMs !== 0 || this.#timeline.position === 0) return;
    rewind.ticksOwed += REWIND.firstTicksPerStep * 2 ** (rewind.heldMs / REWIND.doublingMs);
    if (rewind.ticksOwed >= 1) this.#goBack(Math.floor(rewind.ticksOwed));
    rewind.ticksOwed %= 1;
  }

  #goBack(ticks: number): void {
    const timeline = this.#timeline;
    this.#attempt.assisted ||= timeline.position > 0;
    timeline.seek(Math.max(timeline.position - ticks, 0));
    this.#moment = momentOf(timeline);
  }
}
