import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { verifyReplay } from '../../src/games/welltrix/index.ts';
import { violationsIn } from './axe.ts';
import { BARE, elsewhere, gameIn, useBrowser } from './visit.ts';

const visit = useBrowser();

/** Runs in the page. */
function keepClipboard() {
  navigator.clipboard.writeText = async (text) => void (window.copied = text);
}

const stateOf = (game) => game.evaluate((element) => element.state());

async function copyLink({ page, game }) {
  await game.getByRole('button', { name: 'Copy link' }).click();
  return page.evaluate(() => window.copied);
}

test('the site waits with a demo, and shares a game as a clip and as a link that leads on to play', async () => {
  const tab = await visit('/site/?game=welltrix&monitor=flat', { before: keepClipboard });
  const { page, game } = tab;
  expect(await stateOf(game)).toMatchObject({ game: 'welltrix', showing: 'demo' });
  await game.evaluate((element) => (element.clock = 'manual'));
  await page.keyboard.type('x  ');
  await tab.advance(900);
  await page.keyboard.press('Escape');
  const link = await copyLink(tab);
  const { score } = verifyReplay(new URL(link).searchParams.get('replay'));
  expect(await tab.text()).toContain(`Place 1 with ${score}`);
  const [clip] = await Promise.all([
    page.waitForEvent('download'),
    game.getByRole('button', { name: 'Save GIF' }).click(),
  ]);
  expect([clip.suggestedFilename(), readFileSync(await clip.path()).toString('latin1', 0, 6)]).toEqual([
    'welltrix-amiga.gif',
    'GIF89a',
  ]);

  await page.goto(link);
  await tab.ready();
  await expect.poll(() => stateOf(game)).toMatchObject({ showing: 'replay', score, paused: true });
  expect(await violationsIn(page, 'overscan-game')).toEqual([]);
  await game.getByRole('button', { name: 'Your turn' }).click();
  await tab.ready();
  // The score was waiting for its name all along.
  expect([await tab.text(), new URL(page.url()).search]).toEqual([
    expect.stringContaining('Place 1'),
    '?game=welltrix',
  ]);
});

test('an embed’s link is its own page, which shows the replay over the game and then forgets it', async () => {
  const tab = await visit(BARE, { before: keepClipboard });
  const { page, game } = tab;
  await page.keyboard.type('3l ');
  await tab.advance(500);
  await page.keyboard.type('r');
  const [address, link] = [page.url(), await copyLink(tab)];
  expect(link).toMatch(`${address}#replay=1.columns.`);
  await page.goto(link);
  await expect.poll(() => stateOf(game)).toMatchObject({ showing: 'replay', level: 3 });
  await page.keyboard.press('Escape');
  expect([(await stateOf(game)).screen, page.url()]).toEqual(['top-ten', address]);
});

test('a friend who opens a link can play the same pieces, and still has the score to beat after a reload', async () => {
  const tab = await visit(`${BARE}&game=welltrix`, { before: keepClipboard });
  await tab.page.keyboard.type(' ');
  const { piece, next } = await stateOf(tab.game);
  await tab.page.keyboard.type(' ');
  await tab.advance(900);
  const { score } = await stateOf(tab.game);
  expect([score > 0, piece.length > 0]).toEqual([true, true]);
  await tab.page.keyboard.press('Escape');
  const friend = await visit((await copyLink(tab)).replace('focused', 'seed=5'));
  await friend.game.getByRole('button', { name: 'Beat it' }).click();
  const toBeat = new RegExp(`Beat\\s${score}\\b`);
  await expect.poll(friend.text).toMatch(toBeat);
  expect(await stateOf(friend.game)).toMatchObject({ showing: 'game', score: 0, piece, next });
  await friend.advance(100);
  await friend.page.reload();
  await friend.ready();
  await friend.game.evaluate((element) => element.resume());
  await expect.poll(friend.text).toMatch(toBeat);
});

test('a parent page plays, reads and replays the iframe’s game by messages', async () => {
  const html = `<iframe src="${String(inject('origin'))}/embed/iframe.html?clock=manual&seed=1&monitor=flat"></iframe>`;
  const { page } = await visit(elsewhere(html), { frame: 'iframe' });
  const seen = await page.evaluate(async () => {
    const events = {};
    addEventListener('message', ({ data }) => (events[data.type] = data.detail));
    const call = (name, ...args) =>
      new Promise((answered) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => answered(data.result ?? data.error);
        frames[0].postMessage({ type: 'overscan-call', name, args }, '*', [port2]);
      });
    for (const step of [
      ['press', 'drop'],
      ['hold', 'right'],
      ['advance', 200],
      ['release', 'right'],
      ['advance', 200],
    ])
      await call(...step);
    const [{ tile }, { mode, memory }] = [await call('state'), await call('hardware')];
    await call('press', 'quit');
    while (!events['overscan-end']) await call('advance', 0);
    await call('set', 'replay', events['overscan-end'].replay);
    while (!events['overscan-replay-end']) await call('advance', 100);
    return [tile.column, mode.id, memory.constructor.name, events['overscan-replay-end'], await call('press', 'fly')];
  });
  const ending = { game: 'columns', score: 0, outcome: 'quit' };
  expect(seen).toEqual([4, 'vga', 'Uint8Array', ending, expect.stringContaining('fly is not a command')]);
  expect((await stateOf(gameIn(page, 'iframe').game)).tile.column).toBe(4);
});
