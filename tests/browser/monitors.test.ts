import { afterAll, describe, expect, test } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { channels } from '../../palettes/palette.ts';
import { pictureAt, rasterOf } from '../../src/browser/display/geometry.ts';
import { GlDisplay } from '../../src/browser/display/gl/gl-display.ts';
import { monitorFor, MONITORS } from '../../src/browser/display/monitors.ts';
import { SoftwareDisplay } from '../../src/browser/display/software-display.ts';
import { columns } from '../../src/games/columns/game.ts';
import { Video } from '../../src/hardware/video.ts';
import {
  bands,
  brightnessOf,
  colourAt,
  field,
  lookOf,
  luminance,
  photograph,
  profiles,
  variation,
} from '../support/photometry.ts';
import { rig } from '../support/rig.ts';

const shaders = new GlDisplay(() => {});
const software = new SoftwareDisplay();
afterAll(() => shaders.destroy());

const DISPLAYS = [
  ['the shaders', shaders],
  ['software', software],
];
const TUBES = [
  ['ibm-5153', 'cga-text'],
  ['ibm-5154', 'ega'],
  ['ibm-8513', 'vga'],
  ['commodore-1084', 'amiga-pal'],
  ['green', 'hercules'],
  ['amber', 'vga-text'],
  ['composite', 'amiga'],
];
const WIDTHS = [320, 427, 560, 640, 760, 853, 1024, 1111, 1280, 1517, 1920, 2560];
const GREY = 0xaaaaaa;

/** The share of white's light that a monitor is held to: all of it, but for green and amber. */
function tintOf(monitor) {
  const { mask, white } = MONITORS[monitor].crt;
  return mask ? 1 : luminance(...channels(white));
}

const linesOf = (video, monitor) => rasterOf(video.mode, MONITORS[monitor].crt).size[1];
const peaks = (profile) => profile.filter((light, at) => light > profile[at - 1] && light >= profile[at + 1]).length;

test('auto picks the monitor that fits the mode', () => {
  for (const [monitor, mode] of TUBES.slice(0, 5))
    expect(monitorFor('auto', displayMode(mode))).toBe(MONITORS[monitor]);
});

describe.each(TUBES)('%s in %s', (monitor, mode) => {
  test('shows a grey field without bands, and as bright as flat does, at a dozen sizes', () => {
    const video = field(mode, GREY);
    for (const width of WIDTHS) {
      const image = photograph(shaders, video, lookOf(monitor), width);
      const { down, across, brightness } = bands(image, linesOf(video, monitor));
      expect(Math.max(down, across), `bands at ${width}`).toBeLessThan(0.02);
      const share = brightness / tintOf(monitor) / luminance(...channels(GREY));
      expect(Math.abs(share - 1), `brightness at ${width}`).toBeLessThan(0.1);
    }
  });

  test('is within a tenth of flat on dark grey, on white and on a game', async () => {
    const game = (await rig(columns, { mode })).machine.draw();
    for (const video of [field(mode, 0x555555), field(mode, 0xffffff), game]) {
      const look = lookOf(monitor, { curvature: 0.5 });
      // The same middle part of the picture, which the border makes smaller.
      const share = (0.8 * video.mode.height) / linesOf(video, monitor);
      const brightness = brightnessOf(photograph(shaders, video, look, 1600), share) / tintOf(monitor);
      const flat = brightnessOf(photograph(shaders, video, lookOf('flat'), 640));
      expect(Math.abs(brightness / flat - 1)).toBeLessThan(0.1);
    }
  });
});

describe.each(DISPLAYS)('drawn by %s,', (_, display) => {
  test.each([
    ['ibm-5153', 'cga-text', 200],
    ['ibm-5154', 'ega', 350],
  ])('%s gives %s %i scan lines, which fade out on a small screen', (monitor, mode, lines) => {
    const video = field(mode, GREY);
    const share = lines / linesOf(video, monitor);
    const large = photograph(display, video, lookOf(monitor), 1500);
    expect(peaks(profiles(large, share).rows)).toBe(lines);
    expect(bands(large, linesOf(video, monitor)).down).toBeLessThan(0.02);
    expect(variation(profiles(photograph(display, video, lookOf(monitor), 560)).rows)).toBeLessThan(0.01);
  });

  test("the Amiga's border is pen 0, and VGA's is black", () => {
    const edge = (mode) =>
      colourAt(photograph(display, field(mode, 0x0055aa), lookOf('commodore-1084'), 400), 0.02, 0.5);
    expect(edge('amiga').map((level) => Math.round(level / 17))).toEqual([0, 5, 10]);
    expect(Math.max(...edge('vga'))).toBeLessThan(16);
  });

  test('green and amber have one phosphor, whatever the colour', () => {
    const [green, amber] = ['green', 'amber'].map((monitor) =>
      colourAt(photograph(display, field('vga', 0xff55ff), lookOf(monitor), 320), 0.5, 0.5),
    );
    expect(green[1]).toBeGreaterThan(3 * Math.max(green[0], green[2]));
    expect([amber[1] / amber[0], amber[2]]).toEqual([expect.closeTo(0.69, 1), 0]);
  });

  test.each(['flat', 'commodore-1084'])('on %s, brightness lifts black, and contrast only what is lit', (monitor) => {
    const level = (colour, knobs) =>
      colourAt(photograph(display, field('vga', colour), lookOf(monitor, knobs), 320), 0.5, 0.5)[1];
    const near = (wanted) => expect.closeTo(wanted, -0.5);
    expect([level(0, { brightness: 1 }), level(0, { contrast: 1 })]).toEqual([near(64), 0]);
    expect([{ brightness: 0 }, { contrast: 0 }, {}, { contrast: 1 }].map((knobs) => level(GREY, knobs))).toEqual(
      [149, 68, 170, 194].map(near),
    );
  });
});

test('the beam widens with brightness', () => {
  const [dim, bright, white] = [0x555555, GREY, 0xffffff].map((colour) =>
    variation(profiles(photograph(shaders, field('cga-text', colour), lookOf('ibm-5153'), 1400)).rows),
  );
  expect([dim > bright, bright > 2 * white, white > 0.1]).toEqual([true, true, true]);
});

test('a colour tube shows its mask when there are pixels enough, and a green one has none', () => {
  const ripple = (monitor, width) =>
    variation(profiles(photograph(shaders, field('amiga', GREY), lookOf(monitor), width, { height: 100 })).columns);
  expect(ripple('commodore-1084', 2400)).toBeGreaterThan(0.2);
  expect(Math.max(ripple('commodore-1084', 1200), ripple('green', 2400))).toBeLessThan(0.01);
});

test('a bright area glows a little into the dark beside it', () => {
  const video = new Video(displayMode('vga-256'));
  video.memory.forEach((_, at) => (video.memory[at] = at % 640 < 320 ? 15 : 0));
  const image = photograph(shaders, video, lookOf('ibm-8513'), 672);
  const [near, far] = [0.51, 0.6].map((x) => colourAt(image, x, 0.5)[1]);
  expect([near > 8, near < 50, far]).toEqual([true, true, 0]);
});

test('the glow below a bright area falls evenly, and not by a step at each scan line', () => {
  const video = new Video(displayMode('vga-256'));
  video.memory.fill(15, 0, 640 * 240);
  const image = photograph(shaders, video, lookOf('ibm-5153'), 400, { height: 4000 });
  const levels = Array.from({ length: 100 }, (_, y) => colourAt(image, 0.5, (2010.5 + y) / 4000)[1]);
  expect(levels[0] - levels.at(-1)).toBeGreaterThan(20);
  expect(Math.max(...levels.slice(1).map((level, y) => levels[y] - level))).toBeLessThan(2);
});

test('green fades slowly and then completely, and amber at once', () => {
  const after = (monitor, ...steps) => {
    photograph(shaders, field('hercules', 0xffffff), lookOf(monitor), 160, { ms: 16 });
    return steps.map(
      (ms) => colourAt(photograph(shaders, field('hercules', 0), lookOf(monitor), 160, { ms }), 0.5, 0.5)[1],
    );
  };
  const [frame, later, gone] = after('green', 20, 100, 600);
  expect([frame > 200, gone]).toEqual([true, 0]);
  expect((later / 255) ** 2.2).toBeCloseTo(0.1, 1.7);
  expect(after('amber', 20)).toEqual([0]);
});

test('from a card with no composite output, composite blurs colour more than brightness', () => {
  const video = new Video(displayMode('vga-lores'));
  // Cyan and magenta by turns.
  video.memory.forEach((_, at) => (video.memory[at] = at % 2 ? 11 : 13));
  const redSwing = (monitor) => {
    const image = photograph(shaders, video, lookOf(monitor), 1047, { height: 100 });
    return variation([0, 1, 2, 3, 4, 5].map((step) => colourAt(image, 0.5 + step / 1047, 0.5)[0]));
  };
  expect(redSwing('composite')).toBeLessThan(redSwing('commodore-1084') / 2);
});

test.each([0, 0.5, 1])('at a curvature of %d, the pointer finds a pixel where the shader drew it', (curvature) => {
  const mode = displayMode('cga-mono');
  const look = lookOf('ibm-5153', { curvature });
  for (const [x, y] of [
    [0, 0],
    [632, 199],
    [104, 170],
  ]) {
    const video = new Video(mode);
    video.memory[0x2000 * (y & 1) + 80 * (y >> 1) + x / 8] = 0x80;
    const { data, width, height } = photograph(shaders, video, look, 1100);
    const brightest = data.reduce((best, level, at) => (at % 4 === 1 && level > data[best] ? at : best), 1) >> 2;
    const place = [((brightest % width) + 0.5) / width, (Math.floor(brightest / width) + 0.5) / height];
    const [across, down] = pictureAt(place, mode, look);
    expect([Math.floor(across * mode.width), Math.floor(down * mode.height)]).toEqual([x, y]);
  }
});
