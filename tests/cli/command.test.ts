import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import {
  datFile,
  levelRecord,
  nameRecord,
  ONE_STEP_NORTH,
  packLayer,
  passwordRecord,
  solutionRecord,
  twsFile,
} from '../tworld/support/files.ts';
import TIMED from '../replay/samples-1.json';
import LEVELS from '../tworld/fixtures/replays-1.json';
import { buildRig, HERE } from './rig.ts';

const { command, overscan, folderWith } = await buildRig();

const SET = datFile([1, 2, 3, 4].map((number) => levelRecord({ number, seconds: number === 2 ? 0 : 100 })));
const SOLVED = twsFile([nameRecord('A.dat'), solutionRecord(1)]);
const ONE_VALID = '  Valid solutions:   1\nInvalid solutions:   0\n';

function tworld(line: string, files: Record<string, string | Uint8Array> = {}) {
  return overscan(['tworld', ...HERE, ...line.split(' ')], folderWith({ 'sets/A.dat': SET, ...files }));
}

describe('overscan', () => {
  test.each([
    [['pacman'], 'unknown game or option "pacman"'],
    [['columns', '/X'], 'Unknown switch /X'],
    [['welltrix', '--font'], 'unknown option --font'],
    [['tworld', 'Gone.dat', '12'], 'Gone.dat: no such level set. There are Overscan.dat'],
    [['tworld', './Gone.dat'], './Gone.dat: no such file'],
    [['tworld', '--json'], '--json goes with -b'],
    [['columns', '--mode', 'svga'], '--mode svga: use one of cga-text,'],
    [['welltrix', '--monitor=tv'], '--monitor tv: use one of auto,'],
    [['--adapter', 'mda'], '--adapter mda: use one of cga,'],
    [['--port', '65536'], '--port 65536: use a whole number'],
    [['columns', '--port'], 'option --port needs a value'],
  ])('%j fails and says why', (args, message) => {
    expect(overscan(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  test.each([
    [['--help'], '--no-open'],
    [['columns', '/?'], 'Usage: overscan columns [/T]'],
    [['welltrix', '--help'], 'SOUND_DROP'],
  ])('%j prints help', (args, text) => {
    expect(overscan(args)).toEqual({ status: 0, stdout: expect.stringContaining(text), stderr: '' });
  });

  test('gives its own version and licence', () => {
    expect(overscan(['--version']).stdout).toBe(`${version}\n`);
    expect(overscan(['tworld', '-v']).stdout).toBe(`${version}\n`);
    expect(overscan(['tworld', '-V']).stdout).toContain(`Overscan ${version}: Tile World\nLicence: MIT`);
  });

  test("lists every option of Tile World's manual", () => {
    const letters = overscan(['tworld', '-h']).stdout.match(/(?<=^ {2}-)\w/gm);
    expect(letters?.sort().join('')).toBe('DFHLPRSVabdhlnpqrstv');
  });

  test('holds no display or sound code', () => {
    const bundle = readdirSync(dirname(command)).map((name) => readFileSync(join(dirname(command), name), 'utf8'));
    expect(bundle.join('')).not.toMatch(/regl|AudioContext|customElements/);
  });

  test('says nothing of a reader that leaves early', () => {
    const many = datFile(
      Array.from({ length: 3000 }, (_, index) => levelRecord({ number: index + 1, password: 'SAME' })),
    );
    const cwd = folderWith({ 'A.dat': many });
    const { stdout, stderr } = spawnSync('sh', ['-c', '"$0" tworld -sp ./A.dat | head -c 5', command], {
      cwd,
      encoding: 'utf8',
    });
    expect([stdout, stderr]).toEqual(['Level', '']);
  });
});

describe('directories', () => {
  const directories = (args: string[], env: Record<string, string>) =>
    JSON.parse(overscan(['tworld', '-d', '--json', ...args], undefined, env).stdout);

  test('come from options, then the environment, then the home directory', () => {
    const env = { TWORLDDIR: 'top/', TWORLDSAVEDIR: 'mine' };
    expect(directories(['-Ld'], env)).toEqual({ res: 'top/res', sets: 'd', data: 'top/data', save: 'mine' });
    expect(directories([], { HOME: '/home/chip' }).save).toBe('/home/chip/.tworld');
  });

  test('are where sets and solutions are found, and are left as they were', () => {
    const folder = folderWith({ 'sets/A.dat': SET, '.tworld/A.tws': SOLVED });
    const before = readdirSync(folder, { recursive: true });
    expect(overscan(['tworld', '-b', 'A.dat'], undefined, { TWORLDDIR: folder, HOME: folder }).stdout).toBe(ONE_VALID);
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
    expect(new Uint8Array(readFileSync(join(folder, '.tworld/A.tws')))).toEqual(SOLVED);
  });
});

test('-P plays Lynx by the pedantic rules, under which a block erases the blue key that it starts on', () => {
  const lower = packLayer(Array(1024).fill(0).with(1, 0x64));
  const level = levelRecord({ map: ['@B.', '#D#', '#E#'], lower });
  const waitEastSouthSouth = [0x2d, 0x69, 0x69];
  const files = {
    'sets/A.dat': datFile([level], 'lynx'),
    'save/A.tws': twsFile([solutionRecord(1, { ticks: 13, moves: waitEastSouthSouth })], 'lynx'),
  };
  expect(tworld('-b A.dat', files).stdout).toBe(ONE_VALID);
  expect(tworld('-bP A.dat', files).stdout).toContain('Solution for level 1 is invalid');
});

describe('a .dac finds its data file', () => {
  test.each([
    ['with blanks and in another case', '\ufeffFILE = my levels.DAT \r\n', 'data/My Levels.dat'],
    ['before a remark', 'file=B.dat the second\n', 'data/B.dat'],
    ['in the sets directory', 'file=B.dat\nfileinsetsdir=y\n', 'sets/B.dat'],
    ['by its path', 'file=else/B.dat\n', 'else/B.dat'],
  ])('%s', (_, text, path) => {
    const files = { 'sets/B.dac': text, [path]: SET, 'save/B.dac.tws': twsFile([solutionRecord(1)]) };
    expect(tworld('-b B.dac', files)).toEqual({ status: 0, stdout: ONE_VALID, stderr: '' });
  });
});

describe('a report finds what play does', () => {
  const UNNAMED = twsFile([solutionRecord(1)]);

  test.each([
    [
      'a set in another case',
      'b-ms.DAC',
      { 'sets/B-ms.dac': 'file=B.dat', 'data/B.dat': SET, 'save/B-ms.dac.tws': UNNAMED },
    ],
    [
      "a .dac's name in another case",
      'mine',
      { 'sets/B.dac': 'file=B.dat\nname=Mine', 'data/B.dat': SET, 'save/B.dac.tws': UNNAMED },
    ],
    ['a bare data file and its solutions in another case', 'b.dat', { 'data/B.dat': SET, 'save/b.TWS': UNNAMED }],
    ['a solution file in another case', 'X.TWS', { 'save/x.tws': SOLVED }],
    ['a data file beside its .dac', 'B.dac', { 'sets/B.dac': 'file=A.dat', 'save/B.dac.tws': UNNAMED }],
  ])('%s', (_, word, files) => {
    expect(tworld(`-b ${word}`, files)).toEqual({ status: 0, stdout: ONE_VALID, stderr: '' });
  });

  test('a .dac for the built-in set', () => {
    expect(tworld('-l', { 'sets/B.dac': 'file=Overscan.dat' })).toMatchObject({
      stdout: expect.stringContaining('B.dac'),
      stderr: '',
    });
  });

  test('the set that a solution file fits, if it names none', () => {
    expect(tworld('-b x.tws', { 'save/x.tws': UNNAMED })).toEqual({
      status: 0,
      stdout: ONE_VALID,
      stderr: 'warning: save/x.tws: names no usable set, so it is taken to be for A.dat\n',
    });
  });
});

describe('the sets that only the game offers', () => {
  test('are known by name, each with its own solution file', () => {
    const solved = twsFile([solutionRecord(1, { ticks: 8 })], 'lynx');
    expect(tworld('-b A.dat-lynx.dac', { 'save/A.dat-lynx.dac.tws': solved })).toEqual({
      status: 0,
      stdout: ONE_VALID,
      stderr: '',
    });
    expect(tworld('-b B.dat', { 'data/B.dat': SET, 'save/B.tws': twsFile([solutionRecord(1)]) }).stdout).toBe(
      ONE_VALID,
    );
    expect(tworld('-sp Overscan.dat -L nowhere').stdout).toContain('Power On');
  });

  test('are listed where Tile World is not installed', () => {
    const { sets } = JSON.parse(overscan(['tworld', '-l', '--json'], undefined, { TWORLDDIR: 'nowhere' }).stdout);
    expect(sets).toMatchObject([
      { name: 'Overscan.dat' },
      { name: 'Overscan.dat-lynx.dac', ruleset: 'lynx' },
      { name: 'Overscan2.dat' },
      { name: 'Overscan2.dat-lynx.dac', ruleset: 'lynx' },
    ]);
  });
});

describe('bad input', () => {
  test.each([
    ['-b B.dat', {}, 'B.dat: no such level set in sets'],
    ['-b Overscan', {}, 'lists the installed ones; Overscan.dat and Overscan2.dat are built in'],
    ['-b typo.tws', {}, 'save/typo.tws: no such file or directory'],
    ['-b B.dac', { 'sets/B.dac': 'file=gone.dat' }, 'sets/B.dac: its data file data/gone.dat is missing'],
    ['-b B.dac', { 'sets/B.dac': 'file=b.dat', 'data/B.dat': SET, 'data/B.DAT': SET }, 'could be B.DAT or B.dat'],
    ['-s B.dat', { 'sets/B.dat': SET.with(0, 0) }, 'sets/B.dat: not a level file'],
    ['-s B.dac', { 'sets/B.dac': '' }, 'sets/B.dac: the file is empty'],
    ['-s ./sets', {}, './sets: a directory, not a file'],
    ['-l -L nowhere', {}, 'nowhere: no such file or directory'],
    ['-bq A.dat', { 'save/A.tws': 'text' }, 'save/A.tws: not a solution file'],
    ['-s A.dat', { 'save/A.tws': twsFile([], 'lynx') }, 'save/A.tws: holds Lynx solutions'],
    ['-b x.tws', { 'save/x.tws': twsFile([solutionRecord(99)]) }, 'save/x.tws: does not say which installed set'],
    ['-b x.tws', { 'save/x.tws': twsFile([nameRecord('sets/A.dat')]) }, 'save/x.tws: does not say which installed set'],
    ['-b x.tws', { 'save/x.tws': twsFile([nameRecord('B.dat')]) }, 'save/x.tws: is for B.dat: no such level set'],
  ])('%s fails, naming the file and the cause (%#)', (line, files, message) => {
    expect(tworld(line, files)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('a huge file is refused by its size', () => {
    const folder = folderWith({ 'A.dat': SET });
    truncateSync(join(folder, 'A.dat'), 2 ** 33);
    expect(overscan(['tworld', '-s', './A.dat'], folder).stderr).toBe(
      'error: ./A.dat: larger than the 16 MB limit for a file\n',
    );
  });

  test('a solution file that is cut short gives what it can, and fails', () => {
    const files = { 'save/A.tws': twsFile([solutionRecord(1), solutionRecord(2)]).slice(0, -1) };
    const stderr = expect.stringContaining('save/A.tws: the record at byte 30 runs past the end of the file');
    expect(tworld('-b A.dat', files)).toEqual({ status: 1, stdout: ONE_VALID, stderr });
    expect(tworld('-bq A.dat', files).status).toBe(1);
  });

  test('damaged and unplayable levels are reported, and the rest verified', () => {
    const levels = [
      levelRecord({ number: 1 }),
      levelRecord({ number: 2, password: 'X' }),
      levelRecord({ number: 3, map: ['E'] }),
    ];
    const solutions = twsFile([solutionRecord(1, { ticks: 9 }), solutionRecord(3)], 'lynx');
    expect(tworld('-b A.dat', { 'sets/A.dat': datFile(levels, 'lynx'), 'save/A.tws': solutions })).toEqual({
      status: 0,
      stdout: ONE_VALID,
      stderr:
        'warning: sets/A.dat: level 2 is left out: its password has the length 1 instead of 4\n' +
        'warning: save/A.tws: level 1 is solved in 8 ticks, not 9 as stored\n' +
        'warning: A.dat: level 3 cannot be played: Lynx needs one Chip, and there are 0\n',
    });
  });

  test('control characters never reach the terminal, and --json keeps them as escapes', () => {
    const title = 'Caf\xe9\x1b[2J\x07\n\x7f\x8d!';
    const files = {
      'sets/A.dat': datFile([levelRecord({ title })]),
      'save/A.tws': twsFile([nameRecord('\x1b]0;\u009b'), solutionRecord(1)]),
    };
    const [table, json] = [tworld('-t A.dat', files), tworld('-t --json A.dat', files)];
    expect(table.stdout).toContain('    1  Café?[2J????!   100  100 - .2\n');
    expect(table.stderr).toContain('the set ?]0;?,');
    expect(json.stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(json.stdout).levels[0].title).toBe('Café\x1b[2J\x07\n\x7f\x8d!');
  });
});

describe('--json', () => {
  const records = [solutionRecord(1), solutionRecord(2, { moves: ONE_STEP_NORTH }), passwordRecord(3)];
  const nothing = { ticks: null, secondsLeft: null, score: null };

  test('gives each level of a set', () => {
    expect(JSON.parse(tworld('-b --json A.dat', { 'save/A.tws': twsFile(records) }).stdout)).toEqual({
      set: 'A.dat',
      ruleset: 'ms',
      valid: 1,
      invalid: 1,
      totalScore: 1500,
      levels: [
        {
          number: 1,
          title: 'Level 1',
          timeLimit: 100,
          status: 'valid',
          ticks: 4,
          secondsLeft: 100,
          score: { base: 500, bonus: 1000, total: 1500 },
        },
        { number: 2, title: 'Level 2', timeLimit: null, status: 'invalid', ...nothing },
        { number: 3, title: 'Level 3', timeLimit: 100, status: 'unsolved', ...nothing },
        { number: 4, title: null, timeLimit: 100, status: 'locked', ...nothing },
      ],
    });
  });

  test('gives the sets', () => {
    expect(JSON.parse(tworld('-l --json').stdout)).toEqual({ sets: [{ name: 'A.dat', ruleset: 'ms', levelCount: 4 }] });
  });
});

describe('progress', () => {
  // A clock that leaps a second whenever it is read makes any run a long one.
  const preload = (isTerminal: boolean) =>
    `let now = 0; performance.now = () => (now += 1000); process.stderr.isTTY = ${isTerminal};`;
  const stderrOf = (letters: string, isTerminal: boolean) => {
    const folder = folderWith({ 'sets/A.dat': SET, 'save/A.tws': SOLVED, 'preload.cjs': preload(isTerminal) });
    return overscan(['tworld', ...HERE, letters, 'A.dat'], folder, { NODE_OPTIONS: '--require ./preload.cjs' }).stderr;
  };

  test('shows on a terminal, and is wiped at the end', () => {
    expect(stderrOf('-b', true)).toBe('\r\x1b[KVerifying level 1 of 4, tick 0\r\x1b[K');
  });

  test('does not show in a log, or with -q', () => {
    expect([stderrOf('-b', false), stderrOf('-bq', true)]).toEqual(['', '']);
  });
});

describe('overscan verify', () => {
  const [columns, welltrix, level] = [TIMED[0], TIMED.at(-1), LEVELS[0]];
  const NOTHING_INSTALLED = { TWORLDDIR: 'nowhere' };

  test('gives the true result of a replay, a link, and each line of a file', () => {
    const folder = folderWith({
      'Top.replays': `\ufeff${columns.result.score} ${columns.replay} Zoë\x1b\r\n\r\n${level.replay}`,
    });
    const words = [
      columns.replay,
      `https://example.org/?game=welltrix&replay=${welltrix.replay}&mode=ega`,
      'Top.replays',
    ];
    expect(overscan(['verify', ...words], folder, NOTHING_INSTALLED)).toEqual({
      status: 0,
      stderr: '',
      stdout: [
        'columns: 2252 points, lost after 0:39',
        'welltrix: 352 points, quit after 0:18',
        'columns: 2252 points, lost after 0:39, by Zoë?',
        'tworld: 5340 points, won after 0:16, level 5 of Overscan.dat\n',
      ].join('\n'),
    });
  });

  test('reads standard input, and with --json answers each line with one, valid or not', () => {
    const input = [columns.replay, columns.replay.slice(0, 40), `999999 ${columns.replay} Al`, level.replay].join('\n');
    const { status, stdout, stderr } = overscan(['verify', '--json'], undefined, NOTHING_INSTALLED, input);
    expect([status, stderr]).toEqual([1, '']);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { valid: true, game: 'columns', ...columns.result },
      { valid: false, source: 'standard input:2', error: 'The replay cannot be played: it is cut short.' },
      { valid: false, name: 'Al', claimed: 999_999, error: expect.stringContaining(`scores ${columns.result.score}`) },
      { valid: true, game: 'tworld', set: 'Overscan.dat', ...level.result },
    ]);
  });

  test.each([
    [['gone.txt'], 'gone.txt: no such file or directory'],
    [['empty.txt'], 'empty.txt: it holds no replay'],
    [['A.dat'], 'A.dat: it is not UTF-8 text'],
    [['notes.txt'], 'notes.txt:2: The replay cannot be played: "Dear Al" is not a replay.'],
    [['--set', './A.dat', level.replay], 'replay 1: The replay cannot be played: level 5 of Overscan is not in A.dat.'],
  ])('refuses %j', (words, message) => {
    const folder = folderWith({ 'empty.txt': '\n', 'A.dat': SET, 'notes.txt': '\nDear Al' });
    expect(overscan(['verify', ...words], folder)).toEqual({ status: 1, stdout: '', stderr: `error: ${message}\n` });
  });
});
