/** The MS ruleset, as docs/tile-world-rules-ms.md states it. */
import type { Engine } from '../engine.ts';
import { setUp } from './set-up.ts';
import type { MsState } from './state.ts';
import { runTick } from './tick.ts';

export const MS_ENGINE: Engine<MsState> = {
  setUp,
  runTick,
  copy: (state) => state.copy(),
  view: ({ map, creatures, slideList }) => ({
    ...map.layers(),
    pushing: false,
    actors: creatures
      .filter((creature) => !creature.gone)
      .map(({ kind, cell, facing }) => ({ kind, cell, facing, distance: 0, frame: 0 })),
    sliding: slideList
      .filter((actor) => actor.isSliding())
      .map(({ cell, slideDirection }) => ({ cell, direction: slideDirection })),
  }),
};
