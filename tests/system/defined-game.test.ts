import { expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { rebound } from '../../examples/template/rebound.js';
import { customElementsManifest } from '../../scripts/build/custom-elements.ts';
import { ATTRIBUTE_NAMES } from '../../src/browser/attributes.ts';
import { makeClip } from '../../src/browser/replays/clip.ts';
import { defineGame, startMachine } from '../../src/system/authoring/index.ts';
import { DemoProgram } from '../../src/system/replay/demo.ts';
import { COPPER } from '../../src/system/surface/copper.ts';
import { rig } from '../support/rig.ts';

const WALKER = {
  id: 'walker',
  title: 'WALKER',
  rules: {
    tickMs: 100,
    moves: ['step'],
    newGame: () => ({ score: 0, ticks: 0 }),
    move: (game) => game.score++,
    tick: (game) => game.ticks++,
    outcome: ({ score, ticks }) => (score === 39 ? 'won' : ticks === 100 ? 'lost' : undefined),
  },
  bindings: { step: { keys: ['ArrowRight'], help: 'Step', repeatMs: 100 } },
  inks: { gold: 0xffcc22 },
  draw: (canvas, { score }) => canvas.fill(score, 12, 1, 1, 'gold'),
};
const walker = defineGame(WALKER);

test.each(DISPLAY_MODES)('in $id, a defined game is drawn at the same place', async ({ id }) => {
  const machine = await startMachine(walker, { mode: id });
  expect(machine.text()).toMatch(/WALKER[^]*Step[^]*Press any key/);
  for (const command of ['start', ...Array(10).fill('step')]) machine.press(command);
  const { width, height, data } = machine.screenshot();
  const isLit = (x, y) => {
    const at = 4 * (Math.floor((y * height) / 25) * width + Math.floor((x * width) / 40));
    return data.subarray(at, at + 16).some((level, channel) => channel % 4 < 3 && level > 0);
  };
  expect([isLit(10.3, 12.5), isLit(9, 12.5), isLit(11.3, 12.5), isLit(10.3, 11.5)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a held key repeats, and a win gets a name, a place, a file and a replay that can be a demo', async () => {
  const player = await rig(walker);
  player.press('Enter');
  player.down('ArrowRight');
  player.wait(6000);
  player.up('ArrowRight');
  player.type('Ada');
  player.press('Enter');
  const [{ replay, ...record }] = player.events('record');
  expect(record).toEqual({ type: 'record', game: 'walker', name: 'Ada', score: 39, place: 1 });
  expect(walker.verifyReplay(replay)).toMatchObject({ score: 39, outcome: 'won' });
  expect([await player.file('WALKER.HIS'), await player.file('WALKER.HIS.replays')]).toEqual([
    '39       Ada\r\n',
    `39 ${replay} Ada\r\n`,
  ]);
  player.machine.front = await DemoProgram.open(defineGame({ ...WALKER, demos: [replay] }), player.machine.system);
  expect(player.machine.summary).toMatchObject({ showing: 'demo', score: 32 });
});

test('a saved game goes on as it would have, and is refused once the rules give it another score', async () => {
  const [player, returning] = [await rig(rebound), await rig(rebound, { seed: 5 })];
  player.press('Enter', 'ArrowLeft', 'Space');
  player.wait(1500);
  returning.restore(player.saved());
  returning.press('x');
  for (const each of [player, returning]) each.wait(3000);
  const { game, recorded } = player.state();
  expect([returning.state(), game.score > 0]).toMatchObject([{ game, recorded }, true]);

  const walking = await rig(walker);
  walking.press('Enter', 'ArrowRight');
  const changed = await rig(defineGame({ ...WALKER, rules: { ...WALKER.rules, move: (play) => (play.score += 2) } }));
  expect(() => changed.restore(walking.saved())).toThrow('the rules have changed');
});

test.each([
  [{ id: 'My Game' }, '"My Game" is not a game\'s id'],
  [{ rules: { ...WALKER.rules, tick: undefined } }, 'rules.tick must be a function'],
  [{ rules: { ...WALKER.rules, newGame: () => ({}) } }, 'rules.newGame must return an object with a whole score'],
  [{ bindings: {} }, 'bindings.step must have keys and help'],
  [{ bindings: { step: { keys: ['Shift-KeyA'], help: 'Step' } } }, 'bindings.step has the key Shift-KeyA'],
  [{ bindings: { step: { keys: ['A', 'space'], help: 'Step' } } }, 'bindings.step has the key space'],
  [{ inks: { gold: 'gold' } }, 'inks.gold must be a colour such as 0xff8800'],
])('a definition with %j is refused by name', (change, message) => {
  expect(() => defineGame({ ...WALKER, ...change })).toThrow(message);
});

test.each([1.5, Number.NaN, 1e15])(
  'a last score of %d is reported as a fault, and is not offered a place',
  async (score) => {
    const machine = await startMachine(
      defineGame({ ...WALKER, rules: { ...WALKER.rules, move: (game) => (game.score = score) } }),
    );
    for (const command of ['start', 'step', 'quit']) machine.press(command);
    machine.advance(3000);
    expect(machine.state().screen).toBe('title');
    expect(machine.events.find(({ type }) => type === 'overscan-error')?.detail.message).toBe(
      `In the game "walker", the score must be whole and of up to 15 digits, not ${score}.`,
    );
  },
);

test('the custom-elements manifest describes every attribute, and the members and events', () => {
  const [{ attributes, members, events }] = customElementsManifest().modules[0].declarations;
  expect(new Set(attributes.map(({ name }) => name))).toEqual(new Set(ATTRIBUTE_NAMES));
  expect(attributes.filter(({ description, type }) => !description || !type.text)).toEqual([]);
  expect(members.find(({ name }) => name === 'advance')).toMatchObject({
    kind: 'method',
    parameters: [{ name: 'ms' }],
    return: { type: { text: 'Promise<void>' } },
  });
  expect(events.find(({ name }) => name === 'overscan-record').description).toBe('A high score has its name.');
});

test.each([20, 40, 100])('a clip of a game with ticks of %i ms lasts as long as the game did', async (tickMs) => {
  const outcome = ({ ticks }) => (ticks * tickMs === 8000 ? 'lost' : undefined);
  const game = defineGame({ ...WALKER, rules: { ...WALKER.rules, tickMs, outcome } });
  const player = await rig(game);
  player.press('Enter');
  player.wait(9000);
  const [{ replay }] = player.events('end');
  const look = { mode: 'cga-color', monochrome: false, tooltypes: '' };
  expect(await makeClip(game, player.machine.system, replay, Infinity, look)).toMatchObject({ seconds: 8 });
});

test("the first screenshot in an Amiga mode already has the copper's gradients", async () => {
  const sky = defineGame({ ...WALKER, draw: (canvas) => canvas.fill(0, 0, 40, 25, 'gold', 'white') });
  // An earlier test may have loaded it.
  COPPER.loaded = undefined;
  const machine = await startMachine(sky, { mode: 'amiga-lores' });
  const first = machine.screenshot().data;
  await COPPER.load();
  const later = (await startMachine(sky, { mode: 'amiga-lores' })).screenshot().data;
  expect(first.findIndex((level, at) => level !== later[at])).toBe(-1);
});

test.each(['amiga', 'amiga-lores', 'vga-lores'])('in %s, inks named by digits leave the border black', async (mode) => {
  const numbered = defineGame({ ...WALKER, inks: { 1: 0x000088, gold: 0xffcc22 } });
  expect((await rig(numbered, { mode })).frame().video.border).toBe(0);
});
