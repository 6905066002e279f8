import type { Press } from '../../../system/index.ts';
import type { Command, KeyHint } from '../keys.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import type { Outcome } from '../rules/game.ts';
import type { Scene } from '../scene.ts';
import { scoreOf } from '../score.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Card } from '../screens/level.ts';
import type { Words } from '../screens/panel.ts';
import type { SceneState } from '../state.ts';
import type { LevelSession } from './level-session.ts';
import { outcomeCard, scoreWords } from './outcome.ts';

const AGAIN: readonly (Command | undefined)[] = ['again', 'restart', 'playback'];
const FOR_THE_START: readonly (Command | undefined)[] = ['verify', 'reference', 'oddStep', 'stepping', 'slide'];
const BACK_IN_PLAYBACK: readonly (Command | undefined)[] = ['rewind', 'tickBack', 'west'];

/** The last frame of a game, with what became of it. */
export class ResultScene implements Scene {
  readonly hints: readonly KeyHint[];
  readonly #moment: Moment;
  /** Still `playing` if the game was given up. */
  readonly #outcome: Outcome;
  /** Adding up a large set takes too long for every frame. */
  #totalScore: number | undefined;

  constructor(
    private readonly session: LevelSession,
    private readonly state: SceneState<'result'>,
  ) {
    const timeline = session.timelineOf(state.playback ?? session.attempt);
    this.#moment = momentOf(timeline);
    this.#outcome = timeline.state.outcome;
    const isWon = this.#outcome === 'won';
    this.hints = [
      ['proceed', this.#isReference ? 'Your turn' : isWon ? 'Go on' : 'Try again', '{Enter}'],
      isWon && !state.playback ? ['again', 'Again'] : ['rewind', 'Rewind'],
      ['back', 'Sets'],
      ['scores', 'Scores'],
      ['map', 'Map'],
      ['help', 'Help'],
    ];
  }

  press(press: Press<Command>): boolean {
    const [{ session }, { command }, { playback }] = [this, press, this.state];
    if (press.repeat) return true;
    if (command === 'proceed') this.point();
    else if (AGAIN.includes(command)) session.retry();
    else if (FOR_THE_START.includes(command)) session.restart().press(press);
    else if (playback && BACK_IN_PLAYBACK.includes(command)) this.#backTo(playback).press(press);
    else if (command === 'rewind') session.play(session.attempt).press(press);
    else return session.obey(command);
    return true;
  }

  point(): void {
    const { owner } = this.session;
    if (this.#outcome === 'won' && owner && !this.#isReference) owner.goOn(!this.state.playback);
    else this.session.retry();
  }

  draw(canvas: Canvas, isCovered: boolean): void {
    const words = this.#outcome === 'won' && !this.#isReference ? this.#scores(canvas) : this.#advice(canvas);
    this.session.draw(canvas, this.#moment, { words, card: this.#card(canvas), isCovered }, false);
  }

  /** A reference scores nothing, and does not lead to the next level. */
  get #isReference(): boolean {
    return this.state.playback?.isReference ?? false;
  }

  #backTo(playback: SceneState<'playback'>): Scene {
    const scene = this.session.host.show(playback);
    scene.pause?.();
    return scene;
  }

  #card(canvas: Canvas): Card {
    const [{ session }, { playback, isRecord }] = [this, this.state];
    const card = (praise?: string): Card =>
      outcomeCard(
        canvas,
        session.level,
        this.#moment.view,
        this.#outcome,
        !playback && session.attempt.assisted,
        praise,
      );
    if (!playback) return card(isRecord ? 'A new best time!' : undefined);
    if (this.#outcome !== 'won') {
      const text = this.#isReference
        ? 'This reference does not win.'
        : 'This solution does not win, so it is deprecated.';
      return { heading: 'Invalid', text, ink: canvas.inks.bad };
    }
    if (playback.isBuiltIn)
      return { heading: 'Your turn', text: 'That is one way\nto solve it.', ink: canvas.inks.good };
    return this.#isReference
      ? { ...card('The reference is valid.'), heading: 'Reference' }
      : card('The solution is valid.');
  }

  /** The scores of the level's best solution, which need not be the one just played. */
  #scores(canvas: Canvas): Words[] {
    const { level, owner } = this.session;
    const ticks = owner?.best?.ticks ?? this.#moment.view.clock;
    return scoreWords(canvas, level, ticks, (this.#totalScore ??= owner?.totalScore ?? scoreOf(level, ticks).total));
  }

  #advice({ inks }: Canvas): Words[] {
    const { keymap } = this.session.host.system;
    return this.state.playback
      ? []
      : [
          {
            text: keymap.reword(
              'Hold {Z} to go back in time, or press {Enter} to try again.',
              'Hold Rewind to go back in time, or tap to try again.',
            ),
            ink: inks.text,
          },
        ];
  }
}
