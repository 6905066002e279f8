/** The first screen, and when the second built-in set is fetched. */
import { expect, test, vi } from 'vitest';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { builtInSet, SECOND } from '../../src/games/tworld/levels/index.ts';
import { rig } from '../support/rig.ts';

const rowsOf = (player) => player.text().match(/^.*\d\/\d.*$/gm);

async function start(settings) {
  SECOND.loaded = undefined;
  return rig(tileWorld, settings);
}

test('each built-in set is listed once, and the second is not fetched until it is chosen', async () => {
  const player = await start();
  expect(rowsOf(player)).toEqual(['> Overscan [MS] Lynx 0/30 0', 'Overscan 2: Stardust [MS] Lynx 0/30 0']);
  player.press('ArrowDown', 'ArrowRight');
  expect([rowsOf(player)[1], SECOND.loaded]).toEqual(['> Overscan 2: Stardust MS [Lynx] 0/30 0', undefined]);
  player.press('Enter');
  await player.machine.saved();
  expect(player.machine.summary).toMatchObject({ screen: 'story', set: 'Overscan2.dat-lynx.dac' });
  while (player.machine.summary.screen === 'story') player.press('Enter');
  player.press('Enter');
  player.wait(500);
  await player.machine.saved();

  const next = await start({ disk: player.disk });
  expect(rowsOf(next)[1]).toBe('> Overscan 2: Stardust MS [Lynx] 0/30 0');
  next.restore(player.saved());
  expect(next.machine.summary).toMatchObject({ screen: 'play', set: 'Overscan2.dat-lynx.dac', paused: true });
});

test('a game in the second set comes back after its solution file has been deleted', async () => {
  const player = await start({ args: 'Overscan2.dat', files: { 'save/init': 'showstories=0' } });
  player.press('Enter');
  player.wait(500);
  await player.machine.saved();
  const next = await start({ files: { 'save/init': await player.disk.read('save/init') } });
  next.restore(player.saved());
  expect(next.machine.summary).toMatchObject({ screen: 'play', set: 'Overscan2.dat', paused: true });
});

test('a saved game whose set has lost its data file says which file is missing', async () => {
  const files = { 'sets/Mine.dac': 'file=Pack.dat' };
  const player = await start({ args: 'Mine.dac', files: { ...files, 'data/Pack.dat': builtInSet() } });
  player.press('Enter');
  player.wait(500);
  const next = await start({ files });
  expect(() => next.restore(player.saved())).toThrow(/Mine\.dac.*Pack\.dat/);
});

test('if the second set cannot be fetched, it stays in the list and other sets can still be added', async () => {
  const player = await start();
  const fetch = vi.spyOn(SECOND, 'load').mockRejectedValue(new Error('offline'));
  try {
    player.press('ArrowDown', 'Enter');
    await player.machine.saved();
    await player.disk.write('sets/Pack.dat', builtInSet());
    player.machine.input({ type: 'disk' });
    await player.machine.saved();
  } finally {
    fetch.mockRestore();
  }
  expect(player.events('error')).toHaveLength(1);
  expect(rowsOf(player).slice(1)).toEqual(['Overscan 2: Stardust [MS] Lynx 0/30 0', '> Pack [MS] Lynx 0/30 0']);
  player.press('ArrowUp', 'Enter');
  await player.machine.saved();
  expect(player.machine.summary.set).toBe('Overscan2.dat');
});

test('a click on MS or Lynx chooses the rules, and a click on the name plays', async () => {
  const player = await start({ mode: 'vga-text' });
  function click(word, across = 0.5) {
    const { taken } = player.surface().transcript.pieces.find(({ text }) => text.includes(word));
    for (const buttons of ['l', '']) player.point((taken.x + across * taken.width) / 80, (taken.y + 0.5) / 25, buttons);
    return player.machine.summary.set ?? rowsOf(player)[0];
  }
  expect(click('[MS]', 0.8)).toBe('> Overscan MS [Lynx] 0/30 0');
  expect(click('[Lynx]', 0.1)).toBe('> Overscan [MS] Lynx 0/30 0');
  expect(click('Overscan')).toBe('Overscan.dat');
});

test.each([
  ['-p Overscan2.dat 7', 'Overscan2.dat'],
  ['-p overscan2.dat-lynx.dac 7', 'Overscan2.dat-lynx.dac'],
  ['-p Own.dac 7', 'Own.dac'],
])('"%s" goes straight there', async (args, set) => {
  const files = set === 'Own.dac' ? { 'sets/Own.dac': 'file=Overscan2.dat' } : {};
  expect((await start({ args, files })).machine.summary).toMatchObject({ set, level: 7 });
});

test("a player's own Overscan2.dat keeps its name, in the place of ours", async () => {
  const player = await start({ files: { 'sets/Overscan2.dat': builtInSet() } });
  expect(rowsOf(player)).toEqual(['> Overscan [MS] Lynx 0/30 0', 'Overscan2 [MS] Lynx 0/30 0']);
});

test('level data beside its .dac files is listed once, unless it has been played by itself', async () => {
  const dac = (ruleset) => `file=Pack.dat\nruleset=${ruleset}`;
  const files = { 'sets/Pack.dat': builtInSet(), 'sets/Pack-ms.dac': dac('ms'), 'sets/Pack-lynx.dac': dac('lynx') };
  expect(rowsOf(await start({ files })).slice(2)).toEqual(['Pack MS [Lynx] 0/30 0']);
  const player = await start({ files, args: 'Pack.dat' });
  player.press('q');
  await player.machine.saved();
  expect(rowsOf(player).slice(2)).toEqual(['Pack-lynx.dac MS [Lynx] 0/30 0', '> Pack.dat MS 0/30 0']);
});
