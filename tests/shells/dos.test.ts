import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { reporter } from '../../src/games/tworld/reports/reporter.ts';
import { openDisk } from '../../src/system/disk.ts';
import { play, plainLevels } from '../tworld/support/player.ts';
import { shellRig } from './shell-rig.ts';

const FILES = {
  'COLUMNS.HIS': '900 Zoë\r\n50 Al\r\n',
  'WellTrix.Scores': '5 Al',
  'WellTrix.Scores.replays': '',
  'My notes/to do.txt': 'a\tb\x07\x1b[2J\u202e\r\nend\x1ahidden',
  'sets/A.dat': Uint8Array.of(0xac, 0xaa, 2, 0, 0xdb),
};

async function atPrompt(settings) {
  const player = await shellRig('dos', { files: FILES, ...settings });
  player.press('Escape');
  return player;
}

describe('switching on', () => {
  test('counts the memory, buzzes, beeps once, and prompts after two seconds', async () => {
    const player = await shellRig('dos');
    expect(player.text()).toBe('00064 KB OK');
    player.wait(1980);
    expect(player.text()).toBe('00640 KB OK');
    const pitches = player.events('sound').map(({ cue }) => cue.tune.map(([hz]) => Math.round(hz)));
    expect(pitches).toEqual([[333, 0, 167], [988]]);
    player.wait(20);
    expect(player.text()).toBe('00640 KB OK\nType COLUMNS, WELLTRIX, TWORLD or HELP\nC:\\>');
  });

  test.each([
    ['cga', 'cga-text'],
    ['tandy', 'cga-text'],
    ['ega', 'ega-text'],
    ['hercules', 'hercules-text'],
    ['amiga', 'amiga'],
  ])('on %s is in %s, and a letter skips it and is kept', async (adapter, mode) => {
    const player = await shellRig('dos', { adapter });
    player.type('v');
    expect([player.machine.mode, player.line()]).toEqual([mode, 'v']);
  });

  test("types a first command, which alone is guarded if it is a link's", async () => {
    const player = await shellRig('dos', { args: 'COLUMNS /C 1', guarded: true });
    player.wait(2200);
    expect(player.line()).toBe('COL');
    player.wait(1000);
    expect(player.call()).toEqual({ game: 'columns', args: '/C 1', adapter: 'vga', guarded: true });
    player.answer('');
    player.press('ArrowUp', 'Enter');
    expect(player.call()).toMatchObject({ args: '/C 1', guarded: false });
  });

  test("a key cannot make a link's command the player's own, and a kiosk guards them all", async () => {
    const linked = await shellRig('dos', { args: 'COLUMNS /C 1\nCOLUMNS /C 2', guarded: true });
    linked.type('x');
    expect(linked.call()).toMatchObject({ args: '/C 1 COLUMNS /C 2', guarded: true });
    const kiosk = await atPrompt({ kiosk: true });
    await kiosk.run('columns/c 1');
    expect(kiosk.call()).toMatchObject({ args: '/c 1', guarded: true });
  });
});

describe('commands', () => {
  test("DIR has DOS's columns, and a long name after them", async () => {
    expect(await (await atPrompt()).run('dir w*.*')).toEqual([
      '',
      ' Volume in drive C is OVERSCAN',
      ' Volume Serial Number is 1990-0C0A',
      ' Directory of  C:\\',
      '',
      expect.stringMatching(/^WELLTRIX EXE {7}\d{3} 12-25-90 {2}12:00p$/),
      'WELLTR~1 SCO         4 12-25-90  12:00p  WellTrix.Scores',
      'WELLTR~1 REP         0 12-25-90  12:00p  WellTrix.Scores.replays',
      '        3 File(s)  21309440 bytes free',
      '',
    ]);
  });

  test.each([
    ['dir/w', 'COLUMNS  EXE    WELLTRIX EXE    TWORLD   EXE    COLUMNS  HIS    MYNOTE~1'],
    ['dir *.', 'MYNOTE~1     <DIR>     12-25-90  12:00p  My notes'],
    ['DIR ?OLUMNS.H?? /W', 'COLUMNS  HIS'],
    ['dir .scores /w', 'WELLTR~1 SCO'],
    ['dir sets /w', '.               ..              A        DAT'],
    ['dir *.zip', 'File not found'],
    ['dir none\\*.*', 'Path not found'],
    ['dir d:', 'Invalid drive specification'],
    ['dir /x', 'Invalid switch - /X'],
    ['dir a b', 'Too many parameters - b'],
    ['type columns.his', '900 Zoë'],
    ['type WELLTR~1.SCO', '5 Al'],
    ['type "c:\\my notes\\to do.txt"', 'a       b•←[2J?'],
    ['type sets\\a.dat', '¼¬☻ █'],
    ['type', 'Required parameter missing'],
    ['type gone', 'File not found - GONE'],
    ['type sets', 'Access denied'],
    ['cd', 'C:\\'],
    ['cd..', 'Invalid directory'],
    ['cd columns.his', 'Invalid directory'],
    ['echo  Hi, there', ' Hi, there'],
    ['echo', 'ECHO is on'],
    ['echo x > columns.his', 'Access denied'],
    ['del columns.his', 'Bad command or file name'],
    ['constructor', 'Bad command or file name'],
    ['a:', 'Not ready reading drive A'],
    ['mode co99', 'Invalid parameter - co99'],
    ['ver', expect.stringMatching(/^Overscan DOS Version \d/)],
    ['help', 'TWORLD   Try TWORLD -p Overscan.dat 12'],
  ])('%s', async (command, line) => {
    const player = await atPrompt();
    expect(await player.run(command)).toContainEqual(line);
    expect([player.events('error'), await player.file('COLUMNS.HIS')]).toEqual([[], FILES['COLUMNS.HIS']]);
  });

  test('TYPE stops at Ctrl-Z, CD moves the prompt, and CLS leaves only that', async () => {
    const player = await atPrompt();
    await player.run('cd mynote~1');
    expect((await player.run('type todo~1.txt')).slice(1)).toEqual(['end', '']);
    await player.run('cd ..\\SETS');
    await player.run('cls');
    expect(player.text()).toBe('C:\\SETS>');
    await player.run('cd\\');
    expect(player.text()).toMatch(/\nC:\\>$/);
  });

  test.each([
    ['mode mono', 'vga', 'hercules-text'],
    ['MODE CO80', 'hercules', 'cga-text'],
    ['mode co40', 'ega', 'ega-lores'],
    ['mode amiga-pal', 'cga', 'amiga-pal'],
  ])('%s on %s asks for %s', async (command, adapter, mode) => {
    const player = await atPrompt({ adapter });
    await player.run(command);
    expect(player.call()).toMatchObject({ mode });
  });

  test('a game gets all its arguments and the present adapter, and its output comes before the next prompt', async () => {
    const player = await atPrompt({ adapter: 'cga' });
    player.machine.mode = 'ega-text';
    await player.run('c:\\tworld.exe -p "My set.dat" 12');
    expect(player.call()).toEqual({ game: 'tworld', args: '-p "My set.dat" 12', adapter: 'ega', guarded: false });
    player.answer('Bye\n');
    expect(player.text()).toMatch(/12\nBye\nC:\\>$/);
  });

  test('a thousand files are listed a page at a time, each with a short name of its own', async () => {
    const files = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`many/Long name ${at}.text`, 'x']));
    const player = await atPrompt({ files });
    expect(await player.run('dir many /p')).toHaveLength(23);
    const names = new Set();
    for (; player.text().endsWith('Press any key to continue . . .'); player.press('x'))
      for (const [name] of player.text().matchAll(/^\w+~\d+/gm)) names.add(name);
    for (const [name] of player.text().matchAll(/^\w+~\d+/gm)) names.add(name);
    expect([names.size, player.line()]).toEqual([1000, '']);
    expect(player.text()).toContain('1002 File(s)');
    await player.run('dir many | more');
    player.press('Ctrl-C');
    expect(player.text()).toMatch(/\^C\nC:\\>$/);
  });

  test('a large binary file, and a line of a million characters, leave a small state', async () => {
    const noise = Uint8Array.from({ length: 2_000_000 }, (_, at) => ((at * 7) % 256 === 0x1a ? 0 : (at * 7) % 256));
    const player = await atPrompt({ files: { noise, line: 'x'.repeat(1_000_000) } });
    expect((await player.run('type noise')).at(-2)).toBe('(1984000 more bytes are not shown)');
    await player.run('type line');
    expect(player.text()).not.toMatch(/[^\P{C}\n]/u);
    expect(JSON.stringify(player.state()).length).toBeLessThan(30_000);
  });
});

describe('the line', () => {
  test('is edited at the cursor, holds 127 characters, and comes back by the arrows', async () => {
    const player = await atPrompt();
    player.type('cho 1x');
    player.press('Backspace', 'Home', 'e', 'End', 'ArrowLeft', 'Delete', '2', 'Enter');
    await player.run('ver');
    player.press('ArrowUp', 'ArrowUp');
    expect(player.line()).toBe('echo 2');
    player.press('ArrowDown', 'ArrowDown');
    player.type('x'.repeat(128));
    expect([player.line().length, player.events('sound').length]).toEqual([127, 1]);
    player.press('Escape');
    expect(player.line()).toBe('');
  });

  test.each([
    ['we', 1, 'WELLTRIX'],
    ['type wellt', 2, 'type WellTrix.Scores'],
    ['cd ', 1, 'cd "My notes"'],
    ['type "my notes"\\t', 1, 'type "my notes\\to do.txt"'],
    ['type zz', 1, 'type zz'],
  ])('%j with %i of Tab becomes %j', async (start, tabs, whole) => {
    const player = await atPrompt();
    player.type(start);
    player.press(...Array(tabs).fill('Tab'));
    await player.machine.saved();
    expect(player.line()).toBe(whole);
  });

  test('takes keys that are typed ahead of a command, in their order', async () => {
    const player = await atPrompt();
    for (const command of ['cd sets', 'dir /w', 'echo done']) player.press(...command.split(''), 'Enter');
    player.type('ve');
    await player.machine.saved();
    expect(player.text()).toMatch(/A {8}DAT[^]*\ndone\nC:\\SETS>ve$/);
  });

  test('outlasts a reload, and a game that was running is run again without its /C', async () => {
    const [player, returning] = [await atPrompt(), await shellRig('dos')];
    await player.run('columns /c 1');
    returning.restore(JSON.parse(JSON.stringify(player.state())));
    expect([returning.text(), returning.call()]).toEqual([player.text(), { ...player.call(), guarded: true }]);
  });
});

test.each(DISPLAY_MODES)('in $id the prompt can be read, and a tap on a name runs that game', async ({ id }) => {
  const player = await atPrompt({ mode: id });
  for (const buttons of ['l', '']) player.point(8 / player.surface().columns, 2.5 / 25, buttons);
  expect([player.text().split('\n').at(-1), player.call().game]).toEqual(['C:\\>COLUMNS', 'columns']);
});

describe("Tile World's reports", () => {
  const report = (args, disk = openDisk()) => reporter(args, disk, async () => {});

  test('are of the disk, and change nothing on it', async () => {
    const game = await play(plainLevels(2));
    game.walk();
    await game.machine.saved();
    const disk = { ...game.disk, update: () => Promise.reject(new Error('written')) };
    expect(await report('-b Test.dat', disk)).toBe('  Valid solutions:   1\nInvalid solutions:   0');
    expect(await report('-s Test.dat', disk)).toMatch(/Total Score +1,500/);
    expect(await report('-t Test.dat', disk)).toMatch(/^Level +Name +Time +Solution\n +1 /);
    expect(await report('-l', disk)).toMatch(/Overscan\.dat +MS[^]*Test\.dat +MS/);
  });

  test.each([
    ['-h', expect.stringMatching(/^Usage: tworld [^]*--batch-verify/)],
    ['-s', 'tworld: no level set is named'],
    ['-s Gone.dat', expect.stringMatching(/^tworld: Gone\.dat: no such level set/)],
    ['-p Overscan.dat 12', undefined],
  ])('%s gives %s', async (args, output) => {
    expect(await report(args)).toEqual(output);
  });
});
