import { collapse, findSequences } from '../../src/games/columns/rules/board.ts';

function worth(board) {
  let removed = 0;
  for (let found; (found = findSequences(board).flat()).length > 0; board = collapse(board, found))
    removed += found.length;
  return 10 * removed - board.reduce((sum, stack) => sum + stack.length ** 2, 0) / 10;
}

/** The keys that put the falling tile where it removes most and keeps the board lowest. */
export function bestKeys({ board, phase: { tile } }) {
  const plans = board.flatMap((stack, column) =>
    [0, 1, 2].map((cycles) => ({
      worth: worth(board.with(column, [...stack, ...tile.boxes.slice(cycles), ...tile.boxes.slice(0, cycles)])),
      keys: Array.from(
        `${'k'.repeat(cycles)}${(column < tile.column ? 'j' : 'l').repeat(Math.abs(column - tile.column))} `,
      ),
    })),
  );
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)).keys;
}

/** Plays a number of tiles well on a rig, then leaves the next one falling. */
export function playWell(player, tiles) {
  for (let tile = 0; tile < tiles; tile++) {
    player.press(...bestKeys(player.scenes()[0].game));
    while (['flashing', 'collapsing'].includes(player.scenes()[0].game.phase.name)) player.wait(10);
  }
}

/** Drops every tile where it enters, until the game's screen is gone. */
export function lose(player) {
  while (player.scenes()[0].name === 'play') {
    if (player.scenes()[0].game.phase.name === 'falling') player.press(' ');
    else player.wait(10);
  }
}
