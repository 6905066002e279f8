import { afterEach, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount } from '../../src/browser/index.ts';
import { withoutSound } from '../support/without-sound.ts';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
  for (const storage of [localStorage, sessionStorage]) storage.clear();
});

const SCORES = '90 Al\r\n80 Al\r\n70 Al\r\n60 Al\r\n';

async function switchedOn(attributes) {
  const game = mount(document.body, { game: 'dos', storage: 'none', clock: 'manual', seed: 1, ...attributes });
  game.style.width = '200px';
  const events = [];
  for (const type of ['end', 'exit', 'error'])
    game.addEventListener(`overscan-${type}`, ({ detail }) => events.push({ type, ...detail }));
  await game.advance(2000);
  game.focus();
  const keys = async (text) => {
    await userEvent.keyboard(text);
    await game.advance(0);
  };
  return { game, events, keys, scores: async () => new TextDecoder().decode(await game.disk.read('COLUMNS.HIS')) };
}

test("the manuals' command lines each run in their mode, and quitting comes back with the output", async () => {
  const { game, keys, events, scores } = await switchedOn({ adapter: 'cga' });
  await game.disk.write('COLUMNS.HIS', new TextEncoder().encode(SCORES));
  const QUIT_WELLTRIX = '{Tab}{ArrowUp}{Enter}';
  for (const [command, mode, words, quit] of [
    ['COLUMNS', 'cga-text', 'Top Ten', 'q'],
    ['COLUMNS /T /S', 'cga-text', 'Top Ten', 'q'],
    ['COLUMNS /G /M', 'cga-mono', 'Top Ten', 'q'],
    ['COLUMNS /C 3', 'cga-text', '70', 'q'],
    ['WELLTRIX', 'cga-color', 'WellTrix', QUIT_WELLTRIX],
    ['Welltrix Helvetica/11', 'cga-color', 'Helvetica/11', QUIT_WELLTRIX],
    ['Welltrix clean.9', 'cga-color', 'clean.9', QUIT_WELLTRIX],
    ['tworld', 'cga-color', 'Overscan [MS]', 'q'],
    ['TWORLD -p Overscan.dat 12', 'cga-color', '12', '{Shift>}Q{/Shift}'],
  ]) {
    await keys(`${command}{Enter}`);
    const { game: running } = game.state();
    expect([command, running, game.mode, game.text()]).toEqual([
      command,
      command.split(' ')[0].toLowerCase(),
      mode,
      expect.stringContaining(words),
    ]);
    await keys(quit);
    expect([command, game.state().game, game.mode, game.monochrome]).toEqual([command, 'dos', 'cga-text', false]);
  }
  expect(game.text()).toMatch(/C:\\>COLUMNS \/C 3\nThank you for playing COLUMNS\.\nC:\\>WELLTRIX/);
  expect([(await scores()).match(/Al/g).length, events.filter(({ type }) => type === 'exit').length]).toEqual([3, 9]);

  for (const [command, words] of [
    ['tworld -l', /Overscan\.dat +MS/],
    ['tworld -b Overscan.dat', /No solutions were found/],
    ['COLUMNS /X', /Unknown switch \/X/],
    ['COLUMNS /?', /Crosshatches[^]*\nC:\\>$/],
  ]) {
    await keys(`${command}{Enter}`);
    expect([game.state().game, game.text()]).toEqual(['dos', expect.stringMatching(words)]);
  }
  expect(events.filter(({ message }) => message?.includes('switch'))).toEqual([]);
});

test('a game from the prompt has its replay and its autosave, and restart() switches on afresh', async () => {
  const attributes = { storage: `shell-${Date.now()}`, autosave: true, demo: true };
  const first = await switchedOn(attributes);
  await first.keys('columns{Enter}');
  await first.keys('3{ }');
  const { showing, board } = first.game.state();
  expect([showing, board.flat().length]).toEqual(['game', 3]);
  first.game.remove();

  const { game, keys, events } = await switchedOn(attributes);
  expect(game.state()).toMatchObject({ game: 'columns', paused: true, board });
  await keys('x{F2}');
  const inGame = game.mode;
  await keys('q');
  expect(events[0]).toMatchObject({ type: 'end', game: 'columns', replay: expect.stringMatching(/^1\.columns\./) });
  expect([inGame, game.mode, game.text()]).toEqual([
    'vga-lores',
    'vga-text',
    expect.stringContaining('C:\\>columns\nThank you'),
  ]);

  await keys('columns{Enter}');
  game.restart();
  await game.advance(0);
  expect([game.state().screen, game.game]).toEqual(['power-on', 'dos']);
});

test("a link's first command changes no file, and MODE keeps to the page's modes", async () => {
  const { game, keys, scores, events } = await switchedOn({
    args: 'COLUMNS /C 1',
    guarded: true,
    modes: 'vga-text vga ega-text',
  });
  await game.disk.write('COLUMNS.HIS', new TextEncoder().encode(SCORES));
  await game.advance(1000);
  expect([game.state().game, await scores(), events[0].message]).toEqual([
    'columns',
    SCORES,
    expect.stringContaining('was left out'),
  ]);
  await keys('q');
  await keys('mode mono{Enter}');
  expect(game.text()).toContain('Function not supported on this computer - MONO');
  await keys('mode ega-text{Enter}');
  expect(game.mode).toBe('ega-text');
});

test('COLOR1 is set through Info and seen in WellTrix, on a mirror too, and quitting comes back to the desktop', async () => {
  const { game, keys } = await switchedOn({ game: 'workbench', id: 'bench' });
  const mirror = mount(document.body, { mirror: 'bench' });
  mirror.style.width = '200px';
  await keys('{Enter}{Enter}{ArrowRight}{ArrowRight}iCOLOR1=FF00FF{Enter}{Enter}');
  await keys('{Enter}');
  await game.advance(0);
  for (const screen of [game, mirror]) {
    const pixels = new Uint32Array((await screen.screenshot()).data.buffer);
    expect([screen.state().game, pixels.includes(0xff_ff_00_ff)]).toEqual(['welltrix', true]);
  }
  await keys('{Tab}{ArrowUp}{Enter}');
  expect(game.state()).toMatchObject({ game: 'workbench', windows: ['disk'], selected: 'WellTrix' });
});
