import { AutoRepeat, playOn, type Press, type System } from '../../system/index.ts';
import { beep, tickBeep } from './display-beep.ts';
import { isArrow, moveFor, type Arrow } from './keys.ts';
import type { Move } from './rules/game.ts';
import type { RULES } from './rules/recording.ts';
import type { Setup } from './setup.ts';
import type { SceneState } from './state.ts';

const REPEAT = new AutoRepeat(17, 4);

/** Feeds keys and time to a game, and turns what happens into sounds, messages and events. */
export class Play {
  constructor(
    private readonly scene: SceneState<'play'>,
    private readonly system: System,
    private readonly setup: Setup,
    private readonly rules: typeof RULES,
    /** Hears that the game has been won or lost. */
    private readonly onEnd: () => void,
  ) {}

  steer(command: Arrow | Move, { source }: Press): void {
    const { keys } = this.scene;
    if (!isArrow(command)) return this.#playOn(command);
    if (this.setup.options.MOVE === 'NORMAL' || command === 'left' || command === 'right')
      REPEAT.press(keys, source, command);
    const meant = this.#moveFor(command);
    if (meant) this.#playOn(meant);
  }

  release(source: string): void {
    REPEAT.release(this.scene.keys, source);
  }

  tick(): void {
    tickBeep(this.scene);
    const held = REPEAT.tick(this.scene.keys);
    const repeated = held && this.#moveFor(held.command);
    // Only going round repeats, and a held key that meets a lock does not keep complaining.
    if (repeated === 'clockwise' || repeated === 'anticlockwise') playOn(this.rules, this.scene, repeated);
    this.#playOn();
  }

  #moveFor(arrow: Arrow): Move | undefined {
    const { phase } = this.scene.game;
    return phase.name === 'falling' ? moveFor(arrow, this.setup.options.MOVE, phase.piece.lane) : undefined;
  }

  /** Makes a move, or without one runs a tick. */
  #playOn(move?: Move): void {
    const wasOver = this.rules.outcome(this.scene.game);
    const happenings = playOn(this.rules, this.scene, move);
    const { score } = this.scene.game;
    if (happenings.length > 0) this.setup.debug(`${happenings.join(' ')}: ${score}`);
    this.setup.sound(happenings);
    if (happenings.includes('over') || (happenings.includes('refused') && this.setup.isSilent)) beep(this.scene);
    this.system.scored(score);
    if (!wasOver && this.rules.outcome(this.scene.game)) this.onEnd();
  }
}
