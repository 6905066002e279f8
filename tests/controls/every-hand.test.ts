/** The games, for players with a Mac, a phone, another layout or keys of their own. */
import { expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { withKey } from '../../src/browser/input/rebinding.ts';
import { columns } from '../../src/games/columns/game.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { isMenuPad } from '../../src/system/pad.ts';
import { rig } from '../support/rig.ts';
import { play } from '../tworld/support/player.ts';

function rebind({ machine: { keymap } }, keys) {
  for (const [command, chord] of Object.entries(keys)) keymap.changes = withKey(keymap, command, chord);
}

const push = ({ machine }, commands) => {
  for (const command of commands) {
    for (const type of ['press', 'release']) machine.input({ type, command, source: 'Finger' });
  }
};
const words = (player) => player.text().replace(/\s+/g, ' ');
const tap = (player, x, y) => ['l', ''].map((buttons) => player.point(x, y, buttons));

test.each([columns, welltrix, tileWorld])('$title takes no chord with Cmd', async (game) => {
  const player = await rig(game);
  player.press('Enter');
  const before = player.state();
  const keys = [...'abcdefghijklmnopqrstuvwxyz1['.split(''), 'Enter', 'Escape', 'ArrowLeft', 'Backspace'];
  expect(keys.filter((key) => player.press({ key, code: '', metaKey: true }))).toEqual([]);
  expect(player.state()).toEqual(before);
});

test.each([
  ['a German Mac', { key: '[', code: 'Digit5', altKey: true }],
  ['a Russian layout', { key: 'х', code: 'BracketLeft' }],
])('%s can slow Tile World down', async (_, key) => {
  const [player, twin] = [await play([{}]), await play([{}])];
  player.press('Space', key);
  twin.press('Space');
  expect(player.text()).not.toBe(twin.text());
  twin.press('[');
  expect(player.text()).toBe(twin.text());
});

test("Enter, Esc and the arrows work WellTrix's menus, whatever is rebound", async () => {
  const player = await rig(welltrix);
  rebind(player, { drop: 'X', end: 'E', left: 'A', down: 'S', spin: 'Enter', next: 'ArrowDown' });
  player.press('Tab', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter');
  expect(player.options().MOVE).toBe('CLOCK');
  player.press('x', 'Tab');
  expect(isMenuPad(player.machine.status.pad)).toBe(true);
  player.press('Escape');
  expect([isMenuPad(player.machine.status.pad), player.machine.status.inProgress]).toEqual([false, true]);
});

test("Enter, Esc, Up and Down work Tile World's lists, whatever is rebound", async () => {
  const player = await play([{}, {}]);
  rebind(player, { proceed: 'X', back: 'B', north: 'W', south: 'D' });
  player.press('?', 'ArrowDown', 'ArrowDown', 'ArrowUp');
  expect([words(player), isMenuPad(player.machine.status.pad)]).toEqual([
    expect.stringContaining('> Keys during play'),
    true,
  ]);
  player.press('Enter');
  expect(words(player)).toContain('Rewind, while held');
  player.press('Escape', 'Escape');
  expect(words(player)).toContain('to start');
});

test("Left and Right turn Tile World's pages and page its lists, whatever is rebound", async () => {
  const [player, twin] = [await play([{}, {}]), await play([{}, {}])];
  rebind(player, { west: 'J', east: 'L' });
  for (const each of [player, twin]) each.press('?', 'ArrowRight', 'ArrowLeft', 'ArrowRight');
  expect(player.state().scenes).toEqual(twin.state().scenes);
  expect(player.state().scenes.at(-1).chosen).toBeGreaterThan(1);
  player.press('Home', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowLeft');
  expect(player.state().scenes.at(-1).page).toBe(0);
});

test('WellTrix leaves swipes to the page once its game is over', async () => {
  const player = await rig(welltrix);
  player.press('Space');
  expect(player.machine.status.pad.takesSwipes).toBe(true);
  while (player.scenes()[0].game.phase.name !== 'over') {
    player.press('Space');
    player.wait(100);
  }
  expect(player.machine.status.pad.takesSwipes).toBe(false);
});

test('a player with no keys is not told to press one', async () => {
  const [tiles, well, chip] = [await rig(columns), await rig(welltrix), await play([{ map: ['@~E'] }])];
  const screens = [];
  const look = (player) => screens.push(words(player));
  for (const [player, start, leave] of [
    [tiles, 'drop', ['cycle', 'quit']],
    [well, 'drop', ['drop', 'end', 'menus', 'up', 'drop']],
    [chip, 'proceed', ['pause', 'exit']],
  ]) {
    player.machine.keymap.isTouch = true;
    look(player);
    push(player, [start, 'pause']);
    look(player);
    push(player, leave);
    look(player);
  }
  expect(screens.filter((screen) => /\bkey\b|press (Enter|Space|\d)|click/i.test(screen))).toEqual([]);
  expect(screens.map((screen) => /Tap|Press an arrow to/.test(screen))).not.toContain(false);
});

test.each(DISPLAY_MODES.map(({ id }) => id))("in %s, each of COLUMNS' level digits starts its level", async (mode) => {
  const player = await rig(columns, { mode });
  const [{ hotspots }, { state }] = [player.surface(), player.machine];
  const places = new Map();
  for (let y = 0.005; y < 1; y += 0.01) {
    for (let x = 0.005; x < 1; x += 0.01) places.set(hotspots.at(x, y)?.target, [x, y]);
  }
  tap(player, ...places.get(undefined));
  expect(player.machine.status.inProgress).toBe(false);
  for (let level = 0; level < 10; level++) {
    player.machine.state = state;
    tap(player, ...places.get(level));
    expect([player.machine.status.inProgress, player.state().startLevel]).toEqual([true, level]);
  }
});
