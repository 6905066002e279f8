// Firefox and WebKit behind one small interface: `goto`, `reload`, `evaluate`, `press` and `close`.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { until } from './desktop.mjs';

export async function firefox({ env }) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    headless: false,
    env,
    defaultViewport: null,
    args: ['--width=1100', '--height=850'],
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'focusmanager.testmode': true },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

/** WebDriver's codes for the keys that type nothing. */
const CODES = {
  Enter: '\ue006',
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
  F10: '\ue03a',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no library to drive it, but its driver speaks plain W3C WebDriver. */
export async function webkit({ start }) {
  const port = await freePort();
  await start('dbus-run-session', ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`]);
  let base = `http://127.0.0.1:${port}`;
  async function ask(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until("WebKit's driver", () => ask('GET', '/status'));
  const { sessionId, capabilities } = await ask('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } },
  });
  base += `/session/${sessionId}`;
  await ask('POST', '/window/rect', { width: 1100, height: 850 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => ask('POST', '/url', { url }),
    reload: () => ask('POST', '/refresh', {}),
    evaluate: (work, ...args) => ask('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args }),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: CODES[key] ?? key }));
      return ask('POST', '/actions', { actions: [{ id: 'keyboard', type: 'key', actions }] });
    },
    close: () => ask('DELETE', ''),
  };
}
