/** The command's server and its real disk, as its page and as other pages would find them. */
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type IncomingMessage, request } from 'node:http';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseCommandLine, splitWords } from '../../src/games/tworld/command-line.ts';
import { findFile } from '../../src/games/tworld/library/folders.ts';
import { writeTooltypes } from '../../src/games/welltrix/files/icon.ts';
import { CommandStore } from '../../src/pages/served/command-store.ts';
import { NO_FILE } from '../../src/pages/served/protocol.ts';
import { type GameDisk, openDisk } from '../../src/system/disk.ts';
import { datFile, levelRecord, solutionRecord, twsFile } from '../tworld/support/files.ts';
import { buildRig, HERE, type Serving } from './rig.ts';

const { command: built, overscan, serve, folderWith } = await buildRig(true);

const SET = datFile([levelRecord()]);
const SOLVED = twsFile([solutionRecord(1)]);
const TWORLD = ['tworld', ...HERE, '-R', 'res'];
const REFUSAL = 'the overscan command writes only scores, solutions and settings';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const textOf = (bytes?: Uint8Array) => bytes && new TextDecoder().decode(bytes);
const contents = (...path: string[]) => readFileSync(join(...path), 'utf8');

const realFetch = fetch;
afterEach(() => void vi.unstubAllGlobals());

/** The page's own disk. Its requests go to the commands in turn. */
function diskOf(...commands: Serving[]): GameDisk {
  let turn = 0;
  vi.stubGlobal('fetch', (route: string, init?: RequestInit) => {
    const url = new URL(route, commands[turn++ % commands.length].address);
    return realFetch(url, { ...init, headers: { ...(init?.headers as object), Origin: url.origin } });
  });
  return openDisk(new CommandStore());
}

async function statusOf(url: string, method = 'GET', headers = {}, path?: string): Promise<number | undefined> {
  const sent = request(url, { method, headers, ...(path && { path }) }).end(method === 'PUT' ? '1 Al' : undefined);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

describe('the server', () => {
  test('answers only its own page, at its own address, with the token', async () => {
    const folder = folderWith({});
    const [{ address }, other] = await Promise.all([serve(['columns'], folder), serve(['columns'], folder)]);
    const { origin, port, pathname } = new URL(address);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
    const [scores, fresh] = [`${address}file?path=COLUMNS.HIS`, { 'If-Match': NO_FILE }];

    expect(await statusOf(`${origin}/`)).toBe(403);
    expect(await statusOf(`${origin}/files`)).toBe(403);
    expect(await statusOf(origin + new URL(other.address).pathname)).toBe(403);
    expect(await statusOf(address, 'GET', { Host: `elsewhere.test:${port}` })).toBe(403);
    expect(await statusOf(`${address}files`, 'GET', { Origin: 'http://elsewhere.test' })).toBe(403);
    expect(await statusOf(scores, 'PUT', { ...fresh, Origin: new URL(other.address).origin })).toBe(403);
    expect(await statusOf(scores, 'PUT', fresh)).toBe(403);
    expect(await statusOf(scores, 'DELETE', { Origin: origin })).toBe(405);
    expect(await statusOf(address, 'GET', {}, `${pathname}../cli/overscan.js`)).toBe(404);
    expect(await statusOf(`${address}%`)).toBe(404);
    expect(await statusOf(`${address}file?path=../COLUMNS.HIS`)).toBe(400);
    expect(readdirSync(folder)).toEqual([]);

    expect(await statusOf(address, 'GET', { Host: `localhost:${port}` })).toBe(200);
    expect(await statusOf(scores, 'PUT', { ...fresh, Origin: origin })).toBe(204);
    expect(contents(folder, 'COLUMNS.HIS')).toBe('1 Al');
  });

  test('sends a whole file whatever range is asked for, and outlives a file that it cannot read', async () => {
    const { address } = await serve(['columns']);
    const page = join(dirname(built), '../served/index.html');
    for (const Range of ['bytes=5-2', 'bytes=-5', 'bytes=0-0,9-', 'bytes=99999999-', 'x']) {
      const response = await fetch(address, { headers: { Range } });
      expect([response.status, await response.text()]).toEqual([200, contents(page)]);
    }
    renameSync(page, `${page}.away`);
    onTestFinished(() => renameSync(`${page}.away`, page));
    await expect(statusOf(address)).rejects.toThrow('socket hang up');
    expect(await statusOf(`${address}files`)).toBe(200);
  });

  test('outlives a reader of its warnings that has left', async () => {
    const command = await serve(['columns']);
    command.child.stderr!.destroy();
    const disk = diskOf(command);
    for (const name of ['a.txt', 'b.txt']) await expect(disk.write(name, bytesOf(''))).rejects.toThrow(REFUSAL);
    expect(await statusOf(command.address)).toBe(200);
  });

  test('takes the port that is asked for, or says that it cannot', async () => {
    const { address, child, ended } = await serve(['columns']);
    const { port } = new URL(address);
    expect(overscan(['columns', '--no-open', '--port', port])).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: --port ${port}: it is in use\n`,
    });
    child.kill('SIGINT');
    expect((await ended).status).toBe(0);
    expect(new URL((await serve(['columns', '--port', port])).address).port).toBe(port);
  });

  test('says how to get back to a game that has had to take another port', async () => {
    const holder = createServer().listen(1991, '127.0.0.1');
    onTestFinished(() => void holder.close());
    // If something else has the port, that does as well.
    await once(holder, 'listening').catch(() => {});
    const { address, child, ended } = await serve([], undefined, { before: 'set -- columns --no-open' });
    child.kill('SIGINT');
    expect((await ended).stderr).toContain(
      `warning: port 1991: it is in use, so your games in progress will not show here. Use --port ${new URL(address).port} `,
    );
  });

  test('opens the browser at its address, and goes on if there is none', async () => {
    const folder = folderWith({ browser: '#!/bin/sh\necho "$1" > opened' });
    chmodSync(join(folder, 'browser'), 0o755);
    const { address } = await serve(['columns'], folder, { env: { BROWSER: './browser' } });
    await expect.poll(() => contents(folder, 'opened'), { timeout: 30_000 }).toBe(`${address}\n`);

    const alone = await serve(['columns'], folder, { env: { BROWSER: './missing' } });
    expect(await statusOf(alone.address)).toBe(200);
    alone.child.kill('SIGTERM');
    expect((await alone.ended).stderr).toContain('./missing could not open a browser');
  });

  test("passes on Tile World's options, whatever its files are called", async () => {
    const name = `it's "odd" 1.dat`;
    const words = ['-qPprFH', '-n3', '-aa', name, '12', '--mode=EGA', '--', '-mine'];
    const { address } = await serve([...TWORLD, ...words], folderWith({ [`sets/${name}`]: SET }));
    const { args, ...others } = await (await fetch(`${address}launch`)).json();
    expect(others).toEqual({ game: 'tworld', mode: 'ega' });
    expect(parseCommandLine(splitWords(args))).toEqual(parseCommandLine(words.toSpliced(5, 1)));
  });
});

test('a solution file here that is named without ./ is pointed out, in play as in a report', async () => {
  const folder = folderWith({ 'sets/A.dat': SET, 'mine.tws': SOLVED });
  const warning = 'warning: mine.tws is looked for in save (write ./mine.tws for the file here)';
  expect(overscan([...TWORLD, '-b', 'A.dat', 'mine.tws'], folder).stderr).toContain(warning);
  expect(overscan([...TWORLD, '-b', 'A.dat', './mine.tws'], folder).stderr).toBe('');
  const { child, ended } = await serve([...TWORLD, 'A.dat', 'mine.tws'], folder);
  child.kill('SIGINT');
  expect((await ended).stderr).toContain(warning);
});

describe('saving', () => {
  test('keeps every change of several tabs and commands', async () => {
    const folder = folderWith({});
    const commands = await Promise.all([serve(['columns'], folder), serve(['columns'], folder)]);
    const tabs = [1, 2, 3, 4].map(() => diskOf(...commands));
    const lines = Array.from({ length: 60 }, (_, index) => `${index} Al\n`);
    await Promise.all(
      lines.map((line, at) => tabs[at % 4].update('COLUMNS.HIS', (old) => bytesOf((textOf(old) ?? '') + line))),
    );
    expect(
      contents(folder, 'COLUMNS.HIS')
        .split(/(?<=\n)/)
        .sort(),
    ).toEqual(lines.sort());
    expect(readdirSync(folder)).toEqual(['COLUMNS.HIS']);
  });

  test('builds on a file that has appeared since the disk was listed', async () => {
    const folder = folderWith({});
    const disk = diskOf(await serve(['columns'], folder));
    expect([await disk.list(), await disk.read('COLUMNS.HIS')]).toEqual([[], undefined]);
    writeFileSync(join(folder, 'columns.his'), '1 Al\n');
    await disk.update('COLUMNS.HIS', (old) => bytesOf(`${textOf(old)}2 Bo\n`));
    expect(textOf(await disk.read('COLUMNS.HIS'))).toBe('1 Al\n2 Bo\n');
  });

  test("compares only once it has the lock, and takes over a dead command's", async () => {
    const folder = folderWith({ 'COLUMNS.HIS': '1 Al\n' });
    const disk = diskOf(await serve(['columns'], folder));
    mkdirSync(join(folder, '.COLUMNS.HIS.lock'));
    const saving = disk.update('COLUMNS.HIS', (old) => bytesOf(`${textOf(old)}3 Cy\n`));
    await expect.poll(() => readdirSync(folder).join(), { timeout: 30_000 }).toContain('.tmp');
    writeFileSync(join(folder, 'COLUMNS.HIS'), '2 Bo\n');
    await saving;
    expect([readdirSync(folder), contents(folder, 'COLUMNS.HIS')]).toEqual([['COLUMNS.HIS'], '2 Bo\n3 Cy\n']);
  });

  test('clears away, at the next run, the draft of a command that was killed', async () => {
    const folder = folderWith({ 'COLUMNS.HIS': '1 Al\n' });
    const killed = await serve(['columns'], folder);
    mkdirSync(join(folder, '.COLUMNS.HIS.lock'));
    const saving = diskOf(killed).write('COLUMNS.HIS', bytesOf('2 Bo\n'));
    await expect.poll(() => readdirSync(folder).join(), { timeout: 30_000 }).toContain('.tmp');
    killed.child.kill('SIGKILL');
    await expect(saving).rejects.toThrow(Error);
    rmdirSync(join(folder, '.COLUMNS.HIS.lock'));
    await serve(['columns'], folder);
    await expect.poll(() => readdirSync(folder), { timeout: 30_000 }).toEqual(['COLUMNS.HIS']);
  });

  test('leaves the old file whole if there is no room, or the request is cut off', async () => {
    const folder = folderWith({ 'COLUMNS.HIS': '1 Al\n' });
    const command = await serve(['columns'], folder, { before: 'ulimit -f 1' });
    const url = new URL('file?path=COLUMNS.HIS', command.address);
    const headers = { Origin: url.origin, 'If-Match': (await fetch(url)).headers.get('ETag')!, 'Content-Length': 100 };
    const cut = request(url, { method: 'PUT', headers }).on('error', () => {});
    await new Promise((sent) => cut.write('2 B', sent));
    cut.destroy();

    const message = /COLUMNS.HIS: larger than the system allows/;
    await expect(diskOf(command).write('COLUMNS.HIS', bytesOf('2 Bo\n'.repeat(1000)))).rejects.toThrow(message);
    command.child.kill('SIGINT');
    expect(await command.ended).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(message),
    });
    expect([readdirSync(folder), contents(folder, 'COLUMNS.HIS')]).toEqual([['COLUMNS.HIS'], '1 Al\n']);
  });

  test("keeps a file's spelling and permissions, and a link to it", async () => {
    const folder = folderWith({ 'shared/all.his': '1 Al\n' });
    chmodSync(join(folder, 'shared/all.his'), 0o660);
    symlinkSync('shared/all.his', join(folder, 'Columns.His'));
    await diskOf(await serve(['columns'], folder)).write('COLUMNS.HIS', bytesOf('2 Bo\n'));
    expect((await new CommandStore().get('columns.his'))?.path).toBe('Columns.His');
    expect(readdirSync(folder)).toEqual(['Columns.His', 'shared']);
    expect(lstatSync(join(folder, 'Columns.His')).isSymbolicLink()).toBe(true);
    expect([contents(folder, 'shared/all.his'), statSync(join(folder, 'shared/all.his')).mode & 0o777]).toEqual([
      '2 Bo\n',
      0o660,
    ]);
  });

  test('names the limit that a file is over', async () => {
    const folder = folderWith({ 'sets/Huge.dat': SET });
    truncateSync(join(folder, 'sets/Huge.dat'), 2 ** 33);
    const disk = diskOf(await serve(TWORLD, folder));
    await expect(disk.read('sets/Huge.dat')).rejects.toThrow('sets/Huge.dat: larger than the 16 MB limit');
    await expect(disk.write('save/A.tws', new Uint8Array(2 ** 24 + 1))).rejects.toThrow(
      'save/A.tws: larger than the 16 MB limit',
    );
    await expect(disk.write('save/init', new Uint8Array(2 ** 20 + 1))).rejects.toThrow(
      'save/init: larger than the 1 MB limit',
    );
    expect(existsSync(join(folder, 'save'))).toBe(false);
  });
});

describe('the disk', () => {
  test('of COLUMNS is its Top Ten, and no other file of the folder', async () => {
    const disk = diskOf(await serve(['columns'], folderWith({ 'COLUMNS.HIS': '', 'notes.txt': 'private' })));
    expect([await disk.read('notes.txt'), await disk.list()]).toEqual([undefined, ['COLUMNS.HIS']]);
    await expect(disk.write('notes.txt', bytesOf('1 Al'))).rejects.toThrow(`notes.txt: ${REFUSAL}`);
    await expect(disk.remove('COLUMNS.HIS')).rejects.toThrow('never removes a file');
  });

  test("of Tile World is its own kinds of file, of which it writes the save directory's", async () => {
    const own = {
      'data/B.dat': SET,
      'res/rc': '',
      'res/tiles.bmp': '',
      'save/A.old': SOLVED,
      'save/init': '',
      'save/unslist.txt': '',
      'sets/A.dat': SET,
      'sets/plain': 'file=B.dat',
    };
    const others = ['sets', 'data', 'res', 'save'].flatMap((name) => [
      `${name}/notes.txt`,
      `${name}/.A.dat`,
      `${name}/deep/A.dat`,
    ]);
    const folder = folderWith({ ...own, ...Object.fromEntries(others.map((path) => [path, 'private'])) });
    const disk = diskOf(await serve(TWORLD, folder));
    for (const path of others) expect(await disk.read(path)).toBeUndefined();
    for (const path of [
      'sets/A.dat',
      'sets/A.tws',
      'res/rc',
      'save/unslist.txt',
      'save/run.sh',
      'save/deep/A.tws',
      'A.tws',
    ]) {
      await expect(disk.write(path, SOLVED)).rejects.toThrow(REFUSAL);
    }
    await expect(disk.write('save/A.tws', bytesOf('text'))).rejects.toThrow('save/A.tws: not a solution file');
    expect(await openDisk(new CommandStore()).list()).toEqual(Object.keys(own));
    symlinkSync('notes.txt', join(folder, 'save/link.tws'));
    await expect(disk.read('save/link.tws')).rejects.toThrow('save/link.tws: a link to another kind of file');

    await disk.write('save/A.tws', SOLVED);
    expect(new Uint8Array(readFileSync(join(folder, 'save/A.tws')))).toEqual(SOLVED);
    const readOnly = diskOf(await serve([...TWORLD, '-r', 'A.dat', './B.tws'], folder));
    for (const path of ['save/A.tws', 'solutions/B.tws'])
      await expect(readOnly.write(path, SOLVED)).rejects.toThrow(REFUSAL);
  });

  test('has what a .dac or rc names by its path, if that is of the right kind', async () => {
    const folder = folderWith({
      'here/sets/A.dac': 'file=../else/A.dat\nmessages=story.txt',
      'here/sets/B.dac': 'file=../else/notes',
      'here/data/A.dat': 'a namesake',
      'here/data/story.txt': 'once',
      'here/res/rc': 'TileImages=../../else/my tiles.bmp\nFont=../../else/notes\nUnsolvableList=mine.lst',
      'here/save/mine.lst': 'list',
      'else/A.dat': SET,
      'else/my tiles.bmp': 'tiles',
      'else/notes': 'private',
    });
    const disk = diskOf(await serve(TWORLD, join(folder, 'here')));
    const found = async (within: string, name: string) => (await findFile(disk, [within], [name]))?.bytes;
    expect(await found('data', '../else/A.dat')).toEqual(SET);
    expect(textOf(await found('data', 'story.txt'))).toBe('once');
    expect(textOf(await found('res', '../../else/my tiles.bmp'))).toBe('tiles');
    expect(textOf(await found('save', 'mine.lst'))).toBe('list');
    expect((await disk.list()).join()).not.toContain('notes');
  });

  const REPLAY_LINE = '90 1.columns.AAAA.0000000 Al\n';

  test.each([
    [['columns'], 'COLUMNS.HIS.replays', 'COLUMNS.HIS.replays'],
    [['welltrix', 'SCOREFILE=S:'], 's/WellTrix.Scores.replays', 'S/WellTrix.Scores.replays'],
    [['welltrix', 'SCOREFILE=s/best'], 's/best.replays', 'S/best.replays'],
  ])('of %j has the replays beside the scores, and nothing else goes there', async (words, path, file) => {
    const folder = folderWith({ 'S/other.replays': REPLAY_LINE, 'other.replays': REPLAY_LINE });
    const disk = diskOf(await serve(words, folder));
    await expect(disk.write(path, bytesOf('echo'))).rejects.toThrow(
      'none of its lines is a score, a replay and a name',
    );
    await disk.write(path, bytesOf(REPLAY_LINE));
    expect(contents(folder, file)).toBe(REPLAY_LINE);
    expect([await disk.read('other.replays'), await disk.read('s/other.replays')]).toEqual([undefined, undefined]);
  });

  test("of a shell is the three games' own, and only Workbench may save the icon", async () => {
    const files = { 'COLUMNS.HIS': '1 Al', 'notes.txt': 'private', 'tw/sets/A.dac': 'file=A.dat', 'boom.iff': 'ab' };
    const [folder, env] = [folderWith(files), { TWORLDDIR: 'tw' }];
    const dos = diskOf(await serve(['dos'], folder, { env }));
    expect(await dos.list()).toEqual(['COLUMNS.HIS', 'sets/A.dac']);
    const icon = writeTooltypes(undefined, ['SOUND_DROP=boom.iff', 'SOUND_OVER=../secret']);
    await expect(dos.write('WellTrix.info', icon)).rejects.toThrow(REFUSAL);
    const workbench = diskOf(await serve(['workbench'], folder, { env }));
    await expect(workbench.write('WellTrix.info', bytesOf('text'))).rejects.toThrow('it is not a Workbench icon');
    await workbench.write('WellTrix.info', icon);
    expect(await workbench.list()).toEqual(['COLUMNS.HIS', 'WellTrix.info', 'boom.iff', 'sets/A.dac']);
  });

  const iconWith = (...entries: string[]) => writeTooltypes(undefined, entries);

  test('of WellTrix is its icon and fonts, and what the tooltypes name', async () => {
    const own = {
      'Sounds/Thud': 'a',
      Zap: 'b',
      'S/welltrix.scores': '1 Al\n',
      'Fonts/Clean.font': '',
      'Fonts/clean/9': '',
      'Loose.font': '',
      'Loose/8': '',
    };
    const icon = iconWith('SOUND_DROP=sounds/thud', 'SOUND_OVER=DF0:fx/zap', 'SCOREFILE=S:');
    const folder = folderWith({
      ...own,
      'WellTrix.info': icon,
      'Sounds/Other': '',
      '2024/12': '',
      'Fonts/notes.txt': '',
    });
    const disk = diskOf(await serve(['welltrix'], folder));
    expect((await disk.list()).map((path) => path.toLowerCase()).sort()).toEqual([
      'fonts/clean.font',
      'fonts/clean/9',
      'fonts/loose.font',
      'fonts/loose/8',
      's',
      's/welltrix.scores',
      'sounds/thud',
      'welltrix.info',
      'zap',
    ]);
    expect(textOf(await disk.read('sounds/thud'))).toBe('a');
    await disk.write('s/WellTrix.Scores', bytesOf('2 Bo\n'));
    expect(contents(folder, 'S/welltrix.scores')).toBe('2 Bo\n');
    for (const path of ['WellTrix.info', 'zap'])
      await expect(disk.write(path, bytesOf('1 Al'))).rejects.toThrow(REFUSAL);
  });

  test.each(['.profile', 'notes.txt', 'out/new'])(
    "an icon's SCOREFILE cannot be %s, though the user's can",
    async (path) => {
      const folder = folderWith({ 'here/WellTrix.info': iconWith(`SCOREFILE=${path}`), 'here/notes.txt': 'private' });
      symlinkSync('..', join(folder, 'here/out'));
      const iconDisk = diskOf(await serve(['welltrix'], join(folder, 'here')));
      await expect(iconDisk.write(path, bytesOf('1 Al'))).rejects.toThrow(REFUSAL);
      await expect(iconDisk.write(`${path}.replays`, bytesOf(REPLAY_LINE))).rejects.toThrow(REFUSAL);
      await diskOf(await serve(['welltrix', `SCOREFILE=${path}`], join(folder, 'here'))).write(path, bytesOf('1 Al'));
      expect(contents(folder, 'here', path)).toBe('1 Al');
    },
  );
});
