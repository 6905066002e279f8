import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { EGA_200_LINES } from '../../palettes/ega.ts';
import { CGA_PALETTES } from '../../palettes/rgbi.ts';
import { picture, videoIn } from '../support/video.ts';

const [BLACK, BLUE, WHITE] = ['000000', '0000aa', 'ffffff'];

describe('the low-resolution modes', () => {
  test.each([
    ['vga-lores', 24_741, 0x01, BLUE],
    ['ega-lores', 3092, 0x04, BLUE],
    ['tandy', 0x2c12, 0x01, BLUE],
    ['amiga-lores', 3092, 0x04, WHITE],
    ['amiga-lores', 4 * 8000 + 3092, 0x04, BLACK],
    ['amiga-lores-pal', 3 * 10_240 + 3092, 0x04, '662200'],
  ])('in %s, pixel (101, 77) is in byte %i', (id, address, value, colour) => {
    const video = videoIn(id);
    const blank = picture(video)(0, 0);
    video.memory[address] = value;
    const at = picture(video);
    expect([at(101, 77), at(100, 77), at(102, 77), at(101, 76)]).toEqual([colour, blank, blank, blank]);
  });

  test("mode 13h starts with the BIOS's palette", () => {
    const levels = Array.from(videoIn('vga-lores').registers, (entry) => [entry >> 12, (entry >> 6) & 63, entry & 63]);
    expect([6, 32, 44, 55, 150, 247].map((entry) => levels[entry].join())).toEqual([
      '42,21,0',
      '0,0,63',
      '63,63,0',
      '0,16,63',
      '14,21,28',
      '11,12,16',
    ]);
    expect(levels.flat().reduce((sum, level) => sum + level)).toBe(19_020);
    expect(crc32(Uint8Array.from(levels.flat()))).toBe(0xff44cf88);
  });

  test('at 200 lines, bit 4 of an EGA register is the intensity', () => {
    expect([0x06, 0x16, 0x08, 0x28, 0x10].map((register) => EGA_200_LINES.toRgb(register))).toEqual([
      0xaa5500, 0xffff55, 0, 0, 0x555555,
    ]);
  });

  test('a new Amiga screen has the colours of system 1.3', () => {
    expect(Array.from(videoIn('amiga-lores').registers, (word) => word.toString(16).padStart(3, '0')).join(' ')).toBe(
      '05a fff 002 f80 00f f0f 0ff fff 620 e50 9f1 eb0 55f 92f 0f8 ccc 000 d22 000 fca 444 555 666 777 888 999 aaa bbb ccc ddd eee fff',
    );
  });
});

describe("CGA's ports", () => {
  test.each([
    ['green-red-dim', [0, 2, 4, 6]],
    ['green-red', [0, 10, 12, 14]],
    ['cyan-magenta-dim', [0, 3, 5, 7]],
    ['cyan-magenta', [0, 11, 13, 15]],
    ['cyan-red-dim', [0, 3, 4, 7]],
    ['cyan-red', [0, 11, 12, 15]],
  ])('give %s', (name, indices) => {
    const video = videoIn('cga-color');
    video.writePorts(...CGA_PALETTES[name]);
    expect([...video.registers]).toEqual(indices);
  });

  test("Color Select's colour is the background in mode 4, the foreground in mode 6, and the border in text", () => {
    const seen = ['cga-color', 'cga-mono', 'cga-text'].map(videoIn).map((video) => {
      video.writePorts(video.modeControl, 0x09);
      return [video.border, ...video.registers.slice(0, 2)];
    });
    expect(seen).toEqual([
      [9, 9, 2],
      [0, 0, 9],
      [9, 0, 1],
    ]);
  });
});

describe('the start address', () => {
  test.each([
    ['cga-color', 8, 0xc0],
    ['cga-mono', 16, 0x80],
    ['tandy', 4, 0xf0],
    ['hercules', 16, 0x80],
    ['vga-lores', 4, 0x0f],
    ['ega-lores', 8, 0x80],
  ])('of %s moves the picture by %i pixels a unit, and wraps round', (id, pixels, firstPixel) => {
    const video = videoIn(id);
    const units = (8 * video.mode.bankBytes) / video.mode.bitsPerPixel / pixels;
    video.memory[0] = firstPixel;
    video.startAddress = units - 1;
    const at = picture(video);
    expect([pixels - 1, pixels, pixels + 1].map((x) => at(x, 0) !== BLACK)).toEqual([false, true, false]);
  });

  test('with Offset 28h, a start of 802 and a panning of 5 scroll mode 0Dh to (21, 10)', () => {
    const video = Object.assign(videoIn('ega-lores'), { offset: 0x28, startAddress: 802, pelPanning: 5 });
    video.memory[80 * 10 + 2] = 0x04;
    video.memory[80 * 209 + 42] = 0x08;
    const at = picture(video);
    expect([at(0, 0), at(1, 0), at(319, 199), at(318, 199)]).toEqual([BLUE, BLACK, BLUE, BLACK]);
  });

  test('mode 13h pans by half the value, and counts two scan lines to a row', () => {
    const video = Object.assign(videoIn('vga-lores'), { pelPanning: 6, lineCompare: 99 });
    video.memory[3] = 1;
    const at = picture(video);
    expect([at(0, 0), at(0, 49), at(0, 50)]).toEqual([BLUE, BLACK, BLUE]);
  });

  test('below Line Compare the address restarts at 0', () => {
    const video = Object.assign(videoIn('ega'), { startAddress: 8000, lineCompare: 299 });
    video.memory[0] = 0x80;
    const at = picture(video);
    expect([0, 299, 300, 301].map((y) => at(0, y))).toEqual([BLACK, BLACK, BLUE, BLACK]);
  });
});

describe("MDA's attributes", () => {
  const [DIM, NORMAL] = ['555555', 'aaaaaa'];
  const LEFT_HALF = 0xdd;
  const cell = (attribute, frame = 0) => {
    const video = Object.assign(videoIn('hercules-text'), { frame });
    video.memory.set([LEFT_HALF, attribute]);
    const at = picture(video);
    return [at(0, 5), at(6, 5), at(8, 12)];
  };

  test.each([
    [
      [0x00, 0x08, 0x80, 0x88],
      [BLACK, BLACK, BLACK],
    ],
    [
      [0x70, 0xf0],
      [BLACK, NORMAL, NORMAL],
    ],
    [
      [0x78, 0xf8],
      [DIM, NORMAL, NORMAL],
    ],
    [
      [0x07, 0x10, 0x42, 0x77],
      [NORMAL, BLACK, BLACK],
    ],
    [
      [0x0f, 0x18, 0x7a],
      [WHITE, BLACK, BLACK],
    ],
    [
      [0x01, 0x71],
      [NORMAL, BLACK, NORMAL],
    ],
    [[0x09], [WHITE, BLACK, WHITE]],
  ])('%j give a glyph, a background and a line 12 of %j', (attributes, colours) => {
    for (const attribute of attributes) expect(cell(attribute)).toEqual(colours);
  });

  test('bit 7 blinks the glyph with its underline', () => {
    expect([cell(0x81, 15), cell(0x81, 16)]).toEqual([
      [NORMAL, BLACK, NORMAL],
      [BLACK, BLACK, BLACK],
    ]);
  });
});
