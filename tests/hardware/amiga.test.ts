import { describe, expect, test } from 'vitest';
import { COPPER_LIST } from '../../src/hardware/amiga-registers.ts';
import { controlWords } from '../../src/hardware/sprites.ts';
import { picture, poke, videoIn } from '../support/video.ts';

const [BLUE, WHITE, RED, GREEN] = ['0055aa', 'ffffff', 'ff0000', '00ff00'];
const END = 'FFFF FFFE';

function running(list, id = 'amiga-lores') {
  const video = videoIn(id);
  poke(video, COPPER_LIST, `${list} ${END}`);
  return video;
}

describe('the copper', () => {
  test('changes a colour from a line on', () => {
    const at = picture(running('0180 0005 6405 FFFE 0180 0F80'));
    expect([at(0, 0), at(319, 55), at(0, 56), at(319, 199)]).toEqual(['000055', '000055', 'ff8800', 'ff8800']);
  });

  test.each([
    ['amiga-lores', 8],
    ['amiga', 16],
  ])("in %s, a MOVE after clock 3Dh lands at the picture's edge, and the next %i pixels on", (id, pixels) => {
    const at = picture(running('643D FFFE 0180 0F00 0180 00F0', id));
    expect([at(319, 55), at(0, 56), at(pixels - 1, 56), at(pixels, 56)]).toEqual([BLUE, RED, RED, GREEN]);
  });

  test('a WAIT resolves four pixels', () => {
    const at = picture(running('643F FFFE 0180 0F00'));
    expect([at(3, 56), at(4, 56)]).toEqual([BLUE, RED]);
  });

  test('has time for 15 MOVEs before a line', () => {
    const firstPixel = (others) => picture(running(`6405 FFFE ${'0182 0000 '.repeat(others)} 0180 0F00`))(0, 56);
    expect([firstPixel(14), firstPixel(15)]).toEqual([RED, BLUE]);
  });

  test('reaches the lines after 255 by way of FFDF', () => {
    const rows = (list) => [0, 215, 216].map((y) => picture(running(list, 'amiga-lores-pal'))(0, y));
    expect(rows('FFDF FFFE 0405 FFFE 0180 0F00')).toEqual([BLUE, BLUE, RED]);
    expect(rows('0405 FFFE 0180 0F00')).toEqual([RED, RED, RED]);
  });

  test('compares only the bits of the mask', () => {
    const at = picture(running('3005 FFFE 0F05 0FFE 0180 0F00'));
    expect([at(0, 0x3e - 44), at(0, 0x3f - 44)]).toEqual([BLUE, RED]);
  });

  test('skips an instruction once the beam is past a place', () => {
    const after = (skip) => picture(running(`6405 FFFE ${skip} FFFF 0180 0F00`))(0, 60);
    expect([after('6001'), after('7001')]).toEqual([BLUE, RED]);
  });

  test('stops at the end of its list, and at a register that it may not write', () => {
    expect([END, '0040 0000'].map((stop) => picture(running(`${stop} 0180 0F00`))(0, 100))).toEqual([BLUE, BLUE]);
  });

  test('scrolls to column 21 of 80-byte rows with an early fetch, a delay of BBh and a modulo of 38', () => {
    const video = running('0092 0030 00E0 0002 00E2 0002 0102 00BB 0108 0026');
    video.memory[0x20000 + 2] = 0x04;
    video.memory[0x20000 + 80 * 199 + 42] = 0x08;
    const at = picture(video);
    expect([at(0, 0), at(1, 0), at(319, 199), at(318, 199)]).toEqual([WHITE, BLUE, WHITE, BLUE]);
  });

  test('a negative modulo repeats a line', () => {
    const video = running('0108 FFD8');
    video.memory[0] = 0x80;
    expect(picture(video)(0, 150)).toBe(WHITE);
  });
});

describe('sprites', () => {
  const hex = (words) => words.map((word) => word.toString(16).padStart(4, '0')).join(' ');
  const at = (x, y, height, attach = 0) => hex(controlWords(x, y, height).map((word, ctl) => word | (ctl * attach)));

  /** The colour register of each pixel, with the sprites that are given by number. */
  function pens(sprites, id = 'amiga-lores', list = '') {
    const pointers = Object.keys(sprites).map((n) => hex([0x120 + 4 * n, 2, 0x122 + 4 * n, 0x100 * n]));
    const video = running(`${list} ${pointers.join(' ')}`, id);
    for (const [n, data] of Object.entries(sprites)) poke(video, 0x20000 + 0x100 * n, data + ' 0000 0000');
    video.registers.forEach((_, pen) => (video.registers[pen] = pen));
    const colourAt = picture(video);
    return (x, y) => parseInt(colourAt(x, y)[3] + colourAt(x, y)[5], 16);
  }

  test('one that is 16 high at (101, 220) has the words 0872 1807', () => {
    expect(at(101, 220, 16)).toBe('0872 1807');
    const pen = pens({ 0: `0872 1807 ${'8000 0000 '.repeat(16)}` }, 'amiga-lores-pal');
    expect([pen(101, 219), pen(101, 220), pen(100, 220), pen(101, 235), pen(101, 236)]).toEqual([0, 17, 0, 17, 0]);
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7])("sprite %i shows its pair's three colours", (n) => {
    const pen = pens({ [n]: `${at(10, 5, 1)} 5000 3000` });
    expect([10, 11, 12, 13].map((x) => pen(x, 5))).toEqual(
      [0, 1, 2, 3].map((value) => value && 16 + 4 * (n >> 1) + value),
    );
  });

  test('lower numbers are in front, and an attached pair has 15 colours', () => {
    const under = `${at(10, 5, 1)} 0000 C000`;
    expect([10, 11].map((x) => pens({ 0: `${at(10, 5, 1)} 8000 0000`, 3: under })(x, 5))).toEqual([17, 22]);
    expect(pens({ 2: under, 3: `${at(10, 5, 1, 0x80)} 8000 8000` })(10, 5)).toBe(16 + 0b1110);
  });

  test('a sprite can be used again lower down, and is cut off at the edges', () => {
    const pen = pens({ 0: `${at(-15, 5, 1)} FFFF 0000 ${at(319, 7, 1)} 0000 FFFF` });
    expect([pen(0, 5), pen(1, 5), pen(319, 4), pen(319, 7), pen(0, 8)]).toEqual([17, 0, 0, 18, 0]);
  });

  test('on a high-resolution screen its pixels are two dots wide', () => {
    const pen = pens({ 0: `${at(10, 5, 1)} 8000 0000` }, 'amiga');
    expect([19, 20, 21, 22].map((x) => pen(x, 5))).toEqual([0, 17, 17, 0]);
  });

  test('an early fetch loses sprite 7', () => {
    const sprites = { 7: `${at(10, 5, 1)} 8000 0000` };
    expect([pens(sprites)(10, 5), pens(sprites, 'amiga-lores', '0092 0030')(10, 5)]).toEqual([29, 0]);
  });
});
