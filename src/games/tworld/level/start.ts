import type { Pointing, Press } from '../../../system/index.ts';
import { anyDirection, directionOf, type Command, type KeyHint } from '../keys.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import { changeSpeed, describeSpeed } from '../play/pace.ts';
import { directionIndex, right } from '../rules/geometry.ts';
import { RULESET_NAMES } from '../rules/level.ts';
import type { Scene } from '../scene.ts';
import type { Canvas, Target } from '../screens/canvas.ts';
import type { Words } from '../screens/panel.ts';
import type { SceneState } from '../state.ts';
import type { LevelSession } from './level-session.ts';
import { playBack } from './playback.ts';

const ODD_STEP = 4;
const STEPPINGS = 8;
const COMPASS = ['north', 'west', 'south', 'east'];

/** A level before its first tick. Nothing moves until a key or a click starts it. */
export class StartScene implements Scene {
  /** Undefined if the level cannot be played. */
  readonly #moment: Moment | undefined;

  constructor(
    private readonly session: LevelSession,
    private readonly state: SceneState<'start'>,
  ) {
    this.#moment = state.attempt && momentOf(session.timelineOf(state.attempt));
  }

  get hints(): readonly KeyHint[] {
    const { session } = this;
    const { earlierAttempt } = session;
    const isUndoable = earlierAttempt && session.timelineOf(earlierAttempt).state.outcome !== 'won';
    return [
      ['help', 'Help'],
      ...(session.owner?.wasOffered && !session.owner.reference ? [['reference', 'Solution'] as const] : []),
      ...(isUndoable ? [['rewind', 'Undo restart'] as const] : []),
      ...(session.owner?.best ? [['playback', 'Play back'] as const] : []),
      ...(session.owner?.reference ? [['reference', 'Reference'] as const] : []),
      ['next', 'Next'],
      ['previous', 'Before'],
      ['back', 'Sets'],
      ['map', 'Map'],
      ['scores', 'Scores'],
      ['password', 'Password'],
    ];
  }

  press(press: Press<Command>): boolean {
    const [{ session }, { command }] = [this, press];
    const starts = command === 'proceed' || directionOf(press);
    // A key that is still held from the last game must not start this one.
    if (press.repeat && (starts || command === 'rewind')) return true;
    if (starts || command === 'tickOn') this.#start()?.press(press);
    else if (command === 'rewind') this.#undoRestart(press);
    else if (command === 'playback' || command === 'verify' || command === 'reference') playBack(session, command);
    else if (command === 'oddStep' || command === 'stepping' || command === 'slide') this.#changeConditions(command);
    else if (command === 'slower' || command === 'faster') changeSpeed(session.state.pace, command);
    else return session.obey(command);
    return true;
  }

  point(pointing: Pointing<Target>): void {
    this.#start()?.point?.(pointing);
  }

  draw(canvas: Canvas, isCovered: boolean): void {
    const { inks, isNarrow } = canvas;
    const { level, ruleset, pedantic, owner, host, state } = this.session;
    const [{ warning }, { author }] = [this.state, owner ?? level];
    const words: Words[] = [
      { text: `Press ${anyDirection(host.system.keymap)} to start.${author && isNarrow ? '' : '\n'}`, ink: inks.bold },
      ...(author ? [{ text: `by ${author.slice(0, isNarrow ? 20 : 38)}`, ink: inks.dim }] : []),
      { text: `${ruleset === 'lynx' && pedantic ? 'Pedantic ' : ''}${RULESET_NAMES[ruleset]} rules`, ink: inks.dim },
      ...(state.pace.speed < 1 ? [{ text: describeSpeed(state.pace), ink: inks.accent }] : []),
      ...(owner?.isSaving === false ? [{ text: 'Not saving', ink: inks.bad }] : []),
    ];
    const picture = { words: warning ? [{ text: warning, ink: inks.bad }] : words, isCovered };
    this.session.draw(canvas, this.#moment, picture, !warning);
  }

  #start(): Scene | undefined {
    if (this.state.attempt) return this.session.play(this.state.attempt);
    this.session.host.feedback.refuse('This level cannot be played.');
    return undefined;
  }

  #undoRestart(press: Press<Command>): void {
    const { earlierAttempt, host } = this.session;
    if (earlierAttempt) this.session.play(earlierAttempt).press(press);
    else host.feedback.refuse('There is nothing to rewind.');
  }

  #changeConditions(command: 'oddStep' | 'stepping' | 'slide'): void {
    const { state, ruleset, host } = this.session;
    if (command !== 'oddStep' && ruleset === 'ms') return host.feedback.refuse('That is for the Lynx rules only.');
    if (command === 'slide') state.slideDirection = right(state.slideDirection);
    else state.stepping = (state.stepping + (command === 'oddStep' ? ODD_STEP : 1)) % STEPPINGS;
    this.session.restart();
    const offset = state.stepping % ODD_STEP;
    host.feedback.say(
      command === 'slide'
        ? `Random floors push ${COMPASS[directionIndex(right(state.slideDirection))]} first.`
        : `${state.stepping < ODD_STEP ? 'Even' : 'Odd'} step${offset ? ` +${offset}` : ''}`,
    );
  }
}
