import type { TimedRules } from '../replay/recorded-game.ts';
import type { Controls } from './controls.ts';
import type { GameDefinition, Play } from './definition.ts';
import type { Inks } from './inks.ts';

/** A definition, with all that is worked out from it. */
export interface Parts {
  readonly definition: GameDefinition;
  readonly rules: TimedRules<Play, string, string>;
  readonly controls: Controls;
  readonly inks: Inks;
}
