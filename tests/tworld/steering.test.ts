import { describe, expect, test } from 'vitest';
import { KEEP_PENDING as PRESERVE } from '../../src/games/tworld/play/attempt.ts';
import { placeBetween } from '../../src/games/tworld/play/motion.ts';
import { hold, letGo, noSteering, poll } from '../../src/games/tworld/play/steering.ts';
import { Keymap } from '../../src/system/keymap.ts';
import { namedKey } from '../../src/system/keys.ts';
import { EAST, NORTH, SOUTH, WEST } from './support/files.ts';
import { ARROWS, play } from './support/player.ts';

const CORRIDOR = [{ map: ['@...................E'] }];

/** Each step is what happens before one poll: a direction goes down, and its negative comes up. */
function polls(ruleset, ...steps) {
  const steering = noSteering();
  return steps.map((events) => {
    for (const event of events) {
      if (event > 0) hold(steering, { source: ARROWS[event], device: 'keyboard' }, event);
      else letGo(steering, ARROWS[-event]);
    }
    return poll(steering, ruleset);
  });
}

test.each([
  ['ms', 'a tap', [[EAST, -EAST], []], [EAST, 0]],
  ['ms', 'a held key', [[EAST], [], [], [], []], [EAST, PRESERVE, PRESERVE, EAST, EAST]],
  ['ms', 'a release during preserve', [[EAST], [], [-EAST]], [EAST, PRESERVE, 0]],
  ['ms', 'two keys', [[NORTH], [EAST], [], [], []], [NORTH, EAST, PRESERVE, NORTH, NORTH]],
  ['ms', 'taps beside a held key', [[NORTH], [EAST, -EAST], [], [EAST, -EAST]], [NORTH, EAST, PRESERVE, NORTH]],
  ['ms', 'several taps', [[EAST, -EAST, NORTH, -NORTH]], [EAST]],
  ['lynx', 'a held key', [[EAST], [], [-EAST]], [EAST, EAST, 0]],
  ['lynx', 'a diagonal', [[EAST], [SOUTH]], [EAST, EAST | SOUTH]],
  ['lynx', 'opposite keys', [[EAST], [WEST]], [EAST, WEST]],
  ['lynx', 'a tap beside a held key', [[EAST], [NORTH, -NORTH]], [EAST, EAST]],
])('%s polls %s', (ruleset, _, steps, expected) => expect(polls(ruleset, ...steps)).toEqual(expected));

test('the arrows come before the keypad, and a click is preserved for three polls', () => {
  const [keymap, steering] = [new Keymap([]), noSteering()];
  hold(steering, keymap.resolve(namedKey('Pad8')), NORTH);
  hold(steering, keymap.resolve(namedKey('ArrowRight')), EAST);
  expect(poll(steering, 'ms')).toBe(EAST);
  const clicked = { ...noSteering(), click: 200 };
  expect([1, 2, 3, 4, 5].map(() => poll(clicked, 'ms'))).toEqual([200, PRESERVE, PRESERVE, PRESERVE, 0]);
});

describe.each([
  ['ms', 55, [7, 10, 12, 16]],
  ['lynx', 50, [7, 11, 15, 19]],
])('%s', (ruleset, tickMs, fromSeven) => {
  async function ticksOfMoves(pressAt) {
    const game = await play(CORRIDOR, { ruleset });
    const moved = [];
    if (pressAt > 0) game.press('Space');
    for (let tick = 0; moved.length < 4; tick++) {
      if (tick === pressAt) game.down('ArrowRight');
      game.ticks(1);
      if (game.cell() > moved.length) moved.push(tick);
    }
    return moved;
  }

  test('a held key moves Chip on the ticks that it does in Tile World', async () => {
    expect([await ticksOfMoves(0), await ticksOfMoves(7)]).toEqual([[0, 4, 8, 12], fromSeven]);
  });

  test(`a tick lasts ${tickMs} ms, and nothing runs before the first key`, async () => {
    const game = await play(CORRIDOR, { ruleset });
    game.wait(5000);
    expect(game.scene().view.clock).toBe(-1);
    game.press('Shift-ArrowRight');
    expect(game.scene().state).toBe('start');
    game.press('Space');
    game.wait(1000 * tickMs);
    expect(game.scene().position).toBe(1000);
  });

  test('a click walks Chip there under MS, and only starts the level under Lynx', async () => {
    const game = await play(CORRIDOR, { ruleset });
    for (const buttons of ['l', '']) game.point((12 + 3.5 * 48) / 640, 38 / 480, buttons);
    game.ticks(30);
    expect([game.scene().state, game.cell()]).toEqual(['running', ruleset === 'ms' ? 3 : 0]);
  });
});

test('under Lynx the picture moves between ticks, and under MS it does not', async () => {
  const pictures = async (ruleset) => {
    const game = await play(CORRIDOR, { ruleset });
    game.hold('ArrowRight', 60);
    return new Set([1, 2, 3, 4].map(() => (game.wait(8), Buffer.from(game.pixels()).toString('base64')))).size;
  };
  expect([await pictures('lynx'), await pictures('ms')]).toEqual([4, 1]);
});

test('an actor that follows another glides from its own place', () => {
  const ball = (cell, distance) => ({ kind: 0x48, cell, facing: EAST, distance, frame: 0 });
  expect(placeBetween(ball(5, 6), [ball(5, 0), ball(4, 0)], 0.5)).toEqual({ x: 4.125, y: 0 });
  expect(placeBetween(ball(5, 0), [ball(20, 2)], 0.5)).toEqual({ x: 5, y: 0 });
});

test('Lynx tiles are animated, except for a player who asks for reduced motion', async () => {
  const pictures = async (reducedMotion) => {
    const game = await play([{ map: ['@^~E'] }], { ruleset: 'lynx' });
    game.machine.reducedMotion = reducedMotion;
    game.press('Space');
    return new Set(Array.from({ length: 12 }, () => (game.ticks(1), game.machine.draw().pictureKey))).size;
  };
  expect([(await pictures(false)) > 3, await pictures(true)]).toEqual([true, 1]);
});
