import { fullLines, lineCount, removeLines } from '../../src/games/welltrix/rules/lines.ts';
import { landingOf, moved, turned } from '../../src/games/welltrix/rules/piece.ts';
import { floorPlace, isOnFloor, placeOf } from '../../src/games/welltrix/rules/well.ts';

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

function worth({ well: before }, squares) {
  const well = before.slice();
  for (const square of squares) well[placeOf(square)] = 'settled';
  const lines = fullLines(well);
  removeLines(well, lines);
  const rows = EIGHT.map((y) => EIGHT.map((x) => well[floorPlace(x, y)] !== 'empty'));
  const all = [...rows, ...EIGHT.map((x) => rows.map((row) => row[x]))];
  const breaks = all.reduce((sum, line) => sum + line.filter((full, at) => at > 0 && full !== line[at - 1]).length, 0);
  const fullness = all.reduce((sum, line) => sum + line.filter(Boolean).length ** 2, 0);
  return (
    40 * lineCount(lines) - 4 * breaks + 0.1 * fullness - 60 * squares.filter((square) => !isOnFloor(square)).length
  );
}

/** Many tests play the same game, and the search costs more than the game does. */
export const knownKeys = new Map();

/** The keys, in CLOCK movement, that put the falling piece in the best place it can reach. */
export function bestKeys(game) {
  const position = JSON.stringify([game.well, game.locks, game.phase.piece]);
  if (!knownKeys.has(position)) knownKeys.set(position, search(game));
  return Array.from(knownKeys.get(position));
}

function search(game) {
  let best = { worth: -Infinity, keys: '' };
  for (let spins = 0, spun = game.phase.piece; spun && spins < 4; spins++, spun = turned(game, spun)) {
    for (const [step, key] of [
      [1, 'l'],
      [-1, 'j'],
    ]) {
      for (let steps = 0, piece = spun; piece && steps < 32; steps++, piece = moved(game, piece, step)) {
        const plan = {
          worth: worth(game, landingOf(game.well, piece)),
          keys: `${'k'.repeat(spins)}${key.repeat(steps)} `,
        };
        if (plan.worth > best.worth) best = plan;
      }
    }
  }
  return best.keys;
}

/** Presses keys on a rig, and waits for the next piece or the end. `watch` sees the game at every tick. */
export function place(player, keys, watch = (_game) => {}) {
  player.press(...keys);
  for (let game; ['sliding', 'clearing'].includes((game = player.scenes()[0].game).phase.name); player.wait(10))
    watch(game);
}
