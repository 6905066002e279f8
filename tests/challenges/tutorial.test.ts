import { expect, test } from 'vitest';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { randomBelow, seededRandom } from '../../src/system/random.ts';
import { rig } from '../support/rig.ts';

async function start(settings) {
  const player = await rig(welltrix, settings);
  player.press('t');
  await player.machine.saved();
  function play(...keys) {
    player.wait(1000);
    player.press(...keys);
    player.wait(2500);
    return /(\d\/6|Again): .*|Well done/.exec(player.text())[0].trim();
  }
  return { ...player, play };
}

test.each([
  ['NORMAL', 'ArrowDown', 'ArrowUp'],
  ['CLOCK', 'ArrowRight', 'ArrowRight'],
])(
  'with %s movement, doing as it says leads through every lesson, and leaves no score',
  async (movement, onward, toGap) => {
    const player = await start({ tooltypes: `MOVE=${movement}` });
    expect(player.play(' ')).toBe('1/6: The walls');
    expect(player.play(...Array(4).fill('ArrowRight'), onward)).toBe('2/6: The floor');
    expect(player.play('k', ' ')).toBe('3/6: A corner');
    expect(player.play(' ')).toBe('4/6: A line');
    expect(player.text()).toContain(`with ${movement === 'CLOCK' ? '→' : '↑'}`);
    expect(player.play(' ')).toBe('Again: A line');
    expect(player.play(toGap, toGap, ' ')).toBe('5/6: A lock');
    expect(player.play(' ')).toBe('6/6: Free again');
    expect(player.text()).toContain('top wall locked for');
    expect([player.play(' '), player.play(' '), player.play(' ')].at(-1)).toBe('Well done');
    player.press('Enter');
    expect(player.text()).toContain('to start');
    await player.machine.saved();
    expect([player.events('end'), await player.disk.list()]).toEqual([[], []]);
  },
);

test('a click on the title starts it, it names rebound keys, and it survives a reload', async () => {
  const first = await rig(welltrix);
  first.machine.keymap.changes = { keys: { right: ['D'] }, buttons: {} };
  first.point(0.5, 0.71, 'l');
  await first.machine.saved();
  expect(first.text()).toContain('Hold D to go round');
  first.press(...Array(4).fill('d'), 'ArrowDown');

  const second = await rig(welltrix);
  second.restore(first.saved());
  second.press('x');
  expect(second.text()).toContain('2/6: The floor');
  second.press('Escape');
  expect(second.scenes()).toEqual([{ name: 'title' }]);
});

test('random keys never lose it or leave it without a lesson', async () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'ArrowRight', 'k', ' ', 'F10'];
  const [player, random, reached] = [await start({ tooltypes: 'MOVE=CLOCK' }), seededRandom(1), new Set()];
  for (let step = 0; step < 20_000; step++) {
    if (player.scenes()[0].name !== 'play') player.press('t');
    const { lesson, phase } = player.scenes()[0].game;
    reached.add(phase.name === 'over' ? 'over' : lesson.number);
    player.press(keys[randomBelow(random, keys.length)]);
    player.wait(60);
  }
  expect([...reached]).toEqual([0, 1, 2, 3, 4, 5]);
});
