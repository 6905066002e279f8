import type { Press } from '../../../system/index.ts';
import type { Command, KeyHint } from '../keys.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import type { Outcome } from '../rules/game.ts';
import { Tile } from '../rules/tiles.ts';
import type { Scene } from '../scene.ts';
import { scoreOf, secondsLeft } from '../score.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Card } from '../screens/level.ts';
import { ASSISTED_MARK, type Words } from '../screens/panel.ts';
import type { SceneState } from '../state.ts';
import type { LevelSession } from './level-session.ts';

const caughtBy = (monster: string): [string, string] => ['Caught!', `Chip ran into ${monster}.`];

const DEATHS: Readonly<Partial<Record<number, readonly [heading: string, text: string]>>> = {
  [Tile.Water]: ['Splash!', 'Chip drowned. Water needs flippers.'],
  [Tile.Fire]: ['Ouch!', 'Chip burned. Fire needs fire boots.'],
  [Tile.Bomb]: ['Boom!', 'Chip stepped on a bomb.'],
  [Tile.Block]: ['Squashed!', 'A moving block hit Chip.'],
  [Tile.Bug]: caughtBy('a bug'),
  [Tile.Fireball]: caughtBy('a fireball'),
  [Tile.Ball]: caughtBy('a ball'),
  [Tile.Tank]: caughtBy('a tank'),
  [Tile.Glider]: caughtBy('a glider'),
  [Tile.Teeth]: caughtBy('the teeth'),
  [Tile.Walker]: caughtBy('a walker'),
  [Tile.Blob]: caughtBy('a blob'),
  [Tile.Paramecium]: caughtBy('a paramecium'),
};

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
    else if (AGAIN.includes(command)) session.restart();
    else if (FOR_THE_START.includes(command)) session.restart().press(press);
    else if (playback && BACK_IN_PLAYBACK.includes(command)) this.#backTo(playback).press(press);
    else if (command === 'rewind') session.play(session.attempt).press(press);
    else return session.obey(command);
    return true;
  }

  point(): void {
    const { owner } = this.session;
    if (this.#outcome === 'won' && owner && !this.#isReference) owner.goOn(!this.state.playback);
    else this.session.restart();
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

  #card({ inks }: Canvas): Card {
    const [{ level }, { playback, isRecord }] = [this.session, this.state];
    const { killer, clock } = this.#moment.view;
    const seconds = secondsLeft(level, clock);
    if (this.#outcome === 'won') {
      const lines = [
        playback
          ? `The ${this.#isReference ? 'reference' : 'solution'} is valid.`
          : isRecord
            ? 'A new best time!'
            : 'Level complete.',
        level.timeLimit ? `${seconds} second${seconds === 1 ? '' : 's'} left.` : '',
        !playback && this.session.attempt.assisted ? `${ASSISTED_MARK} Assisted.` : '',
      ];
      return {
        heading: this.#isReference ? 'Reference' : 'Solved!',
        text: lines.filter(Boolean).join('\n'),
        ink: inks.good,
      };
    }
    if (this.#isReference) return { heading: 'Invalid', text: 'This reference does not win.', ink: inks.bad };
    if (playback)
      return { heading: 'Invalid', text: 'This solution does not win, so it is deprecated.', ink: inks.bad };
    if (this.#outcome === 'playing') return { heading: 'Given up', text: '', ink: inks.accent };
    const isTimeUp = !killer && level.timeLimit > 0 && seconds <= 0;
    const [heading, text] = DEATHS[killer] ?? (isTimeUp ? ['Time is up', 'The clock ran out.'] : caughtBy('something'));
    return { heading, text, ink: inks.bad };
  }

  /** The scores of the level's best solution, which need not be the one just played. */
  #scores({ inks, isNarrow }: Canvas): Words[] {
    const { level, owner } = this.session;
    const { base, bonus, total } = scoreOf(level, owner?.best?.ticks ?? this.#moment.view.clock);
    const line = (label: string, short: string, points: number, digits: number): string => {
      const figure = String(points).padStart(digits, '0');
      return (isNarrow ? short : label).padEnd((isNarrow ? 12 : 20) - figure.length) + figure;
    };
    return [
      { text: line('Time bonus', 'Time', bonus, 4), ink: inks.text },
      { text: line('Level bonus', 'Level', base, 5), ink: inks.text },
      { text: line('Level score', 'Score', total, 5), ink: inks.bold },
      {
        text: `\n${line('Total score', 'Sum', (this.#totalScore ??= owner?.totalScore ?? total), 7)}`,
        ink: inks.accent,
      },
    ];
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
