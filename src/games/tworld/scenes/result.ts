import type { Key } from '../../../system/keys.ts';
import type { Command } from '../keys.ts';
import { momentOf, type Moment } from '../play/motion.ts';
import type { Timeline } from '../play/timeline.ts';
import type { Outcome } from '../rules/game.ts';
import { Tile } from '../rules/tiles.ts';
import { scoreOf, secondsLeft } from '../score.ts';
import type { Canvas } from '../screens/canvas.ts';
import type { Card } from '../screens/level.ts';
import { ASSISTED_MARK, type Words } from '../screens/panel.ts';
import type { Offer } from '../screens/status.ts';
import type { Scene } from './scene.ts';
import type { Tour } from './tour.ts';

export interface Circumstances {
  readonly isPlayback?: boolean;
  /** It is faster than the player's last solution. */
  readonly isRecord?: boolean;
  readonly assisted?: boolean;
  /** Shows the scene that this came from again. */
  readonly rewind: () => Scene;
}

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
const FOR_THE_START: readonly (Command | undefined)[] = ['verify', 'oddStep', 'stepping', 'slide'];
const BACK_IN_PLAYBACK: readonly (Command | undefined)[] = ['tickBack', 'west'];

/** The last frame of a game, with what became of it. */
export class ResultScene implements Scene {
  readonly offers: readonly Offer[];
  readonly #tour: Tour;
  readonly #moment: Moment;
  /** Still `playing` if it was given up. */
  readonly #outcome: Outcome;
  readonly #how: Circumstances;
  readonly #totalScore: number;

  constructor(tour: Tour, timeline: Timeline, how: Circumstances) {
    this.#tour = tour;
    this.#moment = momentOf(timeline);
    this.#outcome = timeline.outcome;
    this.#how = how;
    this.#totalScore = tour.progress.totalScore(true);
    const isWon = this.#outcome === 'won';
    this.offers = [
      ['proceed', isWon ? 'Go on' : 'Try again', '{Enter}'],
      isWon && !how.isPlayback ? ['again', 'Again'] : ['rewind', 'Rewind'],
      ['back', 'Sets'],
      ['scores', 'Scores'],
      ['map', 'Map'],
      ['help', 'Help'],
    ];
  }

  keyDown(command: Command | undefined, key: Key): boolean {
    const { isPlayback, rewind } = this.#how;
    if (key.repeat) return true;
    if (command === 'proceed') this.#proceed();
    else if (AGAIN.includes(command)) this.#tour.restart();
    else if (FOR_THE_START.includes(command)) this.#tour.restart().keyDown(command, key);
    else if (command === 'rewind' || (isPlayback && BACK_IN_PLAYBACK.includes(command))) rewind().keyDown(command, key);
    else return this.#tour.obey(command);
    return true;
  }

  draw(canvas: Canvas): void {
    const words = this.#outcome === 'won' ? this.#scores(canvas) : this.#advice(canvas);
    this.#tour.draw(canvas, this.#moment, { words, card: this.#card(canvas), onClick: () => this.#proceed() }, false);
  }

  snapshot(): unknown {
    return { ...this.#tour.snapshot(), state: 'result', outcome: this.#outcome, view: this.#moment.view };
  }

  #proceed(): void {
    if (this.#outcome === 'won') this.#tour.goOn(!this.#how.isPlayback);
    else this.#tour.restart();
  }

  #card({ inks }: Canvas): Card {
    const { level } = this.#tour;
    const { isPlayback, isRecord, assisted } = this.#how;
    const { killer, clock } = this.#moment.view;
    const seconds = secondsLeft(level, clock);
    if (this.#outcome === 'won') {
      const lines = [
        isPlayback ? 'The solution is valid.' : isRecord ? 'A new best time!' : 'Level complete.',
        level.timeLimit ? `${seconds} second${seconds === 1 ? '' : 's'} left.` : '',
        assisted ? `${ASSISTED_MARK} Assisted.` : '',
      ];
      return { heading: 'Solved!', text: lines.filter(Boolean).join('\n'), ink: inks.good };
    }
    if (isPlayback)
      return { heading: 'Invalid', text: 'This solution does not win, so it is deprecated.', ink: inks.bad };
    if (this.#outcome === 'playing') return { heading: 'Given up', text: '', ink: inks.accent };
    const isTimeUp = !killer && level.timeLimit > 0 && seconds <= 0;
    const [heading, text] = DEATHS[killer] ?? (isTimeUp ? ['Time is up', 'The clock ran out.'] : caughtBy('something'));
    return { heading, text, ink: inks.bad };
  }

  /** Those of the best solution, which need not be this one. */
  #scores({ inks, isNarrow }: Canvas): Words[] {
    const { level, progress } = this.#tour;
    const { base, bonus, total } = scoreOf(level, progress.best(level)?.ticks ?? this.#moment.view.clock);
    const line = (label: string, short: string, points: number, digits: number): string => {
      const figure = String(points).padStart(digits, '0');
      return (isNarrow ? short : label).padEnd((isNarrow ? 12 : 20) - figure.length) + figure;
    };
    return [
      { text: line('Time bonus', 'Time', bonus, 4), ink: inks.text },
      { text: line('Level bonus', 'Level', base, 5), ink: inks.text },
      { text: line('Level score', 'Score', total, 5), ink: inks.bold },
      { text: `\n${line('Total score', 'Sum', this.#totalScore, 7)}`, ink: inks.accent },
    ];
  }

  #advice({ inks }: Canvas): Words[] {
    const { keymap } = this.#tour.stage.system;
    return this.#how.isPlayback
      ? []
      : [{ text: keymap.reword('Hold {Z} to go back in time, or press {Enter} to try again.'), ink: inks.text }];
  }
}
