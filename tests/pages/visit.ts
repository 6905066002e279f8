import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { launchOptions } from '../../scripts/test-browser.ts';
import { built } from '../support/built.ts';
import { profilesOf, WINDOW } from './profiles.ts';

// The server answers once the site is built.
await fetch(inject('origin'), { method: 'HEAD' });

const FLAGS = [
  `--window-size=${WINDOW.width},${WINDOW.height}`,
  // The usual headless screen is 4:3, where a stretched picture would pass for a true one.
  `--screen-info={${WINDOW.width}x${WINDOW.height}}`,
  // A profile's tabs share one renderer, and so the scripts that it has compiled.
  '--renderer-process-limit=1',
  // No page lives long enough to repay V8's best compiler.
  '--js-flags=--no-turbofan',
];

async function launch(needs) {
  const browser = await chromium.launch(launchOptions({ ...needs, flags: [...FLAGS, ...(needs?.flags ?? [])] }));
  return { browser, profiles: profilesOf(browser, needs) };
}

/** Its hooks can have `usual`, the one browser of all this worker's files that have no special needs. */
// oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
const worker = test.extend('usual', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const usual = await launch();
  onCleanup(() => usual.browser.close());
  return usual;
});

/**
 * Gives a test file or a `describe` a browser, and a function that opens a page in an empty profile. A page error fails
 * the test. A profile has no service worker unless it asks, since the site's would fetch every file, and on the tests'
 * own server it has no sound unless it asks with `sound: true`. Without WebGL, `shaders: true` asks for their real code.
 * Pages are transparent unless the browser is asked for with `painted: true`, as a screenshot needs. `before` runs in
 * the page ahead of its own scripts, and `prepare` is given the tab while it is still blank.
 */
export function useBrowser(needs) {
  let browser, profiles;
  const errors = [];
  if (needs) {
    beforeAll(async () => void ({ browser, profiles } = await launch(needs)));
    afterAll(() => browser.close());
  } else {
    worker.beforeAll(({ usual }) => void ({ profiles } = usual));
  }
  afterEach(async () => {
    await profiles.takeBack();
    expect(errors.splice(0)).toEqual([]);
  });

  return async (path, { prepare, before, frame, thumbnails, waitsFor, ...options } = {}) => {
    const url = new URL(path, inject('origin'));
    const page = await profiles.newTab(url, { serviceWorkers: 'block', ...options });
    page.on('pageerror', (error) => errors.push(error.message));
    // The site's thumbnails would draw the game in every mode, so their worker runs only for a test that asks.
    if (!thumbnails && !/^\/(host|page)$/.test(url.pathname)) await page.addInitScript(() => delete window.Worker);
    if (before) await page.addInitScript(before);
    await prepare?.(page);
    await page.goto(url.href);
    const tab = gameIn(page, frame);
    await (waitsFor ? page.locator(waitsFor).first().waitFor() : tab.ready());
    // Only now has the page acted on `autofocus`, and heard from its observers.
    await frames(page);
    return tab;
  };
}

/** Puts the built site where the built command looks for it. */
export const siteForCommand = () =>
  built('site', (folder) => cp(join(inject('built'), 'site'), folder, { recursive: true }));

/** Waits until the page has finished a few frames. */
export const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** Runs in the page: reads or calls a member of the first game, once there is one. With no name it gives the game. */
async function useMember([name, ...args]) {
  const find = () => document.querySelector('overscan-game:defined');
  while (!find()) await new Promise((later) => setTimeout(later, 10));
  if (!name) return find();
  return typeof find()[name] === 'function' ? find()[name](...args) : find()[name];
}

/** A function for the page, which calls `work` with the first game and its own argument. */
const withGame = (work) =>
  runInThisContext(`async (value) => (${String(work)})(await (${String(useMember)})([]), value)`);

/** The first game in a page, or in the page's iframe if `frame` is its selector. */
export function gameIn(page, frame) {
  const home = () => (frame ? page.mainFrame().childFrames()[0] : page);
  const member = (...message) => home().evaluate(useMember, message);
  // A locator's own `evaluate`, like any handle on an element, would first load Playwright's large script into the page.
  const evaluate = (work, value) => home().evaluate(withGame(work), value);
  return {
    page,
    game: Object.assign((frame ? page.frameLocator(frame) : page).locator('overscan-game').first(), { evaluate }),
    ready: () => member('ready'),
    text: () => member('text'),
    advance: (ms) => member('advance', ms),
  };
}

/** The pixels of a PNG, as the browser reads it. */
export async function decodePng(page, bytes) {
  const { rgba, ...size } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([context.getImageData(0, 0, width, height).data]));
    await new Promise((loaded) => (reader.onload = loaded));
    return { width, height, rgba: reader.result.split(',')[1] };
  }, bytes.toString('base64'));
  return { ...size, data: Buffer.from(rgba, 'base64') };
}

/** A page with nothing but the element, set up as the site has it. It costs half of what the site does. */
export const BARE = '/host?monitor=flat&controls=on&autosave=on&focused';

/** The address of a page with that HTML, on another origin than the built files. */
export function elsewhere(html, { host = 'localhost', ...query } = {}) {
  return `${inject('origin').replace('127.0.0.1', host)}/page?${new URLSearchParams({ html, ...query }).toString()}`;
}

/** Saves files, given as text or as lists of bytes, on a game's disk. */
export function writeFiles(game, files) {
  const entries = Object.entries(files).map(([path, content]) => [path, [...Buffer.from(content)]]);
  return game.evaluate(async ({ disk }, all) => {
    for (const [path, bytes] of all) await disk.write(path, new Uint8Array(bytes));
  }, entries);
}

/** Every file on a game's disk, as Latin-1 text by path. */
export function readFiles(game) {
  return game.evaluate(async (element) => {
    await element.advance(0);
    const read = async (path) => [path, String.fromCharCode(...(await element.disk.read(path)))];
    return Object.fromEntries(await Promise.all((await element.disk.list()).map(read)));
  });
}
