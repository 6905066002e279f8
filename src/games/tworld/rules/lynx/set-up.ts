import type { StartingConditions } from '../game.ts';
import { CELL_COUNT, column, Direction, row } from '../geometry.ts';
import type { Level } from '../level.ts';
import { cellsHolding, figureFacing, figureKind, isFigure, isIce, Tile, TILE_COUNT, tileFromCode } from '../tiles.ts';
import { UnplayableLevelError } from '../unplayable-level-error.ts';
import { Actor, type StartingMap, LynxState, Mark } from './state.ts';

/** The tiles that only MS has. Under Lynx they become walls. */
const MS_ONLY = [
  Tile.Unused,
  Tile.DrownedChip,
  Tile.BurnedChip,
  Tile.CharredChip,
  Tile.ExitPicture2,
  Tile.ExitPicture3,
];

/** What each byte of a level file means under Lynx, where every block has a facing. */
const LYNX_TILES = Uint8Array.from({ length: 256 }, (_, code) => {
  if (code === Tile.Block) return Tile.CloneBlock;
  return MS_ONLY.includes(code) ? Tile.Wall : tileFromCode(code);
});

export function setUp(level: Level, conditions: StartingConditions, pedantic: boolean): LynxState {
  const state = new LynxState(level, conditions, pedantic, layOut(level));
  const { terrain, player } = state;
  if (pedantic) {
    refuseForeignTiles(level);
    // Ice only carries those who arrive on it.
    for (const actor of state.slots) {
      if (actor.kind === Tile.Block && isIce(terrain[actor.cell])) actor.facing = Direction.None;
    }
    state.stuck = isIce(terrain[player.cell]);
  }
  state.hintShows = terrain[player.cell] === Tile.Hint;
  return state;
}

function layOut(level: Level): StartingMap {
  const { upper: uppers, lower: lowers } = level;
  const terrain = new Uint8Array(CELL_COUNT);
  const marks = new Uint8Array(CELL_COUNT);
  const slots: Actor[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const upper = LYNX_TILES[uppers[cell]];
    const lower = LYNX_TILES[lowers[cell]];
    if (lower !== Tile.Floor && (isFigure(lower) || !isFigure(upper))) {
      throw new UnplayableLevelError(level, `Lynx has no buried tiles, and there is one at ${place(cell)}`);
    }
    terrain[cell] = isFigure(upper) ? lower : upper;
    if (!isFigure(upper)) continue;
    slots.push(new Actor(figureKind(upper), cell, figureFacing(upper)));
    if (figureKind(upper) !== Tile.Chip) marks[cell] = Mark.Claimed;
  }
  putChipFirst(level, slots);
  const landmarks = {
    teleports: cellsHolding(terrain, Tile.Teleport),
    toggleWalls: [...cellsHolding(terrain, Tile.ToggleClosed), ...cellsHolding(terrain, Tile.ToggleOpen)],
    traps: cellsHolding(terrain, Tile.Trap),
    cloneMachines: cellsHolding(terrain, Tile.CloneMachine),
  };
  return { terrain, marks, slots, landmarks };
}

/** Chip swaps slots with the first actor, which so moves out of reading order. */
function putChipFirst(level: Level, slots: Actor[]): void {
  const chips = slots.filter((actor) => actor.kind === Tile.Chip);
  if (chips.length !== 1) throw new UnplayableLevelError(level, `Lynx needs one Chip, and there are ${chips.length}`);
  const [chip] = chips;
  slots[slots.indexOf(chip)] = slots[0];
  slots[0] = chip;
  chip.facing = Direction.South;
}

function refuseForeignTiles(level: Level): void {
  const isForeign = (code: number): boolean =>
    code >= TILE_COUNT || code === Tile.ThinWallNorth || code === Tile.ThinWallWest || MS_ONLY.includes(code);
  for (const layer of [level.upper, level.lower]) {
    const cell = layer.findIndex(isForeign);
    if (cell >= 0) throw new UnplayableLevelError(level, `the original Lynx game lacks the tile at ${place(cell)}`);
  }
}

function place(cell: number): string {
  return `(${column(cell)}, ${row(cell)})`;
}
