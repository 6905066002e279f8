/** The Lynx ruleset, as docs/tile-world-rules-lynx.md states it. */
import type { Engine } from '../engine.ts';
import type { ActorView } from '../game.ts';
import { CELL_COUNT } from '../geometry.ts';
import { setUp } from './set-up.ts';
import type { Actor, LynxState } from './state.ts';
import { runTick } from './tick.ts';

export const LYNX_ENGINE: Engine<LynxState> = {
  setUp,
  runTick,
  copy: (state) => state.copy(),
  view: ({ terrain, drawnPushing, slots, player, slideDirection }) => ({
    upper: terrain.slice(),
    lower: new Uint8Array(CELL_COUNT),
    pushing: drawnPushing,
    actors: slots.filter((actor) => !actor.hidden).map(viewOf),
    player: viewOf(player),
    slideDirection,
    sliding: [],
  }),
};

function viewOf({ kind, cell, facing, distance, frame }: Actor): ActorView {
  return { kind, cell, facing, distance, frame };
}
