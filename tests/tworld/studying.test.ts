import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { verifyReplay } from '../../src/games/tworld/index.ts';
import { BINDINGS } from '../../src/games/tworld/keys.ts';
import { Keymap } from '../../src/system/keymap.ts';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { field, packLayer } from './support/files.ts';
import { play } from './support/player.ts';

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  test('a step stops time, each arrow is then one move, and the win is assisted', async () => {
    const game = await play([{ map: ['@...E'] }], { ruleset });
    game.press('.');
    game.ticks(40);
    expect(game.scene()).toMatchObject({ state: 'waiting', position: 1, assisted: true });
    game.press(',');
    for (const cell of [1, 2]) {
      game.hold('ArrowRight', 100);
      game.ticks(40);
      expect([game.cell(), game.scene().position]).toEqual([cell, 4 * cell]);
    }
    game.press('Enter');
    game.walk();
    expect([await game.times(), await game.times('save/Test.dat-assisted.tws')]).toEqual([
      [undefined],
      [ruleset === 'ms' ? 12 : 16],
    ]);
    expect(game.words()).toContain(ruleset === 'ms' ? 'Clock 99.40' : 'Clock 99.20');
  });

  test('a playback is taken over at any tick, and the unaided record stays', async () => {
    const game = await play([{ map: ['@...E', '.....'] }], { ruleset });
    game.walk();
    const times = await game.times();
    game.press('r');
    game.press('Tab');
    game.press('Space');
    for (let tick = game.scene().position; tick < 6; tick++) game.press('.');
    const { view } = game.scene();
    game.press('t');
    game.ticks(20);
    expect(game.scene()).toMatchObject({ state: 'waiting', position: 6, assisted: true, view });
    game.walk();
    const { replay } = game.events('end').at(-1);
    expect([verifyReplay(replay, game.set), await game.times()]).toMatchObject([
      { outcome: 'won', assisted: true },
      times,
    ]);
  });
});

test('each of the map’s notes changes the picture in every mode, and the last press takes them off', async () => {
  const fields = [...field(4, [0, 0, 0, 0, 6, 0, 4, 0, 0, 0]), ...field(10, [4, 2])];
  const lower = packLayer(Array.from({ length: 1024 }, (_, cell) => (cell === 2 ? 4 : 0)));
  const game = await play([{ map: ['@.B....', '.......', '....o..', '.......', '......E'], fields, lower }]);
  for (let presses = 0; presses < 5; presses++) game.press('Shift-M');
  await game.machine.saved();
  for (const { id } of DISPLAY_MODES) {
    game.machine.mode = id;
    await game.machine.pendingArt;
    const pictures = Array.from({ length: 6 }, (_, presses) => {
      if (presses > 0) game.press('Shift-M');
      // The status line names the notes, so only what is above it is compared.
      const data = game.pixels();
      return createHash('sha1')
        .update(data.subarray(0, 0.88 * data.length))
        .digest('hex');
    });
    expect([id, new Set(pictures).size, pictures[5]]).toEqual([id, 5, pictures[0]]);
  }
});

test('keys that a player chose before these commands came still work, and the commands keep their second keys', () => {
  const keymap = new Keymap(BINDINGS);
  keymap.changes = { keys: { north: ['I'], west: ['T'], south: ['Shift-I'], east: ['Shift-M'] }, buttons: {} };
  const legends = ['north', 'west', 'story', 'takeOver'].map((command) => keymap.legend(command));
  expect(legends).toEqual(['I', 'T', 'Ctrl-Y', 'Ctrl-O']);
});

test('a step while Lynx plays out a win leaves the win unaided', async () => {
  const game = await play([{ map: ['@E'] }], { ruleset: 'lynx' });
  game.press('ArrowRight');
  game.ticks(8);
  expect(game.scene().state).toBe('running');
  game.press('.');
  expect([game.scene().assisted, await game.times()]).toEqual([false, [4]]);
});
