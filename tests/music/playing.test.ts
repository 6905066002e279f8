/** Music as the engine renders it: a module under effects, and our own pieces on both chips. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MANIFESTS } from '../../src/games/manifests.ts';
import { moduleFileOf, speakerPartOf } from '../../src/system/music/compile.ts';
import { readModule } from '../../src/system/music/read-module.ts';
import { scoreOf } from '../../src/system/music/score.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { droneFile, moduleFile } from '../support/modules.ts';
import { amplitudeAt, analyse, peakOf } from '../support/spectrum.ts';
import { scratchFolder } from '../tworld/support/outside.ts';

const RATE = 16_000;
const [NTSC, PAL] = [3_579_545, 3_546_895];
const OPENMPT = '/usr/bin/openmpt123';
const lacksOpenmpt = process.env.CI !== 'true' && !existsSync(OPENMPT);
const scratch = scratchFolder();

function playing(bytes, cue, speakerPart) {
  const engine = new SoundEngine(RATE);
  const set = (changes) => engine.play({ chip: 'music', gain: 1, ...changes });
  set({ ...cue, song: { module: readModule(bytes, 'test.mod'), speakerPart } });
  function render(seconds) {
    const outputs = Array.from({ length: OUTPUT_COUNT }, () => new Float32Array(Math.round(seconds * RATE)));
    engine.render(outputs);
    const [speaker, left, right, , filterOff] = outputs;
    return { speaker, left, right, filterOff };
  }
  return { engine, set, render };
}

const hzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);
const cents = (hz, wanted) => Math.abs(1200 * Math.log2(hz / wanted));
const steepest = (samples) => peakOf(samples.subarray(1).map((sample, at) => sample - samples[at]));

describe('a module', () => {
  test('sounds at the pitch of its clock, mostly on its own side, and with the filter off', () => {
    const { left, right, filterOff, speaker } = playing(droneFile(0), { clockHz: PAL }).render(0.6);
    expect(cents(analyse(left.subarray(1000), RATE).pitchHz, PAL / 428 / 32)).toBeLessThan(0.5);
    expect(peakOf(right.subarray(1000)) / peakOf(left.subarray(1000))).toBeCloseTo(3 / 7, 2);
    expect([filterOff.at(-1), peakOf(speaker)]).toEqual([1, 0]);
  });

  test('lends an effect one voice, and takes it back', () => {
    const periods = [428, 339, 285, 214];
    const { engine, render } = playing(moduleFile([[periods.map((period) => [period, 1])]]), { clockHz: NTSC });
    const buzz = Int8Array.from({ length: 4000 }, (_, at) => (at & 4 ? 60 : -60));
    function heard() {
      const { left, right } = render(0.5);
      const both = left.map((level, at) => level + right[at]).subarray(1000, 7000);
      return [...periods.map((period) => NTSC / period / 32), NTSC / 447 / 8].map(
        (hz) => amplitudeAt(both, RATE, hz) > 0.1,
      );
    }
    expect(heard()).toEqual([true, true, true, true, false]);
    engine.play({
      chip: 'paula',
      clockHz: NTSC,
      queued: false,
      sample: { channels: [buzz], rateHz: 8000, volume: 64 },
    });
    expect(heard()).toEqual([true, true, true, false, true]);
    expect(heard()).toEqual([true, true, true, true, false]);
  });

  test('fades to silence, lets the engine rest, and goes on from the same place', () => {
    const part = Array.from({ length: 100 }, (_, tick) => (tick < 50 ? 500 : 1000));
    const { engine, set, render } = playing(droneFile(), { clockHz: NTSC }, part);
    const before = steepest(render(0.5).left);
    set({ gain: 0, clockHz: NTSC });
    expect(steepest(render(0.1).left)).toBeLessThanOrEqual(before);
    expect([engine.playing, peakOf(render(2).left)]).toEqual([false, 0]);
    set({});
    const { speaker } = render(1);
    expect([1000, 9000].map((at) => Math.round(analyse(speaker.subarray(at, at + 4096), RATE).pitchHz))).toEqual([
      500, 1000,
    ]);
  });

  test('gives the speaker to an effect, and has it back after', () => {
    const { engine, render } = playing(droneFile(), {}, [500]);
    const pitch = () => Math.round(analyse(render(0.3).speaker.subarray(300), RATE).pitchHz);
    expect(pitch()).toBe(500);
    engine.play({ chip: 'pc-speaker', queued: false, tune: [[800, 300]] });
    expect([pitch(), pitch()]).toEqual([800, 500]);
  });
});

describe.each(await Promise.all(MANIFESTS.map((manifest) => manifest.loadPiece())))('$title', (piece) => {
  const [bytes, speakerPart, { rows, voices }] = [moduleFileOf(piece), speakerPartOf(piece), scoreOf(piece)];
  const rowSeconds = 15 / piece.tempo;
  const seconds = rows * rowSeconds;

  test('lasts a minute, never clips, and comes round in time with no click', () => {
    expect(seconds).toBeGreaterThan(60);
    const { left, right } = playing(bytes, { clockHz: NTSC }).render(seconds + 3);
    // The output halves each side, and an effect at full scale must still fit.
    expect(Math.max(peakOf(left), peakOf(right))).toBeLessThan(1.3);
    const end = Math.round(seconds * RATE);
    expect(steepest(left.subarray(end - 800, end + 800))).toBeLessThan(steepest(left.subarray(0, end - 800)));
    // The second time round is the first again, after as long as the tempo says.
    const likeness = (lag) =>
      left.subarray(2 * RATE, 2.7 * RATE).reduce((sum, level, at) => sum + level * left[2 * RATE + at + lag], 0);
    const lags = Array.from({ length: 801 }, (_, at) => end - 400 + at);
    const scores = lags.map(likeness);
    expect(Math.max(...scores) / likeness(0)).toBeGreaterThan(0.8);
  });

  test('has each instrument in tune at its lowest and highest note', () => {
    for (const patch of new Set(
      voices
        .flat()
        .map((note) => note.patch)
        .filter(({ cycle }) => cycle),
    )) {
      const pitches = voices.flat().flatMap((note) => (note.patch === patch ? note.pitch : []));
      for (const pitch of [Math.min(...pitches), Math.max(...pitches)]) {
        const name = `${'C C# D D# E F F# G G# A A# B'.split(' ')[pitch % 12]}${Math.floor(pitch / 12) - 1}`;
        const rest = { patch, notes: '.:2' };
        const section = { melody: { patch, notes: `${name}:2` }, chords: 'C', bass: rest, harmony: rest };
        const alone = moduleFileOf({ ...piece, tempo: 40, barRows: 2, sections: [section] });
        const { left } = playing(alone, { clockHz: NTSC }).render(0.3);
        // Periods are whole numbers, so even the original's table is up to 6 cents out.
        expect(cents(analyse(left.subarray(500), RATE).pitchHz, hzOf(pitch))).toBeLessThan(8);
      }
    }
  });

  test('goes from Paula to the speaker without losing the beat', () => {
    const note = voices[0].find(({ row, rows: length, pitch }) => row > 64 && length >= 2 && pitch > 55);
    const { set, render } = playing(bytes, { clockHz: NTSC }, speakerPart);
    render((note.row - 0.5) * rowSeconds);
    set({});
    render(0.6 * rowSeconds);
    const { speaker, left } = render(1.6 * rowSeconds);
    expect(cents(analyse(speaker, RATE).pitchHz, hzOf(note.pitch))).toBeLessThan(3);
    expect([speakerPart.length, peakOf(left)]).toEqual([6 * rows, 0]);
  });

  test.skipIf(lacksOpenmpt)("is played by Debian's openmpt123, for as long", () => {
    const path = join(scratch, `${piece.tempo}.mod`);
    writeFileSync(path, bytes);
    expect(execFileSync(OPENMPT, ['--info', path], { encoding: 'utf8' })).toContain(`Title......: ${piece.title}`);
    execFileSync(OPENMPT, ['-q', '--render', '--samplerate', '8000', '--channels', '1', '--output-type', 'raw', path]);
    const sound = new Float32Array(Uint8Array.from(readFileSync(`${path}.raw`)).buffer);
    expect(Math.abs(sound.length / 8000 - seconds)).toBeLessThan(0.5);
    expect(peakOf(sound)).toBeGreaterThan(0.1);
  });
});

test('a lead sheet with a fault says which', async () => {
  const piece = await MANIFESTS[0].loadPiece();
  const [first] = piece.sections;
  const compile = (notes, chords) => () =>
    moduleFileOf({ ...piece, sections: [{ ...first, chords, melody: { ...first.melody, notes } }] });
  expect(compile('A4:11', 'A')).toThrow('The bar "A4:11" has 11 rows, not 12');
  expect(compile('A4:12', 'A | D')).toThrow('differ in length');
  expect(compile('A4:12', 'Asus')).toThrow('"Asus" is not a note, a chord or a drum');
  expect(compile('A7:12', 'A')).toThrow('The lyre cannot play pitch 105');
});
