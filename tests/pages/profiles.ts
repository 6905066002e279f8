/**
 * Browser profiles, each with empty storage. A new one must start a renderer, and fetch and compile every script. So
 * those that visit only the tests' own server are emptied and lent again, and an idle tab keeps their renderer alive.
 */
import { inject } from 'vitest';

/** How many profiles may wait to be lent again. Each holds a renderer's memory. */
const SPARE_LIMIT = 4;

/** Runs in the idle tab. A closed tab saves its game before it lets go of its locks and databases, so they come first. */
async function emptyStorage() {
  for (const { name } of (await navigator.locks.query()).held) await navigator.locks.request(name, () => {});
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
  localStorage.clear();
}

/** `isUsual` is for the browser that has no special needs, and so no WebGL. */
export function profilesOf(browser, isUsual) {
  const origin = String(inject('origin'));
  const [lent, spare] = [[], []];

  async function create({ sound, ...options }) {
    const context = await browser.newContext(options);
    const cookies = [...(sound ? [] : ['silent']), ...(isUsual ? ['unshaded'] : [])];
    await context.addCookies(cookies.map((name) => ({ name, value: 'yes', url: origin })));
    return context;
  }

  async function reusable(options) {
    const key = JSON.stringify(options);
    const at = spare.findIndex((profile) => profile.key === key);
    if (at >= 0) return spare.splice(at, 1)[0];
    const context = await create(options);
    const idleTab = await context.newPage();
    await idleTab.goto(`${origin}/page?html=`);
    return { key, context, idleTab };
  }

  return {
    /** A blank tab in a profile of its own, for a visit to `url`. */
    async newTab(url, options) {
      const profile = url.origin === origin ? await reusable(options) : { context: await create(options) };
      lent.push(profile);
      return profile.context.newPage();
    },

    async takeBack() {
      for (const profile of lent.splice(0)) {
        const { context, idleTab } = profile;
        if (!idleTab) {
          await context.close();
          continue;
        }
        for (const tab of context.pages()) if (tab !== idleTab) await tab.close();
        await idleTab.evaluate(emptyStorage);
        spare.unshift(profile);
      }
      for (const { context } of spare.splice(SPARE_LIMIT)) await context.close();
    },
  };
}
