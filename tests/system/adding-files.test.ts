import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { bringBack, undoMerge } from '../../src/browser/files/going-back.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { readScores } from '../../src/system/scores/score-file.ts';
import { add, answering, backupOf, carryOn, contentsOf, diskWith } from '../support/adding.ts';
import { rig } from '../support/rig.ts';
import { bmpFile } from '../tworld/support/bitmaps.ts';
import { utf8 } from '../tworld/support/files.ts';
import { ROOT } from '../tworld/support/outside.ts';
import { plainLevels, setOf } from '../tworld/support/player.ts';
import { solutions } from '../tworld/support/solutions.ts';

const MB = 2 ** 20;
const SET = setOf(plainLevels(3));
const setList = async (disk) => (await rig(tileWorld, { disk })).text();
const scoresIn = async (disk, path = 'COLUMNS.HIS') =>
  readScores(await disk.read(path)).entries.map(({ score, name }) => `${score} ${name}`);

describe('scores', () => {
  test.each([
    ['columns.his', 'COLUMNS.HIS'],
    ['COLUMNS (1).HIS', 'COLUMNS.HIS'],
    ['COLUMNS.HIS.txt', 'COLUMNS.HIS'],
    ['COLUMNS.HIS (2).txt', 'COLUMNS.HIS'],
    ['COLUMNS - Copy (2).HIS', 'COLUMNS.HIS'],
    ['Games/COLUMNS.HIS', 'COLUMNS.HIS'],
    ['WellTrix(1).Scores.txt', 'WellTrix.Scores'],
    ['WellTrix copy 2.Scores', 'WellTrix.Scores'],
    ['s/WellTrix.Scores', 's/WellTrix.Scores'],
    ['Hard.Scores', 'Hard.Scores'],
  ])('in %s are merged into %s', async (name, path) => {
    const disk = await diskWith({ [path]: '900 New\n5 Both' });
    expect(await add(disk, { [name]: '100 Old\n5 Both' })).toContain(': 1 new score.');
    expect(await scoresIn(disk, path)).toEqual(['900 New', '100 Old', '5 Both']);
  });

  test.each(['COLUMNS.HIS', 's/any name'])('in %s are merged by a restore, once, and none is dropped', async (path) => {
    const table = (name) => Array.from({ length: 10 }, (_, at) => `${at + 1} ${name}`).join('\n');
    const disk = await diskWith({ [path]: table('New') });
    for (const _ of [1, 2]) await add(disk, await backupOf({ [path]: table('Old') }));
    expect(await scoresIn(disk, path)).toHaveLength(20);
  });

  test('that were earned since a merge outlast its undoing', async () => {
    const disk = await diskWith({ 'COLUMNS.HIS': '5 Me' });
    await add(disk, { 'COLUMNS.HIS': '900 Them' });
    await disk.update('COLUMNS.HIS', (old) => Buffer.concat([old, utf8('7 Me')]));
    await undoMerge(disk);
    expect([await scoresIn(disk), await disk.list()]).toEqual([['7 Me', '5 Me'], ['COLUMNS.HIS']]);
  });

  test('are not replaced by a file that is not text', async () => {
    const disk = await diskWith({ 'COLUMNS.HIS': '5 Me' });
    expect(await add(disk, { 'COLUMNS.HIS': '\0\0\0' })).toBe('COLUMNS.HIS was not added: not a text file.');
    expect(await scoresIn(disk)).toEqual(['5 Me']);
  });

  test('are not merged if the disk refuses the record of the merge, and the report says so', async () => {
    const store = memoryStore();
    await openDisk(store).write('COLUMNS.HIS', utf8('5 Me'));
    const disk = openDisk({ ...store, update: () => Promise.reject(new Error('the disk is full')) });
    expect(await add(disk, { 'COLUMNS.HIS': '9 Them' })).toMatch(/^COLUMNS.HIS was not added: .*the disk is full/);
  });
});

describe('an old copy', () => {
  test("is made, once, of a backup's file that differs", async () => {
    const disk = await diskWith({ 'res/rc': 'new', 'res/rc.1.bak': 'older' });
    const backup = await backupOf({ 'res/rc': 'old', 'res/rc.1.bak': 'oldest' });
    await add(disk, backup);
    expect(await add(disk, backup)).toContain("Your res/rc stays, and the backup's is kept as res/rc.3.bak.");
    expect(Object.values(await contentsOf(disk))).toEqual(['new', 'older', 'oldest', 'old']);
  });

  test('changes places with its file when it is brought back', async () => {
    const disk = await diskWith({ 'res/rc': 'new', 'res/rc.1.bak': 'old' });
    expect(await bringBack(disk, 'res/rc.1.bak', carryOn)).toBe(
      'Brought back res/rc. The one before is kept as res/rc.2.bak.',
    );
    expect(await contentsOf(disk)).toEqual({ 'res/rc': 'old', 'res/rc.2.bak': 'new' });
  });

  test('of scores is merged when it is brought back', async () => {
    const disk = await diskWith({ 'COLUMNS.HIS': '100 Old', 'COLUMNS.HIS.1.bak': '900 New' });
    await bringBack(disk, 'COLUMNS.HIS.1.bak', carryOn);
    expect(await scoresIn(disk)).toEqual(['900 New', '100 Old']);
  });
});

describe('the report', () => {
  test('of a restore does not count as added what was there already', async () => {
    const [disk, backup] = [await diskWith({ a: 'a' }), await backupOf({ a: 'a', b: 'b' })];
    expect(await add(disk, backup)).toBe('Added b. 1 file was on the disk already.');
    expect(await add(disk, backup)).toBe('2 files were on the disk already.');
  });

  test.each([
    ['a.c2m', 'CC2M', "it is for Chip's Challenge 2, whose levels Tile World cannot play"],
    ['a.lha', '-lh5-', 'only zip files can be opened, so unpack it first'],
    ['a.dat', SET.with(2, 3), 'a PGChip set (ruleset 3), which Tile World cannot play'],
  ])('says why %s is not added', async (name, bytes, cause) => {
    const disk = openDisk();
    expect([await add(disk, { [name]: bytes }), await disk.list()]).toEqual([`${name} was not added: ${cause}.`, []]);
  });

  test('says that an unknown file is of no use, unless settings name it', async () => {
    const disk = openDisk();
    expect(await add(disk, { boom: 'raw' })).toBe('Added boom. No game will use boom unless its settings name it.');
    expect(await add(disk, { boom: 'raw' }, { settings: 'DROP=S:boom' })).toBe('Added boom.');
    expect(await add(disk, { rc: 'BombSound=a.wav', 'a.wav': '' })).toBe('Added res/rc. Added res/a.wav.');
  });

  test('says that a file was added, though the settings that might name it cannot be read', async () => {
    const store = memoryStore();
    await openDisk(store).write('res/rc', utf8('Font=a.bin'));
    const get = async (key) => (key === 'res/rc' ? Promise.reject(new Error('its record is damaged')) : store.get(key));
    const disk = openDisk({ ...store, get });
    expect([await add(disk, { 'a.bin': 'a' }), await disk.list()]).toEqual(['Added a.bin.', ['a.bin', 'res/rc']]);
  });

  test('of many files hides no warning', async () => {
    const plain = Object.fromEntries(Array.from('abcde').map((name) => [`${name}.ccl`, setOf([{}], 'lynx')]));
    const report = await add(openDisk(), {
      ...plain,
      'Test.dat': SET,
      'Cut.dat': SET.slice(0, -1),
      'Lost.dac': 'file=Gone.dat',
      'Test.tws': solutions([0, -4, 0]),
      'COLUMNS.HIS': 'junk',
      'x.c2m': '',
    });
    for (const part of [
      'Added 8 files.',
      'Cut.dat: level 3 is left out',
      'sets/Lost.dac: its data file Gone.dat is missing.',
      '1 did not win',
      '1 of its lines is not a score',
      'x.c2m was not added',
    ]) {
      expect(report).toContain(part);
    }
  });
});

describe('a tile sheet under its own name', () => {
  const sheet = bmpFile({ width: 28, height: 64, bits: 24, data: Array(28 * 64 * 3).fill(9) });
  const text = Buffer.from(sheet).toString('latin1');

  test('is offered, and takes the place of the usual one', async () => {
    const disk = await diskWith({ 'res/tiles.bmp': 'old' });
    expect(await add(disk, { 'Neon.bmp': sheet }, answering(/Use Neon/))).toContain('Neon.bmp is now in use');
    expect(await contentsOf(disk)).toEqual({
      'res/Neon.bmp': text,
      'res/tiles.bmp': text,
      'res/tiles.bmp.1.bak': 'old',
    });
  });

  test('is named in an rc that names another', async () => {
    const disk = await diskWith({ 'res/rc': '[Lynx]\nTileImages=a.bmp' });
    await add(disk, { 'Neon.bmp': sheet }, answering(/Use Neon/));
    expect((await contentsOf(disk))['res/rc']).toBe('[Lynx]\r\nTileImages=a.bmp\r\n[All]\r\nTileImages=Neon.bmp\r\n');
  });

  test.each([{}, answering(/Keep/)])('is said to be unused if it is not chosen', async (options) => {
    const disk = openDisk();
    expect(await add(disk, { 'Neon.bmp': sheet }, options)).toContain('is not in use: add it as tiles.bmp');
    expect(await disk.list()).toEqual(['res/Neon.bmp']);
  });

  test('is not offered if it is in use already', async () => {
    const { ask, asked } = answering(/Use/);
    const report = await add(openDisk(), { 'Neon.bmp': sheet, rc: 'TileImages=Neon.bmp' }, { ask });
    expect([report, asked]).toEqual(['Added res/Neon.bmp. Added res/rc.', []]);
  });
});

describe('a zip', () => {
  test('is added without what no game uses, but with a sound that a tooltype may name', async () => {
    const [disk, big] = [openDisk(), new Uint8Array(20 * MB)];
    const files = { 'SDL.dll': big, 'film.xyz': big, 'Thumbs.db': SET, 'a.dat': SET, 's/boom': SET, 'b.dat': big };
    const report = await add(disk, { 'a.zip': zipSync(files, { level: 0 }) });
    expect(report).toContain('Skipped SDL.dll, film.xyz and Thumbs.db, which no game uses.');
    expect(report).toContain('b.dat was not added: it is larger than the 16 MB limit');
    expect(await disk.list()).toEqual(['s/boom', 'sets/a.dat']);
  });

  test("of a game's own folder is added as the disk's root", async () => {
    const disk = openDisk();
    await add(disk, { 'a.zip': zipSync({ 'Game/WellTrix.info': SET, 'Game/sounds/boom': SET }) });
    expect(await disk.list()).toEqual(['WellTrix.info', 'sounds/boom']);
  });

  test('shares its limits with the zips inside it', async () => {
    const inner = zipSync(
      Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`${at}.dll`, new Uint8Array(0)])),
    );
    const report = await add(openDisk(), { 'a.zip': zipSync({ 'b.zip': inner, 'c.zip': inner }) });
    expect(report).toContain('c.zip was not added: it is over the limit of 5,000 entries.');
    const deep = [1, 2, 3, 4].reduce((zip) => zipSync({ 'a.zip': zip }), zipSync({ 'a.dat': SET }));
    expect(await add(openDisk(), { 'a.zip': deep })).toContain('the limit of 4 zips inside each other');
  });

  test('keeps sets of one name apart, each with its own .dac', async () => {
    const [disk, dac] = [openDisk(), utf8('file=a.dat')];
    const files = { 'Anna/data/a.dat': SET, 'Anna/sets/a.dac': dac, 'Ben/a.dat': setOf([{}]), 'Ben/a.dac': dac };
    await add(disk, { 'a.zip': zipSync(files) });
    expect(await setList(disk)).toMatch(/Anna-a \[MS\] Lynx 0\/3.*Ben-a \[MS\] Lynx 0\/1/s);
  });
});

const SAMPLES = join(ROOT, '../shared/samples/added-files');

describe.skipIf(!existsSync(SAMPLES))('a zip as players bring it', () => {
  const addSample = (disk, name) => add(disk, { [name]: readFileSync(join(SAMPLES, name)) });

  test.each([
    ['rezipped-backup.zip', /CCLP1 \[MS\] Lynx 0\/149/],
    ['two-same-name.zip', /Anna-levels \[MS\] Lynx 0\/149.*Ben-levels \[MS\] Lynx 0\/149/s],
    ['all-in-Data.zip', /CCLP1 \[MS\] Lynx 149\/149/],
    ['nested.zip', /CCLP1 \[MS\] Lynx 0\/149/],
  ])(
    '%s lists its sets',
    async (name, listed) => {
      const disk = openDisk();
      await addSample(disk, name);
      expect(await setList(disk)).toMatch(listed);
    },
    60_000,
  );

  test('rezipped-backup.zip has both its score files merged', async () => {
    const disk = await diskWith({ 'COLUMNS.HIS': '5 Me', 'WellTrix.Scores': '6 Me' });
    await addSample(disk, 'rezipped-backup.zip');
    expect([await scoresIn(disk), await scoresIn(disk, 'WellTrix.Scores')]).toEqual([
      ['18420 Zoe', '5 Me'],
      ['5000 Zoe', '6 Me'],
    ]);
  });

  test.each([
    ['win-dk-7075.zip', 'Added sets/Søren.dat. Added sets/Søren-ms.dac.'],
    ['win-jp-7075.zip', 'Added sets/ソフト表.dat. Added sets/ソフト表-ms.dac.'],
    ['win-jp.zip', 'Added sets/âtâgò_.dat. Added sets/-ms.dac. sets/-ms.dac: its data file ソフト表.dat is missing.'],
  ])('%s has every file accounted for', async (name, report) => {
    expect(await addSample(openDisk(), name)).toBe(report);
  });
});
