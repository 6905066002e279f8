import { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
import { expect, test, vi } from 'vitest';
import { chipOutput } from '../../src/browser/audio/output.ts';
import { readModule } from '../../src/system/music/read-module.ts';
import { moduleFile } from '../support/modules.ts';
import { amplitudeAt, analyse, decibels, peakOf } from '../support/spectrum.ts';

const RATE = 48000;

/** Chromium sometimes silences the first 128 samples of a new graph, so a test of a note's start rests first. */
const LEAD_IN = [0, 10];

/** Through the whole chain: chip, worklet or fallback, cone and volume. */
async function render(sound, { seconds = 1, volume = 1, worklet = true, side = 0 } = {}) {
  const context = new OfflineContext(2, seconds, RATE);
  const made = vi.spyOn(context, 'createAudioWorkletNode');
  if (!worklet) vi.spyOn(context, 'addAudioWorkletModule').mockRejectedValue(new Error('blocked'));
  const output = await chipOutput(context, volume);
  expect(made).toHaveBeenCalledTimes(worklet ? 1 : 0);
  output.play(Array.isArray(sound) ? { chip: 'pc-speaker', tune: sound } : sound);
  if (worklet) await new Promise((taken) => (made.mock.results[0].value.port.onmessage = taken));
  const samples = (await context.render()).getChannelData(side);
  await output.dispose();
  return samples;
}

const tone = async (hz, options) => (await render([[hz, 1000]], options)).slice(RATE / 4);

test.each([131, 440, 1000, 2093, 3520, 4972])('%i Hz is within 0.1%, with aliases 60 dB down', async (hz) => {
  const { pitchHz, aliasDb } = analyse(await tone(hz), RATE);
  expect(Math.abs(pitchHz / hz - 1)).toBeLessThan(0.001);
  expect(aliasDb).toBeLessThan(-60);
});

test('the cone is third-order Butterworth, from 120 to 4,300 Hz', async () => {
  const level = async (divisor) => decibels(amplitudeAt(await tone(1193181.67 / divisor), RATE, 1193181.67 / divisor));
  const reference = await level(1194);
  for (const divisor of [19886, 9944, 4972, 398, 278]) {
    const hz = 1193181.67 / divisor;
    const expected = -10 * Math.log10((1 + (120 / hz) ** 6) * (1 + (hz / 4300) ** 6));
    expect(Math.abs((await level(divisor)) - reference - expected)).toBeLessThan(0.3);
  }
});

test('no click stands out from the notes, and silence follows them', async () => {
  const samples = await render([LEAD_IN, [523, 80], [659, 80], [0, 40], [784, 80]], { seconds: 2 });
  const steepest = (wave) => peakOf(wave.slice(1).map((sample, at) => sample - wave[at]));
  const steady = await tone(523);
  expect(steepest(samples)).toBeLessThan(1.05 * steepest(steady));
  // The high-pass settles during the first wave of a note.
  expect(decibels(peakOf(samples) / peakOf(steady))).toBeLessThan(1.5);
  expect(peakOf(samples.slice(0.34 * RATE))).toBeLessThan(2 ** -16);
  expect(peakOf(samples.slice(1.5 * RATE))).toBe(0);
});

test('the volume scales it, down to nothing', async () => {
  const [full, half, none] = [await tone(440), await tone(440, { volume: 0.5 }), await tone(440, { volume: 0 })];
  expect(peakOf(half) / peakOf(full)).toBeCloseTo(0.25, 2);
  expect(peakOf(none)).toBe(0);
});

test('the fallback gives the same samples as the worklet', async () => {
  const tune = [LEAD_IN, [523, 30], [784, 40]];
  const fromOnset = (samples) => samples.slice(samples.findIndex((sample) => Math.abs(sample) > 1e-3)).slice(0, 9600);
  const [fallback, worklet] = [fromOnset(await render(tune, { worklet: false })), fromOnset(await render(tune))];
  expect(peakOf(worklet)).toBeGreaterThan(0.1);
  expect(peakOf(fallback.map((sample, at) => sample - worklet[at]))).toBeLessThan(1e-4);
});

/** A sine wave of `length` samples a cycle, at Paula's fastest rate. */
function sineCue(length, channels = (wave) => [wave]) {
  const wave = Int8Array.from({ length: 30000 }, (_, at) => Math.round(127 * Math.sin((2 * Math.PI * at) / length)));
  return { chip: 'paula', clockHz: 3579545, sample: { channels: channels(wave), rateHz: 3579545 / 124, volume: 64 } };
}

test("Paula's pitch is within 0.1%, and the A500's filters within 0.5 dB up to 5 kHz", async () => {
  const paulaRateHz = 3579545 / 124;
  for (const length of [720, 144, 29, 14, 9.34, 7, 5.78]) {
    const hz = paulaRateHz / length;
    const samples = (await render(sineCue(length))).slice(RATE / 4);
    const hold = Math.sin(Math.PI / length) / (Math.PI / length);
    const led = 1 / Math.hypot(1 - (hz / 3090.53) ** 2, hz / 3090.53 / 0.660225);
    const expected = (0.5 * (127 / 128) * hold * led) / Math.hypot(1, hz / 4420.97) / Math.hypot(1, 5.128 / hz);
    expect(Math.abs(decibels(amplitudeAt(samples, RATE, hz) / expected))).toBeLessThan(0.5);
    expect(Math.abs(analyse(samples, RATE).pitchHz / hz - 1)).toBeLessThan(0.001);
  }
});

test.each([true, false])('a stereo sample keeps its sides (worklet: %s)', async (worklet) => {
  const cue = sineCue(30, (wave) => [wave, new Int8Array(wave.length)]);
  expect(peakOf(await render(cue, { worklet, side: 0 }))).toBeGreaterThan(0.4);
  expect(peakOf(await render(cue, { worklet, side: 1 }))).toBe(0);
});

test.each([true, false])(
  "a module turns the power light's filter off, and E00 turns it on (worklet: %s)",
  async (worklet) => {
    const samples = [{ data: [100, 100, -100, -100], loop: [0, 4], volume: 64 }];
    async function level(effect) {
      const song = { module: readModule(moduleFile([[[[170, 1, effect]]]], { samples }), 'high.mod') };
      const sound = await render({ chip: 'music', gain: 1, clockHz: 3_546_895, song }, { seconds: 0.3, worklet });
      return amplitudeAt(sound.subarray(RATE * 0.07, RATE * 0.11), RATE, 3_546_895 / 170 / 4);
    }
    // The filter's two poles, at 5,216 Hz.
    expect(decibels((await level(0xe00)) / (await level(0)))).toBeCloseTo(-10.5, 0);
  },
);
