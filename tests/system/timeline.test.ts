import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as columns from '../../src/games/columns/index.ts';
import * as welltrix from '../../src/games/welltrix/index.ts';
import { movesMade, Timeline } from '../../src/system/timeline.ts';

function rulesOf({ move, tick }) {
  return {
    copy: structuredClone,
    step: (game, command) => [command && move(game, command), tick(game)],
    isOver: ({ phase }) => phase.name === 'over',
  };
}

test.each([
  ['COLUMNS', columns, ['left', 'right', 'cycle', 'drop']],
  ['WellTrix', welltrix, ['clockwise', 'anticlockwise', 'spin', 'drop']],
])('%s, after any moves and rewinds, is as if only the moves that stand had been made', (_, game, commands) => {
  const rules = rulesOf(game);
  const run = fc.tuple(fc.constantFrom(...commands, '', '', ''), fc.integer({ min: 1, max: 150 }));
  const steps = fc.array(fc.oneof(run, run, fc.nat(300)), { minLength: 5, maxLength: 30 });
  const property = fc.property(fc.nat(), steps, (seed, all) => {
    const log = { moves: [], position: 0 };
    const timeline = new Timeline(rules, game.newGame(seed), log);
    const standing = [];
    for (const step of all) {
      if (typeof step === 'number') timeline.seek((standing.length = Math.max(standing.length - step, 0)));
      for (let left = step[1]; left > 0 && !timeline.isOver; left--)
        timeline.play(standing.at(standing.push(step[0]) - 1));
    }
    const straight = game.newGame(seed);
    for (const command of standing) rules.step(straight, command);
    expect([timeline.position, timeline.state]).toEqual([standing.length, straight]);
    expect(movesMade(log).flatMap(([command, ticks]) => Array(ticks).fill(command))).toEqual(standing);
    expect(new Timeline(rules, game.newGame(seed), JSON.parse(JSON.stringify(log))).state).toEqual(straight);
  });
  fc.assert(property, { seed: 1990, numRuns: 40 });
});

test('a very long timeline thins its checkpoints, and still reaches any tick in a few steps', () => {
  let steps = 0;
  const rules = { copy: (state) => ({ ...state }), step: (state) => [state.ticks++, steps++], isOver: () => false };
  const timeline = new Timeline(rules, { ticks: 0 }, { moves: [], position: 300_000 });
  for (const ticks of [5, 299_999, 70_001]) {
    steps = 0;
    timeline.seek(ticks);
    expect([timeline.state, steps < 1024]).toEqual([{ ticks }, true]);
  }
  steps = 0;
  timeline.seek(1023);
  expect(steps).toBe(1023);
});
