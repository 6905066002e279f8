import type { StartingConditions } from '../game.ts';
import { CELL_COUNT } from '../geometry.ts';
import type { Level } from '../level.ts';
import {
  figureFacing,
  figureKind,
  isChipTile,
  isCloneBlock,
  isFigure,
  isToggleWall,
  Tile,
  tileFromCode,
} from '../tiles.ts';
import { openTrap } from './buttons.ts';
import { Mark, MsMap } from './map.ts';
import { Actor, type Landmarks, MsState } from './state.ts';
import { updateHint } from './tick.ts';

/** The state in which a level starts. It never throws, since MS plays any map at all. */
export function setUp(level: Level, conditions: StartingConditions): MsState {
  const map = new MsMap();
  const state = new MsState(level, conditions, map, layTiles(level, map));
  listMonsters(state);
  findChip(state);
  for (const { button, target } of level.trapWires) {
    const holdsBlock = target < CELL_COUNT && map.upper(target) === Tile.Block;
    if (target === state.chip.cell || holdsBlock || map.isHeld(button)) openTrap(state, button);
  }
  updateHint(state);
  return state;
}

function layTiles({ upper: uppers, lower: lowers }: Level, map: MsMap): Landmarks {
  const teleports: number[] = [];
  const toggleWalls: number[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const upper = tileFromCode(uppers[cell]);
    const lower = tileFromCode(lowers[cell]);
    map.setOnly(cell, upper);
    if (lower !== Tile.Floor) map.rewriteLower(cell, lower);
    if (upper === Tile.Teleport || lower === Tile.Teleport) teleports.push(cell);
    if (isToggleWall(upper) || isToggleWall(lower)) toggleWalls.push(cell);
    if (lower === Tile.Teleport || isToggleWall(lower)) {
      // Starting under Chip or a block breaks a teleport or toggle wall, just as being buried does.
      if (!isFigure(upper) || isChipTile(upper) || isCloneBlock(upper)) map.markLower(cell, Mark.Inert);
    }
  }
  return { teleports, toggleWalls };
}

/** Monsters that the level does not list never move. A listed Chip tile is a creature that never does either. */
function listMonsters({ level, map, creatures, chip }: MsState): void {
  for (const cell of level.monsterCells) {
    if (cell >= CELL_COUNT) continue;
    const tile = map.upper(cell);
    if (!isFigure(tile) || isCloneBlock(tile) || map.lower(cell) === Tile.CloneMachine) continue;
    creatures.push(new Actor(figureKind(tile), cell, figureFacing(tile)));
    if (isChipTile(map.lower(cell))) chip.cell = cell;
  }
}

/** Of several Chips, the last is the player's. He faces south, whichever way his tile does. */
function findChip({ level, map, chip }: MsState): void {
  for (let cell = CELL_COUNT - 1; cell >= 0; cell--) {
    if (isChipTile(map.upper(cell)) && !level.monsterCells.includes(cell)) {
      chip.cell = cell;
      return;
    }
  }
}
