import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES, displayMode, pixelAspect } from '../../display-modes/index.ts';
import { AMIGA } from '../../palettes/amiga.ts';
import { EGA } from '../../palettes/ega.ts';
import { VGA_DAC } from '../../palettes/vga-dac.ts';
import { CHARACTER_ROMS } from '../../src/hardware/character-rom.ts';
import { CODE_PAGE_437 } from '../../src/hardware/character-sets.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { Video } from '../../src/hardware/video.ts';
import { randomBelow, seededRandom } from '../../src/system/random.ts';
import { FrameWriter } from '../../src/system/surface/frame-writer.ts';
import { picture, videoIn } from '../support/video.ts';

const STANDARD =
  '000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff'.split(
    ' ',
  );

const colourAt = (video, x, y) => picture(video)(x, y);

/** One line of the first cell, as # for anything but black. */
function dots(video, line) {
  const width = video.mode.width / 80;
  return Array.from({ length: width }, (_, x) => (colourAt(video, x, line) === '000000' ? '.' : '#')).join('');
}

test.each([
  ['cga-text', 640, 200, 59.9227, 5 / 12],
  ['cga-mono', 640, 200, 59.9227, 5 / 12],
  ['ega-text', 640, 350, 60.0297, 35 / 48],
  ['ega', 640, 350, 60.0297, 35 / 48],
  ['vga-text', 720, 400, 70.0866, 20 / 27],
  ['vga', 640, 480, 59.9405, 1],
  ['amiga', 640, 200, 59.8261, 5 / 12],
  ['amiga-pal', 640, 256, 49.9204, 8 / 15],
  ['cga-composite', 640, 200, 59.9227, 5 / 12],
  ['tandy', 320, 200, 59.9227, 5 / 6],
  ['ega-lores', 320, 200, 59.9227, 5 / 6],
  ['vga-lores', 320, 200, 70.0863, 5 / 6],
  ['hercules-text', 720, 350, 49.0286, 35 / 54],
  ['amiga-lores', 320, 200, 59.8261, 5 / 6],
  ['amiga-lores-pal', 320, 256, 49.9204, 16 / 15],
])('%s is %i x %i at %d Hz', (id, width, height, refreshHz, aspect) => {
  expect(displayMode(id)).toMatchObject({ width, height, refreshHz: expect.closeTo(refreshHz, 3) });
  expect(pixelAspect(displayMode(id))).toBeCloseTo(aspect, 10);
});

describe('palettes', () => {
  test.each(['cga-text', 'ega-text', 'ega', 'vga-text', 'vga', 'tandy', 'ega-lores'])(
    '%s starts with the standard sixteen',
    (id) => {
      expect(Buffer.from(videoIn(id).colours()).toString('hex')).toBe(STANDARD.map((rgb) => `${rgb}ff`).join(''));
    },
  );

  test('an EGA register is r g b R G B', () => {
    expect([0x20, 0x10, 0x08, 0x04, 0x02, 0x01].map((register) => EGA.toRgb(register))).toEqual([
      0x550000, 0x005500, 0x000055, 0xaa0000, 0x00aa00, 0x0000aa,
    ]);
  });

  test('an Amiga register keeps the first digit of each pair', () => {
    expect([AMIGA.fromRgb(0xff8a0f), AMIGA.toRgb(0xf80)]).toEqual([0xf80, 0xff8800]);
  });

  test('the VGA DAC widens six bits to eight', () => {
    expect(VGA_DAC.toRgb((0x15 << 12) | (0x2a << 6) | 0x3f)).toBe(0x55aaff);
  });
});

describe('graphics memory', () => {
  test.each([
    ['amiga', 16000],
    ['amiga-pal', 20480],
  ])('%s has two planes of %i bytes', (id, planeBytes) => {
    const video = videoIn(id);
    video.memory[80] = 0x50;
    video.memory[planeBytes + 80] = 0x30;
    expect([0, 1, 2, 3].map((x) => colourAt(video, x, 1))).toEqual(['0055aa', 'ffffff', '000022', 'ff8800']);
  });

  test('CGA keeps odd lines in a second bank', () => {
    const video = videoIn('cga-mono');
    video.memory[0x2000 + 80 * 2 + 3] = 0x40;
    expect(video.memory).toHaveLength(16384);
    expect([colourAt(video, 25, 5), colourAt(video, 24, 5), colourAt(video, 25, 4)]).toEqual([
      'ffffff',
      '000000',
      '000000',
    ]);
  });

  test.each([
    ['ega', 0x10000],
    ['vga', 0x10000],
  ])('in %s, plane n gives bit n', (id, planeBytes) => {
    for (let plane = 0; plane < 4; plane++) {
      const video = videoIn(id);
      video.memory[plane * planeBytes + 80 * 349 + 79] = 0x01;
      expect(colourAt(video, 639, 349)).toBe(STANDARD[1 << plane]);
    }
  });

  test.each(DISPLAY_MODES.filter((mode) => mode.kind === 'graphics'))('$id reads back what is written', (mode) => {
    const video = new Video(mode);
    video.registers.forEach((_, pen) => (video.registers[pen] = pen));
    const colours = new Uint32Array(video.colours().buffer, 0, mode.registers.length);
    const pens = new Uint8Array(mode.width * mode.height);
    const writer = new FrameWriter(mode, { pens, width: mode.width }, video.memory);
    const random = seededRandom(1990);
    // Every pixel, and then a few here and there.
    for (const step of [1, 997]) {
      for (let at = pens.length - 1; at >= 0; at -= step) pens[at] = randomBelow(random, colours.length);
      expect([writer.write(), writer.write()]).toEqual([true, false]);
      expect(new Uint32Array(scanOut(video).buffer).findIndex((pixel, at) => pixel !== colours[pens[at]])).toBe(-1);
    }
  });
});

describe('text', () => {
  const showing = (id, code, attribute) => {
    const video = videoIn(id);
    video.memory.set([code, attribute]);
    return video;
  };

  test("the ROMs hold IBM's glyphs", () => {
    const glyph = ({ bytes, height }, code) =>
      Buffer.from(bytes.slice(code * height, (code + 1) * height)).toString('hex');
    expect(glyph(CHARACTER_ROMS.cga, 0x41)).toBe('3078ccccfccccc00');
    expect(glyph(CHARACTER_ROMS.ega, 0x41)).toBe('000010386cc6c6fec6c6c6000000');
    expect(glyph(CHARACTER_ROMS.vga, 0x41)).toBe('000010386cc6c6fec6c6c6c600000000');
  });

  test('the ninth column repeats the eighth for C0h to DFh only', () => {
    expect(dots(showing('vga-text', 0xdb, 7), 0)).toBe('#########');
    expect(dots(showing('vga-text', 0xc4, 7), 7)).toBe('#########');
    expect(dots(showing('vga-text', 0xb1, 7), 0)).toBe('.#.#.#.#.');
    expect(dots(showing('ega-text', 0xb1, 7), 0)).toBe('.#.#.#.#');
  });

  test('bit 7 blinks 16 frames on and 16 off, or else brightens the background', () => {
    const video = showing('cga-text', 0xdd, 0x9e);
    const halves = (frame) => [Object.assign(video, { frame }), video].map((v, half) => colourAt(v, 7 * half, 0));
    expect([0, 15, 16, 31, 32].map((frame) => halves(frame)[0])).toEqual([
      'ffff55',
      'ffff55',
      '0000aa',
      '0000aa',
      'ffff55',
    ]);
    video.blinkEnabled = false;
    expect(halves(16)).toEqual(['ffff55', '5555ff']);
  });

  test.each([
    ['cga-text', [6, 7]],
    ['ega-text', [11, 12]],
    ['hercules-text', [11, 12]],
    ['vga-text', [13, 14]],
  ])('the cursor of %s is on lines %j, 8 frames on and 8 off', (id, lines) => {
    const video = Object.assign(showing(id, 0x20, 7), { cursor: 0, frame: 7 });
    const litLines = () =>
      Array.from({ length: video.rom.height }, (_, y) => y).filter((y) => !dots(video, y).includes('.'));
    expect(litLines()).toEqual(lines);
    video.frame = 8;
    expect(litLines()).toEqual([]);
  });

  test('a character that the ROM lacks shows as its plain letter', () => {
    expect(CODE_PAGE_437).toHaveLength(256);
    expect(Array.from('éñßãŁøč’語', (character) => CODE_PAGE_437[CHARACTER_ROMS.vga.codeOf(character)]).join('')).toBe(
      "éñßaLoc'?",
    );
  });
});
