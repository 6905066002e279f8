import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { periodOf } from '../../src/system/music/periods.ts';
import { readModule } from '../../src/system/music/read-module.ts';
import { Tracker } from '../../src/system/music/tracker.ts';
import { droneFile, moduleFile, SINE } from '../support/modules.ts';

const SAMPLES = join(import.meta.dirname, '../../../shared/samples/hardware');
const lacksSamples = process.env.CI !== 'true' && !existsSync(SAMPLES);

/** Each tick's registers, until the song repeats. */
function play(bytes) {
  const [tracker, seen, ticks] = [new Tracker(readModule(bytes, 'test.mod')), new Set(), []];
  while (!tracker.place || !seen.has(tracker.place)) {
    seen.add(tracker.place);
    const place = tracker.place?.split(',').slice(0, 2).join(':');
    const seconds = tracker.step();
    const voices = tracker.channels.map(({ registers, started }) => ({ ...registers, started }));
    ticks.push({ seconds, voices, place, isFiltered: tracker.isFiltered });
  }
  return ticks;
}

/** What voice 0 gets in the ticks of those rows, each of one cell. */
function trace(field, cells, options) {
  const ticks = play(moduleFile([cells.map((cell) => [cell])], options));
  return ticks.slice(0, 6 * cells.length).map(({ voices }) => voices[0][field]);
}

const rowsPlayed = (patterns) => play(moduleFile(patterns)).flatMap(({ place }) => place ?? []);
const effects = (...all) => all.map((effect) => [0, 0, effect]);

test('the table of periods is the original', () => {
  const periods = Array.from({ length: 576 }, (_, at) => periodOf(Math.floor(at / 36), at % 36));
  expect(periods.reduce((sum, period) => sum + period)).toBe(214_396);
  expect(crc32(Uint8Array.from(periods.flatMap((period) => [period >> 8, period & 255])))).toBe(0x81ba695e);
});

test.skipIf(lacksSamples).each([
  ['CV_BOSS.MOD', 4896, 97.92, 957, 0xef06c775],
  ['PatLoop-Break.mod', 258, 5.16, 3, 0x04e597b4],
  ['PortaSwapPT.mod', 384, 7.68, 10, 0xa882df3a],
  ['ptoffset.mod', 384, 7.68, 19, 0x12dead9b],
])("%s has the trace of ProTracker's own player", (name, count, seconds, starts, crc) => {
  const ticks = play(readFileSync(join(SAMPLES, name)));
  const voices = ticks.flatMap((tick) => tick.voices);
  expect(ticks).toHaveLength(count);
  expect(ticks.reduce((sum, tick) => sum + tick.seconds, 0)).toBeCloseTo(seconds, 1);
  expect(voices.filter(({ started }) => started)).toHaveLength(starts);
  expect(crc32(Uint8Array.from(voices.flatMap(({ period, volume }) => [period >> 8, period & 255, volume])))).toBe(crc);
});

describe('effects', () => {
  // prettier-ignore
  test.each([
    ['arpeggio', [[428, 1, 0x037]], '428 360 285 428 360 285'],
    ['arpeggio past the table', [[113, 1, 0x012]], '113 0 850 113 0 850'],
    ['slide up', [[120, 1, 0x103]], '120 117 114 113 113 113'],
    ['slide down', [[808, 1, 0x210]], '808 824 840 856 856 856'],
    ['slide to a note', [[428, 1], [381, 0, 0x310]], '428 412 396 381 381 381'],
    ['the same with a volume slide', [[428, 1], [214, 0, 0x301], [0, 0, 0x501]], '423 422 421 420 419 418'],
    ['glissando', [[428, 1, 0xe31], [339, 0, 0x310]], '428 404 381 360 360 339'],
    ['vibrato', [[428, 1, 0x488]], '428 428 439 443 439 428'],
    ['vibrato that goes on', [[428, 1, 0x488], [0, 0, 0x400]], '428 417 413 417 428 439'],
    ['square vibrato', [[0, 0, 0xe42], [428, 1, 0x488]], '428 443 443 443 443 413'],
    ['ramp vibrato', [[0, 0, 0xe41], [428, 1, 0x488]], '428 428 432 436 440 413'],
    ['fine slides', [[428, 1, 0xe13], [0, 0, 0xe21]], '426 426 426 426 426 426'],
    ['finetune', [[428, 1, 0xe58]], '453 453 453 453 453 453'],
    ['note delay', [[428, 1], [214, 1, 0xed2]], '428 428 214 214 214 214'],
  ])('%s gives these periods in its last row', (_, cells, periods) => {
    expect(trace('period', cells).slice(-6).join(' ')).toBe(periods);
  });

  // prettier-ignore
  test.each([
    ['tremolo', [[428, 1, 0x748], [0, 0, 0x700]], '32 32 44 54 61 63 32 61 54 44 32 20'],
    ['volume slides', [[428, 1, 0xaf1], [0, 0, 0x60f]], '32 47 62 64 64 64 64 49 34 19 4 0'],
    ['volume and cut', [[428, 1, 0xc50], [0, 0, 0xec2]], '64 64 64 64 64 64 64 64 0 0 0 0'],
    ['fine volume slides', [[428, 1, 0xea3], [0, 0, 0xeb1]], '35 35 35 35 35 35 34 34 34 34 34 34'],
  ])('%s gives these volumes', (_, cells, volumes) => {
    expect(trace('volume', cells).join(' ')).toBe(volumes);
  });

  test('a retrigger starts the sample again, and an offset is taken twice', () => {
    const starts = (...cells) =>
      trace('started', cells, { samples: [{ data: Array(1024).fill(1), loop: [0, 2] }] }).map(
        (data) => data?.length ?? 0,
      );
    expect(starts([428, 1, 0xe92])).toEqual([1024, 0, 1024, 0, 1024, 0]);
    expect(starts([428, 1, 0x901], [428], [428, 1, 0x904]).filter(Boolean)).toEqual([768, 512, 2]);
  });

  test('a speed counts at once, a tempo from the next tick, and E0x works the filter', () => {
    const ticks = play(moduleFile([[effects(0xf03, 0xffa), effects(0xe00), effects(0xe01)]]));
    expect(ticks).toHaveLength(3 * 64);
    expect(ticks.slice(0, 2).map(({ seconds }) => seconds)).toEqual([14_188 / 709_379, 7094 / 709_379]);
    expect([0, 3, 6].map((tick) => ticks[tick].isFiltered)).toEqual([false, true, false]);
  });

  // prettier-ignore
  test.each([
    ['a break is in decimal', [[effects(0xd62)], []], '0:0 1:62 1:63'],
    ['a break past the end goes to row 0', [[effects(0xd64)], [effects(0xb00)]], '0:0 1:0'],
    ['a jump and a break work together', [[effects(0xb02, 0xd63)], [], []], '0:0 2:63'],
    ['a jump after a break clears its row', [[effects(0xd63, 0xb01)], [effects(0xb00)]], '0:0 1:0'],
    ['a loop', [[[], effects(0xe60), effects(0xe62), effects(0xb00)]], '0:0 0:1 0:2 0:1 0:2 0:1 0:2 0:3'],
    ['a delayed break skips a row', [[effects(0xee1, 0xd61)], []], '0:0 1:62 1:63'],
    ['F00 ends the song', [[[], effects(0xf00)]], '0:0 0:1'],
  ])('%s', (_, patterns, rows) => {
    expect(rowsPlayed(patterns).join(' ')).toBe(rows);
  });

  test('a delayed row runs again without its note, but with its fine slide', () => {
    const ticks = play(moduleFile([[[[428, 1, 0xe11], ...effects(0xee2)]]]));
    expect(ticks).toHaveLength(6 * 66);
    expect([0, 6, 12, 18].map((tick) => ticks[tick].voices[0].period)).toEqual([427, 426, 425, 425]);
    expect(ticks.filter(({ voices }) => voices[0].started)).toHaveLength(1);
  });
});

describe('the reader', () => {
  const data = Array.from({ length: 100 }, (_, at) => at + 1);
  function partsOf(loop, options) {
    const [{ firstPass, loop: repeated }] = readModule(
      droneFile(0, { samples: [{ data, loop }], ...options }),
      'a',
    ).samples;
    return [firstPass, repeated].map((part) => `${part[0]}..${part.at(-1)}`).join(' ');
  }

  test.each([
    ['no loop', [0, 2], '0..100 0..0'],
    ['a loop of length 0', [0, 0], '0..100 0..0'],
    ['a loop from the start', [0, 40], '1..100 1..40'],
    ['a loop within', [20, 40], '1..60 21..60'],
    ['a start that was given in bytes', [120, 40], '1..100 61..100'],
    ['a loop that overruns', [80, 80], '1..0 81..0'],
  ])('lays out a sample with %s', (_, loop, parts) => {
    expect(partsOf(loop)).toBe(parts);
  });

  test('takes a file of 15 samples, with its own loops, tempo and effects', () => {
    const old = { signature: '' };
    expect(partsOf([40, 40], old)).toBe('21..60 21..60');
    expect(play(droneFile(0, { ...old, tempo: 140 }))[0].seconds).toBe(12_201 / 709_379);
    expect(trace('period', [[428, 1, 0x137]], old).slice(0, 3)).toEqual([428, 360, 285]);
    expect(trace('period', [[428, 1, 0x230]], old).slice(0, 3)).toEqual([428, 431, 434]);
    expect(trace('period', [[428, 1, 0x203]], old).slice(0, 3)).toEqual([428, 425, 422]);
    expect(trace('volume', [[428, 1, 0xd02]], old).slice(0, 3)).toEqual([32, 30, 28]);
    expect(play(moduleFile([[effects(0xf20, 0xd10)]], old))).toHaveLength(32);
  });

  test('pads a last sample that is cut short, and ignores bytes after it', () => {
    const bytes = droneFile();
    expect(readModule(bytes.subarray(0, -8), 'a')).toMatchObject({ title: 'Test tune', missingBytes: 8 });
    expect([...readModule(Uint8Array.from([...bytes, 1, 2, 3]), 'a').samples[0].loop]).toEqual(SINE);
  });

  test.each([
    [droneFile(0, { signature: '8CHN' }), 'it has 8 channels, and Paula plays modules of 4'],
    [droneFile(0, { signature: '16CH' }), 'it has 16 channels, and Paula plays modules of 4'],
    [droneFile(0, { signature: 'FLT8' }), 'it has 8 channels, and Paula plays modules of 4'],
    [droneFile(0, { signature: 'OKTA' }), 'it has 8 channels, and Paula plays modules of 4'],
    [droneFile().subarray(0, 1500), 'it is cut short or damaged: some of its patterns are missing'],
    [droneFile(0, { orders: [] }), 'it is damaged: its song has 0 positions'],
    [new TextEncoder().encode('Extended Module: x'), 'it is a FastTracker 2 module (XM), not a ProTracker module'],
    [
      new TextEncoder().encode('module example\n'.repeat(20_000)),
      'it is not a ProTracker module, or its start is damaged',
    ],
    [new Uint8Array(), 'it is not a ProTracker module, or its start is damaged'],
  ])('refuses bad file %#, by name', (bytes, cause) => {
    expect(() => readModule(bytes, 'tune.mod')).toThrow(`tune.mod: ${cause}`);
  });
});
