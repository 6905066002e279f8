import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { rig } from '../support/rig.ts';
import { TOURS } from '../support/tours.ts';

const OTHER_KEYS = ['Enter', 'Escape', 'Backspace', 'Home', 'End', 'a', 'y', 'c', '3'];

/** Something that a player or a page can do, as the name of a rig's function and its arguments. */
function actionsOf({ bindings }) {
  const key = fc.constantFrom(...bindings.flatMap(({ keys }) => keys), ...OTHER_KEYS);
  const move = fc.constantFrom('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Z');
  const share = fc.integer({ min: -5, max: 105 }).map((percent) => percent / 100);
  const kinds = [
    [3, 'press', key],
    [2, 'down', move],
    [1, 'up', move],
    [4, 'wait', fc.integer({ min: 0, max: 3000 }).map((tenths) => tenths / 10)],
    [1, 'wait', fc.integer({ min: 0, max: 3000 })],
    [2, 'point', share, share, fc.constantFrom('', 'l', 'r', 'lr')],
  ];
  const weighted = kinds.map(([weight, name, ...args]) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(name), ...args),
  }));
  return fc.array(fc.oneof(...weighted), { minLength: 5, maxLength: 30, size: 'max' });
}

async function copyOfFiles({ disk }) {
  return Object.fromEntries(await Promise.all((await disk.list()).map(async (path) => [path, await disk.read(path)])));
}

describe.each(TOURS)('$id', ({ game, settings, screens }) => {
  // Each run starts from one of the tour's screens, so that every kind of scene is restored.
  test('restored at any tick on another machine, and given the same inputs, it goes through the same states', async () => {
    const guide = await rig(game, settings);
    const starts = [];
    for (const step of Object.values(screens)) {
      await step(guide);
      await guide.machine.saved();
      starts.push({ state: guide.machine.state, files: await copyOfFiles(guide) });
    }
    // Starting Tile World in a set would save that visit, and the two disks would then differ.
    const args = settings.args?.split(' ')[0];
    const textModes = DISPLAY_MODES.filter(({ kind }) => kind === 'text').map(({ id }) => id);
    for (const [seed, start] of starts.entries()) {
      const property = fc.asyncProperty(
        actionsOf(game),
        actionsOf(game),
        fc.constantFrom(...textModes),
        async (before, after, mode) => {
          const original = await rig(game, { ...settings, args, mode, files: start.files });
          original.machine.state = start.state;
          for (const [name, ...values] of before) {
            original[name](...values);
            await original.machine.saved();
          }
          const restored = await rig(game, { ...settings, args, mode, seed: 7, files: await copyOfFiles(original) });
          restored.machine.state = JSON.parse(JSON.stringify(original.machine.state));
          await restored.machine.saved();
          for (const [name, ...values] of after) {
            // Only one of them is drawn as it goes, since drawing must change nothing.
            restored.text();
            expect(restored[name](...values)).toBe(original[name](...values));
            await Promise.all([original.machine.saved(), restored.machine.saved()]);
            expect(restored.machine.state).toEqual(original.machine.state);
          }
          expect(restored.text()).toBe(original.text());
          // Whatever state a program can get into, it can take up from storage.
          restored.restore(JSON.parse(JSON.stringify(original.state())));
        },
      );
      await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 4) });
    }
  });
});

test('a key that is held when the state is copied goes on repeating in the copy', async () => {
  const [player, copy] = [await rig(columns), await rig(columns)];
  player.press('0');
  player.down('ArrowRight');
  copy.machine.state = player.machine.state;
  copy.wait(400);
  expect(copy.state().scenes[0].game.phase.tile.column).toBe(5);
});
