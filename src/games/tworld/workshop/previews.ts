/** What the real engines make of a level that is being edited. */
import type { GameView, Outcome, Solution } from '../rules/game.ts';
import { directionFromIndex, inwardDirections, nextCell, opposite } from '../rules/geometry.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { NO_INPUT } from '../rules/moves.ts';
import { startReplay } from '../rules/replay.ts';
import { startLevel } from '../rules/start-level.ts';
import { isChipTile, isForceFloor, isIce, Tile } from '../rules/tiles.ts';
import { paint } from './painting.ts';

const PREVIEW_TICKS = 400;

export interface Trial {
  readonly outcome: Outcome;
  readonly clock: number;
  /** The cells that Chip was in. */
  readonly trail: readonly number[];
  /** The tile or monster that ended him, or 0. */
  readonly killer: number;
}

/** These all throw an `UnplayableLevelError` if the ruleset cannot play the level. */
export function trySolution(level: Level, solution: Solution, ruleset: Ruleset): Trial {
  const replay = startReplay(level, solution, { ruleset });
  const trail: number[] = [];
  for (let outcome: Outcome = 'playing'; ; outcome = replay.run(1)) {
    const { player, clock, killer } = replay.game.inspect();
    if (player.cell !== trail.at(-1)) trail.push(player.cell);
    if (outcome !== 'playing') return { outcome, clock, trail, killer };
  }
}

/** Where a trial goes wrong: where it leaves the way by which it once won, or else where it ends. */
export function failingCell({ trail }: Trial, wonBy: readonly number[] = trail): number {
  const parting = trail.findIndex((cell, step) => cell !== wonBy[step]);
  return trail.at(parting > 0 ? parting - 1 : parting)!;
}

/** The steps that monsters take in the first twenty seconds while Chip stands still, as pairs of cells. */
export function monsterSteps(level: Level, ruleset: Ruleset): number[][] {
  const game = startLevel(level, { ruleset });
  const steps = new Map<string, number[]>();
  let before: GameView['actors'] = game.inspect().actors;
  for (let tick = 0; tick < PREVIEW_TICKS && game.tick(NO_INPUT) === 'playing'; tick++) {
    const { actors } = game.inspect();
    const held = new Map(before.map(({ cell, kind }) => [cell, kind]));
    for (const { cell, kind, facing } of actors) {
      if (kind >= Tile.Chip || held.get(cell) === kind) continue;
      // On an ice corner a monster has already turned, so its facing does not tell where it came from.
      const behind = nextCell(cell, opposite(facing));
      const beside = [0, 1, 2, 3].map((index) => nextCell(cell, directionFromIndex(index)));
      const from = [behind, ...beside].find((other) => held.get(other) === kind) ?? behind;
      steps.set(`${from} ${cell}`, [from, cell]);
    }
    before = actors;
  }
  return [...steps.values()];
}

export function startingAt(level: Level, cell: number): Level {
  return paint(level, [[cell, level.upper.find(isChipTile) ?? Tile.Chip + 2]]);
}

/** Chip's trails after stepping onto a sliding floor or teleport from each side that is not one itself. */
export function slidesThrough(level: Level, cell: number, ruleset: Ruleset): number[][] {
  const slides = (tile: number): boolean => isIce(tile) || isForceFloor(tile) || tile === Tile.Teleport;
  if (!slides(level.upper[cell])) return [];
  const sides = [0, 1, 2, 3].map(directionFromIndex).filter((side) => inwardDirections(cell) & side);
  const open = sides.filter((side) =>
    [level.upper[nextCell(cell, side)]].every((tile) => tile !== Tile.Wall && !slides(tile)),
  );
  const starts = open.length > 0 ? open.map((side) => [nextCell(cell, side), opposite(side)]) : [[cell, NO_INPUT]];
  return starts.map(([start, code]) => {
    const moves = code === NO_INPUT ? [] : [{ tick: 0, code }];
    const solution = { seed: 0, stepping: 0, slideDirection: 1, ticks: PREVIEW_TICKS / 2, moves };
    return [...trySolution(startingAt(level, start), solution, ruleset).trail];
  });
}
