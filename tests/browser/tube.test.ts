import { afterEach, describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { GlDisplay } from '../../src/browser/display/gl/gl-display.ts';
import { GpuSpeed } from '../../src/browser/display/gpu-speed.ts';
import { SoftwareDisplay } from '../../src/browser/display/software-display.ts';
import { mount } from '../../src/browser/index.ts';
import { Machine } from '../../src/system/machine.ts';
import { fakeFrames, nameGpu } from '../support/fake-frames.ts';
import { colourAt, pixelsOf } from '../support/photometry.ts';
import { withoutSound } from '../support/without-sound.ts';

withoutSound();
afterEach(() => {
  document.body.replaceChildren();
  vi.restoreAllMocks();
  GpuSpeed.isHardware = undefined;
});

const canvasOf = (game) => game.shadowRoot.querySelector('canvas');
const isShaded = (game) => canvasOf(game).getContext('2d') === null;
const PATIENTLY = { timeout: 20_000 };

async function shown(attributes, width = 200) {
  const game = mount(document.body, { game: 'columns', storage: 'none', clock: 'manual', seed: 1, ...attributes });
  game.style.width = `${width}px`;
  await game.advance(0);
  return game;
}

describe('auto', () => {
  /** A game whose clock runs on fake frames, with something new to draw in each. */
  async function running(attributes) {
    const frames = fakeFrames();
    const game = await shown({ clock: 'auto', ...attributes });
    await expect.poll(() => frames.waiting.size, PATIENTLY).toBeGreaterThan(0);
    frames(1, 16);
    return { game, frames: (count, ms) => frames(count, ms, (frame) => (game.brightness = frame % 2)) };
  }

  test('does without shaders on a software GPU, and says so, but a monitor chosen by name has them', async () => {
    nameGpu('ANGLE (Google, SwiftShader driver)');
    const states = [];
    document.body.addEventListener('overscan-picture', ({ detail }) => states.push(detail.simplified));
    const game = await shown();
    expect([isShaded(game), states.at(-1)]).toEqual([false, true]);
    game.monitor = 'ibm-8513';
    await game.advance(0);
    expect([isShaded(game), states.at(-1)]).toEqual([true, false]);
  });

  test('steps down after a run of slow frames, but not for a hiccup or at 30 Hz', async () => {
    nameGpu('A graphics card');
    const { game, frames } = await running();
    frames(3, 200);
    frames(12, 34);
    frames(3, 200);
    expect(isShaded(game)).toBe(true);
    frames(8, 70);
    expect([isShaded(game), game.monitor]).toEqual([false, 'auto']);
  });

  test('a monitor chosen by name stays through slow frames, and the game keeps its speed', async () => {
    nameGpu('llvmpipe');
    const { game, frames } = await running({ monitor: 'ibm-8513' });
    const advance = vi.spyOn(Machine.prototype, 'advance');
    frames(10, 400);
    expect([isShaded(game), advance.mock.calls.reduce((sum, [ms]) => sum + ms, 0)]).toEqual([true, 4000]);
  });
});

test.each(['flat', 'ibm-8513', 'green'])(
  'on %s a still screen uploads and draws nothing, afterglow aside',
  async (monitor) => {
    const game = await shown({ monitor });
    game.focus();
    await userEvent.keyboard('0p');
    const spies = ['drawArrays', 'texImage2D'].map((call) => vi.spyOn(WebGLRenderingContext.prototype, call));
    spies.push(vi.spyOn(SoftwareDisplay.prototype, 'show'));
    const worksFor = async (ms) => {
      for (const spy of spies) spy.mockClear();
      await game.advance(ms);
      return spies.some(({ mock }) => mock.calls.length > 0);
    };
    expect([await worksFor(100), await worksFor(700), await worksFor(100)]).toEqual([
      monitor === 'green',
      monitor === 'green',
      false,
    ]);
  },
);

test('twenty on a page all show their own monitor and play, on four contexts that go when they do', async () => {
  await page.viewport(900, 700);
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  const games = await Promise.all(
    Array.from({ length: 20 }, (_, at) =>
      shown({ mode: 'cga-text', monitor: at % 2 ? 'amber' : 'green', curvature: 0 }, 160 + at),
    ),
  );
  const show = vi.spyOn(GlDisplay.prototype, 'show');
  for (const [at, game] of games.entries()) {
    game.brightness = 1;
    const [red, green] = colourAt(pixelsOf(canvasOf(game)), 0.02, 0.5);
    expect([red > green, red + green > 50]).toEqual([at % 2 === 1, true]);
  }
  expect(show).toHaveBeenCalledTimes(20);
  const last = games.pop();
  for (const game of games) game.remove();
  await userEvent.click(last);
  await userEvent.keyboard('0');
  expect([last.text().includes('Score'), show.mock.calls.length > 20]).toEqual([true, true]);

  last.remove();
  const contexts = getContext.mock.results
    .map(({ value }) => value)
    .filter((made) => made instanceof WebGLRenderingContext);
  expect(contexts.filter((gl) => !gl.isContextLost())).toEqual([]);
  expect(new Set(show.mock.contexts.map(({ canvas }) => canvas.getContext('webgl'))).size).toBe(4);
});

test('off screen it asks for no frames and takes no context, and a game in play pauses', async () => {
  const frames = fakeFrames();
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  const game = mount(document.body, { storage: 'none', monitor: 'flat' });
  game.style = 'position: fixed; top: 300vh; width: 200px';
  await game.ready;
  await new Promise((seen) => new IntersectionObserver(seen).observe(game));
  expect([frames.waiting.size, getContext.mock.calls.some(([kind]) => kind === 'webgl')]).toEqual([0, false]);

  game.style.top = 0;
  await expect.poll(() => (frames(1, 16), isShaded(game)), PATIENTLY).toBe(true);
  game.focus();
  await userEvent.keyboard('0');
  game.style.top = '300vh';
  await expect.poll(() => frames.waiting.size, PATIENTLY).toBe(0);
  expect(game.text()).toContain('Paused');
});

test('removed, it leaves no frame, timer or listener, nor a context that was on its way', async () => {
  const frames = fakeFrames();
  const listen = vi.spyOn(document, 'addEventListener');
  const game = await shown({ clock: 'auto' });
  await expect.poll(() => frames.waiting.size, PATIENTLY).toBeGreaterThan(0);
  const [set, clear] = [vi.spyOn(window, 'setTimeout'), vi.spyOn(window, 'clearTimeout')];
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  Object.assign(game, { mode: 'ega', monitor: 'green' });
  const timers = set.mock.results.map(({ value }) => value);
  const advancing = game.advance(0);
  await Promise.resolve();
  game.remove();
  await advancing;
  expect([frames.waiting.size, timers.length]).toEqual([0, 1]);
  expect(clear).toHaveBeenCalledWith(timers[0]);
  expect(listen.mock.calls.map(([, , { signal }]) => signal.aborted)).toEqual([true]);
  expect(
    getContext.mock.results.filter(({ value }) => value instanceof WebGLRenderingContext && !value.isContextLost()),
  ).toEqual([]);
});

test('a tube comes back from a lost context with the same picture', async () => {
  const game = await shown({ monitor: 'green' });
  const canvas = canvasOf(game);
  const picture = () => {
    for (const contrast of [0.4, 0.5]) game.contrast = contrast;
    return pixelsOf(canvas).data.join();
  };
  const before = picture();
  const loser = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
  loser.loseContext();
  await expect.poll(() => isShaded(game), PATIENTLY).toBe(false);
  loser.restoreContext();
  await expect.poll(() => isShaded(game), PATIENTLY).toBe(true);
  expect(picture() === before).toBe(true);
});

test.each(['mouse', 'touch'])('the %s lands on the pixel that curvature has moved under it', async (pointerType) => {
  const game = await shown({ game: 'welltrix', monitor: 'commodore-1084', curvature: 0.9 }, 1000);
  // WebGL's picture can be read only just after it is drawn.
  game.curvature = 1;
  const { data, width } = pixelsOf(canvasOf(game));
  // The white title bar fills the picture's top left corner, in a blue border. So red first shows near (0, 0).
  let step = 0;
  while (data[4 * (Math.round(0.75 * step) * width + step)] < 128) step++;
  const input = vi.spyOn(Machine.prototype, 'input');
  const { left, top } = canvasOf(game).getBoundingClientRect();
  const event = {
    pointerType,
    isPrimary: true,
    bubbles: true,
    clientX: left + step + 0.5,
    clientY: top + 0.75 * step + 0.5,
  };
  canvasOf(game).dispatchEvent(new PointerEvent('pointerup', event));
  const [{ x, y }] = input.mock.calls.findLast(([{ type }]) => type === 'pointer');
  expect(step).toBeGreaterThan(50);
  expect(Math.abs(Math.min(x, y) * 200)).toBeLessThan(1);
});

test("over an Amiga's picture the pointer is its sprite, and over a PC's it is the browser's", async () => {
  const game = await shown({ game: 'welltrix', monitor: 'flat' }, 320);
  const cursor = () => getComputedStyle(canvasOf(game)).cursor;
  const picture = async () => (await game.advance(0), (await game.screenshot()).data);
  const [bare, { left, top }] = [await picture(), canvasOf(game).getBoundingClientRect()];
  const mouse = { pointerType: 'mouse', isPrimary: true, bubbles: true, clientX: left + 80, clientY: top + 120 };
  canvasOf(game).dispatchEvent(new PointerEvent('pointermove', mouse));
  const tip = (await picture()).findIndex((level, at) => level !== bare[at]) >> 2;
  expect([tip % 640, Math.floor(tip / 640), cursor()]).toEqual([160, 100, 'none']);
  canvasOf(game).dispatchEvent(new PointerEvent('pointerleave', mouse));
  expect((await picture()).every((level, at) => level === bare[at])).toBe(true);

  game.mode = 'vga';
  canvasOf(game).dispatchEvent(new PointerEvent('pointermove', mouse));
  await game.advance(0);
  expect(cursor()).not.toBe('none');
});

test('on the real clock a new screen fades in within 300 ms, while its words are there at once', async () => {
  const frames = fakeFrames();
  const show = vi.spyOn(SoftwareDisplay.prototype, 'show');
  nameGpu('SwiftShader');
  const game = await shown({ clock: 'auto', mode: 'vga' });
  await expect.poll(() => frames.waiting.size, PATIENTLY).toBeGreaterThan(0);
  const brightest = () => Math.max(...show.mock.lastCall[0].registers);
  const lightAfter = (count) => (frames(count, 20), brightest());
  const full = lightAfter(1);
  game.focus();
  await userEvent.keyboard('0');
  expect(game.text()).toContain('Score');
  const [early, later, last] = [lightAfter(2), lightAfter(4), lightAfter(8)];
  expect([early < later, later < last, last]).toEqual([true, true, full]);
});
