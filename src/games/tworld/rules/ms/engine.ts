/** The MS ruleset, as docs/tile-world-rules-ms.md states it. */
import type { Engine } from '../engine.ts';
import type { ActorView } from '../game.ts';
import { setUp } from './set-up.ts';
import type { Actor, MsState } from './state.ts';
import { runTick } from './tick.ts';

export const MS_ENGINE: Engine<MsState> = {
  setUp,
  runTick,
  copy: (state) => state.copy(),
  view: ({ map, chip, creatures, slideList, conditions }) => ({
    pushing: false,
    actors: creatures.filter((creature) => !creature.gone).map(viewOf),
    player: viewOf(chip),
    slideDirection: conditions.slideDirection,
    sliding: slideList
      .filter((actor) => actor.isSliding())
      .map(({ cell, slideDirection }) => ({ cell, direction: slideDirection })),
    ...map.layers(),
  }),
};

function viewOf({ kind, cell, facing }: Actor): ActorView {
  return { kind, cell, facing, distance: 0, frame: 0 };
}
