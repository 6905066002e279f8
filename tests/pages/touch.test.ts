import { createHash } from 'node:crypto';
import { expect, inject, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { bestKeys } from '../support/columns-bot.ts';
import { rig } from '../support/rig.ts';
import { play, setOf } from '../tworld/support/player.ts';
import { fingersOn, PHONE, spot } from './fingers.ts';
import { elsewhere, useBrowser } from './visit.ts';

const visit = useBrowser();

/** A two-line embed on a phone. */
async function onPhone(query, options) {
  const site = await visit(`/host?monitor=flat&${query}`, { ...PHONE, ...options });
  const { page, game } = site;
  // The touch controls load after the first frame.
  await game.locator('.pad').waitFor({ state: 'attached' });
  return {
    ...site,
    fingers: await fingersOn(page),
    picture: game.locator('.tube'),
    button: (name) => game.getByRole('button', { name, exact: true }),
    isTyping: () => game.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.localName === 'input'),
    /** Waits that long in both, and then the page must show what the same game played by keys does. */
    expectLike: async (twin, ms = 0) => {
      twin.machine.keymap.isTouch = true;
      twin.wait(ms);
      const shown = await game.evaluate(async (element, time) => {
        await element.advance(time);
        const digest = await crypto.subtle.digest('SHA-1', (await element.screenshot()).data);
        return [element.text(), btoa(String.fromCharCode(...new Uint8Array(digest)))];
      }, ms);
      expect(shown).toEqual([twin.text(), createHash('sha1').update(twin.pixels()).digest('base64')]);
    },
  };
}

async function inTileWorld(plans, ruleset) {
  const phone = await onPhone('game=tworld');
  await phone.game.evaluate(
    async (element, bytes) => {
      await element.disk.write('sets/Test.dat', new Uint8Array(bytes));
      element.args = 'Test.dat';
      await element.ready;
    },
    [...setOf(plans, ruleset)],
  );
  // The panel's heading, where a tap does nothing but choose the game.
  await phone.picture.tap({ position: { x: 330, y: 5 } });
  await phone.button('More').waitFor();
  return phone;
}

test('a whole game of COLUMNS by pad and swipes, to a name in the Top Ten', async () => {
  const { page, game, text, advance, fingers, picture, button, isTyping, expectLike } = await onPhone('');
  const twin = await rig(columns);
  await picture.tap();
  twin.press('Enter');
  await button('Drop').waitFor();
  const middle = await spot(picture);
  const spots = {};
  for (const [key, name] of Object.entries({ j: 'Left', l: 'Right', k: 'Cycle', ' ': 'Drop' }))
    spots[key] = await spot(button(name));
  const byPad = (key) => page.touchscreen.tap(spots[key].x, spots[key].y);

  await fingers.swipe(middle, -50, 4);
  await picture.tap();
  await fingers.swipe(middle, 3, 100);
  twin.press('j', 'j', 'k', ' ');
  await expectLike(twin, 100);
  while (twin.state().scenes[0].name === 'play') {
    const { game: state } = twin.state().scenes[0];
    for (const key of state.phase.name !== 'falling' ? [] : state.score > 0 ? [' '] : bestKeys(state)) {
      await byPad(key);
      twin.press(key);
    }
    twin.wait(1000);
    await advance(1000);
  }
  await expectLike(twin);

  // The prompt came with no gesture, so a tap must focus the field afresh.
  await game.evaluate(({ shadowRoot }) =>
    shadowRoot
      .querySelector('input')
      .addEventListener('focus', () => (window.focusedIn = navigator.userActivation.isActive)),
  );
  await button('Keyboard').tap();
  await expect.poll(async () => [await isTyping(), await page.evaluate('window.focusedIn')]).toEqual([true, true]);
  await page.keyboard.insertText('Zoëx');
  await game
    .locator('.field')
    .evaluate((field) => field.dispatchEvent(new InputEvent('beforeinput', { inputType: 'deleteContentBackward' })));
  await button('OK').tap();
  await expect.poll(text).toMatch(/1\. Zoë [1-9]/);
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 360]);
});

test('the page scrolls past a game that is not started or is paused, and past its pad', async () => {
  const { page, text, fingers, picture, button } = await onPhone('controls');
  const scrolls = async (locator) => {
    await fingers.slide(await spot(locator), 0, -90);
    await fingers.cancel();
    const moved = await page.evaluate(() => scrollY > 0);
    await page.evaluate(() => scrollTo(0, 0));
    return moved;
  };
  expect([await scrolls(picture), await scrolls(button('Start'))]).toEqual([true, true]);
  expect(await text()).toContain('Choose a starting level');
  await button('Start').tap();
  expect([await scrolls(picture), await scrolls(button('Cycle'))]).toEqual([false, false]);
  await button('Pause').first().tap();
  expect(await scrolls(picture)).toBe(true);
});

test('a phone is told to tap until it has keys, and a tap on a level only starts that level', async () => {
  const { page, text, fingers, picture, button, expectLike } = await onPhone('controls');
  const twin = await rig(columns);
  await expect.poll(text).toContain('Tap a level to start');
  // A stroke across the picture is no tap.
  await fingers.swipe(await spot(picture), 60, 0);
  await expectLike(twin);
  const { hotspots } = twin.surface();
  const shares = Array.from({ length: 100 }, (_, at) => at / 100);
  const places = shares.flatMap((x) => shares.map((y) => [x, y])).filter((at) => hotspots.at(...at)?.target === 7);
  const [first, last] = [places[0], places.at(-1)];
  const { x, y } = await spot(picture, (first[0] + last[0]) / 2, (first[1] + last[1]) / 2);
  await page.touchscreen.tap(x, y);
  twin.press('7');
  await expectLike(twin, 100);

  await page.keyboard.press('p');
  expect(await text()).toContain('Press any key');
  await button('Drop').tap();
  await button('Pause').first().tap();
  await expect.poll(text).toContain('Tap to go on');
});

test.each([
  ['columns', 'Quit'],
  ['welltrix', 'End game'],
])('the page can be dragged over a game of %s that has ended', async (id, ending) => {
  const { page, fingers, picture, button } = await onPhone(`game=${id}&controls`);
  for (const name of ['Start', 'More', ending]) await button(name).tap();
  await fingers.swipe(await spot(picture), 0, -90);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the toolbar's controls are large enough for a finger, on the narrowest phone", async () => {
  const { game, button } = await onPhone('controls', { viewport: { width: 320, height: 640 } });
  await button('More').waitFor();
  const boxes = await game
    .locator('.toolbar > :is(button, select):visible')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(44);
  expect(boxes.at(-1).right).toBeLessThanOrEqual(320);
});

test('on a phone on its side, an iframe that is taller than the screen shows picture and pad together', async () => {
  const html = `<iframe width="640" height="524" src="${String(inject('origin'))}/embed/iframe.html?monitor=flat&controls"></iframe>`;
  const { game } = await visit(elsewhere(html, { host: '127.0.0.1' }), {
    ...PHONE,
    viewport: { width: 740, height: 290 },
    screen: { width: 740, height: 360 },
    frame: 'iframe',
  });
  await game.getByRole('button', { name: 'Start' }).waitFor();
  const boxes = await game
    .locator(':is(.tube, .pad button, .toolbar):visible')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  expect(Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top))).toBeLessThan(290);
  expect(boxes[0].height).toBeGreaterThan(220);
});

test('Tile World: a thumb slides round the d-pad, Rewind is held, and a swipe holds its way', async () => {
  const plans = [{ map: ['@.......', '.#......', '........', '........', '.......E'] }];
  const { game, text, fingers, picture, button, expectLike } = await inTileWorld(plans, 'lynx');
  const twin = await play(plans, { ruleset: 'lynx' });
  const cross = game.locator('.cross');
  await fingers.down(await spot(cross, 0.5, 0.9));
  twin.down('ArrowDown');
  await expectLike(twin, 150);
  await fingers.move(await spot(cross, 0.85, 0.85));
  twin.down('ArrowRight');
  await expectLike(twin, 500);
  await fingers.move(await spot(cross, 1.2, 0.5));
  twin.up('ArrowDown');
  await expectLike(twin, 400);
  await fingers.up();
  twin.up('ArrowRight');

  await fingers.down(await spot(button('Rewind')));
  twin.down('z');
  await expectLike(twin, 300);
  await fingers.cancel();
  twin.up('z');
  expect((await text()).replaceAll('\n', ' ')).toContain('to play on');
  await fingers.slide(await spot(picture), 40, 0);
  twin.down('ArrowRight');
  await expectLike(twin, 500);
  await fingers.up();
  twin.up('ArrowRight');
  await expectLike(twin, 500);
});

test('Tile World: playback is sought by finger, and the sheet has Ctrl commands and the password', async () => {
  const { text, advance, fingers, picture, button, game, page } = await inTileWorld(
    [{ map: ['@........E'] }, {}, {}],
    'ms',
  );
  const command = async (name) => [await button('More').tap(), await button(name).tap()];
  await fingers.down(await spot(button('Right')));
  await advance(3000);
  await fingers.up();
  await button('Restart').tap();
  await command('Play back');
  const tick = async () => Number(/Tick (\d+)/.exec(await text())[1]);
  await fingers.down(await spot(picture, 0.76, 0.9));
  const first = await tick();
  await fingers.move(await spot(picture, 0.92, 0.9));
  await fingers.up();
  expect(first).toBeLessThan(8);
  expect(await tick()).toBeGreaterThan(20);
  await button('Stop').tap();
  await command('Solution files');
  await expect.poll(text).toContain('Solution files: Test');
  await button('Back').tap();
  // With the clock running too, the field must have the focus before the tap is over.
  await game.evaluate((element) => {
    element.clock = 'auto';
    element.addEventListener('click', () => (window.focusedByTap = element.shadowRoot.activeElement?.localName));
  });
  await command('Go by password');
  await expect.poll(() => page.evaluate('window.focusedByTap')).toBe('input');
  await page.keyboard.insertText('cccc');
  await button('OK').tap();
  await expect.poll(text).toContain('Level 3');

  // A phone's keyboard is often still composing its word at OK.
  await command('Go by password');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'bbbb', selectionStart: 4, selectionEnd: 4 });
  await button('OK').tap();
  await expect.poll(text).toMatch(/Level 2.*to\sstart/s);
});

test('WellTrix: the pad works the menus, and the sheet acts on the game that it paused', async () => {
  const { picture, button, fingers, expectLike } = await onPhone('game=welltrix');
  const twin = await rig(welltrix);
  await picture.tap();
  for (const name of ['Menus', 'Left', 'Left', 'Left', 'Down', 'Choose']) await button(name).tap();
  await fingers.swipe(await spot(picture), 70, 0);
  await picture.tap();
  for (const name of ['More', 'Speed up']) await button(name).tap();
  twin.press(' ', 'Tab', 'j', 'j', 'j', 'm', ' ', 'l', 'l', 'l', 'k', 'F10');
  await expectLike(twin, 500);
  expect(twin.options().MOVE).toBe('CLOCK');
  expect(await button('Up').count()).toBe(0);
});

test.each([columns, welltrix, tileWorld])(
  '$title: on its side, every command is on the pad or a finger-sized row',
  async ({ id, bindings }) => {
    const { game, picture, button } = await onPhone(`game=${id}`, { viewport: { width: 640, height: 330 } });
    await picture.tap();
    await button('More').waitFor();
    const boxesOf = (selector) =>
      game
        .locator(`${selector}:visible`)
        .evaluateAll((all) => all.map((one) => ({ ...one.getBoundingClientRect().toJSON(), command: one.value })));
    const [tube] = await boxesOf('.tube');
    for (const { left, right, top, bottom } of await boxesOf('.pad button')) {
      expect(right <= tube.left || left >= tube.right).toBe(true);
      expect(Math.min(left, top, 640 - right, 330 - bottom)).toBeGreaterThanOrEqual(0);
    }
    await button('More').tap();
    await button('Close').waitFor();
    const rows = await boxesOf('.group button');
    const { ways } = (await rig({ columns, welltrix, tworld: tileWorld }[id])).machine.status.pad;
    const reached = [...rows.map(({ command }) => command).filter(Boolean), ...Object.values(ways)];
    expect(new Set(reached)).toEqual(new Set(bindings.map(({ command }) => command)));
    expect(Math.min(...rows.map(({ height }) => height))).toBeGreaterThanOrEqual(44);
  },
);

test('switching apps lets go of a held button, and the next touch brings the sound back', async () => {
  const { page, fingers, picture, button, expectLike } = await onPhone('', { sound: true });
  const twin = await rig(columns);
  await page.evaluate(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct: (...call) => (window.audio = Reflect.construct(...call)),
    });
  });
  await picture.tap();
  await page.waitForFunction(() => window.audio?.state === 'running');
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await fingers.down(await spot(button('Left')));
  await setHidden(true);
  await page.evaluate('audio.suspend()');
  await setHidden(false);
  expect(await page.locator('[data-down]').count()).toBe(0);
  await fingers.cancel();
  await picture.tap();
  await page.waitForFunction(() => window.audio.state === 'running');
  twin.press('Enter', 'j');
  await expectLike(twin, 1000);
});
