import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES, displayMode } from '../../display-modes/index.ts';
import { pixelTerms, textTerms } from '../../src/browser/inspector/arithmetic.ts';
import { copperList, describePart, partFor } from '../../src/browser/inspector/copper-list.ts';
import { Pictures, Reduction } from '../../src/browser/inspector/pictures.ts';
import { frameOf, pixelAt } from '../../src/browser/inspector/pixel.ts';
import { registersOf } from '../../src/browser/inspector/registers.ts';
import { graphicsSteps, textSteps } from '../../src/browser/inspector/steps.ts';
import { cellAt } from '../../src/browser/inspector/text-cell.ts';
import { Voices } from '../../src/browser/inspector/voices.ts';
import { BPLCON1, COLOR00, COPPER_LIST } from '../../src/hardware/amiga-registers.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { Video } from '../../src/hardware/video.ts';
import { cueFor } from '../../src/system/sound/cue.ts';
import { END_OF_LIST, poke, randomVideo, waitFor } from '../support/random-video.ts';
import { videoIn } from '../support/video.ts';

const sum = (terms) => terms.reduce((total, { value }) => total + value, 0);

/** A few pixels of every line, and both its ends. */
function samplesOf({ width, height }) {
  const lineOf = (y) => [0, width - 1, ...[1, 2, 3, 4, 5].map((n) => (131 * y + 67 * n) % width)].map((x) => [x, y]);
  return Array.from({ length: height }, (_, y) => lineOf(y)).flat();
}

/** Gives the scan-out's colour at a pixel, as 0xRRGGBB. */
function shownBy(video) {
  const bytes = new DataView(scanOut(video).buffer);
  return (x, y) => bytes.getUint32(4 * (y * video.mode.width + x)) >>> 8;
}

describe('the pixel agrees with the scan-out, on random memory and registers', () => {
  test.each(DISPLAY_MODES.filter(({ kind }) => kind === 'graphics'))('in $id', (mode) => {
    const video = randomVideo(mode, mode.width + mode.height);
    const [frame, shown] = [frameOf(video, mode), shownBy(video)];
    const met = { sprite: 0, copper: 0 };
    const wrong = samplesOf(mode).filter(([x, y]) => {
      const pixel = pixelAt(frame, x, y);
      const { colour, writtenOn } = pixel.sprite ?? pixel;
      met.sprite += Number(pixel.sprite !== undefined);
      met.copper += Number(writtenOn >= 0);
      return colour !== shown(x, y) || sum(pixelTerms(frame, x, y)) !== pixel.fields[0].offset;
    });
    expect(wrong).toEqual([]);
    expect(Math.min(met.sprite, met.copper) > 20).toBe(mode.adapter === 'amiga');
  });

  test.each(DISPLAY_MODES.filter(({ kind }) => kind === 'text'))('in $id', (mode) => {
    const video = randomVideo(mode, mode.height);
    video.cursor = 0;
    for (const state of [{ frame: 16 }, { frame: 0, blinkEnabled: false }]) {
      const shown = shownBy(Object.assign(video, state));
      const wrong = samplesOf(mode).filter(([x, y], at) => {
        const cell = at % 3 === 0 && cellAt(video, mode, x, y);
        if (!cell) return false;
        return (
          mode.palette.toRgb(video.registers[cell.pen]) !== shown(x, y) || sum(textTerms(mode, cell)) !== cell.offset
        );
      });
      expect(wrong).toEqual([]);
    }
  });
});

test.each([
  ['cga-color', 'B800:2BF9', '2000h × 1, 80 × 38, ⌊101 ÷ 4⌋', 'bits 5 and 4'],
  ['tandy', 'B800:2C12', '2000h × 1, 160 × 19, ⌊101 ÷ 2⌋', 'bits 3 to 0'],
  ['hercules', 'B000:26BA', '2000h × 1, 90 × 19, ⌊101 ÷ 8⌋', 'bit 2'],
  ['ega-lores', 'A000:0C14', '40 × 77, ⌊101 ÷ 8⌋', 'Bit 2 of each'],
  ['vga-lores', 'A000:60A5', '320 × 77, 101', 'The whole byte'],
  ['amiga-lores', '$000C14', '$000000, 40 × 77, ⌊101 ÷ 8⌋', '$002B54'],
])('in %s the pixel (101, 77) is at %s', (id, address, written, words) => {
  const mode = displayMode(id);
  const steps = graphicsSteps(frameOf(new Video(mode), mode), 101, 77);
  expect([steps.address, steps.terms.map((term) => term.written).join(', ')]).toEqual([address, written]);
  expect(steps.bits).toContain(words);
});

test('the words name a text cell, a composite colour and the bank of a Super VGA byte', () => {
  const text = new Video(displayMode('cga-text'));
  text.memory.set([0x41, 0x1e], 162);
  expect(textSteps(text, text.mode, cellAt(text, text.mode, 10, 8))).toMatchObject({
    address: 'B800:00A2',
    bits: 'That byte is 41h, the character A. The next is its attribute, 1Eh.',
    colour: expect.stringContaining('Colour 14 is yellow'),
  });
  const stepsIn = (id, x, y) => {
    const video = new Video(displayMode(id));
    video.memory.fill(0xc3);
    return graphicsSteps(frameOf(video, video.mode), x, y);
  };
  expect(stepsIn('cga-composite', 2, 0).colour).toMatch(/1100.* orange/);
  expect(stepsIn('vga-256', 0, 205)).toMatchObject({ address: 'A000:0080', bits: expect.stringContaining('bank 2') });
});

test('the copper list is disassembled, past line 255 too, and the registers follow it down the screen', () => {
  const video = videoIn('amiga-lores-pal');
  const list = [COLOR00, 0x005, ...waitFor(56, 4), COLOR00, 0xf80, BPLCON1, 0x33, 0xffdf, 0xfffe];
  poke(video, COPPER_LIST, [...list, ...waitFor(220, 4), COLOR00 + 6, 0x123, ...END_OF_LIST]);
  const parts = copperList(video.memory, video.custom);
  expect(parts.map((part) => [describePart(part), ...part.instructions.map(({ text }) => text)])).toEqual([
    ['Before the picture, set COLOR00.', 'MOVE $0005, COLOR00'],
    ['At line 56, set the scroll and set COLOR00.', 'WAIT 100, 4', 'MOVE $0F80, COLOR00', 'MOVE $0033, BPLCON1'],
    [expect.stringContaining('line 255'), 'WAIT 255, 222'],
    ['At line 220, set COLOR03.', 'WAIT 8, 4', 'MOVE $0123, COLOR03'],
    [expect.stringContaining('The end'), 'WAIT 255, 254'],
  ]);
  expect([55, 56, 219, 220].map((y) => partFor(parts, y))).toEqual([0, 1, 1, 3]);
  expect([55, 56].map((y) => registersOf(video, y).find(([name]) => name === 'BPLCON1')[2])).toEqual([
    '$0000',
    '$0033',
  ]);
  expect(graphicsSteps(frameOf(video, video.mode), 9, 60).colour).toContain('The copper set it on line 56.');
});

test('each plane is a picture of its bits, the whole can do without one, and only changed rows are redrawn', () => {
  const video = new Video(displayMode('ega-lores'));
  const pictures = new Pictures(video.mode);
  const [whole, ...planes] = [pictures.whole, ...pictures.parts].map((picture) => new Reduction(picture, 320, 200));
  const at = 320 * 77 + 101;
  const wholeWithout = (off) => [pictures.scan(video, off), whole.update(), whole.pixels[at] & 0xffffff].slice(1);
  wholeWithout(0);
  for (const plane of [0, 3]) video.memory[plane * 0x10000 + 3092] = 0x04;
  expect([0, 0, 8].map(wholeWithout)).toEqual([
    [[77, 77], 0xff5555],
    [undefined, 0xff5555],
    [[77, 77], 0xaa0000],
  ]);
  for (const plane of planes) plane.update();
  expect(planes.map(({ pixels }) => pixels[at] !== pixels[0])).toEqual([true, false, false, true]);
});

test('a bank has only its own lines', () => {
  const video = new Video(displayMode('tandy'));
  video.memory.fill(0xff, 0x4000, 0x6000);
  const pictures = new Pictures(video.mode);
  pictures.scan(video, 0);
  const banks = pictures.parts.map((picture) => new Reduction(picture, 160, 25));
  for (const bank of banks) bank.update();
  expect(banks.map(({ pixels }) => [...new Set(pixels)])).toEqual([
    [0xff000000],
    [0xff000000],
    [0xffffffff],
    [0xff000000],
  ]);
});

test.each([
  ['vga', ['PC speaker'], /divisor 1193, 1000 Hz/],
  ['amiga', ['Voice 0, left', 'Voice 1, right'], /period \d+, volume \d+/],
])('in %s a note shows on its voices, and stays there after it has ended', (id, names, settings) => {
  const [mode, voices] = [displayMode(id), new Voices()];
  voices.play(cueFor({ tune: [[1000, 100]] }, mode), mode);
  voices.run(50);
  const sounding = voices.of(mode).filter((voice) => voice.isSounding);
  expect(sounding.map(({ name }) => name)).toEqual(names);
  voices.run(500);
  const [{ trace, isSounding }] = sounding;
  const rises = trace.samples.filter((level, at) => level <= 0.1 && trace.samples[at + 1] > 0.1).length;
  expect([isSounding, trace.settings]).toEqual([false, expect.stringMatching(settings)]);
  expect(Math.abs(rises - 14)).toBeLessThanOrEqual(1);
});
