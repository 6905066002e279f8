import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchOptions } from '../../scripts/test-browser.ts';

const PROFILE = { viewport: { width: 1200, height: 760 }, serviceWorkers: 'block' };

/**
 * Gives a test file or a `describe` a browser, and a function that opens a page in a fresh profile. A page error fails
 * the test. A profile has no service worker unless it asks, since the site's would fetch every file.
 */
export function useBrowser(needs) {
  let browser;
  const errors = [];
  beforeAll(async () => void (browser = await chromium.launch(launchOptions(needs))));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  return async (path, { before, frame, thumbnails, ...options } = {}) => {
    const page = await (await browser.newContext({ ...PROFILE, ...options })).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    // The site's thumbnails would draw the game in every mode, so their worker runs only for a test that asks.
    if (!thumbnails) await page.addInitScript(() => delete window.Worker);
    if (before) await page.addInitScript(before);
    const game = (frame ? page.frameLocator(frame) : page).locator('overscan-game').first();
    const ready = () => game.evaluate((element) => element.ready);
    await page.goto(new URL(path, inject('origin')).href);
    await ready();
    // A locator takes three calls to the browser where this takes one.
    const call = (...message) =>
      (frame ? page.mainFrame().childFrames()[0] : page).evaluate(
        ([name, ...args]) => document.querySelector('overscan-game')[name](...args),
        message,
      );
    return {
      page,
      game,
      ready,
      text: () => call('text'),
      advance: (ms) => call('advance', ms),
    };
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
