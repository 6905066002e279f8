import { describe, expect, test } from 'vitest';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { helpTopics } from '../../src/games/tworld/help.ts';
import { rig } from '../support/rig.ts';
import { hint, plainLevels, play, setOf } from './support/player.ts';

const alt = (letter) => ({ key: letter, code: `Key${letter.toUpperCase()}`, altKey: true });

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  test('a win is saved at once, shows its scores and leads on', async () => {
    const game = await play(plainLevels(2), { ruleset });
    game.walk();
    expect(game.words()).toMatch(/Time bonus +1000 Level bonus +00500 Level score +01500 Total score +0001500/);
    const details = {
      replay: expect.any(String),
      set: 'Test.dat',
      level: 1,
      ticks: expect.any(Number),
      assisted: false,
    };
    expect(game.events('end')).toEqual([{ type: 'end', game: 'tworld', score: 1500, outcome: 'won', ...details }]);
    expect(await game.times()).toEqual([game.scene().view.clock, undefined]);
    game.press('ArrowDown', 'Enter');
    expect(game.words()).toContain('Level 2 Password BBBB');
  });

  test.each([
    ['@~E', 'drowned'],
    ['@^E', 'burned'],
    ['@*E', 'bomb'],
    ['@oE', 'a ball'],
    ['@#E', 'The clock ran out'],
  ])('the loss in %s says "%s"', async (row, cause) => {
    const game = await play([{ map: [row], seconds: 2 }], { ruleset });
    game.walk();
    expect(game.words()).toContain(cause);
    game.press('Space');
    expect(game.scene().state).toBe('start');
  });

  test('a pause stops the clock, hides the map only under MS, and ends with any key', async () => {
    const game = await play([{ map: ['@.E'] }], { ruleset });
    const firstTile = () => new Set(new Uint32Array(game.pixels().buffer).subarray(38 * 640 + 12, 38 * 640 + 60)).size;
    game.press('Space');
    game.ticks(3);
    game.press('Ctrl-H');
    game.ticks(30);
    expect([game.scene().position, firstTile() === 1]).toEqual([3, ruleset === 'ms']);
    game.press('X');
    game.ticks(2);
    expect(game.scene().position).toBe(5);
  });

  test('the panel shows the hint while Chip is on it, and counts keys', async () => {
    const game = await play([{ map: ['@kk?.E'], fields: hint('Look about you') }], { ruleset });
    game.hold('ArrowRight', 550);
    game.ticks(3);
    expect(game.words()).toContain('2 blue keys Look about you');
    game.hold('ArrowRight', 200);
    expect(game.words()).not.toContain('Look');
  });
});

test('a hint of the greatest length is shown whole in forty columns', async () => {
  const text = 'seventeen letters '.repeat(14).trim();
  const game = await play([{ map: ['@?.E'], fields: hint(text) }], { mode: 'cga-color' });
  game.hold('ArrowRight', 100);
  expect(game.words()).toContain(text);
});

describe('getting about', () => {
  test('only known levels can be reached, and a password opens one for good', async () => {
    const game = await play(plainLevels(20));
    const after = (...keys) => (game.press(...keys), game.scene().level);
    expect([after('N'), after('PageUp'), after('P')]).toEqual([1, 1, 1]);
    expect([after('G', 'z', 'z', 'z', 'z', 'Enter'), game.words()]).toEqual([1, expect.stringContaining('ZZZZ')]);
    expect([after('G', 'q', 'Escape'), after('G', 'e', 'e', 'x', 'Backspace', 'e', 'e', 'Enter')]).toEqual([1, 5]);
    expect([after('P'), after('PageUp'), after('G', 'q', 'q', 'q', 'q', 'Enter')]).toEqual([1, 5, 17]);
    expect([after('PageDown'), after('WheelUp'), after('PageUp')]).toEqual([5, 1, 17]);
  });

  test('-p opens every level, and Ctrl or Alt with N, P and R leave a game', async () => {
    const game = await play(plainLevels(20), { args: '-p Test.dat 12' });
    const after = (key) => (game.press('Space', key), [game.scene().level, game.scene().state]);
    expect([after('N'), after('Ctrl-N'), after(alt('n')), after(alt('p')), after(alt('r'))]).toEqual([
      [12, 'running'],
      [13, 'start'],
      [14, 'start'],
      [13, 'start'],
      [13, 'start'],
    ]);
  });

  test('a held key repeats after 500 ms, every 75 ms', async () => {
    const game = await play(plainLevels(20), { args: '-p Test.dat' });
    game.hold('N', 500 + 2 * 75);
    expect(game.scene().level).toBe(5);
  });

  test('a locked level on the command line gives the nearest open one before it', async () => {
    expect((await play(plainLevels(5), { args: 'Test.dat 4' })).scene().level).toBe(1);
  });

  test('the score list shows the known levels, and goes to the one chosen', async () => {
    const game = await play(plainLevels(5));
    game.walk();
    game.press('S');
    expect(game.words()).toMatch(/1 Trial 100 500 1,000 1,500 2 Trial Total score 1,500/);
    game.press('ArrowDown', 'ArrowDown', 'Enter');
    expect(game.scene()).toMatchObject({ level: 2, state: 'start' });
  });

  test('the tenth loss of ten seconds offers a skip; short ones and restarts do not count', async () => {
    const game = await play();
    const lose = (ticks, key = 'Q') => (game.press('Space'), game.ticks(ticks), game.press(key));
    for (let count = 0; count < 9; count++) {
      for (const ticks of [201, 199]) {
        lose(ticks);
        game.press('Enter');
      }
      lose(300, 'Ctrl-R');
    }
    expect(game.scene().state).toBe('start');
    lose(201);
    expect(game.words()).toContain('Skip it?');
    game.press('y', 'Enter');
    expect(game.scene()).toMatchObject({ level: 2, state: 'start' });
  });

  test('a .dac gives a story and a last level, after which comes the ending', async () => {
    const game = await play(plainLevels(3), {
      args: 'Tale.dac',
      files: {
        'sets/Tale.dac': 'file=Test.dat\nlastlevel=1\nmessages=tale.txt',
        'data/tale.txt': '[0]\n# A note\nOnce upon\na time.\n\n[1]\nThe end.',
      },
    });
    expect(game.text()).toContain('Trial\nOnce upon a time.\n');
    game.press('Enter');
    game.walk();
    game.press('Enter');
    expect(game.words()).toContain('The end.');
    game.press('Enter');
    expect(game.words()).toContain('Congratulations!');
    game.press('R', 'N');
    expect(game.scene().level).toBe(2);
  });

  test('an unplayable level says why, does not start, and opens the next', async () => {
    const game = await play([{ mapFormat: 7 }, {}]);
    game.press('ArrowRight');
    expect(game.scene().state).toBe('start');
    expect(game.words()).toContain('Next password: BBBB');
    game.press('N');
    expect(game.scene().level).toBe(2);
  });
});

test('stepping outlasts a restart but not a change of level, and is saved with the solution', async () => {
  const game = await play(plainLevels(2), { ruleset: 'lynx', args: '-p Test.dat' });
  game.press('O', 'Shift-O', 'F', 'Space', 'Ctrl-R');
  expect(game.scene()).toMatchObject({ stepping: 5, slideDirection: 8 });
  game.walk();
  game.press('N');
  expect(game.scene().stepping).toBe(0);
  game.press('P', 'Tab');
  expect(game.words()).toContain('Step 5');
  const ms = await play();
  ms.press('Shift-O', 'O');
  expect(ms.scene().stepping).toBe(4);
});

test('help pauses a game, and has a picture of every tile that a player meets', async () => {
  const game = await play();
  game.press('Space', '?');
  expect(game.words()).toContain('Alt does the same as Ctrl');
  game.press('Enter');
  expect(game.words()).toContain('Reach it before the time runs out');
  game.press('Q', 'Q');
  expect(game.scene().state).toBe('paused');
  const pictured = helpTopics(game.machine.keymap).flatMap(({ passages }) =>
    passages.flatMap(({ tiles = [] }) => tiles),
  );
  const lookAlikes = [0x05, 0x0e, 0x0f, 0x10, 0x11, 0x1e, 0x20, 0x2c];
  const codes = Array.from({ length: 0x70 }, (_, code) => code).filter((code) => code <= 0x32 || code >= 0x40);
  expect(codes.filter((code) => !pictured.includes(code))).toEqual(lookAlikes);
});

test('Shift-Q ends the program from anywhere, and -H then shows its histogram', async () => {
  let now = 0;
  const game = await play(undefined, { args: '-H Test.dat', now: () => now });
  for (let frame = 0; frame < 4; frame++) {
    game.wait(16);
    game.machine.draw();
    now += 12;
  }
  game.press('Space', '?', 'Enter', 'Shift-Q');
  expect(game.text()).toMatch(/10-14 ms +100\.0%/);
  expect(game.events('end').at(-1).outcome).toBe('quit');
  game.press('X');
  expect(game.words()).toContain('> Test [MS]');
});

test.each([
  ['-x', 'unknown option -x'],
  ['12', 'no level set is named'],
  ['-b Overscan.dat', 'in a terminal'],
  ['Nothing.dat', 'Nothing.dat: no such level set. There are Overscan.dat'],
  ['Bad.dat', 'sets/Bad.dat: not a level file'],
])('the arguments %s are refused', async (args, message) => {
  await expect(rig(tileWorld, { args, files: { 'sets/Bad.dat': 'nonsense' } })).rejects.toThrow(message);
});

test('-F, -aa and -P reach the host and the rules, and a name may be quoted', async () => {
  const files = { 'sets/My Set.dat': setOf([{}], 'lynx') };
  const game = await rig(tileWorld, { args: '-FaaP "My Set.dat"', files });
  expect(game.machine.preferences).toMatchObject({ fullScreen: true, audioBufferDoublings: 2 });
  expect(game.text()).toContain('Pedantic Lynx rules');
});

test('a question takes only Y or N, and Q cancels it', async () => {
  const game = await play(plainLevels(1));
  game.walk();
  game.press('Shift-Ctrl-X', 'z', 'n', 'y');
  expect(game.scene().typed).toBe('y');
  game.press('q');
  expect([game.scene().state, await game.times()]).toEqual(['result', [4]]);
});

test('in a set, keys that do nothing just now are kept from the page, and on the set list they are not', async () => {
  const game = await play();
  game.press('Space');
  expect(['PageDown', 'Tab', 'Ctrl-S', 'F5', 'WheelDown'].map((key) => game.press(key))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  game.press('Q', 'Q');
  expect(['Tab', 'Ctrl-R'].map((key) => game.press(key))).toEqual([false, false]);
});

test('an arrow stays held through a pause, a toggle does not repeat, and a locked level says why', async () => {
  const game = await play([{ map: ['@......E'] }, {}]);
  game.hold('M', 600);
  expect(game.scene().wholeMap).toBe(true);
  game.down('ArrowRight');
  game.ticks(1);
  game.press('Backspace', 'Backspace');
  game.ticks(8);
  expect(game.cell()).toBe(3);
  game.press('Ctrl-N');
  expect(game.words()).toContain('Solve this level to open the next.');
});
