import { expect, test } from 'vitest';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { rig } from '../support/rig.ts';
import { wordsOn } from '../support/screen.ts';
import { place } from '../support/welltrix-bot.ts';

const QUIT = ['Tab', 'ArrowUp', 'Enter'];

async function withHighScore(mode) {
  const player = await rig(welltrix, { mode });
  player.press(' ');
  place(player, ' ');
  return player;
}

function click(player, label) {
  const { x, y } = wordsOn(player).find(({ text }) => text === label).middle;
  for (const buttons of ['l', '']) player.point(x, y, buttons);
}

test.each([
  [['A', 'Enter'], /^\d+ +A\r\n$/],
  [['Escape'], /^$/],
])('Quit asks for the name first, and after %j ends the program', async (answer, file) => {
  const player = await withHighScore();
  player.press(...QUIT);
  expect([player.text(), player.events('exit')]).toEqual([expect.stringContaining('Type your name'), []]);
  player.press(...answer);
  expect((await player.file('WellTrix.Scores')) ?? '').toMatch(file);
  expect([player.text(), player.events('end').length, player.events('exit').length]).toEqual([
    expect.stringContaining('Thank you'),
    1,
    1,
  ]);
});

test.each([2, 3, 4, 5])('%i presses of Esc do not cost the score', async (count) => {
  const player = await withHighScore();
  player.press(...Array(count).fill('Escape'), ...(count % 2 ? [] : ['n']), 'A', 'Enter');
  expect(await player.file('WellTrix.Scores')).toMatch(/^\d+ +A\r\n$/);
});

test.each(['amiga', 'cga-color', 'vga-text'])('in %s the score is forgotten only by Y or its button', async (mode) => {
  for (const forget of [(player) => player.press('y'), (player) => click(player, 'Forget')]) {
    const player = await withHighScore(mode);
    player.press('Escape', 'Escape');
    expect(wordsOn(player).filter(({ isOnScreen, isWhole }) => !isOnScreen || !isWhole)).toEqual([]);
    click(player, 'Keep');
    expect(player.text()).toContain('Type your name');
    player.press('Escape');
    forget(player);
    expect([player.state().scenes, await player.disk.list()]).toEqual([[{ name: 'title' }], []]);
  }
});
