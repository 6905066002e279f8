import { describe, expect, test } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { EFFECTS } from '../../src/games/tworld/tunes.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { cueFor } from '../../src/system/sound/cue.ts';
import { SILENCE } from '../../src/system/sound/sound.ts';
import { peakOf } from '../support/spectrum.ts';

const RATE = 48_000;
const SAMPLE_RATE = 3_579_545 / 214;

function amiga() {
  const engine = new SoundEngine(RATE);
  const play = (sound) => engine.play(cueFor(sound, displayMode('amiga')));
  function render(ms) {
    const outputs = Array.from({ length: OUTPUT_COUNT }, () => new Float32Array((ms * RATE) / 1000));
    engine.render(outputs);
    return outputs.slice(1, 3);
  }
  return {
    engine,
    play,
    render,
    /** A flat level of 2 to the power of the rank, so that a side's sum tells which ranks are on it. */
    hold: (rank, ms = Infinity, queued = false) =>
      play({ ...flat(2 ** rank, Math.min(ms, 1000)), queued, track: track(rank, ms === Infinity) }),
    clear: (rank) => play({ tune: [], track: track(rank) }),
    /** The ranks that are heard on the left and on the right after that time. */
    heard: (ms = 10) =>
      render(ms).map((side) => [0, 1, 2, 3, 4, 5].filter((rank) => (128 * side.at(-1)) & (2 ** rank)).join('')),
  };
}

const track = (rank, loops = false, gain = 1) => ({ rank, loops, gain });
const sampled = (data) => ({ tune: [], sample: () => ({ channels: [data], rateHz: SAMPLE_RATE, volume: 64 }) });
const flat = (level, ms) => sampled(new Int8Array((ms * SAMPLE_RATE) / 1000).fill(level));
const steepest = (wave) => peakOf(wave.slice(1).map((sample, at) => sample - wave[at]));

describe('channels', () => {
  test('a queue holds up its own channel only', () => {
    const chips = amiga();
    chips.hold(1, 50);
    chips.play({ ...flat(8, 50), queued: true, track: track(1) });
    chips.hold(2, 200, true);
    expect([chips.heard(40)[0], chips.heard(40)[0], chips.heard(40)[0]]).toEqual(['12', '23', '2']);
  });

  test('silence ends every channel, with its loop and its queue', () => {
    const chips = amiga();
    chips.hold(1);
    chips.hold(2, 50);
    chips.hold(2, 50, true);
    chips.render(10);
    chips.play(SILENCE);
    expect([chips.heard(), chips.engine.playing]).toEqual([['', ''], false]);
  });

  test('an empty loop ends at once', () => {
    const chips = amiga();
    chips.play({ tune: [], track: track(1, true) });
    expect([chips.heard(), chips.engine.playing]).toEqual([['', ''], false]);
  });
});

describe("Paula's voices", () => {
  test.each([
    [[3], ['3', '3']],
    [
      [3, 1],
      ['13', '13'],
    ],
    [
      [3, 1, 2],
      ['12', '13'],
    ],
    [
      [3, 1, 2, 4],
      ['13', '24'],
    ],
    [
      [5, 3, 1, 0, 2, 4],
      ['02', '13'],
    ],
  ])('the ranks %j are heard as %j', (ranks, sides) => {
    const chips = amiga();
    for (const rank of ranks) chips.hold(rank);
    expect(chips.heard()).toEqual(sides);
  });

  test('only the least important loop is lost, none changes sides, and the last comes back to the middle', () => {
    const chips = amiga();
    const steps = [5, 4, 3, 2, 1].map((rank) => (chips.hold(rank), chips.heard().join('|')));
    expect(steps).toEqual(['5|5', '45|45', '34|35', '24|35', '24|13']);
    const back = [1, 2, 3, 4].map((rank) => (chips.clear(rank), chips.heard().join('|')));
    expect(back).toEqual(['24|35', '34|35', '45|45', '5|5']);
  });

  test('a displaced loop comes back at the place that it has reached', () => {
    const [alone, displaced] = [amiga(), amiga()];
    for (const chips of [alone, displaced]) {
      chips.play({ tune: EFFECTS.Sliding.tune, track: track(5, true) });
      chips.render(20);
    }
    for (const rank of [1, 2, 3, 4]) displaced.hold(rank, 300);
    expect(displaced.heard(200).join('').split('').toSorted()).toEqual(['1', '2', '3', '4']);
    displaced.render(150);
    alone.render(350);
    const [expected] = alone.render(200);
    expect(peakOf(expected)).toBeGreaterThan(0.5);
    for (const side of displaced.render(200)) {
      expect(peakOf(side.map((level, at) => level - expected[at]))).toBeLessThan(1e-6);
    }
  });

  test('a displaced sound that has run out does not come back', () => {
    const chips = amiga();
    chips.hold(5, 50);
    for (const rank of [1, 2, 3, 4]) chips.hold(rank, 100);
    expect([chips.heard(105), chips.engine.playing]).toEqual([['', ''], false]);
  });

  test('losing a voice and getting it back does not click', () => {
    const chips = amiga();
    chips.play({ ...flat(127, 100), track: track(5, true) });
    chips.render(20);
    for (const rank of [1, 2, 3, 4]) chips.play({ ...flat(0, 50), track: track(rank) });
    for (const side of chips.render(100)) {
      expect([side[0], side[RATE / 40], side.at(-1)]).toEqual([127 / 128, 0, 127 / 128]);
      expect(steepest(side)).toBeLessThan(0.02);
    }
  });

  test("a track's gain is not rounded to the volume register's steps", () => {
    const chips = amiga();
    chips.play({ ...flat(64, 100), track: track(1, false, 0.01) });
    expect(chips.render(10)[0].at(-1)).toBeCloseTo(0.005, 8);
  });

  test("all of Tile World's sounds on top of one another stay below 2, which the output halves", () => {
    const chips = amiga();
    const peaks = Object.values(EFFECTS)
      .toReversed()
      .flatMap(({ tune }, at) => {
        chips.play({ tune, track: track(-at) });
        return chips.render(10).map(peakOf);
      });
    expect(Math.max(...peaks)).toSatisfy((peak) => peak > 1 && peak < 1.6);
  });
});
