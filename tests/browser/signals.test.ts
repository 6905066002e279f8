/** What the monitors make of each adapter's signal: composite colour, double scanning, borders and the copper. */
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { ARTIFACT_COLOURS } from '../../palettes/artifacts.ts';
import { channels } from '../../palettes/palette.ts';
import { CGA_PALETTES } from '../../palettes/rgbi.ts';
import { rasterOf } from '../../src/browser/display/geometry.ts';
import { GlDisplay } from '../../src/browser/display/gl/gl-display.ts';
import { GpuSpeed } from '../../src/browser/display/gpu-speed.ts';
import { monitorFor, MONITORS } from '../../src/browser/display/monitors.ts';
import { SoftwareDisplay } from '../../src/browser/display/software-display.ts';
import { mount } from '../../src/browser/index.ts';
import { BORDER_CLOCK, COLOR00, COPPER_LIST, PICTURE_CLOCK } from '../../src/hardware/amiga-registers.ts';
import { Video } from '../../src/hardware/video.ts';
import { colourAt, field, lookOf, photograph, pixelsOf, profiles, variation } from '../support/photometry.ts';
import { END_OF_LIST, poke, waitFor } from '../support/random-video.ts';
import { videoIn } from '../support/video.ts';

const shaders = new GlDisplay(() => {});
const software = new SoftwareDisplay();
beforeAll(() => software.loadDecoder());
afterAll(() => shaders.destroy());

const errorOf = (shown, colour) => Math.max(...channels(colour).map((level, gun) => Math.abs(level - shown[gun])));
const centreOf = (display, video, look) => colourAt(photograph(display, video, look, 160), 0.5, 0.5);

/** Returns a function that tells which guns are lit at a pixel of the mode, which may lie in the border. */
function gunsOn(display, video, monitor) {
  const { size, border } = rasterOf(video.mode, MONITORS[monitor].crt);
  const image = photograph(display, video, lookOf(monitor), 2 * size[0], { height: 2 * size[1] });
  return (x, y) => {
    const place = [x, y].map((pixel, axis) => (pixel + border[axis] + 0.5) / size[axis]);
    const isOnGlass = place.every((share) => share > 0 && share < 1);
    return isOnGlass
      ? colourAt(image, ...place)
          .map((level, gun) => (level > 150 ? 'rgb'[gun] : ''))
          .join('')
      : '';
  };
}

test.each([
  ['cga-composite', 'composite'],
  ['cga-mono', 'ibm-5153'],
  ['tandy', 'ibm-5153'],
  ['ega-lores', 'ibm-5154'],
  ['vga-lores', 'ibm-8513'],
  ['hercules-text', 'green'],
  ['amiga-lores', 'commodore-1084'],
  ['amiga-lores-pal', 'commodore-1084'],
])('for %s, auto picks %s', (mode, monitor) => {
  expect(monitorFor('auto', displayMode(mode))).toBe(MONITORS[monitor]);
});

describe.each([
  ['the shaders', shaders],
  ['software', software],
])('drawn by %s,', (_, display) => {
  test('composite gives the sixteen artifact colours', () => {
    const video = new Video(displayMode('cga-composite'));
    ARTIFACT_COLOURS.forEach((colour, nibble) => {
      video.memory.fill(17 * nibble);
      expect(errorOf(centreOf(display, video, lookOf('composite')), colour)).toBeLessThanOrEqual(3);
    });
  });

  test('composite colours pairs of pixels in cga-color, but not without the burst, and heeds the knobs', () => {
    const video = new Video(displayMode('cga-color'));
    video.memory.fill(0b1100_1100);
    expect(errorOf(centreOf(display, video, lookOf('composite')), 0xde5714)).toBeLessThanOrEqual(2);
    expect(errorOf(centreOf(display, video, lookOf('composite', { contrast: 0 })), 0x592308)).toBeLessThanOrEqual(2);
    video.memory.fill(0b1010_1010);
    video.writePorts(...CGA_PALETTES['cyan-red-dim']);
    expect(errorOf(centreOf(display, video, lookOf('composite')), 0xb8b8b8)).toBeLessThanOrEqual(2);
  });

  test.each([
    ['ibm-8513', 'vga-lores', 400],
    ['ibm-5154', 'ega-lores', 200],
  ])('%s gives %s %i scan lines', (monitor, mode, lines) => {
    const video = field(mode, 0xaaaaaa);
    const image = photograph(display, video, lookOf(monitor), 160, { height: 1500 });
    const { rows } = profiles(image, lines / rasterOf(video.mode, MONITORS[monitor].crt).scanLines);
    expect(rows.filter((light, at) => light > rows[at - 1] && light >= rows[at + 1])).toHaveLength(lines);
  });

  test("the 5154's lines are deeper at 200 than at 350, for the same pixels to a line", () => {
    const [coarse, fine] = ['ega-lores', 'ega'].map((mode) => {
      const video = field(mode, 0xaaaaaa);
      const height = 5 * rasterOf(video.mode, MONITORS['ibm-5154'].crt).scanLines;
      return variation(profiles(photograph(display, video, lookOf('ibm-5154'), 160, { height })).rows);
    });
    expect(coarse).toBeGreaterThan(1.15 * fine);
  });

  test("the 5153 gives ega-lores its own hues, as it does Tandy's", () => {
    const [ega, tandy] = ['ega-lores', 'tandy'].map((mode) =>
      centreOf(display, field(mode, 0xaa5500), lookOf('ibm-5153')),
    );
    expect(ega).toEqual(tandy);
    expect(ega[1] / ega[0]).toBeGreaterThan(0.6);
  });

  test.each([
    ['tandy', 14, 9],
    ['ega-lores', 14, 9],
    ['ega', 16, 16],
    ['vga-text', 9, 8],
    ['vga-lores', 4, 4],
  ])("%s's border register colours %i pixels a side, and %i lines", (id, across, down) => {
    const video = videoIn(id);
    const { width, height, palette, borderPen } = video.mode;
    video.overscanColor = palette.fromRgb(0x55ff55);
    if (borderPen === 0) [video.registers[0], video.registers[1]] = [video.overscanColor, 0];
    if (borderPen === 0) video.memory.fill(1);
    const at = gunsOn(display, video, 'commodore-1084');
    const [x, y] = [width / 2, height / 2];
    const around = (side, end) => [at(-side, y), at(width - 1 + side, y), at(x, -end), at(x, height - 1 + end)];
    expect([around(1, 1), around(across - 2, down - 2)].flat()).toEqual(Array(8).fill('g'));
    expect([around(-1, -1), around(across + 2, down + 1)].flat()).toEqual(Array(8).fill(''));
  });

  test.each(['amiga', 'amiga-lores'])("in %s, the copper's changes of COLOR00 show all round the border", (id) => {
    const video = field(id, 0);
    const { width } = video.mode;
    video.memory.fill(0xff, 0, COPPER_LIST);
    const list = [
      [COLOR00, 0xf00],
      [...waitFor(-4, BORDER_CLOCK), COLOR00, 0x0f0],
      [...waitFor(100, PICTURE_CLOCK + 80), COLOR00, 0x00f, COLOR00 + 4, 0xfff],
      [...waitFor(104, BORDER_CLOCK), COLOR00, 0xff0],
      [...waitFor(204, PICTURE_CLOCK + 80), COLOR00, 0x0ff],
    ];
    poke(video, COPPER_LIST, [...list.flat(), ...END_OF_LIST]);
    const at = gunsOn(display, video, 'commodore-1084');
    const [left, right] = [-6, width + 6];
    expect([at(100, -5), at(100, -4), at(left, 99), at(right, 99)]).toEqual(['r', 'g', 'g', 'g']);
    expect([at(left, 100), at(right, 100), at(left, 103), at(left, 104)]).toEqual(['g', 'b', 'b', 'rg']);
    expect([at(width / 2 - 2, 204), at(width / 2 + 1, 204), at(100, 205), at(100, 50)]).toEqual(['rg', 'gb', 'gb', '']);
  });

  test.each([
    ['amber', {}],
    ['flat', { contrast: 0, brightness: 0.8 }],
  ])("%s treats the copper's colours as it does the registers'", (monitor, knobs) => {
    const video = field('amiga-lores', 0);
    poke(video, COPPER_LIST, [...waitFor(10, PICTURE_CLOCK + 20), COLOR00, 0x38f, ...END_OF_LIST]);
    const [copper, plain] = [video, field('amiga-lores', 0x3388ff)].map((shown) =>
      centreOf(display, shown, lookOf(monitor, knobs)),
    );
    expect(copper).toEqual(plain);
    expect(errorOf(copper, 0x3388ff)).toBeGreaterThan(50);
  });
});

describe('without shaders, the element', () => {
  afterEach(() => {
    document.body.replaceChildren();
    vi.restoreAllMocks();
    GpuSpeed.isHardware = undefined;
  });

  function mounted(mode) {
    GpuSpeed.isHardware = false;
    return mount(document.body, { game: 'columns', storage: 'none', clock: 'manual', mode });
  }

  function hasColour({ data }) {
    return data.some((level, at) => at % 4 === 0 && Math.abs(level - data[at + 2]) > 100);
  }

  test('has decoded cga-composite when it is ready, and its screenshot is still the dots', async () => {
    const game = mounted('cga-composite');
    await game.ready;
    expect(hasColour(pixelsOf(game.shadowRoot.querySelector('canvas')))).toBe(true);
    const picture = await game.screenshot();
    expect([picture.width, picture.height, hasColour(picture)]).toEqual([640, 200, false]);
  });

  test('loads the decoder only when a mode needs it, and draws no stripes meanwhile', async () => {
    const load = vi.spyOn(SoftwareDisplay.prototype, 'loadDecoder');
    const game = mounted('cga-mono');
    await game.advance(0);
    expect(load).not.toHaveBeenCalled();
    const show = vi.spyOn(SoftwareDisplay.prototype, 'show');
    game.mode = 'cga-composite';
    expect([load.mock.calls.length, show.mock.calls.length]).toEqual([1, 0]);
    await game.advance(0);
    expect(hasColour(pixelsOf(game.shadowRoot.querySelector('canvas')))).toBe(true);
  });
});
