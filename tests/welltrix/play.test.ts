import { describe, expect, test } from 'vitest';
import { builtIn, SOUND_NAMES } from '../../src/games/welltrix/tunes.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { wallOf } from '../../src/games/welltrix/rules/well.ts';
import { rig } from '../support/rig.ts';
import { wordsOn } from '../support/screen.ts';
import { bestKeys, place } from '../support/welltrix-bot.ts';

async function playing(settings) {
  const player = await rig(welltrix, settings);
  player.press(' ');
  return {
    ...player,
    game: () => player.state().scenes[0].game,
    piece: () => player.state().scenes[0].game.phase.piece,
  };
}

async function onWall(wall, tooltypes) {
  for (let seed = 0; ; seed++) {
    const player = await playing({ seed, tooltypes });
    if (wallOf(player.piece().lane) === wall) return player;
  }
}

const pad = (digit) => ({ key: 'Unidentified', code: `Numpad${digit}` });
const KEY_SETS = [['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], ['j', 'l', 'i', 'm'], [4, 6, 8, 2].map(pad)];

/** How far each key moves the piece clockwise. */
const stepsOf = (player, keys) =>
  keys.map((key) => {
    const { lane } = player.piece();
    player.press(key);
    return player.piece().lane - lane;
  });

describe('NORMAL movement', () => {
  test.each([
    [0, [-1, 1, 0, 0]],
    [1, [0, 0, -1, 1]],
    [2, [1, -1, 0, 0]],
    [3, [0, 0, 1, -1]],
  ])('on wall %i, left, right, up and down are screen directions and never change depth', async (wall, steps) => {
    const player = await onWall(wall);
    const before = player.piece();
    for (const keys of KEY_SETS) expect(stepsOf(player, keys)).toEqual(steps);
    expect(player.piece()).toEqual(before);
  });

  test('a held arrow goes until the pivot is round the corner', async () => {
    const player = await onWall(0);
    player.down('l');
    player.wait(700);
    expect(player.piece().lane).toBe(8);
  });
});

test.each([0, 1, 2, 3])('in CLOCK movement on wall %i, right is clockwise, up spins and down drops', async (wall) => {
  for (const [left, right, up, down] of KEY_SETS) {
    const [player, twin] = [await onWall(wall, 'MOVE=CLOCK'), await onWall(wall, 'MOVE=CLOCK')];
    expect(stepsOf(player, [right, left])).toEqual([1, -1]);
    place(player, [up, up, down]);
    place(twin, ['k', pad(5), 'Enter']);
    expect([player.game(), player.game().score > 0]).toEqual([twin.game(), true]);
  }
});

describe('keys', () => {
  test.each([
    ['h', 'Help'],
    ['?', 'Help'],
    ['Insert', 'Help'],
    ['F1', 'Well dump'],
    ['p', 'Paused'],
    ['Tab', 'High scores'],
  ])('%s shows %s and stops the game until it is gone', async (key, title) => {
    const player = await playing();
    const before = player.game();
    player.press(key);
    player.wait(5000);
    expect(player.text()).toContain(title);
    player.press('Escape');
    expect([player.game(), player.text().includes(title)]).toEqual([before, false]);
  });

  test('the dump can be copied', async () => {
    const player = await playing();
    player.press('F1', { key: 'c', code: 'KeyC', ctrlKey: true });
    expect(player.events('copy')[0].text).toMatch(/^top .* floor\n[^]*@[^]*fragment\n$/);
  });

  test('F10 speeds up, N hides the next piece, and Del needs Shift', async () => {
    const player = await playing();
    place(player, ' ');
    player.press('F10', 'n');
    expect(player.text()).toContain('Speed 2\nNext\nOff');
    expect([player.press('Delete'), player.game().score > 0]).toEqual([false, true]);
    player.press({ key: 'Delete', code: 'Delete', shiftKey: true });
    expect(player.events('score').at(-1).score).toBe(0);
  });

  test('Esc ends the game and returns to the title', async () => {
    const player = await playing();
    player.press('Escape');
    expect([player.events('end')[0].outcome, player.text().includes('press Space to start')]).toEqual(['quit', true]);
  });
});

describe('menus', () => {
  const at = (x, y) => [x / 640, y / 200];
  const [GAME, LEVEL, OPTIONS] = [at(20, 5), at(80, 5), at(290, 5)];
  const item = ([x], index) => [x, (17 + 11 * index) / 200];
  const click = (player, point) => ['l', ''].forEach((buttons) => player.point(...point, buttons));
  const drag = (player, ...points) => {
    for (const point of points) player.point(...point, 'r');
    player.point(...points.at(-1));
  };

  test('by the right button: letting go over an item picks it, and elsewhere nothing', async () => {
    const player = await rig(welltrix);
    drag(player, [0.5, 0.5], LEVEL, item(LEVEL, 2));
    drag(player, [0.5, 0.5], LEVEL, item(LEVEL, 1), [0.5, 0.9]);
    expect([player.state().scenes, player.options().LEVEL]).toEqual([[{ name: 'title' }], 3]);
  });

  test('left clicks during the hold pick several items', async () => {
    const player = await rig(welltrix);
    for (const [point, buttons] of [
      [OPTIONS, 'r'],
      [OPTIONS, 'r'],
      [item(OPTIONS, 0), 'rl'],
      [item(OPTIONS, 1), 'r'],
      [item(OPTIONS, 1), 'rl'],
      [item(OPTIONS, 1), 'r'],
      [item(OPTIONS, 1), ''],
    ]) {
      player.point(point[0], point[1], buttons);
    }
    expect(player.options()).toMatchObject({ NEXT: false, SOUND: false });
  });

  test('no later pick in the same hold can replace the name prompt', async () => {
    const player = await playing();
    place(player, ' ');
    for (const buttons of ['r', 'r']) player.point(GAME[0], GAME[1], buttons);
    player.point(GAME[0], item(GAME, 0)[1], 'rl');
    drag(player, item(GAME, 1));
    expect(player.text()).toContain('Type your name');
  });

  test('by left click or touch', async () => {
    const player = await rig(welltrix);
    click(player, LEVEL);
    expect(player.text()).toContain('Level 2: 4 squares');
    click(player, item(LEVEL, 1));
    click(player, GAME);
    click(player, item(GAME, 0));
    expect(player.state().scenes[0].game.level).toBe(2);
  });

  test('by Tab, with level and speed ghosted during a game', async () => {
    const player = await rig(welltrix);
    player.press(
      'Tab',
      'Tab',
      'Tab',
      'ArrowUp',
      'Enter',
      'Tab',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowDown',
      'Enter',
      ' ',
    );
    player.press('Tab', 'Tab', 'ArrowDown', 'Enter', 'Escape');
    expect([player.state().scenes[0].game, player.options()]).toMatchObject([
      { speed: 6 },
      { MOVE: 'CLOCK', LEVEL: 1 },
    ]);
  });

  test.each([
    [1, '10. -'],
    [2, 'Four locks end the game'],
    [3, 'Gary W. Milliorn'],
    [4, 'Press any key to start it again'],
  ])('item %i of the first shows "%s", and a key goes back', async (index, words) => {
    const player = await rig(welltrix);
    drag(player, GAME, GAME, item(GAME, index));
    expect(player.text()).toContain(words);
    player.press('x');
    expect(player.text()).toContain('press Space to start');
  });

  describe('over the challenges', () => {
    async function withSprintAt() {
      const player = await rig(welltrix);
      player.press('c');
      await player.machine.saved();
      const { x, y } = wordsOn(player).find(({ text }) => text === 'Sprint').middle;
      return [player, [x, y]];
    }

    test.each([
      ['right button', (player, sprint) => drag(player, LEVEL, LEVEL, sprint)],
      ['left button', (player, sprint) => [LEVEL, LEVEL, sprint].forEach((point) => click(player, point))],
    ])("the %s does not take a challenge for a menu's item", async (_, work) => {
      const [player, sprint] = await withSprintAt();
      work(player, sprint);
      expect([player.scenes().map(({ name }) => name), player.options().LEVEL]).toEqual([['challenges'], 1]);
    });

    test('once the menus have closed, a click starts the challenge', async () => {
      const [player, sprint] = await withSprintAt();
      drag(player, LEVEL, LEVEL, sprint);
      click(player, sprint);
      expect(player.text()).toContain('20 to go');
    });
  });

  test('a left click on the title starts', async () => {
    const player = await rig(welltrix);
    click(player, [0.5, 0.5]);
    expect(player.text()).toContain('Score 0');
  });
});

test('a lost game asks for a name, and shows it among the high scores', async () => {
  const player = await playing();
  while (player.game().phase.name !== 'over') place(player, ' ');
  const { score } = player.game();
  player.wait(1000);
  expect(player.text()).toContain(`Game over\nAll four walls are locked\nYou scored ${score}`);
  player.wait(1500);
  player.type('João P');
  player.press('Enter');
  expect(player.text()).toMatch(new RegExp(`» 1\\. João P ${score}`));
  expect(player.events('end')).toEqual([
    { type: 'end', game: 'welltrix', score, outcome: 'lost', replay: expect.any(String) },
  ]);
});

test('a bot reaches speed 3 through the keys, meeting locks, splits and a bonus piece, whatever the mode', async () => {
  const [player, switched] = [
    await playing({ tooltypes: 'MOVE=CLOCK LEVEL=3' }),
    await playing({ tooltypes: 'MOVE=CLOCK LEVEL=3' }),
  ];
  const met = new Set();
  const watch = ({ phase, locks, current }) =>
    met
      .add(phase.kind)
      .add(locks.some(Boolean) && 'lock')
      .add(current.bonus && 'bonus');
  while (player.game().phase.name !== 'over' && player.game().speed < 4) {
    const keys = bestKeys(player.game());
    place(player, keys, watch);
    place(switched, keys);
    switched.machine.stepMode(1);
    switched.machine.draw();
  }
  expect(player.game().speed).toBeGreaterThanOrEqual(3);
  expect([...met]).toEqual(expect.arrayContaining(['lock', 'split', 'bonus', 'fragment']));
  expect(switched.state()).toEqual(player.state());
  const heard = player.events('sound').map(({ cue }) => cue.sample.channels[0]);
  expect(SOUND_NAMES.filter((effect) => !heard.includes(builtIn(effect).sample().channels[0]))).toEqual([
    'SOUND_ERROR',
  ]);
});

test.each([
  ['cga', 'cga-color'],
  ['hercules', 'hercules'],
])('on the %s adapter it starts in %s', async (adapter, mode) => {
  expect((await rig(welltrix, { adapter })).machine.mode).toBe(mode);
});

test.each([
  ['vga-text', [14, 0.5], [20, 3.5], [40, 20]],
  ['cga-color', [16, 0.5], [20, 3.5], [40, 20]],
])('in %s the mouse works the menus and the buttons', async (mode, head, item, floor) => {
  const player = await rig(welltrix, { mode });
  const point = ([x, y], buttons) => player.point(x / 80, y / 25, buttons);
  for (const at of [floor, head, item]) point(at, 'r');
  point(item, '');
  expect(player.options().LEVEL).toBe(2);
  player.press('h');
  const { x, y } = wordsOn(player).find(({ text }) => text === 'OK').middle;
  player.point(x, y, 'l');
  expect(player.state().scenes).toHaveLength(1);
});
