/** The live audio context that the games share, on a page that uses Tone itself. */
import * as Tone from 'tone';
import { afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { displayMode } from '../../display-modes/index.ts';
import { openOutput } from '../../src/browser/audio/open-output.ts';
import { SharedContext } from '../../src/browser/audio/shared-context.ts';

const BEEP = { tune: [[1000, 60]] };
const VGA = displayMode('vga');
const DRONE = { ...BEEP, track: { rank: 0, loops: true, gain: 1 } };
const HUSH = { ...BEEP, tune: [] };

const realTimeout = setTimeout;
const sleep = (ms) => new Promise((resolve) => realTimeout(resolve, ms));
async function until(isSo) {
  while (!isSo()) await sleep(5);
}

beforeAll(() => userEvent.click(document.documentElement));
afterEach(() => void vi.restoreAllMocks());

/** A game's output, running, with the context that it uses. */
async function open() {
  const wake = vi.spyOn(SharedContext.prototype, 'wake');
  const output = await openOutput(1);
  output.wake();
  const { context } = wake.mock.contexts.at(-1);
  await until(() => context.state === 'running');
  return { output, context };
}

test("the page's own Transport runs on, while a game sounds and after it has gone", async () => {
  await Tone.start();
  const [own, transport] = [Tone.getContext(), Tone.getTransport()];
  onTestFinished(() => void own.dispose());
  let beats = 0;
  transport.scheduleRepeat(() => beats++, 0.02);
  transport.start();
  async function expectUndisturbed() {
    expect(Tone.getContext() === own && Tone.getTransport() === transport).toBe(true);
    const before = beats;
    await until(() => beats > before);
    expect([transport.state, own.state]).toEqual(['started', 'running']);
  }
  const { output } = await open();
  output.play(BEEP, VGA);
  await expectUndisturbed();
  await output.dispose();
  await expectUndisturbed();
});

describe.each([true, false])('idleness (worklet: %s)', (worklet) => {
  beforeEach(() => {
    if (!worklet) vi.spyOn(Tone.Context.prototype, 'addAudioWorkletModule').mockRejectedValue(new Error('blocked'));
    // Only the long waits are shortened, since the main thread's engine needs its own timer.
    vi.spyOn(window, 'setTimeout').mockImplementation((work, ms) => realTimeout(work, ms === 2000 ? 50 : ms));
  });

  test('the context runs while any game has something to play, and no longer', async () => {
    const [one, other] = [await open(), await open()];
    one.output.play(DRONE, VGA);
    other.output.play(BEEP, VGA);
    await until(() => one.context.state === 'running');
    // Long enough for the beep to end, and for the idle timer to run out if it had been started.
    const { currentTime } = one.context;
    await until(() => one.context.currentTime > currentTime + 0.2 || one.context.state !== 'running');
    expect(one.context.state).toBe('running');
    one.output.play(HUSH, VGA);
    await until(() => one.context.state === 'suspended');
    await Promise.all([one.output.dispose(), other.output.dispose()]);
    await until(() => one.context.state === 'closed');
  });

  test('a sound that finds the context suspended is heard whole, at the volume set meanwhile', async () => {
    const gains = vi.spyOn(Tone.Context.prototype, 'createGain');
    const { output, context } = await open();
    onTestFinished(() => output.dispose());
    const tap = Object.assign(context.createAnalyser(), { fftSize: 32_768 });
    gains.mock.results.find(({ value }) => value.gain.value === 1).value.connect(tap);
    await until(() => context.state === 'suspended');

    vi.mocked(window.setTimeout).mockRestore();
    output.setVolume(0.5);
    const start = context.currentTime;
    output.play(BEEP, VGA);
    await until(() => context.currentTime > start + 0.3);
    const samples = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(samples);
    const halfWaves = samples
      .filter((level) => Math.abs(level) > 0.03)
      .filter((level, at, all) => !(level * all[at - 1] > 0));
    expect(halfWaves.length).toBeGreaterThanOrEqual(119);
    expect(Math.max(...samples)).toBeLessThan(0.08);
  });
});

test.each([
  ['Apple Computer, Inc.', 'Linux x86_64', 0],
  ['Apple Computer, Inc.', 'MacIntel', 1],
  ['Google Inc.', 'Linux x86_64', 1],
])('a browser from %s on %s is given %i worklets', async (vendor, platform, count) => {
  vi.spyOn(navigator, 'vendor', 'get').mockReturnValue(vendor);
  vi.spyOn(navigator, 'platform', 'get').mockReturnValue(platform);
  const made = vi.spyOn(Tone.Context.prototype, 'createAudioWorkletNode');
  await (await open()).output.dispose();
  expect(made).toHaveBeenCalledTimes(count);
});
