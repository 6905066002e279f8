import { describe, expect, test } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { SOUND_NAMES } from '../../src/games/tworld/rules/sounds.ts';
import { EFFECTS } from '../../src/games/tworld/tunes.ts';
import { cueFor } from '../../src/system/sound/cue.ts';
import { SILENCE } from '../../src/system/sound/sound.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../src/system/sound/engine.ts';
import { analyse } from '../support/spectrum.ts';
import { play } from './support/player.ts';

const RATE = 48_000;
const track = (rank, loops = false, gain = 1) => ({ rank, loops, gain });
const rms = (samples) => Math.sqrt(samples.reduce((sum, level) => sum + level * level, 0) / samples.length);

function player(mode = 'vga') {
  const engine = new SoundEngine(RATE);
  return {
    engine,
    play: (sound) => engine.play(cueFor(sound, displayMode(mode))),
    render(seconds) {
      const outputs = Array.from({ length: OUTPUT_COUNT }, () => new Float32Array(seconds * RATE));
      engine.render(outputs);
      return outputs;
    },
  };
}

test('the 25 sounds each have a tune and a word of their own', () => {
  const distinct = (part) => new Set(SOUND_NAMES.map((name) => JSON.stringify(EFFECTS[name][part]))).size;
  expect([distinct('tune'), distinct('word')]).toEqual([25, 25]);
});

test.each([
  ['vga', 0],
  ['amiga', 1],
])('in %s every sound is heard on its chip alone, and ends within a second', (mode, output) => {
  for (const name of SOUND_NAMES) {
    const chips = player(mode);
    chips.play({ tune: EFFECTS[name].tune, track: track(0) });
    const outputs = chips.render(1);
    expect([name, rms(outputs[output].subarray(0, 480)) > 0.1, rms(outputs[1 - output]), chips.engine.playing]).toEqual(
      [name, true, 0, false],
    );
  }
});

test('the speaker gives way to the better rank, and then goes back to its loop', () => {
  const chips = player();
  const pitch = () => Math.round(analyse(chips.render(0.5)[0].subarray(500, -500), RATE).pitchHz);
  chips.play({ tune: [[440, 100]], track: track(20, true) });
  chips.play({ tune: [[1000, 500]], track: track(3) });
  expect([pitch(), pitch()]).toEqual([1000, 440]);
  chips.play(SILENCE);
  expect(rms(chips.render(0.1)[0].subarray(100))).toBe(0);
});

test('recordings are mixed at their own pitch, each at its gain', () => {
  const chips = player();
  const tone = Int16Array.from({ length: 11_025 }, (_, at) => 16_384 * Math.sin((2 * Math.PI * 441 * at) / 11_025));
  const recording = { channels: [tone], rateHz: 11_025 };
  chips.play({ tune: [], recording, track: track(1) });
  chips.play({ tune: [], recording, track: track(2, true, 0.5) });
  const [both, loop] = [chips.render(1)[3], chips.render(1)[3]];
  expect(analyse(both, RATE)).toEqual({ pitchHz: expect.closeTo(441, 1), aliasDb: expect.toSatisfy((db) => db < -60) });
  expect([rms(both), rms(loop)]).toEqual([0.75, 0.25].map((peak) => expect.closeTo(peak / Math.SQRT2, 3)));
});

describe('in a game', () => {
  const RINK = [{ map: ['@______..E'] }];
  const SKATING = SOUND_NAMES.indexOf('SkatingForward');
  const skating = (game) =>
    game
      .events('sound')
      .filter(({ cue }) => cue.track?.rank === SKATING)
      .map(({ cue }) => cue);

  test('a loop starts once and stops with its cause, at the volume that V sets', async () => {
    const game = await play(RINK, { ruleset: 'lynx' });
    game.press('V', 'V', 'V', 'Shift-V', 'ArrowRight');
    game.ticks(40);
    expect(skating(game).map(({ track: { loops, gain }, tune }) => [loops, gain, tune.length > 0])).toEqual([
      [true, 0.36, true],
      [false, 0.36, false],
    ]);
  });

  test('a loop moves to the other chip with the mode', async () => {
    const game = await play(RINK, { ruleset: 'lynx' });
    game.press('ArrowRight');
    game.ticks(2);
    game.machine.mode = 'amiga';
    game.machine.draw();
    game.ticks(2);
    expect(
      skating(game)
        .filter((cue) => cue.track.loops)
        .map(({ chip }) => chip),
    ).toEqual(['pc-speaker', 'paula']);
  });

  test.each(['-q', '-n 0'])('with %s a sound is a word for half a second', async (option) => {
    const game = await play([{ map: ['@k.E'] }], { args: `${option} Test.dat` });
    game.press('P', 'ArrowRight');
    game.wait(490);
    expect(game.text()).toContain(EFFECTS.PickupTool.word);
    game.wait(20);
    expect([game.text().includes(EFFECTS.PickupTool.word), game.events('sound')]).toEqual([false, []]);
  });
});
