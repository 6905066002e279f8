import { expect, test } from 'vitest';
import { hint, setOf } from '../tworld/support/player.ts';
import { violationsIn } from './axe.ts';
import { PHONE } from './fingers.ts';
import { useBrowser } from './visit.ts';

const visit = useBrowser();
const SMALL = { viewport: { width: 520, height: 460 } };
const HOST = '/host?monitor=flat';
const KEY = 'overscan:overscan:controls';

/** Later releases must still read this. */
const VERSION_1 =
  '{"version":1,"games":{"columns":{"keys":{"left":["A"],"beep":["Shift-Ctrl-B"]},"buttons":{"quit":[3],"beep":[]}}}}';

/** Runs in the page. It counts how often the pads are read. Every frame seems to take 16 ms, so that no press repeats. */
function fakeGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  Object.assign(window, {
    reads: 0,
    pad: { index: 0, connected: false, mapping: 'standard', axes: [0, 0, 0, -1], buttons },
  });
  navigator.getGamepads = () => (window.reads++, [null, window.pad]);
  const request = requestAnimationFrame;
  let [realMs, steadyMs] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (nowMs !== realMs) [realMs, steadyMs] = [nowMs, steadyMs + 16];
      callback(steadyMs);
    });
  window.frames3 = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  };
}

const BUTTONS = { A: 0, B: 1, Y: 3, RB: 5, Start: 9, up: 12, down: 13, left: 14, right: 15 };

async function withGamepad(path, options = SMALL) {
  const site = await visit(path, { ...options, before: fakeGamepad });
  const { page, game } = site;
  const isPolled = () =>
    page.evaluate(async () => {
      window.reads = 0;
      await window.frames3();
      return window.reads > 0;
    });
  const plug = (connected) =>
    page.evaluate((isIn) => {
      window.pad.connected = isIn;
      dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
    }, connected);
  await game.evaluate((element) => element.focus());
  expect(await isPolled()).toBe(false);
  await plug(true);
  await page.waitForFunction(() => window.reads > 3);
  const push = (names) =>
    page.evaluate(
      async (numbers) => {
        // What is down at the first reading after a change of focus is no press.
        await window.frames3();
        for (const number of numbers) {
          for (const pressed of [true, false]) {
            window.pad.buttons[number].pressed = pressed;
            await new Promise(requestAnimationFrame);
          }
          // A press may lead to a screen that waits for the disk.
          await document.querySelector('overscan-game').advance(0);
        }
        await window.frames3();
      },
      names.split(' ').map((name) => BUTTONS[name]),
    );
  return { ...site, isPolled, plug, push };
}

const focusedIn = (game) => game.evaluate(({ shadowRoot }) => shadowRoot.activeElement.textContent);

test('a gamepad is read only while it is plugged in and the element has the focus', async () => {
  const { page, game, text, isPolled, plug, push } = await withGamepad(HOST);
  await push('right A');
  expect(await text()).toContain('Level\n1\n');
  await plug(false);
  expect([await isPolled(), (await text()).includes('Paused')]).toEqual([false, true]);
  await plug(true);
  await game.evaluate((element) => element.blur());
  expect(await isPolled()).toBe(false);
  await game.evaluate((element) => element.focus());
  expect(await isPolled()).toBe(true);
  await push('Start');
  await game.evaluate((element) => element.remove());
  await plug(true);
  expect(await isPolled()).toBe(false);
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' });
  const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
  expect(listeners.filter(({ type }) => type.startsWith('gamepad'))).toEqual([]);
});

test('a gamepad alone runs a command from the sheet, types a password and rebinds a button', async () => {
  const { game, text, push } = await withGamepad(`${HOST}&game=tworld`, { viewport: { width: 700, height: 460 } });
  await game.evaluate(({ disk }, bytes) => disk.write('sets/Test.dat', new Uint8Array(bytes)), [...setOf([{}, {}])]);
  await push(`A Start ${'down '.repeat(10).trim()}`);
  expect(await focusedIn(game)).toMatch(/^Go by password/);
  await push('A A B right A A A A');
  expect(await text()).toContain('B B B B');
  await push('Start');
  expect(await text()).toContain('Level 2');

  await push('Start up A down');
  for (let row = 0; row < 20 && !(await focusedIn(game)).startsWith('Go by'); row++) await push('down');
  await push('right');
  expect(await focusedIn(game)).toMatch(/^Scores/);
  await push('A RB B RB');
  expect(await text()).toContain('Scores: Test');
});

test('any axis can be bound, and A and B work the menus whatever is rebound', async () => {
  const { page, game, text, push } = await withGamepad(`${HOST}&game=welltrix`);
  const lean = (axis, to) =>
    page.evaluate(
      async ([number, value]) => {
        const rest = window.pad.axes[number];
        for (const next of [rest, value, rest]) {
          window.pad.axes[number] = next;
          await window.frames3();
        }
      },
      [axis, to],
    );
  const row = (name) => game.getByRole('button', { name });
  await game.evaluate((element) => element.showCommands(true));
  // The last axis is a trigger, which rests at -1.
  for (const [name, axis, to] of [
    [/^Drop/, 3, 1],
    [/^Spin/, 2, -1],
    [/^Help/, 1, 1],
  ]) {
    await row(name).click();
    await lean(axis, to);
  }
  expect([await focusedIn(game), await row(/^Drop/).textContent()]).toEqual([
    expect.stringMatching(/^Help.*Axis 2\+$/),
    expect.stringMatching(/Axis 4\+$/),
  ]);
  // Version 1 has room for any button number, so the first release still reads this.
  expect(await page.evaluate((key) => JSON.parse(localStorage[key]), KEY)).toEqual({
    version: 1,
    games: { welltrix: { keys: {}, buttons: { drop: [1031], spin: [1020], help: [1011] } } },
  });

  await push('B');
  await lean(3, 1);
  expect(await text()).not.toContain('to start');
  await push('Y');
  expect(await text()).toContain('About');
  await push('B');
  expect(await text()).not.toMatch(/About|to start/);
  await push('Y down A');
  expect(await text()).not.toContain('About');
  await push('Y B');
  await lean(3, 1);
  await lean(1, 1);
  expect(await text()).toContain('Clear walls');
});

test('keys are rebound by keyboard alone, shown on the site, remembered, and reset', async () => {
  const { page, game, ready, text } = await visit('/site/?game=welltrix&clock=manual&monitor=flat', SMALL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const help = async () => (await page.locator('#keys').innerText()).replace(/\s+/g, ' ');
  await press('F3');
  await game.getByRole('dialog').waitFor();
  await press('Shift+Tab', 'Shift+Tab', 'Enter', 'Tab', 'Tab', 'Enter', 'F2');
  expect(await game.getByRole('dialog').innerText()).toContain('F2 is taken');
  await press('Shift', 'p');
  expect(await game.getByRole('dialog').innerText()).toContain('“Left” is now P. “Pause” is now ← or J or KP4.');
  await press('Escape');
  await game.getByRole('dialog').waitFor({ state: 'detached' });
  await press('Space', 'j');
  expect(await text()).toContain('Paused');

  await page.reload();
  await ready();
  await expect.poll(help).toMatch(/^Left P .* Pause ← J KP4 /);
  await game.evaluate((element) => (element.tooltypes = 'MOVE=CLOCK'));
  await expect.poll(help).toMatch(/^Anticlockwise P Clockwise →/);
  await page.getByRole('button', { name: 'Change keys…' }).click();
  await game.getByRole('button', { name: 'Reset all' }).click();
  await press('Escape');
  expect(await page.locator('button:focus').innerText()).toBe('Change keys…');
  await page.reload();
  await ready();
  await expect.poll(help).toMatch(/ Pause P /);
});

test.each([
  ['a version 1 record is read', VERSION_1, 'Left A\n', false],
  ['a later record is left alone', '{"version":2}', 'Left ← J S 4\n', true],
  ['a damaged record is left alone', VERSION_1.replace('["A"]', '7'), 'Left ← J S 4\n', true],
])('%s', async (_, record, legend, isLeft) => {
  const before = `localStorage.setItem('${KEY}', '${record}')`;
  const { page, game, text } = await visit(HOST, { ...SMALL, before });
  await game.evaluate((element) => element.focus());
  await page.keyboard.press('0');
  expect(await text()).toContain(legend);
  await game.evaluate((element) => element.showCommands(true));
  await game.getByRole('button', { name: 'Reset all' }).click();
  expect((await game.getByRole('dialog').innerText()).includes('cannot be saved')).toBe(isLeft);
  expect((await page.evaluate((key) => localStorage.getItem(key), KEY)) === record).toBe(isLeft);
});

/** Returns a function that presses keys, waits, and gives what a screen reader has been told since. */
async function listenTo({ page, game, advance }) {
  await game.getByRole('log').evaluate((log) => {
    window.heard = [];
    new MutationObserver((changes) =>
      window.heard.push(...changes.flatMap(({ addedNodes }) => Array.from(addedNodes, (node) => node.textContent))),
    ).observe(log, { childList: true });
  });
  return async (keys, ...waits) => {
    if (keys.length > 0) await game.evaluate((element) => element.focus());
    for (const key of keys) await page.keyboard.press(key);
    for (const ms of waits) await advance(ms);
    return page.evaluate(() => window.heard.splice(0).join(' ').replaceAll('\n', ' '));
  };
}

test("a screen reader hears Tile World's lists, hints and results, and not its clock or noises", async () => {
  const site = await visit(`${HOST}&game=tworld&args=-n0`, SMALL);
  const hear = await listenTo(site);
  const bytes = [...setOf([{ map: ['@?E'], fields: hint('Go east') }, {}])];
  await site.game.evaluate(({ disk }, set) => disk.write('sets/Test.dat', new Uint8Array(set)), bytes);
  expect(await hear([], 0)).toBe('');
  expect(await hear(['Shift'])).toMatch(/Test.*, selected.*Play: Enter/);
  expect(await hear(['Enter'])).toMatch(/Level 1.*Trial.*Press an arrow key/);
  await hear(['Space'], 100);
  expect(await hear(['ArrowUp'], 100, 1000, 1000)).toBe('');
  expect(await hear(['ArrowRight'], 300)).toBe('Go east');
  expect(await hear(['ArrowRight'], 300)).toMatch(/Level score.*Solved!/);
  await hear(['?']);
  expect(await hear(['ArrowDown'])).toBe('Keys during play, selected');
});

test.each([
  ['columns', ['ArrowRight'], 'Starting level 1'],
  ['welltrix', ['Tab', 'ArrowLeft', 'ArrowLeft'], 'Options menu'],
])('a screen reader hears the choices and the result of %s, and no running score', async (id, keys, choice) => {
  const site = await visit(`${HOST}&game=${id}`, SMALL);
  const hear = await listenTo(site);
  expect(await hear(keys)).toContain(choice);
  await hear(['Escape', 'Space']);
  let heard = '';
  for (let turn = 0; turn < 200 && !heard.includes('Game over'); turn++) heard += await hear(['Space'], 700);
  expect(heard).toMatch(/^Game over .*You scored \d+( Score \d+ .*)?$/);
});

test('axe finds nothing wrong in the element, with any of its panels open', async () => {
  const { page, game, push } = await withGamepad(`${HOST}&game=tworld&controls`, PHONE);
  const violations = () => violationsIn(page, 'overscan-game');
  const tap = (name) => game.getByRole('button', { name, exact: true }).tap();
  for (const name of ['Play', 'Picture', 'More', 'Change keys']) {
    await tap(name);
    if (name === 'More') await game.getByRole('dialog').waitFor();
    expect(await violations()).toEqual([]);
  }
  for (const name of ['Done', 'Go by password']) await tap(name);
  await push('right');
  await game.locator('.letters').waitFor();
  expect(await violations()).toEqual([]);
});
