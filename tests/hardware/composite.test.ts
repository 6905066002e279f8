import { expect, test } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { ARTIFACT_COLOURS } from '../../palettes/artifacts.ts';
import { channels } from '../../palettes/palette.ts';
import { CGA_PALETTES } from '../../palettes/rgbi.ts';
import { compositePicture, compositeSignal } from '../../src/hardware/composite.ts';
import { Video } from '../../src/hardware/video.ts';

const hex = (text) => text.split(/\s+/).map((colour) => parseInt(colour, 16));

function filled(id, byte, ports) {
  const video = new Video(displayMode(id));
  if (ports) video.writePorts(...ports);
  video.memory.fill(byte);
  return video;
}

/** How far the top line is from these colours, from dot 32 on, in levels of its worst channel. */
function errorOf(video, colours) {
  const shown = compositePicture(video).subarray(4 * 32);
  const wanted = colours.flatMap((colour) => [...channels(colour), 255]);
  return Math.max(...wanted.map((level, at) => Math.abs(level - shown[at])));
}

const fieldError = (video, colour) => errorOf(video, [colour, colour, colour, colour]);

test("the sixteen solid colours, in CGA's graphics and in Tandy's", () => {
  hex(`000000 583CDA 219200 0B7B57 9F2F57 9023DB 576A00 B8B8B8
       474747 A084FF 68D91E 52C39E E6769F D86AFF 9FB216 FFFFFF`).forEach((colour, index) => {
    expect(fieldError(filled('cga-color', 0, [0x2a, index]), colour)).toBeLessThanOrEqual(1);
    expect(fieldError(filled('tandy', 17 * index), colour)).toBeLessThanOrEqual(1);
  });
});

test('80-column text turns their hue', () => {
  hex(`000000 4C43D9 2F8E00 0C7F40 9D2B6E 8327EA 646300 B8B8B8
       474747 938AFF 76D50E 53C787 E572B6 CA6EFF ACAA1A FFFFFF`).forEach((colour, index) => {
    expect(
      fieldError(Object.assign(filled('cga-text', 17 * index), { blinkEnabled: false }), colour),
    ).toBeLessThanOrEqual(1);
  });
});

test.each([
  [
    0x00,
    '000000 005915 000103 013100 292F00 219200 2A3100 2B6100 992D38 86843B 9F2F57 955D20 4F2D00 418600 4F2F00 576A00',
  ],
  [
    0x10,
    '000000 008264 082B53 095B49 694D00 68D91E 717818 72A80E D94B30 CDCB83 E6769F DDA468 8F4B00 89CD3C 97762B 9FB216',
  ],
  [
    0x20,
    '000000 036B70 191570 0A6F8C 010100 0B7B57 1A166F 0C7B68 6E0B4D 7177BC 9023DB 7379C7 9F391C A9A7AA BA46BB B8B8B8',
  ],
  [
    0x30,
    '000000 0A95BF 213EC0 1199DC 411F00 52C39E 615DB6 53C2AF AE2944 B8BEFF D86AFF BBC0FF DE5714 F1EFF1 FF8DFF FFFFFF',
  ],
])('pairs of pixels in mode 4, with Color Select at %i', (colorSelect, colours) => {
  hex(colours).forEach((colour, pair) =>
    expect(fieldError(filled('cga-color', 17 * pair, [0x2a, colorSelect]), colour)).toBeLessThanOrEqual(1),
  );
});

test('mode 6 gives the artifact colours in white, and others in light blue', () => {
  ARTIFACT_COLOURS.forEach((colour, nibble) =>
    expect(fieldError(filled('cga-composite', 17 * nibble), colour)).toBeLessThanOrEqual(3),
  );
  expect(fieldError(filled('cga-composite', 0xcc, [0x1a, 9]), 0x7f252e)).toBeLessThanOrEqual(1);
  expect(fieldError(filled('cga-composite', 0x33, [0x1a, 9]), 0x1c5ce3)).toBeLessThanOrEqual(1);
});

test('one white dot spreads over seven', () => {
  const video = filled('cga-composite', 0);
  video.memory[4] = 0x08;
  expect(errorOf(video, hex('060D00 201F00 3A3A00 56560D 474700 2B2B00 141400 000000'))).toBeLessThanOrEqual(1);
});

test('without the burst there are four greys, and no colour in any pattern', () => {
  for (let index = 0; index < 16; index++) {
    const grey = index === 0 ? 0 : index === 8 ? 0x47 : index < 8 ? 0xb8 : 0xff;
    expect(fieldError(filled('cga-color', 0, [0x2e, index]), 0x010101 * grey)).toBeLessThanOrEqual(1);
  }
  for (const video of [filled('cga-mono', 0xc6), filled('cga-color', 0x1b, CGA_PALETTES['cyan-red'])]) {
    const line = compositePicture(video).subarray(0, 2560);
    expect(line.every((level, at) => at % 4 === 3 || level === line[at & ~3])).toBe(true);
    expect(new Set(line).size).toBeGreaterThan(3);
  }
});

test.each([
  [3, 7, 1, 35],
  [4, 0, 1, 22],
  [5, 4, 1, 31],
  [5, 7, 1, 54],
  [5, 7, 3, 32],
  [7, 3, 1, 61],
  [7, 3, 3, 30],
  [7, 5, 1, 72],
])('from colour %i to %i at phase %i the level is %i', (from, to, phase, level) => {
  expect(compositeSignal(filled('tandy', 0)).levels[64 * from + 4 * to + phase]).toBe(level);
});

test('the border lies beyond both ends of a line, and showing it moves no hue', () => {
  const video = Object.assign(filled('tandy', 0x22), { overscanColor: 4 });
  const [bare, bordered] = [compositePicture(video), compositePicture(video, 13, 2)];
  const at = (x, y) => 4 * (666 * y + x);
  expect(bordered).toHaveLength(at(0, 204));
  expect(bordered.slice(at(13, 2), at(653, 2))).toEqual(bare.slice(0, 2560));
  for (const place of [at(300, 0), at(0, 100), at(665, 100), at(300, 203)]) {
    expect(Array.from(bordered.subarray(place, place + 3))).toEqual(channels(0x9f2f57));
  }
  const onBlack = compositePicture(filled('tandy', 0x22));
  for (const x of [0, 639]) expect(bare[4 * x]).toBeGreaterThan(onBlack[4 * x]);
});
