/** Tile World's two engines on random maps. */
import assert from 'node:assert/strict';
import { CELL_COUNT } from '../../src/games/tworld/rules/geometry.ts';
import type { Level, Ruleset, Wire } from '../../src/games/tworld/rules/level.ts';
import { startLevel } from '../../src/games/tworld/rules/start-level.ts';
import { Tile, TILE_COUNT } from '../../src/games/tworld/rules/tiles.ts';
import { levelFrom } from '../tworld/support/files.ts';
import type { Dice } from './dice.ts';
import { target, type Target } from './target.ts';

const PLAIN = levelFrom({});
const KEYS = [0, 1, 2, 4, 8, 1, 2, 4, 8, 3, 6, 9, 12];
/** Blocks, ice, force floors, teleports, traps, clone machines and buttons, which set one another off. */
const MACHINERY = [0x0a, 0x0c, 0x0d, 0x0e, 0x12, 0x1a, 0x23, 0x24, 0x27, 0x28, 0x29, 0x2b, 0x31, 0x32];

/** A few kinds of tile on each map, so that they meet often. */
function randomLevel(dice: Dice, ruleset: Ruleset): Level {
  const anyTile = (): number => dice.below(dice.oneIn(50) ? 256 : TILE_COUNT);
  const kinds = dice.list(1 + dice.size(12), () => (dice.oneIn(2) ? dice.pick(MACHINERY) : anyTile()));
  const layer = (tiles: readonly number[], sparseness: number): Uint8Array =>
    new Uint8Array(CELL_COUNT).map(() => (dice.oneIn(sparseness) ? dice.pick(tiles) : Tile.Floor));
  const [upper, lower] = [layer(kinds, dice.size(8)), layer(kinds, dice.size(200))];
  // Lynx refuses most of what can be buried.
  if (ruleset === 'lynx' && !dice.oneIn(10)) lower.fill(Tile.Floor);
  const anyCell = (): number => dice.below(dice.oneIn(20) ? 8192 : CELL_COUNT);
  const chip = dice.below(CELL_COUNT);
  if (!dice.oneIn(50)) upper[chip] = Tile.Chip + dice.below(4);
  const wires = (button: number, machine: number): Wire[] =>
    dice.list(dice.size(26) - 1, () => {
      const wire = { button: anyCell(), target: anyCell() };
      if (wire.button !== chip) upper[wire.button] = button;
      if (wire.target !== chip) (upper[wire.target] >= Tile.Bug ? lower : upper)[wire.target] = machine;
      return wire;
    });
  const [trapWires, cloneWires] = [wires(0x27, 0x2b), wires(0x24, 0x31)];
  const monsters = [...upper.keys()].filter((cell) => upper[cell] >= Tile.Bug).slice(0, 120);
  const monsterCells = [...monsters, ...dice.list(dice.below(4), () => dice.pick([anyCell(), monsters[0] ?? chip]))];
  return { ...PLAIN, upper, lower, trapWires, cloneWires, monsterCells, timeLimit: dice.pick([0, 5, 999]) };
}

export const ENGINES: readonly Target[] = (['ms', 'lynx'] as const).map((ruleset) =>
  target({
    name: `engine-${ruleset}`,
    share: 10_000,
    read: (dice) =>
      startLevel(randomLevel(dice, ruleset), {
        ruleset,
        seed: dice.below(2 ** 32),
        stepping: dice.below(8),
        pedantic: dice.oneIn(4),
      }),
    use(game, dice) {
      const input = (): number | undefined =>
        dice.oneIn(2) ? undefined : dice.oneIn(20) ? 16 + dice.below(361) : dice.pick(KEYS);
      for (const code of dice.list(dice.below(200), input)) game.tick(code);
      const copy = game.copy();
      for (const code of dice.list(20, input)) assert.equal(copy.tick(code), game.tick(code));
      const view = game.inspect();
      assert.equal(JSON.stringify(copy.inspect().actors), JSON.stringify(view.actors));
      assert(view.upper.every((tile) => tile < TILE_COUNT));
      assert([view.player, ...view.actors].every(({ cell }) => cell >= 0 && cell < CELL_COUNT));
    },
  }),
);
