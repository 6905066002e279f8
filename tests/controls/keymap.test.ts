import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chordOf, withButton, withKey } from '../../src/browser/input/rebinding.ts';
import { columns } from '../../src/games/columns/game.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { Keymap } from '../../src/system/keymap.ts';
import { commandFor, namedKey, readKey } from '../../src/system/keys.ts';
import { rig } from '../support/rig.ts';
import { play } from '../tworld/support/player.ts';

function rebind({ machine: { keymap } }, keys) {
  for (const [command, chord] of Object.entries(keys)) keymap.changes = withKey(keymap, command, chord);
}

test.each([columns, welltrix, tileWorld])('$title: however keys are moved, each does just one command', (game) => {
  const commands = game.bindings.map(({ command }) => command);
  const chords = [...game.bindings.flatMap(({ keys }) => keys), 'W', 'Shift-W', 'Ctrl-W'];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...commands), fc.constantFrom(...chords))), (moves) => {
      const keymap = new Keymap(game.bindings);
      for (const [command, chord] of moves) {
        keymap.changes = withKey(keymap, command, chord);
        expect(commandFor(keymap.bindings, namedKey(chord))).toBe(command);
      }
      const done = keymap.bindings.map(({ keys }) => [
        ...new Set(keys.map((chord) => keymap.resolve(namedKey(chord)).command)),
      ]);
      expect(done).toEqual(commands.map((command) => [command]));
    }),
    { numRuns: 40 },
  );
});

test('stored changes that would leave a command with no key are ignored', () => {
  const keymap = new Keymap(columns.bindings);
  keymap.changes = { keys: { left: ['P'] }, buttons: {} };
  expect(keymap.bindings).toEqual(columns.bindings);
});

test('a button is taken from the command that had it', () => {
  const keymap = new Keymap(columns.bindings);
  for (const command of ['quit', 'beep']) keymap.changes = withButton(keymap, command, 1);
  const buttons = Object.fromEntries(keymap.bindings.map((binding) => [binding.command, binding.buttons]));
  expect(buttons).toMatchObject({ cycle: [2], quit: [], beep: [1] });
});

test.each([
  [{ key: 'w', code: 'KeyW' }, 'W'],
  [{ key: 'W', code: 'KeyW', shiftKey: true }, 'Shift-W'],
  [{ key: '!', code: 'Digit1', shiftKey: true }, '!'],
  [{ key: '∑', code: 'KeyW', altKey: true }, 'Ctrl-W'],
  [{ key: '4', code: 'Numpad4' }, '4'],
  [{ key: '7', code: 'Numpad7' }, 'Pad7'],
])('%o is bound as %s, and then works', (raw, chord) => {
  const keymap = new Keymap(columns.bindings);
  expect(chordOf(keymap, readKey(raw))).toBe(chord);
  keymap.changes = withKey(keymap, 'quit', chord);
  expect(keymap.resolve(readKey(raw)).command).toBe('quit');
});

test('COLUMNS obeys and shows the new keys, and leaves the old ones to the page', async () => {
  const player = await rig(columns);
  rebind(player, { left: 'A', pause: 'F9' });
  expect(player.text()).toContain('or A → and Enter');
  player.press('0');
  expect(player.text()).toMatch(/Left A\n.*Pause F9\n/s);
  const column = () => player.state().scenes[0].game.phase.tile.column;
  const start = column();
  expect([player.press('ArrowLeft'), player.press('a'), column()]).toEqual([false, true, start - 1]);
  const isPausedAfter = (key) => (player.press(key), player.machine.status.paused);
  expect(['p', 'F9', 'F9'].map(isPausedAfter)).toEqual([false, true, false]);
});

test("WellTrix's title, bar and help show the new keys, and MOVE=CLOCK renames the arrows", async () => {
  const player = await rig(welltrix, { tooltypes: 'MOVE=CLOCK' });
  rebind(player, { drop: 'X', help: 'Y', menus: 'U', left: 'A' });
  expect(player.text()).toMatch(/press X to start.*Press Y for help.*right button or U/s);
  player.press('y');
  expect(player.text()).toContain('Anticlockwise A ');
  expect(player.machine.bindings[0]).toMatchObject({ keys: ['A'], help: 'Anticlockwise' });
});

test('Tile World shows the new keys everywhere, and its prompts still take every key as typed', async () => {
  const game = await play([{ map: ['@~E'] }, {}]);
  rebind(game, { east: 'Shift-D', rewind: 'U', proceed: 'X', back: 'Backspace', password: 'B' });
  expect(game.words()).toMatch(/Press ↑ ← ↓ or Shift-D to start.*Bkspc Sets.*B Password/);
  game.hold('Shift-D', 500);
  expect(game.words()).toMatch(/Hold U to go back in time, or press X to try again.*X Try again/);
  game.press('?', 'ArrowDown', 'x');
  expect(game.words()).toContain('U Rewind, while held');
  game.press('Backspace', 'Backspace', 'b', ...Array.from('bbbx'), 'Backspace', 'b', 'Enter');
  expect(game.scene().level).toBe(2);
});
