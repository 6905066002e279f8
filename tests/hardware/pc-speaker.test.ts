import { expect, test } from 'vitest';
import { divisorFor, PcSpeaker, TIMER_CLOCK_HZ } from '../../src/hardware/pc-speaker.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { analyse, peakOf } from '../support/spectrum.ts';

function render(tune, rateHz, seconds) {
  const engine = new SoundEngine(rateHz);
  const samples = new Float32Array(seconds * rateHz);
  engine.play({ chip: 'pc-speaker', tune });
  engine.render(Array.from({ length: OUTPUT_COUNT }, (_, at) => (at ? samples.slice() : samples)));
  return samples;
}

const run = (speaker, count) => Float32Array.from({ length: count }, () => speaker.nextSample());

test('divisors are those of the real timer', () => {
  expect([divisorFor(440), divisorFor(1000), divisorFor(1)]).toEqual([2712, 1193, 65535]);
});

test.each([44100, 48000])('at %i Hz, tones have the pitch of their divisor and no aliases', (rateHz) => {
  for (const askedHz of [110, 261.63, 440, 896, 1777, 2349, 3136, 4186, 4700, 5000]) {
    const { pitchHz, aliasDb } = analyse(render([[askedHz, 1000]], rateHz, 1).slice(1000), rateHz);
    expect(pitchHz / (1193181.67 / Math.round(1193181.67 / askedHz))).toBeCloseTo(1, 4);
    expect(aliasDb).toBeLessThan(-70);
  }
});

test('an odd divisor is high for one clock longer', () => {
  const speaker = Object.assign(new PcSpeaker(48000), { divisor: 101, gate: true });
  const samples = run(speaker, 48000);
  expect(samples.reduce((sum, sample) => sum + sample) / samples.length).toBeCloseTo(1 / 101, 3);
});

test('a divisor of 0 counts as 65,536', () => {
  const speaker = Object.assign(new PcSpeaker(48000), { divisor: 0, gate: true });
  expect(analyse(run(speaker, 70000), 48000).pitchHz).toBeCloseTo(TIMER_CLOCK_HZ / 65536, 1);
});

test('a change of note makes no half wave shorter than those of the notes', () => {
  const tune = Array.from({ length: 40 }, (_, at) => [at % 2 ? 500 : 800, 7 + at / 3]);
  const samples = render(tune, 48000, 0.5);
  const edges = Array.from(samples.keys()).filter((at) => at > 40 && samples[at] * samples[at - 1] < 0);
  const halves = edges.slice(1).map((edge, at) => edge - edges[at]);
  expect(Math.min(...halves)).toBeGreaterThanOrEqual(29);
  expect(Math.max(...halves)).toBeLessThanOrEqual(49);
});

test('rests, and the time after a tune, are exact silence', () => {
  const samples = render(
    [
      [440, 100],
      [0, 100],
      [660, 100],
    ],
    48000,
    0.5,
  );
  expect(peakOf(samples.slice(4800 + 32, 9600))).toBe(0);
  expect(peakOf(samples.slice(9600, 14400))).toBeGreaterThan(0.9);
  expect(peakOf(samples.slice(14400 + 32))).toBe(0);
});
