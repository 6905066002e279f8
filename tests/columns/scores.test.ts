import { describe, expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { readScores } from '../../src/games/columns/index.ts';
import { memoryStore, openDisk } from '../../src/system/disk.ts';
import { lose, playWell } from '../support/columns-bot.ts';
import { rig } from '../support/rig.ts';

const FILE = 'COLUMNS.HIS';
const withFile = (text, settings) => rig(columns, { files: { [FILE]: text }, ...settings });
const table = (count, score) => Array.from({ length: count }, (_, at) => `${score(at)} p${at}\n`).join('');
const names = async (player) => readScores(await player.disk.read(FILE)).entries.map(({ name }) => name);

function finishGame(player) {
  player.press('0');
  playWell(player, 12);
  lose(player);
}

async function record(player, ...keys) {
  finishGame(player);
  player.press(...keys, 'Enter');
  await player.machine.saved();
}

describe('the file', () => {
  test.each([
    '900 Zoë van Dam\n50 7 of 9\n',
    '\ufeff900 Zoë van Dam\r\n50 7 of 9\r\n\x1a',
    '\n\n  50\t\t7 of 9  \r\r00900   Zoe\u0308 van\tDam',
  ])('reads %j', (text) => {
    expect(readScores(Buffer.from(text))).toEqual({
      entries: [
        { score: 900, name: 'Zoë van Dam' },
        { score: 50, name: '7 of 9' },
      ],
      unread: [],
    });
  });

  test('a line that cannot be read is reported, and survives a cut and a new score', async () => {
    const player = await withFile('900 Ann\nBob has 12\n800 ann\n1,200 Cy\n', { args: '/C1' });
    expect(player.events('error')[0].message).toContain('COLUMNS.HIS: line 2 is not a score and a name: "Bob has 12"');
    expect(player.text()).toContain('COLUMNS.HIS: could not read lines 2, 3');
    await record(player, 'D');
    expect(await player.file(FILE)).toMatch(/^900 +Ann\r\n\d+ +D\r\nBob has 12\r\n1,200 Cy\r\n$/);
  });

  test('one that is not text is reported and never overwritten', async () => {
    const bytes = Uint8Array.of(1, 2, 0, 0, 0, 200);
    const player = await withFile(bytes);
    await record(player, 'D');
    expect(player.events('error')[0].message).toContain('COLUMNS.HIS: not a text file');
    expect(await player.disk.read(FILE)).toEqual(bytes);
    expect(player.text()).toMatch(/1\. D \d+/);
  });

  test('a failed write is reported, and the score stays on the screen', async () => {
    const store = memoryStore();
    const update = async (key, change) => {
      if (change(await store.get(key))) throw new Error('the disk is full');
    };
    const player = await rig(columns, { disk: openDisk({ ...store, update }) });
    await record(player, 'D');
    expect(player.events('error')[0].message).toContain('COLUMNS.HIS: the disk is full');
    expect(player.text()).toMatch(/1\. D \d+/);
  });

  test('starting up leaves it byte for byte', async () => {
    expect(await (await withFile('5 b\n9\ta', { args: '/C 2' })).file(FILE)).toBe('5 b\n9\ta');
  });

  test('two machines on one disk both keep their scores', async () => {
    const disk = openDisk();
    const [one, two] = [await rig(columns, { disk }), await rig(columns, { disk })];
    await record(one, 'A');
    await record(two, 'B');
    expect(await names(two)).toEqual(['A', 'B']);
  });

  test("/C keeps each person's best, ignoring case, at start-up only", async () => {
    const player = await withFile('5 jsmith\n9 JSmith\n8 Émile\n7 JSMITH\n6 émile\n4 ÉMILE\n', { args: '/C 2' });
    expect(await names(player)).toEqual(['JSmith', 'Émile', 'JSMITH', 'émile']);
    await record(player, ...Array.from('jsmith'));
    expect(await names(player)).toEqual(['jsmith', 'JSmith', 'Émile', 'JSMITH', 'émile']);
  });
});

describe('the Top Ten', () => {
  test('a new entry pushes out the tenth', async () => {
    const player = await withFile(table(10, (at) => 20 - at));
    await record(player, 'D');
    expect(await names(player)).toEqual(['D', 'p0', 'p1', 'p2', 'p3', 'p4', 'p5', 'p6', 'p7', 'p8']);
  });

  test('a longer file shows ten and loses none', async () => {
    const player = await withFile(table(12, (at) => 20 - at));
    expect(player.text()).toContain('10. p9 11\nChoose');
    await record(player, 'D');
    expect(await names(player)).toHaveLength(13);
  });

  test('a score that only equals the tenth is not asked for a name', async () => {
    const first = await rig(columns);
    finishGame(first);
    const [{ score }] = first.events('end');
    const player = await withFile(table(10, () => score));
    finishGame(player);
    expect(player.text()).toContain(`Your last game scored ${score}`);
  });
});

describe('the name prompt', () => {
  test.each([
    ['offers the last name', [], 'Zoë'],
    ['adds typing to it', ['2'], 'Zoë2'],
    ['erases it all if Backspace comes first', ['Backspace', 'Q', 'p'], 'Qp'],
    ['erases one letter after any other key', ['x', 'Backspace', 'Backspace'], 'Zo'],
    ['erases one letter after an arrow too', ['ArrowLeft', 'Backspace'], 'Zo'],
    ['joins an accent to its letter', ['Backspace', 'e', '\u0301', '😀', 'Backspace'], 'é'],
    ['stops at 24 letters', Array(30).fill('a'), `Zoë${'a'.repeat(21)}`],
    ['ignores a key still held from the game', [{ key: 'j', code: 'KeyJ', repeat: true }], 'Zoë'],
    ['names the nameless', ['Backspace', ' '], 'Anonymous'],
  ])('%s', async (_, keys, name) => {
    const player = await rig(columns);
    await record(player, 'Z', 'o', 'ë');
    await record(player, ...keys);
    expect((await names(player)).toSorted()).toEqual(['Zoë', name].toSorted());
  });

  test('Esc records nothing', async () => {
    const player = await rig(columns);
    finishGame(player);
    expect(player.text()).toContain('Your name:');
    player.press('Escape');
    expect([await player.file(FILE), player.state().scenes[0].name]).toEqual([undefined, 'top-ten']);
  });
});
