import { isAnyKey, type Key } from '../../../system/keys.ts';
import { anyDirection, DIRECTIONS, type Command } from '../keys.ts';
import type { Attempt } from '../play/attempt.ts';
import { isInExit, momentOf, type Moment } from '../play/motion.ts';
import { Steering } from '../play/steering.ts';
import { column, row } from '../rules/geometry.ts';
import { RULESET_NAMES } from '../rules/level.ts';
import { CLICK_REACH, clickCode, NO_INPUT } from '../rules/moves.ts';
import { Tile } from '../rules/tiles.ts';
import type { Canvas } from '../screens/canvas.ts';
import { ASSISTED_MARK, type Words } from '../screens/panel.ts';
import type { Offer } from '../screens/status.ts';
import type { Scene } from './scene.ts';
import type { Tour } from './tour.ts';

/** After a rewind the game is `waiting`, so that the player has time to see where he is. */
type State = 'running' | 'paused' | 'rewinding' | 'waiting';

/** Rewind starts at a little over the speed of play, and doubles for as long as its key is held. */
const REWIND = { stepMs: 16, firstTicksPerStep: 0.45, doublingMs: 1200 };

const OFFERS: readonly Offer[] = [
  ['rewind', 'Rewind'],
  ['restart', 'Restart'],
  ['map', 'Map'],
  ['pause', 'Pause'],
  ['back', 'Give up'],
  ['help', 'Help'],
];
const PAUSED_OFFERS: readonly Offer[] = [['pause', 'Play on'], OFFERS[0], OFFERS[1], OFFERS[5]];

/** A game in progress. */
export class PlayScene implements Scene {
  readonly #tour: Tour;
  readonly attempt: Attempt;
  readonly #steering: Steering;
  #state: State = 'running';
  #moment: Moment;
  #rewind = { keyName: '', heldMs: 0, ticksOwed: 0 };

  constructor(tour: Tour, attempt: Attempt) {
    this.#tour = tour;
    this.attempt = attempt;
    this.#steering = new Steering(tour.ruleset);
    this.#moment = momentOf(attempt);
    tour.pace.startAtOnce();
  }

  get offers(): readonly Offer[] {
    return this.paused ? PAUSED_OFFERS : OFFERS;
  }

  get paused(): boolean {
    return this.#state === 'paused';
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    const tour = this.#tour;
    const direction = command && !key.shift ? DIRECTIONS[command] : undefined;
    if (key.repeat) return command !== 'softer' && command !== 'louder';
    if (command && !direction && this.#finishIfWon()) return command !== 'exit';
    if (command === 'exit' || command === 'help') return false;
    if (direction) {
      this.#steering.press(key.name, direction);
      if (this.#state !== 'rewinding') this.#run();
    } else if (command === 'rewind') this.#startRewinding(key);
    else if (command === 'restart') tour.restart();
    else if (command === 'leaveForNext' || command === 'leaveForPrevious') {
      tour.restart().keyDown(command, key);
    } else if (this.paused) {
      if (!isAnyKey(key) && command !== 'pause') return false;
      this.resume();
    } else if (command === 'pause' || key.name === 'Escape') this.#stop();
    else if (command === 'back') tour.finish(this.attempt);
    else if (command === 'map') tour.obey(command);
    else if (command === 'slower' || command === 'faster') tour.pace.change(command === 'faster' ? 2 : 0.5);
    else if (command !== 'proceed') return false;
    else if (this.#state === 'waiting') this.#run();
    return true;
  }

  keyUp(key: Key): void {
    this.#steering.release(key.name);
    if (this.#state !== 'rewinding' || key.name !== this.#rewind.keyName) return;
    this.#state = 'waiting';
    if (this.#steering.isHeld) this.#run();
    else this.#steering.releaseAll();
  }

  /** Under MS Chip walks to the cell by himself. Lynx takes a click only as the sign to start. */
  click(cell: number): void {
    const from = this.#moment.view.player.cell;
    const [dx, dy] = [column(cell) - column(from), row(cell) - row(from)];
    const isInReach = Math.max(Math.abs(dx), Math.abs(dy)) <= CLICK_REACH;
    if (this.#tour.ruleset === 'ms' && isInReach && !this.paused) this.#steering.click(clickCode(dx, dy));
    if (this.#state !== 'rewinding') this.#run();
  }

  tick(): void {
    if (this.#state === 'rewinding') this.#keepRewinding();
    if (this.#state !== 'running') return;
    const [tour, attempt] = [this.#tour, this.attempt];
    attempt.assisted ||= tour.pace.speed < 1;
    if (!tour.pace.pass()) return;
    attempt.play(this.#steering.poll());
    this.#moment = momentOf(attempt, this.#moment);
    tour.slideDirection = this.#moment.view.slideDirection;
    tour.stage.hear(this.#moment.view.sounds);
    if (attempt.outcome !== 'playing') tour.finish(attempt);
  }

  pause(): void {
    this.#steering.releaseAll();
    if (!this.#finishIfWon()) this.#stop();
  }

  resume(): void {
    if (this.paused) this.#state = 'running';
  }

  draw(canvas: Canvas): void {
    const { inks } = canvas;
    const { pace, ruleset, stage } = this.#tour;
    const words: Words[] = [];
    if (this.#state === 'rewinding') words.push({ text: '◄◄ Rewinding', ink: inks.bold });
    if (this.#state === 'waiting')
      words.push({ text: `Press ${anyDirection(stage.system.keymap)} to play on.`, ink: inks.bold });
    if (pace.speed < 1) words.push({ text: `Speed ${pace.label}`, ink: inks.accent });
    if (this.attempt.assisted) words.push({ text: `${ASSISTED_MARK} Assisted`, ink: inks.dim });
    if (words.length === 0) words.push({ text: `${RULESET_NAMES[ruleset]} rules`, ink: inks.dim });
    const card = this.paused ? { heading: 'Paused', text: 'Press any key to play on.', ink: inks.accent } : undefined;
    const hidden = this.paused && ruleset === 'ms';
    const onClick = (cell: number): void => this.click(cell);
    const picture = { words, card, hidden, onClick, stepping: this.attempt.options.stepping };
    const isHeldUp = this.#state === 'rewinding' || this.#state === 'waiting';
    this.#tour.draw(canvas, { ...this.#moment, fraction: pace.fraction }, picture, !isHeldUp);
    if (this.paused) canvas.hotspotAt({ x: 0, y: 0, width: 1, height: 1 }, 1, 1, () => this.resume());
  }

  snapshot(): unknown {
    const { position, assisted } = this.attempt;
    return { ...this.#tour.snapshot(), state: this.#state, position, assisted, view: this.#moment.view };
  }

  /** Keys that are held stay held. */
  #stop(): void {
    this.#tour.stage.speaker.hush();
    this.#state = this.#state === 'running' || this.paused ? 'paused' : 'waiting';
  }

  /** Lynx plays on for a moment after Chip has reached the exit. Whatever cuts that short, the win stands. */
  #finishIfWon(): boolean {
    const { attempt } = this;
    if (attempt.outcome !== 'playing' || !isInExit(this.#moment.view)) return false;
    while (attempt.outcome === 'playing') attempt.play(NO_INPUT);
    this.#tour.finish(attempt);
    return true;
  }

  #run(): void {
    if (this.#state === 'waiting') this.#tour.pace.startAtOnce();
    this.#state = 'running';
  }

  #startRewinding(key: Key): void {
    const { earlierAttempt } = this.#tour;
    if (this.attempt.position === 0 && earlierAttempt)
      return void this.#tour.play(earlierAttempt).keyDown('rewind', key);
    this.#tour.stage.speaker.hush();
    this.#state = 'rewinding';
    this.#rewind = { keyName: key.name, heldMs: 0, ticksOwed: 0 };
    const isOver = (): boolean => isInExit(this.#moment.view) || this.#moment.view.player.kind !== Tile.Chip;
    const wasOver = isOver();
    // Under Lynx the ending is skipped, and so is the step that led to it, which could not be taken back.
    do this.#goBack(1);
    while (wasOver && this.attempt.position > 0 && (isOver() || this.#moment.view.player.distance > 0));
  }

  #keepRewinding(): void {
    const rewind = this.#rewind;
    if (++rewind.heldMs % REWIND.stepMs !== 0 || this.attempt.position === 0) return;
    rewind.ticksOwed += REWIND.firstTicksPerStep * 2 ** (rewind.heldMs / REWIND.doublingMs);
    if (rewind.ticksOwed >= 1) this.#goBack(Math.floor(rewind.ticksOwed));
    rewind.ticksOwed %= 1;
  }

  #goBack(ticks: number): void {
    this.attempt.rewind(ticks);
    this.#moment = momentOf(this.attempt);
  }
}
