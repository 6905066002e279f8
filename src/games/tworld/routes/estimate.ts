/** The solver's guess at how far a position is from a win. It only orders the search, and rules nothing out. */
import type { GameView } from '../rules/game.ts';
import { CELL_COUNT } from '../rules/geometry.ts';
import type { Inventory } from '../rules/inventory.ts';
import type { Level } from '../rules/level.ts';
import { cellsHolding, isTool, Tile } from '../rules/tiles.ts';
import { neighbours } from '../workshop/shapes.ts';
import { cellsWith } from '../workshop/wiring.ts';

const SOLID = [Tile.Wall, Tile.InvisibleWall, Tile.HiddenWall, Tile.RealBlueWall, Tile.CloneMachine];
/** In steps: what picking something up is worth, and how far a place is that only a teleport leads to. */
const [PICK_UP, OUT_OF_REACH] = [40, 60];

type Position = Pick<GameView, 'upper' | 'lower' | 'player' | 'actors'>;

/** Gives the steps to the nearest thing that is still wanted, and more for each such thing. */
export function estimator(level: Level): (position: Position, chipsLeft: number) => number {
  const fields = new Map<number, Uint16Array>();
  const steps = (from: number, goal: number): number => {
    if (!fields.has(goal)) fields.set(goal, stepsTo(level, goal));
    return fields.get(goal)![from];
  };
  const [chips, exits] = [Tile.ComputerChip, Tile.Exit].map((tile) => cellsWith(level, tile));
  const tools = [...level.upper.keys()].filter((cell) => isTool(level.upper[cell]));
  return ({ upper, lower, player }, chipsLeft) => {
    const toolsLeft = tools.filter((cell) => isTool(upper[cell]));
    const isChip = (cell: number): boolean => upper[cell] === Tile.ComputerChip || lower[cell] === Tile.ComputerChip;
    const goals = [...toolsLeft, ...(chipsLeft > 0 ? chips.filter(isChip) : exits)];
    const nearest = goals.reduce((least, goal) => Math.min(least, steps(player.cell, goal)), 4 * OUT_OF_REACH);
    return nearest + PICK_UP * (chipsLeft + toolsLeft.length);
  };
}

/** A rough hash of what a player would call the position: where Chip and the blocks are, and what he has. */
export function situationOf({ upper, player, actors }: Position, inventory: Inventory): number {
  const blocks = [
    ...cellsHolding(upper, Tile.Block),
    ...actors.flatMap(({ kind, cell }) => (kind === Tile.Block ? cell : [])),
  ];
  const facts = [
    player.cell,
    player.distance,
    inventory.chipsLeft,
    ...inventory.keys,
    ...inventory.bootsHeld().map(Number),
    ...blocks,
  ];
  return [...facts, upper.indexOf(Tile.ToggleOpen), cellsHolding(upper, Tile.Water).length].reduce(
    (hash, fact) => (Math.imul(hash, 1031) + fact) | 0,
  );
}

function stepsTo({ upper }: Level, goal: number): Uint16Array {
  const steps = new Uint16Array(CELL_COUNT).fill(OUT_OF_REACH);
  const reached = new Set([goal]);
  steps[goal] = 0;
  for (const cell of reached) {
    for (const next of neighbours(cell)) {
      if (reached.has(next) || SOLID.includes(upper[next])) continue;
      steps[next] = steps[cell] + 1;
      reached.add(next);
    }
  }
  return steps;
}
