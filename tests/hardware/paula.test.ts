import { expect, test } from 'vitest';
import { Paula, periodFor } from '../../src/hardware/paula.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { amplitudeAt, analyse, peakOf } from '../support/spectrum.ts';

const RATE = 48000;
const [NTSC, PAL] = [3579545, 3546895];
const SINE = Int8Array.from({ length: 16 }, (_, at) => Math.round(127 * Math.sin((Math.PI * at) / 8)));

function render({ voice = 0, data = SINE, period = 428, volume = 64, clockHz = NTSC, loops = true }) {
  const paula = Object.assign(new Paula(RATE), { clockHz });
  Object.assign(paula.voices[voice], { period, volume }).start(data, loops);
  const [left, right] = [new Float32Array(RATE), new Float32Array(RATE)];
  left.forEach((_, at) => paula.next(left, right, at));
  return { left, right };
}

test('periods are whole numbers, and no shorter than memory allows', () => {
  const periods = [
    [8363, NTSC],
    [8363, PAL],
    [22050, NTSC],
    [22050, PAL],
    [44100, NTSC],
  ].map(([hz, clock]) => periodFor(hz, clock));
  expect(periods).toEqual([428, 424, 162, 161, 124]);
});

test.each([
  [428, NTSC, 8363.42],
  [424, PAL, 8365.32],
  [162, NTSC, 22095.96],
])('period %i at a clock of %i plays %d samples a second', (period, clockHz, rateHz) => {
  expect((16 * analyse(render({ period, clockHz }).left, RATE).pitchHz) / rateHz).toBeCloseTo(1, 4);
});

test('volume is linear, takes seven bits, and stops at 64', () => {
  const level = (volume) => render({ data: Int8Array.of(-128), volume }).left[100];
  expect([64, 32, 1, 0, 100, 128 + 16].map(level)).toEqual([-1, -0.5, -1 / 64, 0, -1, -0.25]);
});

test('voices 0 and 3 are left, and 1 and 2 right', () => {
  const sides = [0, 1, 2, 3]
    .map((voice) => render({ voice }))
    .map(({ left, right }) => [peakOf(left) > 0, peakOf(right) > 0]);
  expect(sides).toEqual([
    [true, false],
    [false, true],
    [false, true],
    [true, false],
  ]);
});

test('samples are held flat, which leaves their image beside the sample rate', () => {
  const { left } = render({});
  const pitchHz = 8363.42 / 16;
  expect(amplitudeAt(left, RATE, 15 * pitchHz) / amplitudeAt(left, RATE, pitchHz)).toBeCloseTo(1 / 15, 3);
});

test('a buffer played once ends in exact silence', () => {
  const { left } = render({ loops: false });
  expect([peakOf(left.slice(0, 130)) > 0.9, peakOf(left.slice(130))]).toEqual([true, 0]);
});

test('queued sounds finish one before the next, and of a long queue only the latest three wait', () => {
  const engine = new SoundEngine(RATE);
  for (let level = 1; level <= 8; level++) {
    const sample = { channels: [new Int8Array(836).fill(level)], rateHz: 8363, volume: 64 };
    engine.play({ chip: 'paula', clockHz: NTSC, queued: true, sample });
  }
  const outputs = Array.from({ length: OUTPUT_COUNT }, () => new Float32Array(RATE));
  engine.render(outputs);
  expect([1, 3, 5, 7, 9].map((twentieths) => 128 * outputs[1][2400 * twentieths])).toEqual([1, 6, 7, 8, 0]);
  expect([outputs[2], engine.playing]).toEqual([outputs[1], false]);
});
