import { messageOf } from '../../../system/errors.ts';
import type { Key } from '../../../system/keys.ts';
import { anyDirection, DIRECTIONS, type Command } from '../keys.ts';
import type { Attempt } from '../play/attempt.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import { directionIndex, right } from '../rules/geometry.ts';
import { RULESET_NAMES } from '../rules/level.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Words } from '../screens/panel.ts';
import type { Offer } from '../screens/status.ts';
import type { PlayScene } from './play.ts';
import type { Scene } from './scene.ts';
import type { Tour } from './tour.ts';

const ODD_STEP = 4;
const STEPPINGS = 8;
const COMPASS = ['north', 'west', 'south', 'east'];

/** A level before its first tick. Nothing moves until a key or a click starts it. */
export class StartScene implements Scene {
  readonly #tour: Tour;
  /** None if the level cannot be played. */
  readonly #attempt: Attempt | undefined;
  readonly #moment: Moment | undefined;
  readonly #warning: string | undefined;

  constructor(tour: Tour) {
    const { stage, entry, level } = tour;
    this.#tour = tour;
    let warning: string | undefined;
    try {
      this.#attempt = tour.newAttempt();
      this.#moment = momentOf(this.#attempt);
      const listed = (name: string): string | undefined => stage.resources.unsolvable?.reason(name, level);
      const reason = listed(entry.set.name) ?? listed(entry.data.set.name);
      if (reason !== undefined) warning = `This level is known to be unsolvable${reason ? `: ${reason}` : '.'}`;
    } catch (error) {
      warning = messageOf(error).replace(/^l/, 'L');
    }
    const password = warning && tour.unlockNext();
    this.#warning = password ? `${warning}\nNext password: ${password}` : warning;
  }

  get offers(): readonly Offer[] {
    const { progress, level, earlierAttempt } = this.#tour;
    return [
      ['help', 'Help'],
      ...(earlierAttempt && earlierAttempt.outcome !== 'won' ? [['rewind', 'Undo restart'] as const] : []),
      ...(progress.best(level) ? [['playback', 'Play back'] as const] : []),
      ['next', 'Next'],
      ['previous', 'Before'],
      ['back', 'Sets'],
      ['map', 'Map'],
      ['scores', 'Scores'],
      ['password', 'Password'],
    ];
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    const tour = this.#tour;
    const starts = command === 'proceed' || (command && DIRECTIONS[command] && !key.shift);
    // A key that is still held from the last game must not start this one.
    if (key.repeat && (starts || command === 'rewind')) return true;
    if (starts) this.#start()?.keyDown(command, key);
    else if (command === 'rewind') this.#undoRestart(key);
    else if (command === 'playback' || command === 'verify') tour.playBack(command === 'verify');
    else if (command === 'oddStep' || command === 'stepping' || command === 'slide') this.#changeConditions(command);
    else if (command === 'slower' || command === 'faster') tour.pace.change(command === 'faster' ? 2 : 0.5);
    else return tour.obey(command);
    return true;
  }

  draw(canvas: Canvas): void {
    const { inks, isNarrow } = canvas;
    const { level, ruleset, pace, progress, stage } = this.#tour;
    const rules = `${ruleset === 'lynx' && stage.line.pedantic ? 'Pedantic ' : ''}${RULESET_NAMES[ruleset]} rules`;
    const words: Words[] = [
      { text: `Press ${anyDirection(stage.system.keymap)} to start.\n`, ink: inks.bold },
      ...(level.author && !isNarrow ? [{ text: `by ${level.author.slice(0, 38)}`, ink: inks.dim }] : []),
      { text: rules, ink: inks.dim },
      ...(pace.speed < 1 ? [{ text: `Speed ${pace.label}`, ink: inks.accent }] : []),
      ...(progress.own.isSaving ? [] : [{ text: 'Not saving', ink: inks.bad }]),
    ];
    const warning = this.#warning;
    const onClick = (cell: number): void => this.#start()?.click(cell);
    this.#tour.draw(
      canvas,
      this.#moment,
      { words: warning ? [{ text: warning, ink: inks.bad }] : words, onClick },
      !warning,
    );
  }

  snapshot(): unknown {
    return { ...this.#tour.snapshot(), state: 'start', view: this.#moment?.view };
  }

  #start(): PlayScene | undefined {
    if (this.#attempt) return this.#tour.play(this.#attempt);
    this.#tour.stage.refuse('This level cannot be played.');
    return undefined;
  }

  #undoRestart(key: Key): void {
    const { earlierAttempt } = this.#tour;
    if (earlierAttempt) this.#tour.play(earlierAttempt).keyDown('rewind', key);
    else this.#tour.stage.refuse('There is nothing to rewind.');
  }

  #changeConditions(command: 'oddStep' | 'stepping' | 'slide'): void {
    const tour = this.#tour;
    if (command !== 'oddStep' && tour.ruleset === 'ms') return tour.stage.refuse('That is for the Lynx rules only.');
    if (command === 'slide') tour.slideDirection = right(tour.slideDirection);
    else tour.stepping = (tour.stepping + (command === 'oddStep' ? ODD_STEP : 1)) % STEPPINGS;
    tour.restart();
    const offset = tour.stepping % ODD_STEP;
    tour.stage.say(
      command === 'slide'
        ? `Random floors push ${COMPASS[directionIndex(right(tour.slideDirection))]} first.`
        : `${tour.stepping < ODD_STEP ? 'Even' : 'Odd'} step${offset ? ` +${offset}` : ''}`,
    );
  }
}
