import { describe, expect, inject, test } from 'vitest';
import { useBrowser } from './visit.ts';

const visit = useBrowser();
const STRICT = `/host?csp=${encodeURIComponent("default-src 'self'")}`;

/** Runs in the page: listens in on whatever reaches the speakers. */
function wiretap() {
  const { connect } = Object.getOwnPropertyDescriptors(AudioNode.prototype);
  window.heard = { peak: 0, worklet: false };
  AudioNode.prototype.connect = function (target, ...rest) {
    if (this.context instanceof AudioContext) window.heard.worklet ||= this instanceof AudioWorkletNode;
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      const analyser = connect.value.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(32768);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        window.heard.peak = Math.max(window.heard.peak, ...samples);
      }, 50);
    }
    return connect.value.call(this, target, ...rest);
  };
}

/** How many colours the canvas shows, if it is a 2D one. */
const softwareColours = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return pixels && new Set(new Uint32Array(pixels.data.buffer)).size;
  });

test.each([
  ['/host', true],
  [STRICT, false],
  [`${STRICT};connect-src blob:`, false],
])('on %s, sound code loads at the first gesture and sounds (worklet: %s)', async (path, worklet) => {
  const { page, game } = await visit(path, { before: wiretap });
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toContain('open-output');
  await game.click();
  await page.keyboard.type('bb');
  await expect.poll(() => page.evaluate(() => window.heard.peak), { timeout: 20_000 }).toBeGreaterThan(0.1);
  expect(await loaded()).toContain('open-output');
  expect(await page.evaluate(() => [window.heard.worklet, 'TONE_SILENCE_LOGGING' in window])).toEqual([worklet, false]);
});

test('a Content-Security-Policy that forbids regl gets the software scan-out', async () => {
  const [strict, plain] = [await visit(STRICT), await visit('/host')];
  expect(await softwareColours(strict.page)).toBeGreaterThan(15);
  expect(await softwareColours(plain.page)).toBeUndefined();
});

describe('without WebGL', () => {
  const visitWithout = useBrowser(['--disable-3d-apis']);

  test('the software scan-out shows the game', async () => {
    const { page } = await visitWithout('/host');
    expect(await softwareColours(page)).toBeGreaterThan(15);
  });
});

describe.each([1.1, 1.25])('at a zoom of %d', (zoom) => {
  const visitZoomed = useBrowser([`--force-device-scale-factor=${zoom}`]);

  test('the canvas has one pixel for each device pixel', async () => {
    const { page } = await visitZoomed('/host', { viewport: null });
    const surplus = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    expect(await page.evaluate(() => devicePixelRatio)).toBeCloseTo(zoom);
    await expect.poll(() => page.locator('canvas').evaluate(surplus)).toBeLessThan(1);
  });
});

test("the bundle's banner credits the fonts", async () => {
  const script = await (await fetch(new URL('/embed/overscan.js', inject('origin')))).text();
  expect(script.slice(0, 600)).toMatch(/VileR[^]*CC BY-SA 4\.0/);
});
