import { isAnyKey, type Key } from '../../../system/keys.ts';
import type { Command } from '../keys.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import { Pace } from '../play/pace.ts';
import { Timeline } from '../play/timeline.ts';
import type { Solution } from '../rules/game.ts';
import { TICKS_PER_SECOND } from '../rules/level.ts';
import type { Replay } from '../rules/replay.ts';
import type { Canvas } from '../screens/canvas.ts';
import { drawSeekBar } from '../screens/panel.ts';
import type { Offer } from '../screens/status.ts';
import { ResultScene } from './result.ts';
import type { Scene } from './scene.ts';
import type { Tour } from './tour.ts';

const FASTEST = 32;
const FASTEST_WITH_SOUND = 2;
const SKIP_TICKS = 5 * TICKS_PER_SECOND;

/** Real time for a first run through, which leaves checkpoints, and then for each frame's share of a long seek. */
const SCOUTING_MS = 150;
const SEEKING_MS = 30;

const JUMPS: Readonly<Partial<Record<Command, number>>> = {
  tickBack: -1,
  tickOn: 1,
  west: -SKIP_TICKS,
  east: SKIP_TICKS,
  rewind: -TICKS_PER_SECOND,
  restart: -Infinity,
};

/** A stored solution, played like a film. */
export class PlaybackScene implements Scene {
  paused = false;
  readonly #tour: Tour;
  readonly #timeline: Timeline;
  readonly #stepping: number;
  readonly #pace: Pace;
  /** In ticks. It is only what the solution claims until the end has been reached. */
  #length: number;
  #moment: Moment;
  /** Where a seek that has run out of time is going, and whether a frame has been shown since. */
  #target: number | undefined;
  #hasBreathed = false;

  constructor(tour: Tour, replay: Replay, solution: Solution) {
    this.#tour = tour;
    this.#timeline = new Timeline(replay);
    this.#stepping = solution.stepping;
    this.#length = solution.ticks + 1;
    this.#pace = new Pace(tour.ruleset, FASTEST);
    this.#moment = momentOf(this.#timeline);
    this.#seek(Infinity, SCOUTING_MS);
    this.#seek(0);
  }

  get offers(): readonly Offer[] {
    return [
      ['pause', this.paused ? 'Play' : 'Pause', '{Space}'],
      ['back', 'Stop'],
      ['faster', 'Faster'],
      ['slower', 'Slower'],
      ['tickBack', 'Tick back'],
      ['tickOn', 'Tick on'],
      ['east', 'Seek', '{←}{→}'],
    ];
  }

  runToEnd(): void {
    this.#seek(Infinity);
    if (this.#timeline.outcome !== 'playing') this.#finish();
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    const tour = this.#tour;
    const jump = command && JUMPS[command];
    const share = key.name === 'Home' ? 0 : key.name === 'End' ? 1 : undefined;
    if (jump) {
      if (Math.abs(jump) === 1) this.pause();
      this.#seek(this.#timeline.position + jump);
    } else if (share !== undefined) this.#seekShare(share);
    else if (command === 'slower' || command === 'faster') this.#pace.change(command === 'faster' ? 2 : 0.5);
    else if (key.repeat) return true;
    else if (command === 'back' || command === 'playback') tour.restart();
    else if (command === 'map' || command === 'leaveForNext' || command === 'leaveForPrevious') tour.obey(command);
    else if (command === 'exit' || command === 'help' || command === 'louder' || command === 'softer') return false;
    else if (this.paused && (command === 'pause' || isAnyKey(key))) this.resume();
    else if (command === 'pause' || command === 'proceed' || key.name === 'Escape') this.pause();
    else return false;
    return true;
  }

  tick(): void {
    const timeline = this.#timeline;
    if (this.#target !== undefined) {
      if (this.#hasBreathed) this.#seek(this.#target);
      return;
    }
    if (this.paused || !this.#pace.pass()) return;
    if (timeline.outcome === 'playing') {
      timeline.step();
      this.#moment = momentOf(timeline, this.#moment);
      this.#tour.stage.hear(this.#pace.speed <= FASTEST_WITH_SOUND ? this.#moment.view.sounds : []);
    }
    if (timeline.outcome !== 'playing') this.#finish();
  }

  pause(): void {
    this.paused = true;
    this.#tour.stage.speaker.hush();
  }

  resume(): void {
    this.paused = false;
  }

  draw(canvas: Canvas): void {
    this.#hasBreathed = true;
    const { inks } = canvas;
    const { position } = this.#timeline;
    const doing = this.#target !== undefined ? 'Seeking' : this.paused ? 'Paused' : 'Playback';
    const words = [
      { text: doing, ink: inks.bold },
      { text: `Speed ${this.#pace.label}`, ink: this.#pace.speed === 1 ? inks.dim : inks.accent },
      { text: `Tick ${position}\nof ${this.#length}`, ink: inks.text, isQuiet: true },
    ];
    const moment = { ...this.#moment, fraction: this.paused ? 1 : this.#pace.fraction };
    const onClick = (): void => (this.paused ? this.resume() : this.pause());
    this.#tour.draw(canvas, moment, { words, onClick, stepping: this.#stepping }, !this.paused);
    drawSeekBar(canvas, Math.min(position / this.#length, 1), (share) => this.#seekShare(share));
  }

  snapshot(): unknown {
    const { paused } = this;
    const { position, view } = this.#moment;
    return { ...this.#tour.snapshot(), state: 'playback', paused, speed: this.#pace.speed, position, view };
  }

  /** Playing on from the very end would leave at once, so the picture is held there. */
  #seekShare(share: number): void {
    if (share >= 1) this.pause();
    this.#seek(Math.round(Math.min(share, 1) * this.#length));
  }

  #seek(target: number, budgetMs = SEEKING_MS): void {
    const { system, speaker } = this.#tour.stage;
    const timeline = this.#timeline;
    const isThere = timeline.seekFor(Math.max(target, 0), budgetMs, system);
    this.#target = isThere ? undefined : target;
    this.#hasBreathed = false;
    if (timeline.outcome !== 'playing') this.#length = timeline.position;
    this.#moment = momentOf(timeline);
    speaker.stopLoops();
  }

  #finish(): void {
    const tour = this.#tour;
    if (this.#timeline.outcome === 'lost') tour.progress.setDeprecated(tour.level, true);
    const rewind = (): Scene => {
      this.pause();
      tour.stage.show(this);
      return this;
    };
    tour.stage.show(new ResultScene(tour, this.#timeline, { isPlayback: true, rewind }));
  }
}
