import { describe, expect, test } from 'vitest';
import { undoMerge } from '../../src/browser/files/going-back.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { startRecording } from '../../src/system/replay/recorded-game.ts';
import { writeReplay } from '../../src/system/replay/write-replay.ts';
import { readReplayFile } from '../../src/system/scores/replay-file.ts';
import { TopTen } from '../../src/system/scores/top-ten.ts';
import { add, backupOf, contentsOf, diskWith } from '../support/adding.ts';
import { rig } from '../support/rig.ts';

const FILE = 'COLUMNS.HIS.replays';
const [AL, BO, CY] = ['Al', 'Bo van Dijk', '42'].map((name, at) => ({
  score: 100 * (at + 1),
  name,
  replay: writeReplay(startRecording('columns', 4_000_000_000 + at, 0)),
}));
const lineOf = ({ score, replay, name }) => `${score} ${replay} ${name}\r\n`;
const [al, bo, cy] = [AL, BO, CY].map(lineOf);
const read = (text) => readReplayFile(Buffer.from(text), FILE);
const entriesOn = async (disk) => readReplayFile(await disk.read(FILE), FILE);

function topTenOn(disk) {
  const [work, reports]: [Promise<void>[], string[]] = [[], []];
  const system = { disk, inBackground: (job) => work.push(job), report: (text) => reports.push(text), ranked() {} };
  const topTen = new TopTen(system, 'COLUMNS.HIS');
  async function earn({ score, name, replay }) {
    topTen.add(score, name, replay);
    await Promise.all(work);
  }
  return { earn, reports };
}

describe('reading', () => {
  test.each([
    ['a byte-order mark, tabs and bare line feeds', `\ufeff${al}${bo}`.replaceAll(' ', '\t').replaceAll('\r', '')],
    ['blank lines and no last newline', `\n  ${al}\n\n${bo.trim()}`],
    ['a line that is there twice', al + bo + al],
    ['a note, a cut line and an altered one', `Ours\n${al}${cy.slice(0, 18)}\n${cy.replace('s.', 's.A')}${bo}`],
    ['lines wrapped within a replay', (al + bo).replace(/^(.{17})(.{9})/gm, '$1\r\n$2\r\n')],
    ['lines wrapped at blanks', (al + bo).replace(/^(\S+) (\S+) /gm, '$1\n$2\n')],
  ])('sees through %s', (_, text) => expect(read(text)).toEqual([AL, BO]));

  test('a line without a name does not take the next line for one', () => {
    expect(read(al.replace(' Al', '') + cy)).toEqual([{ ...AL, name: '' }, CY]);
  });

  test('a missing file is empty, and a huge one is refused by name', () => {
    expect(readReplayFile(undefined, FILE)).toEqual([]);
    expect(() => readReplayFile(new Uint8Array(2 ** 24 + 1), FILE)).toThrow(`${FILE}: larger than the 16 MB limit`);
  });
});

describe('a high score', () => {
  test.each([
    ['no last newline', al.trim(), [AL, BO]],
    ['a cut last line', al + cy.slice(0, 18), [AL, BO]],
    ['UTF-16', Buffer.from(`\ufeff${al}`, 'utf16le'), [BO]],
  ])('is added to a file with %s, whose bytes stay', async (_, old, entries) => {
    const disk = await diskWith({ [FILE]: old });
    await topTenOn(disk).earn(BO);
    expect(await entriesOn(disk)).toEqual(entries);
    expect(Buffer.from(await disk.read(FILE)).indexOf(old)).toBe(0);
  });

  test('that a full disk refuses has its replay offered, and saved with the next', async () => {
    const [store, offered] = [memoryStore(), []];
    let isFull = true;
    const update = (key, change) =>
      isFull && key.endsWith('.replays') ? Promise.reject(new Error('the disk is full')) : store.update(key, change);
    const disk = openDisk({ ...store, update }, [], undefined, ({ bytes }) => offered.push(read(bytes)));
    const { earn, reports } = topTenOn(disk);
    await earn(AL);
    isFull = false;
    await earn(BO);
    expect([reports, offered]).toEqual([[`${FILE}: the disk is full, so it was not saved.`], [[AL]]]);
    expect(await entriesOn(disk)).toEqual([AL, BO]);
  });

  test("of WellTrix cannot be sent into COLUMNS' replays", async () => {
    const player = await rig(welltrix, { files: { [FILE]: al }, args: `SCOREFILE=${FILE}` });
    expect(player.machine.status.scoreFile).toBe('WellTrix.Scores');
    expect(player.events('error')[0].message).toContain('that file is not for these scores');
  });
});

describe('a file from elsewhere', () => {
  test.each([FILE, 'COLUMNS.HIS (1).replays', `Downloads/${FILE}.txt`])(
    'is merged as %s, until undone',
    async (name) => {
      const disk = await diskWith({ [FILE]: al.trim() });
      expect(await add(disk, { [name]: `${bo}${al}${bo}hello` })).toMatch(
        /^Merged .* into COLUMNS.HIS.replays: 1 new replay. 1 of its lines is not a score, a replay and a name.$/,
      );
      await topTenOn(disk).earn(CY);
      expect(await entriesOn(disk)).toEqual([AL, BO, CY]);
      await undoMerge(disk);
      expect(await contentsOf(disk)).toEqual({ 'COLUMNS.HIS': '300      42\r\n', [FILE]: al + cy });
    },
  );

  test('in a backup is merged once, before its scores, so that one undo leaves no score without its replay', async () => {
    const disk = await diskWith({ 'COLUMNS.HIS': '100 Al', [FILE]: al });
    const backup = await backupOf({ 'COLUMNS.HIS': '200 Bo van Dijk', [FILE]: bo });
    for (const _ of [1, 2]) await add(disk, backup);
    expect(await undoMerge(disk)).toContain('into COLUMNS.HIS. ');
    expect((await contentsOf(disk))[FILE]).toBe(al + bo);
  });

  test('needs no naming if its score file is named', async () => {
    const report = await add(openDisk(), { 'Best.replays': al }, { settings: 'SCOREFILE=Best' });
    expect(report).toBe('Added Best.replays.');
  });

  test.each([
    ['100 Al\n', 'none of its lines is a score, a replay and a name'],
    [Buffer.from(bo, 'utf16le'), 'it is not UTF-8 text'],
  ])('is refused if it holds no replay', async (content, cause) => {
    const disk = await diskWith({ [FILE]: al });
    expect(await add(disk, { [FILE]: content })).toBe(`${FILE} was not added: ${cause}.`);
    expect(await contentsOf(disk)).toEqual({ [FILE]: al });
  });
});
