import { setTimeout } from 'node:timers/promises';
import { frames } from './visit.ts';

/** A finger that has rested this long starts no fling. The browser would take the next tap only to stop one. */
const REST_MS = 120;

export const PHONE = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  before: () =>
    addEventListener('DOMContentLoaded', () => {
      document.head.insertAdjacentHTML('beforeend', '<meta name="viewport" content="width=device-width">');
      document.body.style.paddingBottom = '1000px';
    }),
};

/** A point in a control or the picture, given in shares of its size. */
export async function spot(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

/** Touches as the screen reports them, so that the browser decides what scrolls. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = async (type, ...touchPoints) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves reach the page with its next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const fingers = {
    down: (...points) => send('touchStart', ...points),
    move: (...points) => send('touchMove', ...points),
    up: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
    /** Leaves the finger down. */
    async slide({ x, y }, dx, dy) {
      await fingers.down({ x, y });
      for (const share of [1 / 3, 2 / 3, 1]) await fingers.move({ x: x + share * dx, y: y + share * dy });
      // The page learns of a scroll some frames after it shows.
      await frames(page);
    },
    async swipe(from, dx, dy) {
      await fingers.slide(from, dx, dy);
      await setTimeout(REST_MS);
      await fingers.up();
    },
  };
  return fingers;
}
