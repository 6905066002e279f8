import { expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { readOptions } from '../../src/games/columns/options.ts';
import { rig } from '../support/rig.ts';

test.each([
  ['cga', '', 'cga-text'],
  ['cga', '/G', 'cga-mono'],
  ['cga', '/M', 'cga-text'],
  ['cga', '/G /T', 'cga-text'],
  ['ega', '', 'ega'],
  ['ega', '/t', 'ega-text'],
  ['vga', '-T', 'vga-text'],
  ['vga', '/T/G', 'vga'],
  ['tandy', '', 'tandy'],
  ['tandy', '/T', 'cga-text'],
  ['hercules', '', 'hercules'],
  ['hercules', '/T', 'hercules-text'],
  ['amiga', '/T', 'amiga'],
  [undefined, '', 'vga'],
])('on %s, "%s" starts in %s', async (adapter, args, mode) => {
  expect((await rig(columns, { adapter, args })).machine.mode).toBe(mode);
});

test.each(['/G /M /S /C 3', '/g/m/s/c3', '-G -m -S -c 3', '/C3/G-M-S', '  COLUMNS.EXE/S /c:03 /M\t/G '])(
  '%s',
  (args) => {
    expect(readOptions(args)).toEqual({ display: 'graphics', monochrome: true, silent: true, cut: 3, help: false });
  },
);

test.each([
  ['/G /X', 'Unknown switch /X'],
  ['/GM', 'Unknown switch /GM'],
  ['--mono', 'Unknown switch --mono'],
  ['G', 'Unknown switch G'],
  ['/', 'Unknown switch /'],
  ['/C', '/C needs a whole number'],
  ['/C /G', '/C needs a whole number'],
  ['/C 0', '/C 0 needs a whole number'],
  ['/C -1', '/C needs a whole number'],
  ['/c2.5', '/c2.5 needs a whole number'],
  ['/C three', '/C needs a whole number'],
])('%s is refused, with the usage', async (args, message) => {
  expect(() => readOptions(args)).toThrow(message);
  await expect(rig(columns, { args })).rejects.toThrow('Usage: COLUMNS [/T] [/G] [/S] [/M] [/C n]');
});

test('/? shows the usage, and a key goes on to the game', async () => {
  const player = await rig(columns, { args: '/?' });
  expect(player.text()).toContain('Usage: COLUMNS');
  player.press('x');
  expect(player.text()).toContain('The Top Ten');
});

test('/T and /G insist on their mode, and other switches do not', async () => {
  const insists = async (args) => (await rig(columns, { args })).machine.preferences.insistsOnMode;
  expect(await Promise.all(['/T', '/g', '', '/M /S'].map(insists))).toEqual([true, true, false, false]);
});
