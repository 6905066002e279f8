/** The Lynx ruleset, as docs/tile-world-rules-lynx.md states it. */
import type { Engine } from '../engine.ts';
import { CELL_COUNT } from '../geometry.ts';
import { setUp } from './set-up.ts';
import type { LynxState } from './state.ts';
import { runTick } from './tick.ts';

export const LYNX_ENGINE: Engine<LynxState> = {
  setUp,
  runTick,
  copy: (state) => state.copy(),
  view: ({ terrain, drawnPushing, slots }) => ({
    upper: terrain.slice(),
    lower: new Uint8Array(CELL_COUNT),
    pushing: drawnPushing,
    actors: slots
      .filter((actor) => !actor.hidden)
      .map(({ kind, cell, facing, distance, frame }) => ({ kind, cell, facing, distance, frame })),
    sliding: [],
  }),
};
