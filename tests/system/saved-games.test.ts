import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { TopTen } from '../../src/system/scores/top-ten.ts';
import { rig } from '../support/rig.ts';
import { inPlay, TOURS } from '../support/tours.ts';
import { setOf } from '../tworld/support/player.ts';

const stored = (player) => JSON.parse(JSON.stringify(player.machine.program.save() ?? null));

describe.each(TOURS)('$id', (tour) => {
  test('a game that is saved at any moment comes back paused, and as it was', async () => {
    const [player, other] = [await inPlay(tour), await rig(tour.game, { ...tour.settings, seed: 7 })];
    let restored = 0;
    for (let count = 0; count < 1200; count++) {
      player.press(...tour.frame(player.state(), count));
      player.wait(17);
      const saved = count % 7 === 0 && stored(player);
      if (!saved) continue;
      other.machine.program.restore(saved);
      other.wait(saved.phase?.name === 'over' || saved.game?.phase.name === 'over' ? 0 : 500);
      expect(stored(other)).toEqual(saved);
      restored++;
    }
    expect(restored).toBeGreaterThan(100);
  });

  test('with any part missing or of another kind, it is refused and nothing changes', async () => {
    const saved = stored(await inPlay(tour));
    const player = await rig(tour.game, tour.settings);
    const before = player.state();
    const parts = saved.game ?? saved;
    for (const name of Object.keys(parts)) {
      // Tile World's solution file may have any name, or none.
      for (const value of [null, -2, 0.5, [null], ...(name === 'solutions' ? [] : [undefined, 'x'])]) {
        const damaged = { ...parts, [name]: value };
        expect(() => player.machine.program.restore(saved.game ? { game: damaged } : damaged)).toThrow(
          /damaged|no longer/,
        );
      }
    }
    expect(player.state()).toEqual(before);
  });
});

/** Never edit or remake these: they stand for what players have stored. */
describe('games saved in format 1', () => {
  const sample = (id) => JSON.parse(readFileSync(new URL(`samples/${id}-game-1.json`, import.meta.url), 'utf8'));
  const files = { 'sets/Test.dat': setOf([{}, { map: ['@k......D..E'] }], 'lynx') };

  test.each([
    [columns, /Score\s+1516/i],
    [welltrix, /Score\s+792/i],
    [tileWorld, /Level 2.*Time\s+99.*1 blue key/s],
  ])('of $title still open', async (game, words) => {
    const player = await rig(game, { files });
    player.machine.program.restore(sample(game.id).state);
    expect(player.machine.program.paused).toBe(true);
    player.machine.program.resume();
    expect(player.text()).toMatch(words);
  });

  test('of Tile World are refused for a level that has changed', async () => {
    const player = await rig(tileWorld, { files: { 'sets/Test.dat': setOf([{}, {}], 'lynx') } });
    expect(() => player.machine.program.restore(sample('tworld').state)).toThrow('its level of Test.dat has changed');
  });
});

test('scores that a full disk refuses leave the file whole, are offered together, and are saved later', async () => {
  const store = memoryStore();
  const [offered, reports] = [[], []];
  let work = Promise.resolve();
  let isFull = false;
  const update = (...args) =>
    isFull ? Promise.reject(new Error('The quota has been exceeded.')) : store.update(...args);
  const disk = openDisk({ ...store, update }, [], undefined, ({ bytes }) => offered.push(bytes));
  const names = (bytes) => new TextDecoder().decode(bytes).match(/[A-Z]\w+/g);
  const topTen = new TopTen(
    { disk, report: (message) => reports.push(message), inBackground: (job) => (work = job) },
    'TOP',
  );
  const add = async (score, name) => (topTen.add(score, name), await work, names(await disk.read('TOP')));
  await add(30, 'Ann');
  isFull = true;
  expect([await add(20, 'Bo'), await add(10, 'Cy')]).toEqual([['Ann'], ['Ann']]);
  expect(names(offered.at(-1))).toEqual(['Ann', 'Bo', 'Cy']);
  expect(reports[0]).toContain('TOP: The quota has been exceeded, so it was not saved');
  isFull = false;
  expect(await add(5, 'Di')).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
});
