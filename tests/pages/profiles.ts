/**
 * Browser profiles, each with empty storage. A new one must start a renderer, and fetch and compile every script. So
 * those that visit only the tests' own server are emptied and lent again, and an idle tab keeps their renderer alive.
 */
import { isDeepStrictEqual } from 'node:util';
import { inject } from 'vitest';
import { findHeadlessShell } from '../../scripts/chromium.ts';

/** The size of a page that asks for no other. */
export const WINDOW = { width: 1200, height: 760 };

/** How many profiles may wait to be lent again. Each holds a renderer's memory. */
const SPARE_LIMIT = 6;

/** Runs in the idle tab. A closed tab saves its game before it lets go of its locks and databases, so they come first. */
async function emptyStorage() {
  for (const { name } of (await navigator.locks.query()).held) await navigator.locks.request(name, () => {});
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
  localStorage.clear();
}

/** Runs in each page. Chromium lays out and hit-tests a transparent page as ever, and spares itself only the pixels. */
function beTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets.unshift(sheet);
}

/** Lets a page be seen, until it is next loaded. */
export const paint = (page) => page.evaluate(() => void (document.documentElement.style.opacity = '1'));

async function resizeWindow(tab, bounds) {
  const devtools = await tab.context().newCDPSession(tab);
  const { windowId } = await devtools.send('Browser.getWindowForTarget');
  await devtools.send('Browser.setWindowBounds', { windowId, bounds });
}

export function profilesOf(browser, { webgl, painted, wholeBrowser } = {}) {
  // Emulating a size empties the renderer's cache of scripts. The headless shell's bare windows can be any size instead.
  const hasBareWindows = !wholeBrowser && findHeadlessShell();
  const origin = String(inject('origin'));
  const [lent, spare] = [[], []];

  async function create(options) {
    const context = await browser.newContext(options);
    if (!painted) await context.addInitScript(beTransparent);
    return context;
  }

  /** A tab sets its own size, so that profiles which differ only in that are one. */
  async function reusable({ viewport, ...options }, origins) {
    const key = JSON.stringify([options, origins, viewport === null]);
    const at = spare.findIndex((profile) => profile.key === key);
    if (at >= 0) return spare.splice(at, 1)[0];
    const context = await create({ ...options, viewport });
    const idleTab = await context.newPage();
    const html = origins.slice(1).map((other) => `<iframe src="${other}/page?html="></iframe>`);
    await idleTab.goto(`${origins[0]}/page?${new URLSearchParams({ html: html.join('') }).toString()}`);
    return { key, context, idleTab };
  }

  return {
    /** A blank tab in a profile of its own, for a visit to `url`. */
    async newTab(url, { sound, shaders = webgl, reducedMotion, permissions, viewport = WINDOW, ...device }) {
      const isEmulated = viewport !== null && (device.isMobile || !hasBareWindows);
      const options = { ...device, viewport: isEmulated ? viewport : null };
      // Someone else's page may frame the game, and so leave something under both origins.
      const origins = [...new Set([url.origin, origin])];
      const isOwn = url.origin.replace('localhost', '127.0.0.1') === origin;
      const profile = isOwn ? await reusable(options, origins) : { context: await create(options) };
      lent.push(profile);
      // What can be set here costs no profile of its own.
      const value = [...(sound ? [] : ['sound']), ...(shaders ? [] : ['shaders'])].join('-');
      await profile.context.addCookies([{ name: 'without', value, url: origin }]);
      if (permissions) await profile.context.grantPermissions(permissions);
      const tab = await profile.context.newPage();
      if (reducedMotion) await tab.emulateMedia({ reducedMotion });
      if (viewport && !isDeepStrictEqual(viewport, tab.viewportSize() ?? WINDOW))
        await (isEmulated ? tab.setViewportSize(viewport) : resizeWindow(tab, viewport));
      return tab;
    },

    async takeBack() {
      for (const profile of lent.splice(0)) {
        const { context, idleTab } = profile;
        if (!idleTab) {
          await context.close();
          continue;
        }
        for (const tab of context.pages()) if (tab !== idleTab) await tab.close();
        for (const frame of idleTab.frames()) await frame.evaluate(emptyStorage);
        await context.clearPermissions();
        spare.unshift(profile);
      }
      for (const { context } of spare.splice(SPARE_LIMIT)) await context.close();
    },
  };
}
