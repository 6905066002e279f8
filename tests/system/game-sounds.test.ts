import { describe, expect, test } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { SAMPLES as COLUMNS_SAMPLES, soundFor } from '../../src/games/columns/tunes.ts';
import { builtIn, SOUND_NAMES, SAMPLES as WELLTRIX_SAMPLES } from '../../src/games/welltrix/tunes.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { cueFor } from '../../src/system/sound/cue.ts';
import { amplitudeAt, peakOf } from '../support/spectrum.ts';

const RATE_HZ = 48_000;

await Promise.all([COLUMNS_SAMPLES.load(), WELLTRIX_SAMPLES.load()]);

/** Each sound, and whether Paula plays its tune, rather than a noise in its place. */
const SOUNDS = [
  ...['landed', 'scored', 'level', 'over'].map((what) => [`COLUMNS ${what}`, soundFor([what], 1), what !== 'landed']),
  ...SOUND_NAMES.map((effect) => [`WellTrix ${effect}`, builtIn(effect), /BONUS|FILLED|OVER/.test(effect)]),
];

function rendered(sound, mode) {
  const engine = new SoundEngine(RATE_HZ);
  const outputs = Array.from({ length: OUTPUT_COUNT }, () => new Float32Array(1.7 * RATE_HZ));
  engine.play(cueFor(sound, displayMode(mode)));
  engine.render(outputs);
  expect(engine.playing).toBe(false);
  return outputs;
}

/** The notes, long enough to have a pitch, that are weaker at their own than two semitones to either side. */
function wrongNotes(samples, tune) {
  let at = 0;
  return tune.filter(([hz, ms]) => {
    const note = samples.slice(at, (at += (ms * RATE_HZ) / 1000));
    const [below, own, above] = [-2, 0, 2].map((step) => amplitudeAt(note, RATE_HZ, hz * 2 ** (step / 12)));
    return hz * ms > 10_000 && own < Math.max(below, above, 0.05);
  });
}

describe.each(SOUNDS)('%s', (_, sound, isTuneful) => {
  test('is in tune on the PC speaker', () => {
    const [speaker, left] = rendered(sound, 'vga');
    expect([peakOf(speaker) > 0.4, peakOf(left), wrongNotes(speaker, sound.tune)]).toEqual([true, 0, []]);
  });

  test.each(['amiga', 'amiga-pal'])('is in the middle and unclipped on Paula in %s', (mode) => {
    const [speaker, left, right] = rendered(sound, mode);
    expect([peakOf(speaker), peakOf(left) > 0.1, peakOf(left) < 1]).toEqual([0, true, true]);
    expect(left.findIndex((level, at) => level !== right[at])).toBe(-1);
    expect(wrongNotes(left, isTuneful ? sound.tune : [])).toEqual([]);
  });
});
