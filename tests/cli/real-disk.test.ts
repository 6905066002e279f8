/** Saving a real file, on file systems that resist. */
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { RealDisk, versionOf } from '../../src/cli/disk/real-disk.ts';
import { editLayout } from '../../src/cli/edit/layout.ts';
import { welltrixLayout } from '../../src/cli/welltrix/layout.ts';
import { solutionPaths } from '../../src/games/tworld/workshop/set-solutions.ts';
import { writeTooltypes } from '../../src/games/welltrix/index.ts';
import { scratchFolder } from '../tworld/support/outside.ts';

vi.mock('node:fs', { spy: true });
// Waits for a lock or between retries take no time.
vi.mock('node:timers/promises', () => ({ setTimeout: () => new Promise(setImmediate) }));
afterEach(() => void vi.resetAllMocks());

const scratch = scratchFolder();
const isRoot = process.getuid?.() === 0;

function folderWith(files: Record<string, string>) {
  const folder = fs.realpathSync(fs.mkdtempSync(join(scratch, 'case-')));
  const at = (name: string) => join(folder, name);
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(at(name), text);
  const diskOf = (formatOf?: () => () => void) =>
    new RealDisk({
      places: [],
      folders: [{ path: '', directory: folder, holds: (file) => file.endsWith('.his'), formatOf }],
    });
  const disk = diskOf(() => () => {});
  return {
    at,
    disk,
    readOnlyDisk: diskOf(),
    save: async (text: string) => disk.replace('a.his', versionOf(disk.read('a.his')?.bytes), Buffer.from(text)),
    text: (name = 'a.his') => fs.readFileSync(at(name), 'utf8'),
    names: () => fs.readdirSync(folder),
  };
}

const failing = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};

describe('a link to a file that is yet to be made', () => {
  test('stays a link, through any others, and the file is made', async () => {
    const { at, save, text } = folderWith({});
    fs.mkdirSync(at('shared/deep'), { recursive: true });
    fs.symlinkSync('shared/deep', at('short'));
    fs.symlinkSync('short/b.his', at('a.his'));
    fs.symlinkSync('../c.his', at('shared/deep/b.his'));
    await save('1 Al');
    expect([fs.readlinkSync(at('a.his')), text(), text('shared/c.his')]).toEqual(['short/b.his', '1 Al', '1 Al']);
  });

  test.each([
    ['gone/b.his', /a.his: a link into .*gone, which is missing/],
    ['gone/../a.his', /a.his: a link into .*, which is missing/],
    ['run.sh', /a.his: a link to another kind of file/],
    ['a.his', /a.his: a link that leads to itself/],
  ])('is left alone if it leads to %s', async (target, message) => {
    const { at, save, names } = folderWith({});
    fs.symlinkSync(target, at('a.his'));
    await expect(save('1 Al')).rejects.toThrow(message);
    expect([names(), fs.readlinkSync(at('a.his'))]).toEqual([['a.his'], target]);
  });

  test("cannot be an icon's score file under just any name", () => {
    const { at } = folderWith({});
    fs.writeFileSync(at('WellTrix.info'), writeTooltypes(undefined, ['SCOREFILE=run.sh']));
    fs.symlinkSync('../run.sh', at('run.sh'));
    const before = process.cwd();
    process.chdir(at('.'));
    const { places } = welltrixLayout([]);
    process.chdir(before);
    expect(places.filter(({ format }) => format).map(({ file }) => file)).toEqual(['WellTrix.records.replays']);
  });
});

describe('a shared file', () => {
  test.runIf(isRoot).each([true, false])('keeps its owner and group (may give files away: %s)', async (mayChown) => {
    const { at, save, text, names } = folderWith({ 'a.his': '1 Alexandra' });
    fs.chownSync(at('a.his'), 1234, 5678);
    fs.chmodSync(at('a.his'), 0o664);
    if (!mayChown) vi.mocked(fs.chownSync).mockImplementation(failing('EPERM'));
    await save('2 Bo');
    expect(fs.statSync(at('a.his'))).toMatchObject({ uid: 1234, gid: 5678, mode: 0o100664 });
    expect([text(), names()]).toEqual(['2 Bo', ['a.his']]);
  });

  test('keeps its hard links, and its contents if writing into it fails', async () => {
    const { at, save, text, names } = folderWith({ 'a.his': '1 Alexandra' });
    fs.linkSync(at('a.his'), at('b.his'));
    await save('2 Bo');
    expect(text('b.his')).toBe('2 Bo');
    vi.mocked(fs.truncateSync).mockImplementationOnce(failing('ENOSPC'));
    await expect(save('3 Cyril')).rejects.toThrow('a.his: the disk is full');
    expect([text(), names()]).toEqual(['2 Bo', ['a.his', 'b.his']]);
  });
});

describe('a rename that is refused while another program has the file open', () => {
  test.each(['EPERM', 'EACCES', 'EBUSY'])('is tried again after %s', async (code) => {
    const { save, text, names } = folderWith({ 'a.his': '1 Al' });
    vi.mocked(fs.renameSync).mockImplementationOnce(failing(code)).mockImplementationOnce(failing(code));
    expect([await save('2 Bo'), text(), names()]).toEqual([true, '2 Bo', ['a.his']]);
  });

  test("does not undo that program's change", async () => {
    const { at, save, text } = folderWith({ 'a.his': '1 Al' });
    vi.mocked(fs.renameSync).mockImplementationOnce(() => {
      fs.writeFileSync(at('a.his'), '3 Cy');
      failing('EBUSY')();
    });
    expect([await save('2 Bo'), text()]).toEqual([false, '3 Cy']);
  });

  test('is given up in the end, with the cause', async () => {
    const { save, text, names } = folderWith({ 'a.his': '1 Al' });
    vi.mocked(fs.renameSync).mockImplementation(failing('EBUSY'));
    await expect(save('2 Bo')).rejects.toThrow('a.his: another program is using it');
    expect([text(), names()]).toEqual(['1 Al', ['a.his']]);
  });
});

describe('what a killed command left', () => {
  const OTHERS = { '.a.his.mine.tmp': '', '.notes.txt.0123abcd.tmp': '' };

  test('goes at the next save', async () => {
    const { save, names } = folderWith({ ...OTHERS, '.a.his.0123abcd.tmp': '' });
    await save('1 Al');
    expect(names()).toEqual([...Object.keys(OTHERS), 'a.his']);
  });

  test('is removed from beside every file that may be written, and no other', async () => {
    const { at, disk, readOnlyDisk, names } = folderWith({ ...OTHERS, '.a.his.0123abcd.tmp': '' });
    for (const name of ['.b.his.lock', 'shared/.d.his.lock']) fs.mkdirSync(at(name), { recursive: true });
    fs.symlinkSync('shared/d.his', at('c.his'));
    const before = names();
    await readOnlyDisk.removeLeftovers();
    expect(names()).toEqual(before);
    await disk.removeLeftovers();
    expect([names(), fs.readdirSync(at('shared'))]).toEqual([[...Object.keys(OTHERS), 'c.his', 'shared'], []]);
  });

  test("may be a live command's draft, which then asks for the change again", async () => {
    const { at, save, names } = folderWith({});
    fs.mkdirSync(at('.a.his.lock'));
    const saving = save('1 Al');
    for (const name of names()) fs.rmSync(at(name), { recursive: true });
    expect([await saving, names()]).toEqual([false, []]);
  });
});

test("the Workshop is not given other sets' solutions, though their names start with its set's", async () => {
  const [sets, data, here] = ['Pack2.dat', 'PACK3.DAT', 'Pack old.dat'].map((name) => folderWith({ [name]: '' }));
  const names = ['Pack.tws', 'Pack-lynx.dac.tws', 'Pack2.tws', 'Pack3-ms.dac.tws', 'Pack old.tws'];
  const save = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  const directories = { sets: sets.at(''), data: data.at(''), res: '', save: save.at('') };
  const disk = new RealDisk(editLayout(here.at('Pack.dat'), directories)).forReading();
  expect(await solutionPaths(disk, 'Pack.dat')).toEqual(['save/Pack-lynx.dac.tws', 'save/Pack.tws']);
});

test('a file that can no longer be read when it is saved is named once', async () => {
  const { at, disk } = folderWith({});
  fs.mkdirSync(at('a.his'));
  await expect(disk.replace('a.his', versionOf(undefined), Buffer.from('new'))).rejects.toHaveProperty(
    'message',
    `${at('a.his')}: a directory, not a file`,
  );
});
