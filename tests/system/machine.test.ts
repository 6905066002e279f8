import { expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { advanceClock } from '../../src/system/clock.ts';
import { rig } from '../support/rig.ts';

test.each([30, 60, 75, 144])('an hour of frames at %i Hz gives an hour of ticks', (hz) => {
  const clock = { owedMs: 0, elapsedMs: 0 };
  let ticks = 0;
  for (let frame = 0; frame < 3600 * hz; frame++) ticks += advanceClock(clock, 1000 / hz, 10);
  expect(ticks).toBe(360_000);
});

test('a game is the same at 30, 60, 75 and 144 Hz', async () => {
  const states = [];
  for (const hz of [30, 60, 75, 144]) {
    const player = await rig(columns);
    player.press('3');
    for (let frame = 0; frame < 20 * hz; frame++) player.wait(1000 / hz);
    states.push(player.state());
  }
  expect(states[0].scenes[0].game.board[2].length).toBeGreaterThan(0);
  expect(states.slice(1)).toEqual([states[0], states[0], states[0]]);
});

test('a held machine takes neither time nor keys', async () => {
  const player = await rig(columns);
  player.press('0');
  const before = player.state();
  player.machine.held = true;
  player.wait(5000);
  expect(player.press('j')).toBe(false);
  expect(player.state()).toEqual(before);
});

test('stepping goes through every mode and round, in both directions', async () => {
  const player = await rig(columns, { adapter: 'cga' });
  DISPLAY_MODES.forEach(() => player.machine.stepMode(1));
  player.machine.stepMode(-1);
  const ids = DISPLAY_MODES.map(({ id }) => id);
  expect(player.events('mode').map(({ mode }) => mode)).toEqual([...ids.slice(1), 'cga-text', ids.at(-1)]);
});

/** In these the title's colours cycle, so only reduced motion makes it still. */
const SHIMMERING = ['vga-lores', 'vga-256', 'amiga-lores', 'amiga-lores-pal'];

test.each(DISPLAY_MODES)('in $id a still screen changes nothing, and a key does', async ({ id }) => {
  const player = await rig(columns, { mode: id });
  player.machine.reducedMotion = SHIMMERING.includes(id);
  const key = player.machine.draw().pictureKey;
  for (let frame = 0; frame < 40; frame++) {
    player.wait(17);
    expect(player.machine.draw().pictureKey).toBe(key);
  }
  player.press('ArrowRight');
  expect(player.machine.draw().pictureKey).not.toBe(key);
});
