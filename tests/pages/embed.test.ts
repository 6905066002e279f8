import { describe, expect, inject, test } from 'vitest';
import { bands, profiles, variation } from '../support/photometry.ts';
import { decodePng, useBrowser } from './visit.ts';

const visit = useBrowser({ webgl: true });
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
  const { page, game } = await visit(path, { before: wiretap, sound: true });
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
  await expect.poll(() => page.evaluate(() => window.heard.peak)).toBeGreaterThan(0.1);
  expect(await loaded()).toContain('open-output');
  expect(await page.evaluate(() => [window.heard.worklet, 'TONE_SILENCE_LOGGING' in window])).toEqual([worklet, false]);
});

const named = (game, monitor) =>
  game.evaluate((element, id) => Object.assign(element, { monitor: id }).advance(0), monitor);

test('a Content-Security-Policy that forbids regl gets the software scan-out', async () => {
  const [strict, plain] = [await visit(STRICT), await visit('/host')];
  for (const { game } of [strict, plain]) await named(game, 'amber');
  expect(await softwareColours(strict.page)).toBeGreaterThan(15);
  expect(await softwareColours(plain.page)).toBeUndefined();
});

/** Runs in the page. */
function noteViolations() {
  window.violations = [];
  addEventListener('securitypolicyviolation', ({ blockedURI }) => window.violations.push(blockedURI));
}

test.each([
  ['', ['blob', 'eval']],
  ['&strict', []],
])('under that policy, a game with "%s" is seen and heard, and logs the violations %j', async (strict, violations) => {
  const before = [wiretap, noteViolations].map((script) => `(${String(script)})();`).join('');
  const { page, game } = await visit(`${STRICT}&controls&autosave&music${strict}`, { before, sound: true });
  await named(game, 'amber');
  await game.click();
  await expect.poll(() => page.evaluate(() => window.heard.peak)).toBeGreaterThan(0.02);
  expect(await softwareColours(page)).toBeGreaterThan(15);
  await expect
    .poll(() => page.evaluate(() => window.violations).then((all) => new Set(all)))
    .toEqual(new Set(violations));
});

/** Runs in the page: spoils the shader for the glass, as a faulty driver might. */
function spoilShader() {
  const { shaderSource } = Object.getOwnPropertyDescriptors(WebGLRenderingContext.prototype);
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.value.call(this, shader, source.includes('maskDepth') ? `${source} nonsense` : source);
  };
  window.messages = [];
  addEventListener('overscan-error', ({ detail }) => window.messages.push(detail.message));
}

test('a shader that does not compile leaves the software picture, and says so once', async () => {
  const { page, game, advance } = await visit('/host?monitor=flat', { before: spoilShader });
  await advance(0);
  expect(await softwareColours(page)).toBeUndefined();
  for (const monitor of ['amber', 'green']) {
    await named(game, monitor);
    expect(await softwareColours(page)).toBeGreaterThan(15);
  }
  expect(await page.evaluate(() => window.messages)).toEqual([
    'The monitor is drawn without its shaders: a shader did not compile or run.',
  ]);
});

test('the first frame needs neither regl nor the shaders, and stays if they cannot be had', async () => {
  const { page, game, ready } = await visit('/host');
  const held = [];
  await page.route(/gl-display/, (route) => held.push(route));
  await page.goto(new URL('/host?monitor=ibm-8513', inject('origin')).href);
  await ready();
  expect(await softwareColours(page)).toBeGreaterThan(15);
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await named(game, 'green');
  expect(await softwareColours(page)).toBeGreaterThan(15);
  expect(await (await fetch(new URL('/embed/overscan.js', inject('origin')))).text()).not.toContain('gl_FragColor');
});

test('with reduced motion nothing blinks, and the preference is followed as it changes', async () => {
  const { page, game } = await visit('/host', { reducedMotion: 'reduce' });
  // The usage message ends in a blinking cursor.
  await game.evaluate((element) => void (element.args = '/Z'));
  const pictures = () =>
    game.evaluate(async (element) => {
      const seen = new Set();
      for (let step = 0; step < 8; step++) {
        await element.advance(70);
        seen.add((await element.screenshot()).data.reduce((sum, byte) => sum + byte));
      }
      return seen.size;
    });
  expect(await pictures()).toBe(1);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(pictures).toBe(2);
});

describe('without WebGL', () => {
  const visitWithout = useBrowser();

  test('the software scan-out shows the game', async () => {
    const { page, game } = await visitWithout('/host', { shaders: true });
    await named(game, 'ibm-8513');
    expect(await softwareColours(page)).toBeGreaterThan(15);
  });
});

describe('zoomed', () => {
  const ZOOMS = [1, 1.1, 1.25, 1.5, 2];
  const SCREEN = { width: 2400, height: 2000 };
  const visitPainted = useBrowser({
    webgl: true,
    painted: true,
    flags: ['--window-size=900,800', `--screen-info={${SCREEN.width}x${SCREEN.height}}`],
  });

  /** Scales the screen itself, where Playwright would only emulate a scale. */
  const visitZoomed = (path, devicePixelRatio) =>
    visitPainted(path, {
      viewport: null,
      async prepare(page) {
        const devtools = await page.context().newCDPSession(page);
        const { screenInfos } = await devtools.send('Emulation.getScreenInfos');
        await devtools.send('Emulation.updateScreen', { screenId: screenInfos[0].id, devicePixelRatio, ...SCREEN });
      },
    });

  test.each(ZOOMS)('by %d, the canvas has one pixel for each device pixel', async (zoom) => {
    const { page } = await visitZoomed('/host', zoom);
    const surplus = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    expect(await page.evaluate(() => devicePixelRatio)).toBeCloseTo(zoom);
    await expect.poll(() => page.locator('canvas').evaluate(surplus)).toBeLessThan(1);
  });

  test.each(ZOOMS)('by %d, a grey field reaches the screen with its scan lines and without bands', async (zoom) => {
    const grey = [0, 1, 2, 3].map((pen) => `COLOR${pen}=888888`).join(' ');
    const query = new URLSearchParams({ game: 'welltrix', tooltypes: grey, monitor: 'commodore-1084', curvature: 0 });
    const { page, game, advance } = await visitZoomed(`/host?${query.toString()}`, zoom);
    await game.evaluate((element) => (element.style.width = '733px'));
    await advance(0);
    const image = await decodePng(page, await page.locator('canvas').screenshot());
    // A screenshot is cut at whole CSS pixels, so it may be a little larger than the canvas.
    const height = await page.locator('canvas').evaluate((canvas) => canvas.height);
    const { down, across } = bands({ ...image, height }, 218);
    expect(Math.max(down, across)).toBeLessThan(0.02);
    expect(variation(profiles(image).rows)).toBeGreaterThan(0.2);
  });
});

test("the bundle's banner credits the fonts", async () => {
  const script = await (await fetch(new URL('/embed/overscan.js', inject('origin')))).text();
  expect(script.slice(0, 600)).toMatch(/VileR[^]*CC BY-SA 4\.0/);
});
