/** Files that are over a limit, and odd ones that are just within. */
import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { readLevelSet } from '../../src/games/tworld/files/level-set.ts';
import { newSolutionFile, readSolutionFile } from '../../src/games/tworld/files/solution-file.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { TICKS_AT_ONCE, TICKS_PER_MS } from '../../src/games/tworld/level/level-session.ts';
import { importSolutions } from '../../src/games/tworld/importing/solutions.ts';
import { findSets } from '../../src/games/tworld/library/installed-sets.ts';
import { foldersOf } from '../../src/games/tworld/library/folders.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { openDisk } from '../../src/system/disk.ts';
import { readScores } from '../../src/system/scores/score-file.ts';
import { rig } from '../support/rig.ts';
import { bmpFile } from '../tworld/support/bitmaps.ts';
import * as files from '../tworld/support/files.ts';
import { hint, play, setOf } from '../tworld/support/player.ts';
import * as samples from './samples.ts';

const MB = 2 ** 20;

function overLimit(sample: string | Uint8Array, megabytes: number): Uint8Array {
  const bytes = new Uint8Array(megabytes * MB + 1).fill(32);
  bytes.set(typeof sample === 'string' ? files.utf8(sample) : sample);
  return bytes;
}

/** Levels that differ only in their numbers. */
function manyLevels(count: number): Uint8Array {
  const record = files.levelRecord({ password: 'SAME', title: 'Trial' });
  const file = Buffer.alloc(6 + count * (2 + record.length));
  file.set(files.datFile([], 'ms', count));
  for (let place = 0; place < count; place++) {
    file.set(
      [...files.u16(record.length), ...files.u16(place + 1), ...record.slice(2)],
      6 + place * (2 + record.length),
    );
  }
  return file;
}

describe('a file on the disk that is over its limit is named, and the game goes on', () => {
  const BESIDE = {
    'sets/Test.dat': samples.DATS[0],
    'sets/Story.dac': 'file=Test.dat\nmessages=story.txt',
    'data/story.txt': '',
    'res/rc': 'BombSound=a.wav',
    'res/a.wav': samples.WAVS[0],
  };

  test.each(
    (
      [
        [tileWorld, 'sets/Big.dat', samples.DATS[0], 16],
        [tileWorld, 'sets/Big.dac', samples.DAC, 1],
        [tileWorld, 'data/story.txt', samples.STORY, 1],
        [tileWorld, 'save/Story.dac.tws', samples.TWS, 16],
        [tileWorld, 'save/init', samples.INIT, 1],
        [tileWorld, 'res/rc', samples.RC, 1],
        [tileWorld, 'res/unslist.txt', samples.UNSOLVABLE, 1],
        [tileWorld, 'res/a.wav', samples.WAVS[0], 16],
        [welltrix, 'a.iff', samples.IFFS[0], 16],
        [welltrix, 'WellTrix.info', samples.ICON, 1],
        [welltrix, 'WellTrix.Scores', samples.SCORES, 1],
        [columns, 'COLUMNS.HIS', samples.SCORES, 1],
      ] as const
    ).map(([game, path, sample, megabytes]) => ({ game, path, sample, megabytes })),
  )('$path', async ({ game, path, sample, megabytes }) => {
    const player = await rig(game, {
      args: game === tileWorld ? 'Story.dac' : '',
      tooltypes: 'SOUND_DROP=a.iff',
      files: { ...BESIDE, [path]: overLimit(sample, megabytes) },
    });
    expect(player.events('error')[0].message).toMatch(
      new RegExp(`${path}: (it is )?larger than the ${megabytes} MB limit`),
    );
    expect(player.text()).toMatch(/Level|Top Ten|Score/i);
  });

  test('res/tiles.bmp', async () => {
    const game = await play(undefined, {
      files: { 'res/tiles.bmp': bmpFile({ width: 8193, height: 1, bits: 8, data: [] }) },
    });
    expect(game.events('error')[0].message).toBe('res/tiles.bmp: it is over the limit of 8,192 pixels a side');
  });
});

test.each([columns, welltrix, tileWorld])("$title's command line has a limit", async (game) => {
  await expect(rig(game, { args: ' '.repeat(8193) })).rejects.toThrow('over the limit of 8,192 characters');
  expect((await rig(game, { args: ' '.repeat(8192) })).events('error')).toEqual([]);
});

test('a message repeats only the start of a long line', async () => {
  const game = await play(undefined, { files: { 'res/rc': 'x'.repeat(MB) } });
  expect(game.events('error')[0].message).toBe(`res/rc: line 1: expected "Name = value", not "${'x'.repeat(100)}..."`);
});

test('a value in a .dac has a limit', async () => {
  const game = await play(undefined, { files: { 'sets/A.dac': `file=Test.dat\nname=${'x'.repeat(1025)}` } });
  expect(game.events('error')[0].message).toBe('sets/A.dac: line 2: over the limit of 1,024 characters for a value');
});

test('of a flood of bad tooltypes, the first are named and the rest counted', async () => {
  const player = await rig(welltrix, { tooltypes: `${'x '.repeat(1000)} FONT=${'f'.repeat(256)}` });
  expect(player.events('error')[0].message).toMatch(
    /^(x: there is no such tooltype\. ){10}990 more are unknown\. FONT=f{100}\.\.\.: it takes name\/size/,
  );
});

test("a hint's lines may end as on Windows or an old Mac", async () => {
  const game = await play([{ map: ['@?....E'], fields: hint('One\r\nTwo\rThree') }]);
  game.hold('ArrowRight', 110);
  expect(game.text()).toContain('One\nTwo\nThree');
});

test('a saved COLUMNS game with far more boxes than its level has earned is shown', async () => {
  const player = await rig(columns, { mode: 'cga-text' });
  player.press('0');
  const saved = player.saved();
  saved.scenes[0].game.boxesRemoved = 2 ** 32 - 1;
  player.restore(saved);
  player.machine.input({ type: 'resume' });
  expect(player.text()).toContain('4294967295');
});

test('a score with a megabyte of blanks before a name with a line separator is read', () => {
  expect(readScores(files.utf8(`7${' '.repeat(MB - 10)}A\u2028B`)).entries).toEqual([{ score: 7, name: 'A\u2028B' }]);
});

describe('odd but legal files', () => {
  test('the last of 1,490 levels can be reached, won and saved', async () => {
    const bytes = manyLevels(1490);
    const game = await play(undefined, { args: '-p Test.dat', files: { 'sets/Test.dat': bytes } });
    game.press('S', 'End');
    expect(game.text()).toContain('1490 Trial');
    game.press('Enter');
    game.hold('ArrowRight', 1000);
    await game.machine.saved();
    const set = readLevelSet(bytes, 'Test.dat');
    expect(readSolutionFile(await game.disk.read('save/Test.tws'), set).ticks(set.levels[1489])).toBe(4);
  });

  test('all of 65,535 levels can be unlocked, and are saved in order', () => {
    const set = readLevelSet(manyLevels(65_535), 'Test.dat');
    const file = newSolutionFile(set);
    for (const level of set.levels.toReversed()) file.unlock(level);
    expect([...file.toBytes().subarray(-20)]).toEqual(
      [65_534, 65_535].flatMap((number) => [...files.u32(6), ...files.passwordRecord(number, 'SAME')]),
    );
    expect([...{ ...set.levels[65_534] }.upper.subarray(0, 4)]).toEqual([0x6e, 0, 0x15, 1]);
  });

  test('sets that name one data file share its levels', async () => {
    const disk = openDisk();
    await disk.write('data/A.dat', samples.DATS[0]);
    for (const name of ['B', 'C']) await disk.write(`sets/${name}.dac`, files.utf8('file=A.dat'));
    const { sets } = await findSets(disk, foldersOf());
    const [one, other] = ['B.dac', 'C.dac'].map((name) => sets.find(({ fileName }) => fileName === name)!.set.levels);
    expect(one).toBe(other);
  });

  test.each([
    ['words', `Start ${'word '.repeat(49)}End`],
    ['one word', `Start${'W'.repeat(246)}End`],
    ['control characters', `Start${'\x1b[2J\x07\t\r\n\x7f\x9b'.repeat(24)}End`],
  ])('the longest title and hint, of %s, leave the level playable in every mode', async (_, text) => {
    const game = await play([{ title: text, map: ['@?....E'], fields: hint(text) }]);
    game.hold('ArrowRight', 110);
    for (const { id } of DISPLAY_MODES) {
      game.machine.mode = id;
      expect(game.text().match(/Start/g)).toHaveLength(2);
    }
    game.walk();
    game.press('S');
    expect(game.text()).toMatch(/1 Start.*Total score 1,4\d0/s);
  });

  test('a story of 1 MB has its pages, and can be left', async () => {
    const story = `[-1]\n${'Once upon a time.  \n'.repeat(52_400)}`;
    const game = await play(undefined, {
      args: 'Story.dac',
      files: { 'sets/Story.dac': 'file=Test.dat\nmessages=story.txt', 'data/story.txt': story },
    });
    for (let page = 1; page <= 100; page++, game.press('Enter')) expect(game.text()).toContain(`${page} of 2496`);
    game.press('Escape');
    expect(game.scene().state).toBe('start');
  });

  test.each([4, 512])('tiles of %i pixels are drawn', async (side) => {
    const sheet = samples.gridSheet(7, side);
    sheet.fill(4, 54 + 4 * 5);
    const game = await play(undefined, { files: { 'res/tiles.bmp': sheet } });
    expect([
      ...game
        .pixels()
        .subarray(4 * (640 * 38 + 36))
        .subarray(0, 3),
    ]).toEqual([0x20, 0x41, 0xc2]);
    expect(game.events('error')).toEqual([]);
  });
});

describe('a replay that claims days', () => {
  const UNTIMED = [{ seconds: 0 }];
  const DAYS = 8_000_000;
  const idle = (number: number, ticks: number): number[] =>
    files.solutionRecord(number, { ticks, moves: files.ONE_STEP_NORTH, password: 'AAAA' });
  const ENDLESS = files.twsFile([idle(1, DAYS)]);

  test.each(['Tab', 'Shift-Tab'])('runs a little on each frame after %s, and Q stops it', async (key) => {
    const game = await play(UNTIMED, { files: { 'save/Test.tws': ENDLESS } });
    game.press(key, 'End');
    for (let frame = 0; frame < 3; frame++, game.wait(250)) expect(game.text()).toContain('Seeking');
    expect(game.scene().position).toBe(TICKS_AT_ONCE + 751 * TICKS_PER_MS);
    game.press('Q');
    expect(game.scene().state).toBe('start');
  });

  test.each([
    ['in one solution', setOf(UNTIMED), ENDLESS],
    [
      'in many',
      manyLevels(99),
      files.twsFile(Array.from({ length: 99 }, (_, at) => files.solutionRecord(at + 1, { password: 'SAME' }))),
    ],
  ])('%s lets the host stop an import, which then saves nothing', async (_, set, bytes) => {
    const disk = openDisk();
    await disk.write('sets/Test.dat', set);
    const stop = (): Promise<void> => Promise.reject(new Error('stopped'));
    await expect(importSolutions(disk, { path: 'save/Test.tws', bytes, keepsName: false }, stop)).rejects.toThrow(
      'stopped',
    );
    expect(await disk.list()).toEqual(['sets/Test.dat']);
  });

  async function restored(moves: number[][]) {
    const game = await play(UNTIMED);
    game.press('ArrowUp');
    const saved = game.saved();
    saved.set.level.attempts[0].log = { moves, position: moves[0][1] };
    game.restore(saved);
    return game;
  }

  test('as a saved game is kept while it catches up, and Esc plays on from there', async () => {
    const game = await restored([[-1, DAYS]]);
    expect(game.words()).toContain('Catching up Tick 50000 of 8000000');
    game.wait(250);
    expect(game.saved().set.level.attempts[0].log.moves).toEqual([[-1, DAYS]]);
    game.press('Escape');
    expect(game.scene()).toMatchObject({ state: 'paused', position: 100_000, assisted: true });
  });

  test('as a saved game that is reloaded as it catches up starts over, and loses nothing', async () => {
    const game = await restored([[-1, DAYS]]);
    game.wait(1000);
    game.restore(game.saved());
    expect(game.words()).toContain('Catching up Tick 50000 of 8000000');
  });

  test('as a saved game comes back paused where it was, short of the moves that it had rewound', async () => {
    const game = await restored([
      [-1, 55_000],
      [1, 9],
    ]);
    game.wait(32);
    expect(game.scene()).toMatchObject({ state: 'paused', position: 55_000, assisted: false });
  });

  test.each([[[5, 1]], [[400, 1]], [[1, -1]]])('as a saved game with the input %j is refused', async (input) => {
    await expect(restored([input])).rejects.toThrow(/^its field set.level.attempts.0.log.* is damaged$/);
  });
});
