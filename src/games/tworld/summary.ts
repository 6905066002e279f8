import type { Game, Outcome } from './rules/game.ts';
import { column, row } from './rules/geometry.ts';
import type { Level, Ruleset } from './rules/level.ts';
import { secondsLeft } from './score.ts';

const named = <Value>(names: string, values: readonly Value[]): Record<string, Value> =>
  Object.fromEntries(names.split(' ').map((name, at) => [name, values[at]]));

/** What a page may know of a level, and of the game on it if there is one. docs/tile-world.md promises these fields. */
export function summaryOf(level: Level, ruleset: Ruleset, run?: { game: Game; outcome: Outcome }): object {
  const facts = { level: level.number, title: level.title, ruleset };
  if (!run) return facts;
  const { chipsLeft, clock, player, keys, boots } = run.game.inspect();
  const tick = Math.max(clock, 0);
  return {
    ...facts,
    chipsLeft,
    time: level.timeLimit ? Math.max(secondsLeft(level, tick), 0) : null,
    tick,
    chip: { x: column(player.cell), y: row(player.cell) },
    keys: named('blue red green yellow', keys),
    boots: named('flippers fire skates suction', boots),
    outcome: run.outcome,
  };
}
