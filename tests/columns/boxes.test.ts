import { expect, test, vi } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { rig } from '../support/rig.ts';
import { inPlay, TOURS } from '../support/tours.ts';

const GRAPHICS = DISPLAY_MODES.filter((mode) => mode.kind === 'graphics').flatMap(({ id }) => [
  [id, true],
  [id, false],
]);

test.each(GRAPHICS)('in %s, with monochrome %s, any two boxes differ in a fifth of their pixels', async (mode, on) => {
  const player = await rig(columns, { mode });
  player.machine.monochrome = on;
  const surface = player.surface();
  // The Top Ten has had all six painted.
  const boxes = [0, 1, 2, 3, 4, 5].map((colour) => surface.picture(`box ${colour}`).pens);
  const differences = boxes.flatMap((box, at) =>
    boxes.slice(0, at).map((other) => box.filter((pen, pixel) => pen !== other[pixel]).length / box.length),
  );
  expect(Math.min(...differences)).toBeGreaterThan(0.2);
});

test('in cga-mono every box starts at one phase of the colour carrier, so that it keeps its composite colour', async () => {
  const player = await inPlay(TOURS[0], 'cga-mono');
  const surface = player.surface();
  const copy = vi.spyOn(surface, 'copy');
  player.machine.draw();
  const lefts = new Set(copy.mock.calls.map(([, x]) => x));
  expect([lefts.size > 6, [...lefts].filter((x) => x % 4 !== 0)]).toEqual([true, []]);
});

test('in hercules-text, no two boxes share a character, other than a blank', async () => {
  const player = await rig(columns, { mode: 'hercules-text' });
  player.press('0');
  const saved = player.saved();
  saved.scenes[0].game.board = [[0], [1], [2], [3], [4], [5]];
  player.restore(saved);
  const { memory } = player.machine.draw();
  const codes = [0, 1, 2, 3, 4, 5].flatMap((column) => {
    const cells = [0, 1, 2].map((cell) => memory[2 * (22 * 80 + 31 + 3 * column + cell)]);
    return [...new Set(cells)].filter((code) => code !== 0x20);
  });
  expect(codes.length).toBeGreaterThanOrEqual(6);
  expect(codes).toEqual([...new Set(codes)]);
});
