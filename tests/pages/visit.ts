import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { chromiumPath } from '../../scripts/chromium.ts';

/** Gives a test file a browser, and a function that opens a page in a fresh profile. A page error fails the test. */
export function useBrowser(args = []) {
  let browser;
  const errors = [];
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: chromiumPath(), args })));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  return async (path, { before, ...options } = {}) => {
    const page = await (await browser.newContext({ viewport: { width: 1200, height: 760 }, ...options })).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    if (before) await page.addInitScript(before);
    const game = page.locator('overscan-game');
    const ready = () => game.evaluate((element) => element.ready);
    await page.goto(new URL(path, inject('origin')).href);
    await ready();
    return {
      page,
      game,
      ready,
      text: () => game.evaluate((element) => element.text()),
      advance: (ms) => game.evaluate((element, time) => element.advance(time), ms),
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
