import { AutoRepeat } from '../../system/auto-repeat.ts';
import type { System } from '../../system/game.ts';
import { EFFECT_OF } from './effects.ts';
import { moveFor, type Arrow } from './keys.ts';
import { move, tick, type Happening, type Move, type WelltrixGame } from './rules/game.ts';
import type { Setup } from './setup.ts';

const REPEAT_DELAY_TICKS = 17;
const REPEAT_INTERVAL_TICKS = 4;

/** Feeds keys and time to a game, and turns what happens into sounds, messages and events. */
export class Play {
  readonly repeat = new AutoRepeat<Arrow>(REPEAT_DELAY_TICKS, REPEAT_INTERVAL_TICKS);
  readonly #system: System;
  readonly #setup: Setup;

  constructor(system: System, setup: Setup) {
    this.#system = system;
    this.#setup = setup;
  }

  tick(game: WelltrixGame): void {
    const arrow = this.repeat.tick();
    const repeated = arrow && this.#moveFor(game, arrow);
    // Only going round repeats, and a held key that meets a lock does not keep complaining.
    if (repeated === 'clockwise' || repeated === 'anticlockwise') move(game, repeated);
    this.#run(game, () => tick(game));
  }

  arrow(game: WelltrixGame, arrow: Arrow, keyName: string): void {
    const command = this.#moveFor(game, arrow);
    const goesRound = this.#setup.options.MOVE === 'NORMAL' || arrow === 'left' || arrow === 'right';
    if (goesRound) this.repeat.press(keyName, arrow);
    if (command) this.move(game, command);
  }

  move(game: WelltrixGame, command: Move): void {
    this.#run(game, () => move(game, command));
  }

  #moveFor({ phase }: WelltrixGame, arrow: Arrow): Move | undefined {
    return phase.name === 'falling' ? moveFor(arrow, this.#setup.options.MOVE, phase.piece.lane) : undefined;
  }

  #run(game: WelltrixGame, step: () => Happening[]): void {
    const happenings = step();
    if (happenings.length > 0) this.#setup.debug(`${happenings.join(' ')}: ${game.score}`);
    for (const effect of new Set(happenings.map((happening) => EFFECT_OF[happening])))
      if (effect) this.#setup.play(effect);
    this.#system.scored(game.score);
    if (happenings.includes('over')) this.#system.ended(game.score, 'lost');
  }
}
