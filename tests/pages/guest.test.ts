/** The three forms on other people's pages. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, test } from 'vitest';
import { elsewhere, useBrowser } from './visit.ts';

const visit = useBrowser();
// Only a name other than localhost makes plain http an insecure context.
const visitWithWebgl = useBrowser({
  webgl: true,
  // A test here counts the page's style sheets, and transparency is one.
  painted: true,
  flags: ['--host-resolver-rules=MAP plain.test 127.0.0.1'],
});
const SMALL = { viewport: { width: 500, height: 420 } };
const ORIGIN = String(inject('origin'));
const SCRIPTS = {
  module: `<script type="module" src="${ORIGIN}/cors/embed/overscan.js"></script>`,
  classic: `<script src="${ORIGIN}/embed/overscan.classic.js"></script>`,
};
const tag = (more = '') => `<overscan-game monitor="flat" clock="manual" ${more}></overscan-game>`;
const pictureSize = (game) => game.locator('canvas').evaluate((canvas) => [canvas.offsetWidth, canvas.offsetHeight]);
const requests = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

/** Runs in the page: keeps count of what must be given back. */
function audit() {
  const held = { timers: new Set(), frames: new Set(), audio: [], gl: [], observers: new Set() };
  const wrap = (owner, name, after) => {
    const real = owner[name];
    owner[name] = function (...args) {
      return after(() => real.apply(this, args), args, this);
    };
  };
  for (const [start, stop, set] of [
    ['setTimeout', 'clearTimeout', held.timers],
    ['setInterval', 'clearInterval', held.timers],
    ['requestAnimationFrame', 'cancelAnimationFrame', held.frames],
  ]) {
    wrap(window, start, (call, args) => {
      const [work] = args;
      args[0] = (time) => (start !== 'setInterval' && set.delete(id), work(time));
      const id = call();
      return (set.add(id), id);
    });
    wrap(window, stop, (call, [id]) => (set.delete(id), call()));
  }
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    wrap(prototype, 'observe', (call, _, observer) => (held.observers.add(observer), call()));
    wrap(prototype, 'disconnect', (call, _, observer) => (held.observers.delete(observer), call()));
  }
  wrap(HTMLCanvasElement.prototype, 'getContext', (call) => {
    const context = call();
    if (context?.isContextLost && 'drawArrays' in context) held.gl.push(context);
    return context;
  });
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      held.audio.push(this);
    }
  };
  window.held = () => ({
    timers: held.timers.size,
    frames: held.frames.size,
    observers: held.observers.size,
    audio: held.audio.filter(({ state }) => state !== 'closed').length,
    gl: held.gl.filter((context) => !context.isContextLost()).length,
  });
  window.globalsBefore = [...Object.getOwnPropertyNames(window), 'globalsBefore'];
}

/** The types of the listeners on the window and the document, which only the developer tools can list. */
async function listeners(page) {
  const devtools = await page.context().newCDPSession(page);
  const expression = '[window, document].flatMap((target) => Object.keys(getEventListeners(target))).sort()';
  return (await devtools.send('Runtime.evaluate', { expression, includeCommandLineAPI: true, returnByValue: true }))
    .result.value;
}

describe.each(Object.entries(SCRIPTS))('the %s script, from another origin', (_, script) => {
  test.each([
    ['columns', /welltrix|tworld|importing/],
    ['welltrix', /columns|tworld|importing/],
    ['tworld', /columns|welltrix/],
  ])('starts %s with only its own code, from that origin alone', async (id, others) => {
    const { page, text } = await visit(elsewhere(script + tag(`game="${id}"`)), SMALL);
    const fetched = (await requests(page)).filter((url) => !url.endsWith('favicon.ico'));
    expect(fetched.filter((url) => !url.startsWith(ORIGIN) || others.test(url))).toEqual([]);
    // The page's encoding is not the script's.
    expect(await text()).not.toMatch(/^$|[âÃ]/);
  });

  test('plays on plain http under a strict policy, and leaves no trace when it is removed', async () => {
    const csp = `default-src 'none'; script-src ${ORIGIN}`;
    const { page, game, text } = await visitWithWebgl(elsewhere(script + tag(), { host: 'plain.test', csp }), {
      ...SMALL,
      before: audit,
    });
    expect(await page.evaluate(() => [isSecureContext, window.held().audio])).toEqual([false, 0]);
    await game.click();
    await page.keyboard.press('3');
    expect(await text()).toContain('Level\n3\n');
    await expect.poll(() => page.evaluate(() => window.held().audio)).toBe(1);
    await game.evaluate((element) => element.remove());
    const traces = () => ({
      globals: Object.getOwnPropertyNames(window).filter((name) => !window.globalsBefore.includes(name)),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      elements: Array.from(document.querySelectorAll('head *, body *'), ({ localName }) => localName),
    });
    expect(await page.evaluate(traces)).toEqual({ globals: [], sheets: 0, elements: ['meta', 'script'] });
  });
});

test('the classic script works on a page that is opened as a file', async () => {
  const file = join(inject('built'), 'as-a-file.html');
  writeFileSync(file, `<script src="embed/overscan.classic.js"></script>${tag('game="tworld"')}`);
  expect(await (await visit(pathToFileURL(file).href, SMALL)).text()).toContain('Overscan [MS]');
});

test('a chunk that the classic script cannot fetch is reported, and tried again', async () => {
  const { page, game, ready, text } = await visit(elsewhere(SCRIPTS.classic + tag()), SMALL);
  await page.route(/welltrix/, (route) => route.abort(), { times: 1 });
  await game.evaluate((element) => void (element.game = 'welltrix'));
  await expect(ready()).rejects.toThrow(/Could not load .*welltrix/);
  await game.evaluate((element) => Object.assign(element, { seed: 1 }).ready);
  expect(await text()).toContain('WellTrix');
});

test('it takes no focus, keys or scrolling, shows how to start, and fits its container', async () => {
  const html = `${SCRIPTS.module}<input autofocus><div style="width:400px;height:150px">${tag('game="tworld"')}</div>
    <p style="height:3000px"></p><style>* { color: red !important; font-size: 40px }</style>`;
  const { page, game, text } = await visit(elsewhere(html), SMALL);
  const before = await text();
  await page.keyboard.type('q ?');
  expect([await page.locator('body > input').inputValue(), await text()]).toEqual(['q ?', before]);
  expect(await game.getByText('Click to play').isVisible()).toBe(true);
  expect(await game.boundingBox()).toMatchObject({ width: 400, height: 150 });
  expect(await pictureSize(game)).toEqual([200, 150]);
  await game.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test('off screen it asks for no frames; removed, it frees everything; moved, it plays on', async () => {
  const { page, game, text, advance } = await visitWithWebgl(
    elsewhere(`${SCRIPTS.module}${tag()}<p style="height:3000px">`),
    {
      ...SMALL,
      before: audit,
    },
  );
  const held = () => page.evaluate(() => window.held());
  const element = await game.elementHandle();
  await game.click();
  await element.evaluate((own) => own.remove());
  // Playwright has listeners of its own by now.
  const others = await listeners(page);
  await element.evaluate((own) => document.body.prepend(Object.assign(own, { clock: 'auto' })));
  await game.click();
  for (const key of ['3', 'F2']) await page.keyboard.press(key);
  await advance(0);
  await expect.poll(held).toMatchObject({ audio: 1, gl: 1, frames: 1 });
  expect(await listeners(page)).not.toEqual(others);

  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(held).toMatchObject({ frames: 0 });
  await element.evaluate((own) => own.remove());
  await expect.poll(held).toEqual({ timers: 0, frames: 0, observers: 0, audio: 0, gl: 0 });
  expect(await listeners(page)).toEqual(others);
  expect(others).not.toContain('visibilitychange');

  await element.evaluate((own) => document.querySelector('p').append(own));
  await game.click();
  expect(await text()).toMatch(/^(?![^]*Paused)[^]*Level\n3\n/);
});

describe('the iframe page', () => {
  const framed = (query, more = '') =>
    `<iframe ${more} width="400" height="300" src="${ORIGIN}/cors/embed/iframe.html?monitor=flat&clock=manual&${query}"></iframe>`;
  const call = (page, name, ...args) =>
    page.evaluate(
      (message) =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => resolve(data);
          frames[0].postMessage(message, '*', [port2]);
        }),
      { type: 'overscan-call', name, args },
    );

  test('fills its frame, takes the focus only by Tab, and speaks to its parent', async () => {
    const html = `<input autofocus>${framed('adapter=cga')}`;
    const { page, game } = await visit(elsewhere(html, { csp: `default-src 'none'; frame-src ${ORIGIN}` }), {
      ...SMALL,
      frame: 'iframe',
      before: () => addEventListener('message', ({ data }) => (window.heard = [...(window.heard ?? []), data])),
    });
    expect(await pictureSize(game)).toEqual([400, 300]);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('input');
    await page.keyboard.press('Tab');
    await expect.poll(() => game.evaluate((element) => element.matches(':focus-within'))).toBe(true);
    await page.keyboard.press('3');
    expect((await call(page, 'text')).result).toContain('Level');
    await call(page, 'set', 'mode', 'ega');
    expect(await call(page, 'get', 'mode')).toEqual({ result: 'ega' });
    await expect
      .poll(() => page.evaluate(() => window.heard))
      .toContainEqual({ type: 'overscan-mode', detail: { mode: 'ega' } });
    for (const barred of [
      ['remove', 'COLUMNS.HIS'],
      ['set', 'guarded', false],
      ['set', 'innerHTML', '<p>'],
    ]) {
      expect(await call(page, ...barred)).toHaveProperty('error');
    }
    await call(page, 'restart');
    await call(page, 'ready');
    expect((await call(page, 'text')).result).toContain('The Top Ten');
  });

  test('gives its parent a disk that is only in memory', async () => {
    const { page, text } = await visit(elsewhere(framed('storage=none')), { ...SMALL, frame: 'iframe' });
    await call(page, 'write', 'COLUMNS.HIS', new TextEncoder().encode('5 Al'));
    expect([await call(page, 'list'), await text()]).toEqual([
      { result: ['COLUMNS.HIS'] },
      expect.stringContaining('1. Al 5'),
    ]);
  });

  test('plays in a sandbox, which blocks storage, and says that progress will not be kept', async () => {
    const html = framed('autosave', 'sandbox="allow-scripts"');
    const { page, game, text } = await visit(elsewhere(html), { ...SMALL, frame: 'iframe' });
    expect(await game.getByRole('alert').textContent()).toContain('Progress will not be kept');
    await game.click();
    await page.keyboard.press('3');
    expect(await text()).toContain('Level\n3\n');
  });
});

test("the documented line of CSS keeps the element's room, so that nothing jumps when the script comes", async () => {
  const [, line] = /```css\n(.*)\n/.exec(readFileSync('docs/frameworks.md', 'utf8'));
  const games =
    '<overscan-game></overscan-game><overscan-game controls></overscan-game><overscan-game hidden></overscan-game>';
  const script = `<script>before = document.querySelector('p').offsetTop</script><script type="module" src="/embed/overscan.js"></script>`;
  const html = `<style>* { box-sizing: border-box } ${line}</style><div style="width: 640px">${games}<p>`;
  const { page, advance } = await visit(elsewhere(html + script, { host: '127.0.0.1' }));
  await advance(0);
  const tops = await page.evaluate(() => [window.before, document.querySelector('p').offsetTop]);
  expect(tops).toEqual([8 + 480 + 524 + 16, 8 + 480 + 524 + 16]);
});

test('an element waits for a game that a later script registers, and one that comes after the error still starts', async () => {
  const define = (
    id,
  ) => `defineGame({ id: '${id}', title: 'NEW', inks: {}, draw() {}, bindings: { go: { keys: ['G'], help: 'Go' } },
    rules: { tickMs: 10, moves: ['go'], newGame: () => ({ score: 0 }), move() {}, tick() {}, outcome() {} } })`;
  const html = `<script type="module" src="/embed/overscan.js"></script>
    <overscan-game game="first"></overscan-game><overscan-game game="second"></overscan-game>
    <script type="module">
      import { registerGame } from '/embed/overscan.js';
      import { defineGame } from '/embed/machine.js';
      registerGame({ id: 'first', load: () => ${define('first')} });
      window.register = (id) => registerGame({ id, load: async () => ${define('second')} });
    </script>`;
  const { page, text } = await visit(elsewhere(html, { host: '127.0.0.1' }));
  expect(await text()).toContain('G Go');
  const second = () => page.evaluate(() => document.querySelector('[game=second]').ready.then(() => 'ready', String));
  expect(await second()).toContain('game="second" is not valid');
  await expect(page.evaluate(() => window.register('columns'))).rejects.toThrow('The id "columns" is taken');
  await page.evaluate(() => window.register('second'));
  expect(await second()).toBe('ready');
});
