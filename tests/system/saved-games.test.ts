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

/** Each place in a value at which there is a number, as a list of keys. Of a list's items only the first is looked at. */
function numbersIn(value, path = []) {
  if (typeof value !== 'object') return typeof value === 'number' ? [path] : [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined);
  return entries.flatMap(([key, part]) => numbersIn(part, [...path, key]));
}

function withAt(value, [key, ...rest], replacement) {
  return Object.assign(structuredClone(value), {
    [key]: rest.length ? withAt(value[key], rest, replacement) : replacement,
  });
}

const gameIn = ({ scenes, set }) => scenes[0].game ?? set?.level.attempts ?? scenes;

describe.each(TOURS)('$id', (tour) => {
  test('a game that is saved at any moment comes back as if it had been paused then', async () => {
    const player = await inPlay(tour);
    const [paused, other] = [await rig(tour.game, tour.settings), await rig(tour.game, { ...tour.settings, seed: 7 })];
    let restored = 0;
    for (let count = 0; count < 1200; count++) {
      player.press(...tour.frame(player.scenes(), count));
      player.wait(17);
      const saved = count % 7 === 0 && player.saved();
      if (!saved) continue;
      paused.machine.state = player.machine.state;
      paused.machine.input({ type: 'pause' });
      other.restore(saved);
      expect(other.state()).toEqual(paused.state());
      const [{ game, name }] = saved.scenes;
      if (name === 'play' && game?.phase.name !== 'over') other.wait(500);
      expect(gameIn(other.state())).toEqual(gameIn(saved));
      restored++;
    }
    expect(restored).toBeGreaterThan(100);
  });

  test('with any part missing or of another kind, it is refused by name and nothing changes', async () => {
    const saved = (await inPlay(tour)).saved();
    const player = await rig(tour.game, tour.settings);
    const before = player.state();
    const paths = [...Object.keys(saved).map((key) => [key]), ...numbersIn(saved)];
    expect(paths.length).toBeGreaterThan(15);
    for (const path of paths) {
      for (const value of path.length > 1 ? [null, undefined, 'x', [null]] : [null, -2, 0.5, [null]]) {
        // To valibot a list is an object, and every one of the choices may be missing.
        if (path[0] === 'choices' && Array.isArray(value)) continue;
        expect(() => player.restore(withAt(saved, path, value))).toThrow(`its field ${path[0]}`);
      }
    }
    expect(player.state()).toEqual(before);
  });
});

/** Never edit or remake these: they stand for what players have stored. */
const sample = (id, format) =>
  JSON.parse(readFileSync(new URL(`samples/${id}-game-${format}.json`, import.meta.url), 'utf8'));
const files = { 'sets/Test.dat': setOf([{}, { map: ['@k......D..E'] }], 'lynx') };

test.each([columns, welltrix, tileWorld])(
  'a $title game in format 1 is refused with any part missing or of another kind',
  async (game) => {
    const saved = sample(game.id, 1).state;
    const player = await rig(game, { files });
    const before = player.state();
    const parts = saved.game ?? saved;
    for (const name of Object.keys(parts)) {
      for (const value of [null, -2, 0.5, [null], undefined, 'x']) {
        const damaged = { ...parts, [name]: value };
        expect(() => player.restore(saved.game ? { game: damaged } : damaged, 1)).toThrow(/damaged|no longer/);
      }
    }
    expect(player.state()).toEqual(before);
  },
);

describe.each([1, 2])('games saved in format %i', (format) => {
  test.each([
    [columns, /Score\s+1516/i],
    [welltrix, /Score\s+792/i],
    [tileWorld, /Level 2.*Time\s+99.*1 blue key/s],
  ])('of $title still open', async (game, words) => {
    const player = await rig(game, { files });
    player.restore(sample(game.id, format).state, format);
    expect(player.machine.status.paused).toBe(true);
    player.machine.input({ type: 'resume' });
    expect(player.text()).toMatch(words);
  });

  test('of Tile World are refused for a level that has changed', async () => {
    const player = await rig(tileWorld, { files: { 'sets/Test.dat': setOf([{}, {}], 'lynx') } });
    expect(() => player.restore(sample('tworld', format).state, format)).toThrow('its level of Test.dat has changed');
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
    { disk, report: (message) => reports.push(message), ranked() {}, inBackground: (job) => (work = job) },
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
