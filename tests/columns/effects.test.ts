import { expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { rig } from '../support/rig.ts';

/** A game whose next drop removes three boxes. */
async function aboutToScore(startLevel, boxesRemoved) {
  const player = await rig(columns, { mode: 'cga-color' });
  player.press(String(startLevel));
  return withNextDropScoring(player, boxesRemoved);
}

function withNextDropScoring(player, boxesRemoved) {
  const saved = player.saved();
  Object.assign(saved.scenes[0].game, { boxesRemoved }).phase.tile.boxes = [0, 0, 0];
  player.restore(saved);
  player.press('x');
  return player;
}

/** For how many ticks of the next second the background flashes. */
function ticksOfFlash(player) {
  let ticks = 0;
  for (let tick = 0; tick < 100; tick++, player.wait(10)) ticks += Number(player.surface().effects.flash !== undefined);
  return ticks;
}

test.each([
  [0, 47, 12],
  [0, 49, 12],
  [0, 46, 0],
  [0, 0, 0],
  [1, 48, 0],
])('from level %i with %i boxes, three more flash the screen for %i ticks', async (level, boxes, ticks) => {
  const player = await aboutToScore(level, boxes);
  player.press(' ');
  expect(ticksOfFlash(player)).toBe(ticks);
});

test.each([
  ['daily game, which starts at level 3', 0, [], 148, 0],
  ['daily game, which starts at level 3', 4, [], 198, 12],
  ['sprint, which starts at level 0', 1, ['ArrowDown'], 48, 12],
])('the %s, flashes for its own levels though the Top Ten has %i chosen', async (_, chosen, keys, boxes, ticks) => {
  const player = await rig(columns, { mode: 'cga-color' });
  player.press(...Array(chosen).fill('ArrowRight'), 'c');
  await player.machine.saved();
  player.press(...keys, 'Enter');
  withNextDropScoring(player, boxes).press(' ');
  expect(ticksOfFlash(player)).toBe(ticks);
});

test('a pause ends the flash', async () => {
  const player = await aboutToScore(0, 48);
  player.press(' ', 'p');
  expect(ticksOfFlash(player)).toBe(0);
});

test('a lost game flashes once', async () => {
  const player = await rig(columns, { mode: 'cga-color' });
  player.press('0');
  while (player.scenes()[0].game.phase.name !== 'over') {
    player.wait(10);
    player.press(' ');
  }
  expect(ticksOfFlash(player)).toBeGreaterThan(9);
  expect(ticksOfFlash(player)).toBe(0);
});

test('the Top Ten and the game fade in, but not a pause, a new level or the name prompt', async () => {
  const player = await aboutToScore(0, 48);
  const names = [' ', 'p', 'p', 'r', 'Enter', 'q'].map((key) => (player.press(key), player.surface().effects.screen));
  expect(names).toEqual(['play', 'play', 'play', 'play', 'top-ten', 'quit']);
});

test.each([
  [false, true],
  [true, false],
])('in vga-lores, with reduced motion %s, it is %s that the flash lights the landscape', async (reduced, isLit) => {
  const player = await aboutToScore(0, 48);
  Object.assign(player.machine, { mode: 'vga-lores', reducedMotion: reduced });
  await player.machine.pendingArt;
  const sky = () => new Uint32Array(player.pixels().buffer)[320 * 56 + 184];
  player.press(' ');
  const during = sky();
  player.wait(200);
  expect(sky() !== during).toBe(isLit);
});
