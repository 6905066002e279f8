import { cellAround } from '../geometry.ts';
import { Tile } from '../tiles.ts';
import { Mark } from './map.ts';
import type { Actor, MsState } from './state.ts';

/**
 * The teleport that a mover comes out of: the nearest one back in reading order that is uncovered and that it can
 * leave, or else the entrance. Probing has its side effects, so Chip pushes blocks at teleports that he never uses.
 */
export function findTeleportExit(
  state: MsState,
  mover: Actor,
  entrance: number,
  probe: (state: MsState, mover: Actor) => boolean,
): number {
  const { map, landmarks } = state;
  const start = landmarks.teleports.indexOf(entrance);
  const from = mover.cell;
  for (let back = 1; back < landmarks.teleports.length; back++) {
    const exit = cellAround(landmarks.teleports, start, -back);
    if (map.upper(exit) !== Tile.Teleport || map.upperHas(exit, Mark.Inert)) continue;
    mover.cell = exit;
    const hasWayOut = probe(state, mover);
    mover.cell = from;
    if (hasWayOut) return exit;
  }
  return entrance;
}
