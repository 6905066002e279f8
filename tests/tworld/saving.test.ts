import { describe, expect, test } from 'vitest';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { importSolutions } from '../../src/games/tworld/importing/solutions.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { rig } from '../support/rig.ts';
import { plainLevels, play, setOf } from './support/player.ts';
import { solutions, winAfter } from './support/solutions.ts';

test('only a faster win replaces a solution, unless that is deprecated', async () => {
  const game = await play(plainLevels(1));
  const after = async (ticks) => (winAfter(game, ticks), (await game.times())[0]);
  expect([await after(20), await after(40), await after(8)]).toEqual([24, 24, 12]);
  game.press('Ctrl-X');
  expect(game.words()).toContain('Deprecated 100');
  expect([await after(60), await after(80)]).toEqual([64, 64]);
});

test('deleting a solution needs a Y, and keeps the password', async () => {
  const game = await play(plainLevels(1), { files: { 'save/Test.tws': solutions([0]) } });
  game.press('Shift-Ctrl-X', 'n', 'Enter');
  expect(await game.times()).toEqual([4]);
  game.press('Shift-Ctrl-X', 'y', 'Enter');
  expect(await game.times()).toEqual([undefined]);
});

test('deprecating an assisted win does not spoil an unaided one in the same ticks', async () => {
  const game = await play(plainLevels(1), { files: { 'save/Test.dat-assisted.tws': solutions([8]) } });
  game.press('Ctrl-X');
  winAfter(game, 8);
  expect(await game.times()).toEqual([12]);
  game.press('S');
  expect(game.words()).toContain('Total score 1,500');
  expect(game.words()).not.toContain('*BAD*');
});

test('deleting says which of two solutions goes, and deletes that one', async () => {
  const assisted = 'save/Test.dat-assisted.tws';
  const game = await play(plainLevels(1), { files: { 'save/Test.tws': solutions([40]), [assisted]: solutions([0]) } });
  const question = () => (game.press('Shift-Ctrl-X'), game.words());
  expect(question()).toMatch(/Your unaided solution,.*best 98,.*The assisted.*stays/);
  game.press('y', 'Enter');
  expect([await game.times(), await game.times(assisted)]).toEqual([[undefined], [4]]);
  expect(question()).toMatch(/Your assisted solution,.*best 100\*,/);
  expect(game.words()).not.toContain('stays');
  game.press('y', 'Enter');
  expect(await game.times(assisted)).toEqual([undefined]);
});

describe('a set that changes on the disk', () => {
  async function change(game, plans) {
    await game.disk.write('sets/Test.dat', setOf(plans));
    game.machine.input({ type: 'disk' });
    await game.machine.saved();
  }
  const edited = [{ title: 'Edited' }, { title: 'Second' }];

  test('shows at once before a game has begun', async () => {
    const game = await play(plainLevels(2));
    await change(game, edited);
    expect(game.words()).toContain('Edited');
  });

  test.each([
    ['Ctrl-R', 'Edited'],
    ['Ctrl-N', 'Second'],
  ])('leaves a game alone, and shows after %s', async (key, title) => {
    const game = await play(plainLevels(2), { args: '-p Test.dat' });
    game.press('Space');
    await change(game, edited);
    expect([game.scene().state, game.words()]).toEqual(['running', expect.stringContaining('Trial')]);
    game.press(key);
    expect(game.words()).toContain(title);
  });

  test('keeps a win on the old level, and opens the next', async () => {
    const game = await play(plainLevels(2));
    game.press('Space');
    await change(game, [{}, { title: 'Second' }]);
    game.walk();
    game.press('Enter');
    expect([game.words(), await game.times()]).toEqual([expect.stringContaining('Second'), [4, undefined]]);
    game.press('S');
    expect(game.words()).toContain('Total score 1,500');
  });

  test('may have lost the level that was up', async () => {
    const game = await play(plainLevels(3), { args: '-p Test.dat 3' });
    await change(game, edited);
    expect(game.words()).toMatch(/Level 1 .*Edited.*Level 3 is not open/);
  });
});

test('the set, the level and the volume are remembered without any way of leaving', async () => {
  const disk = openDisk();
  const first = await play(plainLevels(4), { disk, args: '-p Test.dat', files: { 'save/init': 'other=kept\r\n' } });
  first.press('N', 'N', 'V', 'V');
  expect(await first.file('save/init')).toBe('other=kept\ninitial-levelset=Test.dat\nvolume=6\n');
  const second = await rig(tileWorld, { disk });
  second.press('Enter');
  expect(second.state()).toMatchObject({ feedback: { volume: 6 }, setName: 'Test.dat', set: { place: 2 } });
  expect((await rig(tileWorld, { disk, args: '-n 3' })).state().feedback.volume).toBe(3);
});

test('each data file is listed once with a choice of rules, and the other saves as Tile World 2 does', async () => {
  const game = await play(plainLevels(2), {
    args: '',
    files: { 'data/Far.dat': setOf([{}]), 'sets/Gone.dac': 'file=Gone.dat' },
  });
  expect(game.text().match(/^(Test|Far)\b.*/gm)).toEqual(['Test [MS] Lynx 0/2 0', 'Far [MS] Lynx 0/1 0']);
  game.press('End');
  expect(game.words()).toContain('sets/Gone.dac: its data file Gone.dat is missing');
  game.press('Home', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
  game.walk();
  game.press('Q');
  expect(game.words()).toMatch(/> Test MS \[Lynx\] 1\/2 1,500.*File: Test.dat-lynx.dac/);
  expect(await game.file('save/Test.dat-lynx.dac.tws')).toContain('Test.dat-lynx.dac');
});

test.each(['-r Test.dat', 'sets/Test.dat'])('with "%s" a win counts, and nothing is saved of it', async (args) => {
  const game = await play(plainLevels(2), { args });
  game.walk();
  game.press('Enter');
  await game.machine.saved();
  expect([game.scene().level, (await game.disk.list()).filter((path) => path.endsWith('.tws'))]).toEqual([2, []]);
});

test('another solution file can be named, alone or after the set, or chosen from the list', async () => {
  const files = { 'save/Test-old.tws': solutions([0, 40]) };
  for (const args of ['Test.dat Test-old.tws', 'Test-old.tws']) {
    expect((await play(plainLevels(2), { args, files })).words()).toContain('Best 100');
  }
  const game = await play(plainLevels(2), { files });
  game.press('Ctrl-S');
  expect(game.words()).toContain('Test-old.tws > Test.tws in use');
  game.press('ArrowUp', 'Enter');
  await game.machine.saved();
  game.press('N');
  winAfter(game, 4);
  expect([await game.times('save/Test-old.tws'), await game.times()]).toEqual([
    [4, 8],
    [undefined, undefined],
  ]);
});

test('a solution file that cannot be read is reported and never written', async () => {
  const game = await play(plainLevels(2), { files: { 'save/Test.tws': 'precious' } });
  game.walk();
  expect(await game.file('save/Test.tws')).toBe('precious');
  expect(game.events('error')[0].message).toContain('save/Test.tws: not a solution file');
});

test('two tabs both keep their solutions, and the faster of two for one level', async () => {
  const disk = openDisk();
  const open = () => play(plainLevels(3), { disk, args: '-p Test.dat' });
  const [one, other] = [await open(), await open()];
  for (const [game, ticks, move] of [
    [one, 8, 'N'],
    [other, 40, 'PageUp'],
  ]) {
    winAfter(game, ticks);
    game.press(move);
    winAfter(game, ticks);
  }
  await one.machine.saved();
  expect(await other.times()).toEqual([12, 12, 44]);
});

test('a solution that the disk refuses is saved with the next', async () => {
  const store = memoryStore();
  let isFull = false;
  const disk = openDisk({
    ...store,
    update: (...args) => (isFull ? Promise.reject(new Error('full')) : store.update(...args)),
  });
  const game = await play(plainLevels(2), { disk });
  await game.machine.saved();
  isFull = true;
  game.walk();
  expect([await game.times(), game.events('error').length]).toEqual([[undefined, undefined], 1]);
  isFull = false;
  game.press('Enter');
  expect(await game.times()).toEqual([4, undefined]);
});

test("solutions that a page supplies show where the player has none, and never replace the player's", async () => {
  const disk = openDisk(memoryStore(), [{ path: 'save/public.tws', bytes: solutions([0, 0], 'Other.dac') }]);
  const game = await play(plainLevels(2), {
    disk,
    args: 'Test.dat 1',
    files: { 'save/Test.tws': solutions([40, undefined]) },
  });
  expect(game.words()).toContain('Best 98');
  game.press('N', 'Shift-Tab');
  expect(game.words()).toContain('The solution is valid');
  expect(await game.times()).toEqual([44, undefined]);
});

test.each([
  ['the command line', 'Test.dat 1 Test-mine.tws', []],
  ['the list', 'Test.dat', ['Ctrl-S', 'ArrowUp', 'Enter']],
])("the page's solutions also show beside a solution file that is chosen on %s", async (_, args, keys) => {
  const disk = openDisk(memoryStore(), [{ path: 'save/public.tws', bytes: solutions([0], 'Other.dac') }]);
  const game = await play(plainLevels(1), { disk, args, files: { 'save/Test-mine.tws': solutions([undefined]) } });
  game.press(...keys);
  await game.machine.saved();
  expect(game.state().marks).toMatchObject([{ solutionFile: 'save/Test-mine.tws' }]);
  expect(game.words()).toContain('Best 100');
});

test.each([
  ['the same level', [40], []],
  ['another level of that name', [-40], ['save/Test.tws.1.bak']],
])('on a set that a page supplies, beating a solution to %s keeps a copy or not', async (_, starts, copies) => {
  const disk = openDisk(memoryStore(), [{ path: 'sets/Test.dat', bytes: setOf(plainLevels(1)) }]);
  const game = await play(plainLevels(1), { disk, files: { 'save/Test.tws': solutions(starts) } });
  winAfter(game, 8);
  expect(await game.times()).toEqual([12]);
  expect((await disk.list()).filter((path) => path.endsWith('.bak'))).toEqual(copies);
  for (const copy of copies) expect(await game.times(copy)).toEqual([44]);
});

describe('importing solutions', () => {
  const arriving = (bytes, path = 'save/public.tws') => ({ path, bytes, keepsName: false });
  const yieldToHost = async () => {};

  test('keeps the better valid one for each level', async () => {
    const game = await play(plainLevels(5), { files: { 'save/Test.tws': solutions([8, 40, 40, -4, undefined]) } });
    const report = await importSolutions(
      game.disk,
      arriving(solutions([20, 20, -4, 60, 12], 'Other.dac')),
      yieldToHost,
    );
    expect(report).toBe(
      'Merged public.tws into save/Test.tws: 3 new or better. 1 did not win and was left out. ' +
        'The whole file is kept as save/public.unplaced.tws.',
    );
    expect(await game.times()).toEqual([12, 24, 44, 64, 16]);
  });

  test('keeps assisted ones apart', async () => {
    const game = await play(plainLevels(1));
    await importSolutions(game.disk, arriving(solutions([8]), 'save/Test.dat-assisted.tws'), yieldToHost);
    expect([await game.times(), await game.times('save/Test.dat-assisted.tws')]).toEqual([[undefined], [12]]);
  });

  test('finds no set for a stranger', async () => {
    expect(await importSolutions(openDisk(), arriving(solutions([8])), yieldToHost)).toBeUndefined();
  });
});

describe('playback', () => {
  const watch = async (start) => {
    const game = await play(plainLevels(1), { files: { 'save/Test.tws': solutions([start]) } });
    game.press('Tab');
    return game;
  };

  test('runs at the speed of play, and ends on the win screen but not the ending', async () => {
    const game = await watch(40);
    game.ticks(44);
    expect(game.scene().state).toBe('playback');
    game.ticks(1);
    expect(game.words()).toContain('The solution is valid');
    game.press('Enter');
    expect([game.scene().state, game.events('end')]).toEqual(['start', []]);
  });

  test('pauses, steps, changes speed and seeks by key and by the bar', async () => {
    const game = await watch(396);
    const after = (keys, ticks = 0) => (game.press(...keys), game.ticks(ticks), game.scene().position);
    expect([after([']', ']'], 10), after(['[', '[', '['], 10), after(['Backspace'], 10)]).toEqual([40, 45, 45]);
    expect([after(['.', '.', ','], 10), after(['ArrowRight']), after(['End']), after(['Home'])]).toEqual([
      46, 146, 401, 0,
    ]);
    for (const column of [60, 58 + 20 / 4]) game.point(column / 80, 23.5 / 25, 'l');
    expect(game.scene().position).toBe(100);
    game.press('Tab');
    expect(game.scene().state).toBe('start');
  });

  test('deprecates a solution that loses, and leaves it in its file', async () => {
    const game = await watch(-8);
    game.press('Q', 'Shift-Tab');
    expect(game.words()).toContain('does not win');
    game.press('S');
    expect([game.words(), await game.times()]).toEqual([expect.stringContaining('*BAD* Total score 0'), [12]]);
  });

  test('of a solution that claims days gives up each frame in time, and can be left', async () => {
    const files = { 'save/Test.tws': solutions([8_000_000]) };
    const game = await play([{ seconds: 0 }], { files });
    game.press('Shift-Tab');
    game.wait(250);
    expect([game.words(), game.scene().position]).toEqual([
      expect.stringContaining('Seeking'),
      expect.toSatisfy((ticks) => ticks < 500_000),
    ]);
    game.press('Q');
    expect(game.scene().state).toBe('start');
  });
});

describe('another solution file', () => {
  const files = { 'save/Test-anna.tws': solutions([40]), 'save/Test2.tws': solutions([40], 'Test2.dat') };

  test('is only read if it was saved for another set', async () => {
    const game = await play(plainLevels(1), { files, args: 'Test.dat Test2.tws' });
    expect(game.words()).toMatch(/Best 98.*Not saving/);
    game.walk();
    expect(await game.times('save/Test2.tws')).toEqual([44]);
  });

  test('is refused by the list if it cannot be used, and the usual one is always listed', async () => {
    const game = await play(plainLevels(1), {
      files: { ...files, 'save/Test-a.tws': 'junk' },
      args: 'Test.dat Test-anna.tws',
    });
    game.press('Ctrl-S', 'Home', 'Enter');
    await game.machine.saved();
    expect(game.words()).toMatch(/> Test-a.tws Test-anna.tws in use Test.tws .*cannot be used/);
  });

  test('has assisted wins of its own, and is still the one in use after a reload', async () => {
    const first = await play(plainLevels(1), { files });
    first.press('Ctrl-S', 'Home', 'Enter');
    await first.machine.saved();
    first.press('[', 'Space');
    first.ticks(4);
    const game = await play(plainLevels(1), { disk: first.disk });
    game.restore(first.saved());
    game.press('X');
    game.walk();
    expect([await game.times('save/Test-anna-assisted.tws'), await game.times('save/Test.dat-assisted.tws')]).toEqual([
      [5],
      undefined,
    ]);
  });

  test('keeps its mark if it is an assisted one', async () => {
    const path = 'Test.dat-assisted (1).tws';
    const game = await play(plainLevels(1), {
      files: { [`save/${path}`]: solutions([0]) },
      args: `Test.dat "${path}"`,
    });
    expect(game.words()).toContain('Best 100*');
    game.press('Ctrl-S');
    expect(game.words()).not.toContain('assisted');
  });
});

test('a win is kept as a game in progress until it is on the disk, and is saved when that is taken up', async () => {
  const first = await play(plainLevels(2));
  first.walk();
  first.press('Enter');
  const kept = first.saved();
  await first.machine.saved();
  expect(first.saved()).toBeUndefined();
  const game = await play(plainLevels(2));
  game.restore(kept);
  expect([game.scene().level, await game.times()]).toEqual([2, [4, undefined]]);
});

test.each(['Q', 'Ctrl-R', 'Ctrl-N', 'Shift-Q', 'Z', '?'])(
  'under Lynx, %s during the ending does not lose the win',
  async (key) => {
    const game = await play(plainLevels(2), { ruleset: 'lynx' });
    game.hold('ArrowRight', 500);
    expect(game.scene().state).toBe('running');
    game.press(key);
    expect(await game.times()).toEqual([8, undefined]);
  },
);
