import { describe, expect, test } from 'vitest';
import { backUp } from '../../src/browser/files/backup.ts';
import { bringBack, undoMerge } from '../../src/browser/files/going-back.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { add, answering, backupOf, carryOn, contentsOf, diskWith } from '../support/adding.ts';
import { rig } from '../support/rig.ts';
import { lacksPacks, packFile } from './support/outside.ts';
import { plainLevels, play, setOf } from './support/player.ts';
import { solutions, winAfter } from './support/solutions.ts';

const MINE = { 'save/Test.tws': solutions([80, undefined, undefined]) };
const THEIRS = { 'Theirs.tws': solutions([0, 0, 0]) };
const setList = async (disk) => (await rig(tileWorld, { disk })).text();

/** The game as it is after a reload. */
async function reloaded({ machine, disk }, args = 'Test.dat 1') {
  await machine.saved();
  return play(plainLevels(3), { disk, args });
}

async function gameAfterAdding(files, options, own = MINE) {
  const game = await play(plainLevels(3), { files: own });
  await game.machine.saved();
  await add(game.disk, files, options);
  return reloaded(game);
}

describe('the question', () => {
  test('is asked once for a batch, and its answer goes for every file', async () => {
    const { ask, asked } = answering(/Merge/);
    const game = await gameAfterAdding({ 'a.tws': solutions([8]), 'b.tws': solutions([undefined, 4]) }, { ask });
    expect([asked.length, await game.times()]).toEqual([1, [12, 8, undefined]]);
  });

  test.each([
    ['a copy of their own file', { 'Test (1).tws': MINE['save/Test.tws'] }],
    ['a file without solutions', { 'a.tws': solutions([undefined]) }],
    ['a file that is named as a reference', { 'a.reference.tws': solutions([0]) }],
  ])('is not asked about %s', async (_, files) => {
    const { ask, asked } = answering(/Merge/);
    const game = await gameAfterAdding(files, { ask });
    expect([asked, await game.times()]).toEqual([[], [84, undefined, undefined]]);
  });

  test('adds nothing of the batch if it is cancelled', async () => {
    const disk = await diskWith(MINE);
    const ask = () => Promise.reject(new Error('adding was cancelled'));
    const report = await add(disk, { 'Test.dat': setOf(plainLevels(3)), ...THEIRS }, { ask });
    expect(report).toBe(
      'Test.dat was not added: adding was cancelled. Theirs.tws was not added: adding was cancelled.',
    );
    expect(await disk.list()).toEqual(['save/Test.tws']);
  });
});

describe('a reference', () => {
  const withReference = (own) => gameAfterAdding(THEIRS, answering(/reference/), own);

  test('has its own column, and gives no score, solved level or password', async () => {
    const game = await withReference();
    game.press('S');
    expect(game.text()).toMatch(
      /1\/3\nLevel Name Best Base Bonus Score Ref\n> 1 Trial 96 500 960 1,460 100\n2 Trial 100\nTotal score 1,460/,
    );
    expect(await game.times()).toEqual([84, undefined, undefined]);
  });

  test("plays back beside the player's own solution", async () => {
    const game = await withReference();
    game.press('Shift-P');
    expect(game.words()).toMatch(/Reference.*of 5/);
    game.press('Q', 'Tab');
    expect(game.words()).toMatch(/Playback.*of 85/);
  });

  test('opens no level by being watched to its end, even after a reload in the middle', async () => {
    const first = await withReference({});
    first.press('Tab');
    const game = await reloaded(first);
    game.restore(structuredClone(first.state()));
    game.press('End');
    game.press('Space');
    game.ticks(10);
    expect(game.words()).toContain('The reference is valid');
    game.press('Enter', 'N');
    expect([game.scene().level, game.events('score')]).toEqual([1, []]);
  });

  test("that loses does not deprecate the player's solution", async () => {
    const game = await play(plainLevels(1), { files: { ...MINE, 'save/Test.dat.reference.tws': solutions([-4]) } });
    game.press('Shift-P');
    game.ticks(3000);
    expect(game.words()).toContain('This reference does not win');
    expect(game.state().marks).toEqual([]);
  });

  test('is still one after a backup is restored, or unpacked and added', async () => {
    const game = await withReference({});
    const files = Object.entries(await contentsOf(game.disk)).map(([path, text]) => [
      path,
      Buffer.from(text, 'latin1'),
    ]);
    for (const batch of [await backupOf(Object.fromEntries(files)), Object.fromEntries(files)]) {
      const disk = openDisk();
      await add(disk, batch);
      const restored = await play(plainLevels(3), { disk });
      restored.press('S');
      expect(restored.text()).toMatch(/0\/3\n.*Ref\n> 1 Trial 100\nTotal score 0/);
    }
  });

  test('does not count if a page supplies it or the command line names it, and is not a file to choose', async () => {
    const disk = openDisk(memoryStore(), [{ path: 'save/Test.dat.reference.tws', bytes: solutions([0]) }]);
    const game = await play(plainLevels(1), { disk, args: 'Test.dat Test.dat.reference.tws' });
    game.press('S');
    expect(game.words()).toContain('Total score 0');
    game.press('Q', 'Ctrl-S');
    expect(game.words()).not.toContain('reference');
  });

  test('that comes before its set is a reference when the set comes', async () => {
    const disk = openDisk();
    await add(disk, { 'Test.tws': solutions([0, 0, 0]) }, { asReference: true });
    expect(await add(disk, { 'Test.dat': setOf(plainLevels(3)) })).toContain('as a reference for Test.dat: 3 new');
    expect(await setList(disk)).toContain('Test [MS] Lynx 0/3');
  });
});

describe('undoing a merge', () => {
  test('gives back the file as it was, and leaves no trace', async () => {
    const disk = await diskWith({ 'sets/Test.dat': setOf(plainLevels(3)), ...MINE });
    const before = await contentsOf(disk);
    expect(await add(disk, THEIRS)).toBe('Merged Theirs.tws into save/Test.tws: 3 new or better.');
    expect(await undoMerge(disk)).toContain('Undid the merge into save/Test.tws.');
    expect(await contentsOf(disk)).toEqual(before);
    await expect(undoMerge(disk)).rejects.toThrow('There is no merge to undo.');
  });

  test('keeps what was won since, even more slowly than the merged solution', async () => {
    const game = await gameAfterAdding({ 'a.tws': solutions([8, 20, 8]) });
    winAfter(game, 40);
    game.press('N');
    winAfter(game, 4);
    expect(await game.times()).toEqual([12, 8, 12]);
    await undoMerge(game.disk);
    expect(await game.times()).toEqual([44, 8, undefined]);
  });

  test('in another tab does not cost a win that is slower than the solution that went', async () => {
    const game = await gameAfterAdding(THEIRS, {}, {});
    await game.machine.saved();
    await undoMerge(game.disk);
    winAfter(game, 40);
    expect(await game.times()).toEqual([44, undefined, undefined]);
  });

  test('keeps what a restore has brought since, but not what the backup had from the merge', async () => {
    const game = await gameAfterAdding(THEIRS);
    await add(game.disk, await backupOf({ 'save/Test.tws': solutions([40, 20, 0]) }));
    await undoMerge(game.disk);
    expect(await game.times()).toEqual([44, 24, undefined]);
  });

  test('that a backup has brought keeps what was won here before the restore', async () => {
    const elsewhere = await diskWith({ 'sets/Test.dat': setOf(plainLevels(3)) });
    await add(elsewhere, THEIRS);
    const game = await gameAfterAdding({ 'backup.zip': await backUp(elsewhere) });
    await undoMerge(game.disk, 'save/Test.merge-1.tws');
    expect(await game.times()).toEqual([84, undefined, undefined]);
  });

  test("gives back the player's solution after the merged one has been deleted", async () => {
    const game = await gameAfterAdding(THEIRS);
    game.press('Shift-Ctrl-X', 'y', 'Enter');
    await game.machine.saved();
    await undoMerge(game.disk, 'save/Test.tws');
    expect(await game.times()).toEqual([84, undefined, undefined]);
  });

  test.each([
    [
      [1, 2],
      [4, undefined, undefined],
    ],
    [
      [2, 1],
      [44, 44, undefined],
    ],
  ])('works in the order %j', async ([first, second], between) => {
    const game = await gameAfterAdding({ 'a.tws': solutions([40, 40]), 'b.tws': solutions([0]) });
    await undoMerge(game.disk, `save/Test.merge-${first}.tws`);
    expect(await game.times()).toEqual(between);
    await undoMerge(game.disk, `save/Test.merge-${second}.tws`);
    expect(await game.times()).toEqual([84, undefined, undefined]);
  });
});

describe('a restore', () => {
  const now = { 'save/Test.tws': solutions([8, undefined, 40]) };
  const then = { 'save/Test.tws': solutions([40, 20, 8]) };

  test.each([
    ['with its set', { 'sets/Test.dat': setOf(plainLevels(3)) }],
    ['without its set', {}],
  ])('merges solutions %s, and asks nothing', async (_, set) => {
    const disk = await diskWith({ ...now, ...set });
    const { ask, asked } = answering(/reference/);
    await add(disk, await backupOf(then), { ask });
    expect([await (await play(plainLevels(3), { disk })).times(), asked]).toEqual([[12, 24, 12], []]);
  });

  test('does not put a solution that loses over one that wins', async () => {
    const game = await gameAfterAdding(await backupOf({ 'save/Test.tws': solutions([-4]) }));
    expect((await game.times())[0]).toBe(84);
  });

  test('changes nothing at all if it is stopped', async () => {
    const levels = (start) => solutions(Array(20).fill(start));
    const disk = await diskWith({
      'sets/Test.dat': setOf(plainLevels(20)),
      'save/Test.tws': levels(40),
      'COLUMNS.HIS': '9 A',
    });
    const before = await contentsOf(disk);
    const backup = await backupOf({ 'COLUMNS.HIS': '1 B', 'a.txt': 'a', 'save/Test.tws': levels(8) });
    const report = await add(disk, backup, { yielding: () => Promise.reject(new Error('it was stopped')) });
    expect([report, await contentsOf(disk)]).toEqual(['backup.zip was not added: it was stopped.', before]);
  });

  test('keeps a win that is saved while the backup is being checked', async () => {
    const game = await play(plainLevels(20), {
      files: { 'save/Test.tws': solutions(Array(20).fill(80)) },
      args: 'Test.dat 1',
    });
    let wins = 0;
    async function yielding() {
      if (wins++ === 0) winAfter(game, 4);
      await game.machine.saved();
    }
    await add(game.disk, await backupOf({ 'save/Test.tws': solutions(Array(20).fill(40)) }), { yielding });
    expect((await game.times()).slice(0, 2)).toEqual([8, 44]);
  });

  test('keeps both files if one cannot be read', async () => {
    const disk = await diskWith({ 'save/Test.tws': 'precious' });
    await add(disk, await backupOf(then));
    expect(await disk.list()).toEqual(['save/Test.tws', 'save/Test.tws.1.bak']);
    expect((await contentsOf(disk))['save/Test.tws']).toBe('precious');
  });
});

test('an old copy of solutions is brought back by merging it', async () => {
  const game = await play(plainLevels(3), { files: { ...MINE, 'save/Test.tws.1.bak': solutions([undefined, 8]) } });
  await bringBack(game.disk, 'save/Test.tws.1.bak', carryOn);
  expect(await game.times()).toEqual([84, 12, undefined]);
});

test.each(['Test (1).tws', 'Test.tws.txt', 'Test.tws (2)', 'Test - Copy.TWS'])('%s is merged', async (name) => {
  expect(await (await gameAfterAdding({ [name]: solutions([8]) })).times()).toEqual([12, undefined, undefined]);
});

describe('solutions find their set', () => {
  const orders = (names) =>
    names.length < 2
      ? [names]
      : names.flatMap((name) => orders(names.filter((other) => other !== name)).map((rest) => [name, ...rest]));
  const files = {
    'Test.dat': setOf(plainLevels(3)),
    'Pack.dac': 'file=Test.dat',
    'public.tws': solutions([0, 0, 0], 'Pack.dac'),
  };

  test.each(orders(Object.keys(files)))('in the order %s, %s, %s', async (...names) => {
    const disk = openDisk();
    for (const name of names) await add(disk, { [name]: files[name] });
    expect(await setList(disk)).toContain('Pack MS 3/3');
    expect((await disk.list()).filter((path) => path.includes('unplaced'))).toEqual([]);
  });

  test('by where they win, whatever their name says', async () => {
    const harder = setOf([{}, { seconds: 1 }, { seconds: 1 }]);
    const disk = await diskWith({ 'sets/A.dat': harder, 'sets/Test.dat': files['Test.dat'] });
    await add(disk, { 'A.tws': solutions([40, 40, 40], 'A.dat') });
    expect(await setList(disk)).toMatch(/A \[MS\] Lynx 0\/3.*Test \[MS\] Lynx 3\/3/s);
  });

  test('but do not come back after an undoing, when the set is edited', async () => {
    const disk = await diskWith({ 'sets/Test.dat': files['Test.dat'] });
    await add(disk, { 'public.tws': files['public.tws'] });
    await undoMerge(disk);
    await add(disk, { 'Test.dat': setOf([{ title: 'Edited' }, {}, {}]) });
    expect(await setList(disk)).toContain('Test [MS] Lynx 0/3');
  });

  test('if they are under its usual name, however the set arrives', async () => {
    const disk = openDisk();
    expect(await add(disk, { 'Test.tws': solutions([0, 0, 0]) })).toContain('No level set here fits Test.tws.');
    await disk.write('sets/Test.dat', files['Test.dat']);
    expect(await setList(disk)).toContain('Test [MS] Lynx 3/3');
  });

  test('when the set is brought back from an old copy', async () => {
    const disk = await diskWith({ 'sets/Test.dat': files['Test.dat'] });
    await add(disk, { 'Test.dat': setOf([{ password: 'ZZZZ' }]) });
    expect(await add(disk, { 'Test.tws': solutions([0, 0, 0]) })).toContain('save/Test.unplaced.tws');
    expect(await bringBack(disk, 'sets/Test.dat.1.bak', carryOn)).toContain('into save/Test.tws: 3 new or better.');
    expect(await setList(disk)).toContain('Test [MS] Lynx 3/3');
  });

  test('if an earlier release left them on the disk', async () => {
    const disk = await diskWith({ 'save/public.tws': files['public.tws'] });
    await add(disk, { 'Test.dat': files['Test.dat'] });
    expect(await setList(disk)).toContain('Test [MS] Lynx 3/3');
  });

  test("but another player's file for the set is not merged when the set comes", async () => {
    const disk = await diskWith({ 'save/Test-anna.tws': solutions([0, 0, 0]) });
    await add(disk, { 'Test.dat': files['Test.dat'] });
    expect(await setList(disk)).toContain('Test [MS] Lynx 0/3');
  });

  test("and never replace the player's own while it is missing", async () => {
    const disk = await diskWith(MINE);
    await add(disk, { 'Test.tws': solutions([undefined, 8]) });
    await add(disk, { 'Test.dat': files['Test.dat'] });
    expect(await (await play(plainLevels(3), { disk })).times()).toEqual([84, 12, undefined]);
  });
});

describe.skipIf(lacksPacks)('of two sets with the same passwords', () => {
  const data = (name) => ({ [name]: packFile(`data/${name}`) });
  const bytes = () => packFile('save/CCLXP2-lynx.dac.tws');

  test.each([
    ['both are there', () => [{ ...data('CCLP2.dat'), ...data('CCLXP2.dat') }, { 'mine.tws': bytes() }]],
    ['the right one comes last', () => [data('CCLP2.dat'), { 'CCLXP2-lynx.dac.tws': bytes() }, data('CCLXP2.dat')]],
  ])(
    'the one in which most solutions win gets them, when %s',
    async (_, batches) => {
      const disk = openDisk();
      for (const batch of batches()) await add(disk, batch);
      expect(await setList(disk)).toMatch(/CCLXP2 MS \[Lynx\] 149\/149/);
    },
    120_000,
  );
});
