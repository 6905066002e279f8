import { expect, test } from 'vitest';
import { axisButton, axisLegend } from '../../src/browser/input/gamepad-axes.ts';
import { GamepadReader } from '../../src/browser/input/gamepad-reader.ts';

/** Each call of what it returns is a reading, 20 ms after the last. */
function padWith(buttonCount, mapping = '') {
  const reader = new GamepadReader();
  let nowMs = 1000;
  return (axes, down = [], hasDiagonals = true) => {
    const buttons = Array.from({ length: buttonCount }, (_, number) => ({ pressed: down.includes(number) }));
    return reader.read({ mapping, axes, buttons }, (nowMs += 20), hasDiagonals).join(' ');
  };
}

test('a standard pad has a d-pad, Select and Start, and an idle right stick', () => {
  const read = padWith(17, 'standard');
  expect([[12, 15], [8], [9], [0, 5]].map((down) => read([0, 0, 0, 0], down))).toEqual([
    'up right',
    'sheet',
    'sheet',
    '0 5',
  ]);
  expect(read([0, 0, 1, 1])).toBe('');
});

test('a stick does not flutter at its edge, and has diagonals only where they are wanted', () => {
  const read = padWith(10);
  expect([0.5, 0.6, 0.5, 0.3].map((x) => read([x, 0]))).toEqual(['', 'right', 'right', '']);
  expect([read([-0.8, 0.7]), read([-0.8, 0.7], [], false)]).toEqual(['down left', 'left']);
});

test('a hat on one axis gives eight ways', () => {
  const read = padWith(12);
  const hat = (value) => read([0, 0, 0, 0, 0, 0, 0, 0, 0, value]);
  expect([hat(0), hat(9 / 7)]).toEqual(['', '']);
  const ways = Array.from({ length: 8 }, (_, eighth) => hat((2 * eighth) / 7 - 1));
  expect(ways).toEqual(['up', 'up right', 'right', 'right down', 'down', 'down left', 'left', 'up left']);
});

test('the last two axes are a d-pad, unless they are triggers', () => {
  const read = padWith(11);
  const lastTwo = (pair) => read([0, 0, -1, 0, ...pair]);
  expect([lastTwo([0, -1]), lastTwo([0, 0]), lastTwo([0, -1]), lastTwo([1, 1])]).toEqual(['', '', 'up', 'right down']);
  expect([lastTwo([0, 0.5]), lastTwo([0, -1])]).toEqual(['', '']);
});

test('on a two-button pad both together ask for the sheet and do nothing else, and one alone is never lost', () => {
  const read = padWith(2);
  const readings = (...downs) => downs.map((down) => read([0, 0], down));
  expect(readings([0], [0, 1], [1], [1], [1], [1], [])).toEqual(['', 'sheet', '', '', '', '', '']);
  expect(readings([1], [], [])).toEqual(['', '1', '']);
  expect(readings([0], [0], [0], [0], [0], [0], [0], [])).toEqual(['', '', '', '0', '0', '0', '0', '']);
});

test('on a larger pad the two must be held', () => {
  const read = padWith(10);
  const held = Array.from({ length: 40 }, () => read([0, 0], [0, 1]));
  expect([held[0], held[20], held[39]]).toEqual(['0 1', '0 1', 'sheet']);
});

test('each end of each axis is a button that does not flutter, and one that is bound does not steer', () => {
  const reader = new GamepadReader();
  const read = (axes, bound) => {
    const pad = { mapping: '', axes, buttons: [] };
    const ways = reader.read(pad, 0, false, (button) => button === bound);
    return [...ways, ...reader.readAxes(pad).map(axisLegend)].join();
  };
  const atRest = 9 / 7;
  expect([0.5, 0.6, 0.5, -1].map((z) => read([0, 0, z, atRest]))).toEqual(['', 'Axis 3+', 'Axis 3+', 'Axis 3−']);
  expect([-1, 1].map((y) => read([0, y, 0, atRest], axisButton(1, 'minus')))).toEqual(['Axis 2−', 'down,Axis 2+']);
  expect([read([0, 0, 0, -1]), read([0, 0, 0, -1], axisButton(3, 'up'))]).toEqual(['up,Axis 4↑', 'Axis 4↑']);
});
