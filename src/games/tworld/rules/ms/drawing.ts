import { right } from '../geometry.ts';
import { figureTile, Tile } from '../tiles.ts';
import { type Actor, Fate, type MsState } from './state.ts';

/** Writes an actor into the upper layer, over whatever is there. */
export function draw(state: MsState, actor: Actor, cell: number = actor.cell): void {
  if (actor.gone) return;
  const { map, fate } = state;
  const isChip = actor.kind === Tile.Chip;
  if (actor.kind === Tile.Block) {
    map.rewriteUpper(cell, actor.mutant ? Tile.Chip : Tile.Block);
  } else if (isChip && (fate === Fate.Drowned || fate === Fate.Burned)) {
    map.rewriteUpper(cell, fate === Fate.Drowned ? Tile.DrownedChip : Tile.BurnedChip);
  } else {
    const swims = isChip && fate === Fate.Fine && map.lower(cell) === Tile.Water;
    const facing = actor.turning ? right(actor.facing) : actor.facing;
    map.replaceUpper(cell, figureTile(swims ? Tile.SwimmingChip : actor.kind, facing));
  }
}
