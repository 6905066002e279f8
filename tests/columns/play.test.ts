import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { columns } from '../../src/games/columns/game.ts';
import { tuneFor } from '../../src/games/columns/tunes.ts';
import { divisorFor, TIMER_CLOCK_HZ } from '../../src/hardware/pc-speaker.ts';
import { bestKeys, lose, playWell } from '../support/columns-bot.ts';
import { rig } from '../support/rig.ts';

async function playing(settings, level = '0') {
  const player = await rig(columns, settings);
  player.press(level);
  return { ...player, game: () => player.state().scenes[0].game, tile: () => player.state().scenes[0].game.phase.tile };
}

const pad = (digit, key) => ({ key, code: `Numpad${digit}` });

test.each([
  ['the arrows', ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']],
  ['J K L', ['j', 'k', 'L', ' ']],
  ['S D F', ['s', 'd', 'f', ' ']],
  ['the keypad', [pad(4, '4'), pad(5, '5'), pad(6, '6'), pad(2, '2')]],
  ['the keypad without NumLock', [pad(4, 'ArrowLeft'), pad(5, 'Clear'), pad(6, 'ArrowRight'), pad(2, 'ArrowDown')]],
  ['the digit row', ['4', '5', '6', '2']],
])('%s move, cycle and drop', async (_, [left, cycle, right, drop]) => {
  const player = await playing();
  const [bottom, middle, top] = player.tile().boxes;
  player.press(left, left, right, cycle, drop);
  expect(player.game().board).toEqual([[], [middle, top, bottom], [], [], [], []]);
});

test('keys that are not bound are not taken', async () => {
  const player = await playing();
  const others = ['x', 'Tab', 'F5', 'Escape', { key: 'r', code: 'KeyR', ctrlKey: true }];
  expect(others.filter((key) => player.press(key))).toEqual([]);
});

describe('a held key', () => {
  test('repeats after 170 ms, every 50', async () => {
    const player = await playing();
    player.down('l');
    const columnAfter = (ms) => [player.wait(ms), player.tile().column][1];
    expect([160, 10, 40, 10].map(columnAfter)).toEqual([3, 4, 4, 5]);
  });

  test('gives way to a later one, and takes over again', async () => {
    const player = await playing();
    player.down('l');
    player.down('j');
    player.wait(400);
    expect(player.tile().column).toBe(0);
    player.up('j');
    player.wait(500);
    expect(player.tile().column).toBe(5);
  });

  test('drops only one tile', async () => {
    const player = await playing();
    player.down(' ');
    expect(player.down({ key: ' ', code: 'Space', repeat: true })).toBe(true);
    expect(player.game().board.flat()).toHaveLength(3);
  });
});

test('the level is chosen by digit, or by arrows and Enter, and + raises it up to 9', async () => {
  expect((await playing({}, pad(7, 'Home'))).game().level).toBe(7);
  const player = await playing({}, 'ArrowRight');
  player.press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'Enter', '+');
  expect(player.text()).toContain('Level\n3\n');
  player.type('++++++++');
  expect(player.game().level).toBe(9);
});

test('P pauses, and any key resumes without also acting', async () => {
  const player = await playing();
  const before = player.game();
  player.press('p', { key: 'p', code: 'KeyP', repeat: true }, 'Shift');
  player.wait(9000);
  expect(player.text()).toContain('Paused');
  player.press(' ');
  expect(player.game()).toEqual(before);
  player.wait(600);
  expect(player.tile().height).toBe(16);
});

test('R goes back to the Top Ten, by way of the name prompt if the score earns it', async () => {
  const player = await playing();
  player.press(' ', 'r');
  expect(player.text()).toContain('Choose a starting level');
  player.press('0');
  expect(player.game().board.flat()).toEqual([]);
  playWell(player, 12);
  player.press('r');
  expect(player.text()).toContain('Your name:');
  expect(player.events('end').map(({ outcome }) => outcome)).toEqual(['quit', 'quit']);
  player.press('Escape', '0');
  expect(player.events('score').at(-1).score).toBe(0);
});

test('Q quits at once, to a screen from which one key starts again', async () => {
  const player = await playing();
  playWell(player, 12);
  const { score } = player.game();
  player.press('q');
  expect(player.events('end')).toEqual([
    { type: 'end', game: 'columns', score, outcome: 'quit', replay: expect.any(String) },
  ]);
  expect(player.text()).toContain('Press any key');
  player.press('x');
  expect(player.text()).toContain('The Top Ten');
});

describe('the beep', () => {
  test('sounds whenever points are scored', async () => {
    const player = await playing();
    playWell(player, 20);
    expect(player.events('score').length).toBeGreaterThan(3);
    expect(player.events('sound').filter(({ cue }) => cue.tune.length >= 4)).toHaveLength(
      player.events('score').length,
    );
  });

  test('starts off with /S, and B toggles it', async () => {
    const player = await playing({ args: '/S' });
    playWell(player, 20);
    expect([player.events('sound'), player.text().includes('Beep is off')]).toEqual([[], true]);
    player.press('b', ' ');
    expect(player.events('sound')).toHaveLength(2);
  });

  test('plays only notes that the timer can give within 0.1%', () => {
    const tunes = ['landed', 'scored', 'level', 'over'].flatMap((what) =>
      [1, 2, 3, 4, 5, 6, 7].map((n) => tuneFor(what, n)),
    );
    const errors = tunes.flat().map(([hz]) => hz && Math.abs(TIMER_CLOCK_HZ / divisorFor(hz) / hz - 1));
    expect(Math.max(...errors)).toBeLessThan(0.001);
  });
});

test('a game whose mode is switched throughout ends exactly as one that was not', async () => {
  const [steady, switched] = [await playing({}, '6'), await playing({}, '6')];
  for (let turn = 0; steady.scenes()[0].name === 'play'; turn++) {
    const keys = turn < 300 && steady.tile() ? bestKeys(steady.game()) : [' '];
    for (const player of [steady, switched]) {
      player.press(...keys);
      player.wait(70);
    }
    switched.machine.stepMode(1);
    switched.machine.monochrome = turn % 5 === 0;
    switched.machine.draw();
  }
  expect(steady.game().boxesRemoved).toBeGreaterThan(50);
  expect(switched.state()).toEqual(steady.state());
  expect(switched.events('end')).toEqual([expect.objectContaining({ outcome: 'lost', score: steady.game().score })]);
});

test('every screen has the same words in every mode, but that in 40 columns the name prompt hides the keys', async () => {
  const player = await rig(columns, { files: { 'COLUMNS.HIS': '20 Zoë' } });
  const steps = [
    () => {},
    () => player.press('0'),
    () => player.press('p'),
    () => player.press('p'),
    () => playWell(player, 9),
    () => lose(player),
    () => player.press('Enter'),
    () => player.press('q'),
  ];
  for (const step of steps) {
    step();
    const texts = { wide: new Set(), narrow: new Set() };
    for (const { id } of DISPLAY_MODES) {
      player.machine.mode = id;
      await player.machine.pendingArt;
      texts[player.surface().columns < 80 ? 'narrow' : 'wide'].add(player.text());
    }
    expect(texts.wide.size).toBe(1);
    const hidden = player.state().scenes[0].name === 'name' ? /Keys\n[^]*Quit Q\n/ : '';
    expect([...texts.narrow]).toEqual([[...texts.wide][0].replace(hidden, '')]);
  }
});

test.each(DISPLAY_MODES)('in $id, removed boxes flash and the rest fall through several pictures', async ({ id }) => {
  const player = await playing({ mode: id, seed: 3 });
  const pictures = { flashing: new Set(), collapsing: new Set() };
  for (let tile = 0; tile < 10; tile++) {
    player.press(...bestKeys(player.game()));
    for (let phase; (phase = player.game().phase.name) in pictures; player.wait(10)) {
      pictures[phase].add(player.machine.draw().revision);
    }
  }
  const waves = player.events('score').length;
  expect(waves).toBeGreaterThan(1);
  expect(pictures.flashing.size).toBeGreaterThanOrEqual(6 * waves);
  expect(pictures.collapsing.size).toBeGreaterThan(waves);
});

describe('/M', () => {
  const colourCount = (player) => new Set(new Uint32Array(player.pixels().buffer)).size;

  test.each(['ega', 'vga'])('leaves two colours in %s, and can be turned off live', async (adapter) => {
    const player = await playing({ adapter, args: '/M' });
    expect(colourCount(player)).toBe(2);
    player.machine.monochrome = false;
    expect(colourCount(player)).toBeGreaterThan(12);
  });

  test('does nothing in text', async () => {
    const [plain, mono] = [await playing({ args: '/T' }), await playing({ args: '/T /M' })];
    expect(Buffer.from(mono.pixels()).equals(Buffer.from(plain.pixels()))).toBe(true);
  });
});
