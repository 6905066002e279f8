/** What Tile World still knows when its state has been through storage. */
import { expect, test } from 'vitest';
import { TICKS_AT_ONCE } from '../../src/games/tworld/level/level-session.ts';
import { plainLevels, play } from './support/player.ts';

async function reloaded(game, plans) {
  await game.machine.saved();
  const { inProgress, hasChoices } = game.machine.status;
  expect(inProgress || hasChoices).toBe(true);
  const next = await play(plans, { disk: game.disk });
  next.restore(JSON.parse(JSON.stringify(game.state())));
  await next.machine.saved();
  return next;
}

test('a solution that Ctrl-X has deprecated is still replaced by a slower win', async () => {
  const first = await play(plainLevels(1));
  first.walk();
  first.press('R', 'Ctrl-X');
  const game = await reloaded(first, plainLevels(1));
  game.press('Space');
  game.ticks(40);
  game.walk();
  expect(await game.times()).toEqual([44]);
  expect(game.machine.status).toMatchObject({ inProgress: false, hasChoices: false });
});

test('the file that Ctrl-S has chosen is still the one in use between games', async () => {
  const first = await play(plainLevels(1));
  await first.machine.saved();
  await first.disk.write('save/Test-anna.tws', await first.disk.read('save/Test.tws'));
  first.machine.input({ type: 'disk' });
  await first.machine.saved();
  first.press('Ctrl-S', 'Home', 'Enter');
  const game = await reloaded(first, plainLevels(1));
  game.walk();
  expect([await game.times('save/Test-anna.tws'), await game.times()]).toEqual([[4], [undefined]]);
});

test('an attempt on its death screen can still be rewound', async () => {
  const plans = [{ map: ['@..~', '.E'] }];
  const first = await play(plans);
  first.walk();
  const game = await reloaded(first, plans);
  expect([game.words(), game.events('end')]).toEqual([first.words(), []]);
  game.press('Z');
  expect(game.scene()).toMatchObject({ state: 'waiting', position: first.scene().position - 1 });
});

test("a win on a level that a link has named is saved, and the player's own level stays", async () => {
  const own = await play(plainLevels(5), { args: '-p Test.dat 2' });
  await own.machine.saved();
  const visitor = await play(plainLevels(5), { disk: own.disk, args: '-p Test.dat 4', guarded: true });
  visitor.walk();
  visitor.press('Enter');
  expect([visitor.scene().level, (await visitor.times())[3]]).toEqual([5, 4]);
  expect((await play(plainLevels(5), { disk: own.disk })).scene().level).toBe(2);
});

test('the end of a playback comes back as it was, even after a very long game on another level', async () => {
  const plans = [{}, { timeLimit: 0 }];
  const first = await play(plans);
  first.walk();
  first.press('Enter', 'Space', 'Q', 'P', 'Shift-Tab', 'Ctrl-X');
  await first.machine.saved();
  const state = JSON.parse(JSON.stringify(first.state()));
  state.set.level.attempts.at(-1).log = { moves: [[0, TICKS_AT_ONCE + 1]], position: TICKS_AT_ONCE + 1 };
  const game = await play(plans, { disk: first.disk });
  game.restore(state);
  expect(game.words()).toContain('The solution is valid');
});
