import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { verifyReplay as verifyColumns } from '../../src/games/columns/index.ts';
import { RULES as COLUMNS } from '../../src/games/columns/rules/recording.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { verifyReplay as verifyWelltrix } from '../../src/games/welltrix/index.ts';
import { RULES as WELLTRIX } from '../../src/games/welltrix/rules/recording.ts';
import { Playback, replayRules, writeReplay } from '../../src/system/index.ts';
import { checksumOf } from '../../src/system/replay/coding.ts';
import { readReplay } from '../../src/system/replay/read-replay.ts';
import { playBriskly } from '../support/brisk-play.ts';
import { rig } from '../support/rig.ts';
import SAMPLES from './samples-1.json';

const GAMES = [
  { id: 'columns', game: columns, rules: COLUMNS, verify: verifyColumns, start: '3', others: ['+', 'p', 's'] },
  { id: 'welltrix', game: welltrix, rules: WELLTRIX, verify: verifyWelltrix, start: ' ', others: ['+', 'p', 'h'] },
];

const move = fc.constantFrom('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'j', 'k', 'l', 'w', ' ');

function actionsWith(others) {
  const action = fc.oneof(
    { weight: 10, arbitrary: fc.tuple(fc.constantFrom('down', 'up', 'press'), move) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('press'), fc.constantFrom(...others)) },
    fc.tuple(fc.constant('mode'), fc.constantFrom('cga-text', 'ega', 'hercules', 'amiga')),
    fc.tuple(fc.constantFrom('rebind', 'reload', 'blur')),
  );
  return fc.array(fc.tuple(action, fc.nat(900)), { minLength: 20, maxLength: 60, size: 'max' });
}

describe.each(GAMES)('$id', ({ id, game, rules, verify, start, others }) => {
  test("any game's replay ends in the same state, through pauses, modes, rebinding and reloads", async () => {
    const property = fc.asyncProperty(fc.nat(), actionsWith(others), async (seed, actions) => {
      let player = await rig(game, { seed });
      player.press(start);
      for (const [[name, value], ms] of actions) {
        if (name === 'mode') player.machine.mode = value;
        else if (name === 'blur') player.machine.input({ type: 'pause' });
        else if (name === 'rebind') player.machine.keymap.changes = { keys: { drop: ['W'] }, buttons: {} };
        else if (name === 'reload') {
          const saved = player.saved();
          (player = await rig(game, { seed: seed + 1 })).restore(saved);
        } else player[name](value);
        for (let left = ms; left > 0 && player.events('end').length === 0; left -= 50) player.wait(50);
        if (player.events('end').length > 0) break;
      }
      const played = structuredClone(player.scenes()[0].game);
      if (player.events('end').length === 0) player.machine.input({ type: 'abandon' });
      const [{ replay, score, outcome }] = player.events('end');
      const recorded = readReplay(replay);
      const { game: replayed } = new Playback(replayRules(rules, recorded), recorded).timeline.state;
      // The ending's own animation runs on after the last recorded tick.
      const settled = (state) => (outcome === 'lost' ? { ...state, phase: state.phase.name, ticks: 0 } : state);
      expect(settled(replayed)).toEqual(settled(played));
      expect(verify(replay)).toMatchObject({ score, outcome });
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test('brisk play takes under 400 characters a minute', () => {
    const { recorded, game: played } = playBriskly(id, { seed: 3, minutes: 2 });
    const replay = writeReplay(recorded);
    expect([recorded.ticks, verify(replay).score]).toEqual([12_000, played.score]);
    expect(replay.length).toBeLessThan(800);
  });

  const samples = SAMPLES.filter(({ replay }) => replay.startsWith(`1.${id}.`));
  const [{ replay }] = samples;
  const changed = (change) => writeReplay({ ...readReplay(replay), ...change });
  const signed = (text) => `${text}.${checksumOf(text)}`;

  test.each(samples)('a replay of format 1 that was $result.outcome still verifies', (sample) => {
    expect(verify(sample.replay)).toEqual(sample.result);
    expect(writeReplay(readReplay(sample.replay))).toBe(sample.replay);
  });

  test.each([
    ['empty', '', 'it is empty'],
    ['no replay', 'hello', '"hello" is not a replay'],
    ['cut', replay.slice(0, -20), 'it is cut short'],
    ['cut in its checksum', replay.slice(0, -1), 'it is cut short'],
    ['altered', `${replay.slice(0, 30)}${replay[30] === 'A' ? 'B' : 'A'}${replay.slice(31)}`, 'it has been altered'],
    ['cut and signed again', signed(replay.slice(0, -20)), 'it has been altered'],
    ['newer', `2${replay.slice(1)}`, 'it is of format 2, from a later version'],
    ['too long to read', replay.padEnd(500_001, 'A'), 'it is over the limit of 500,000 characters'],
    ['too long to play', changed({ ticks: 2 ** 31 }), 'it is over the limit of 12 hours'],
    ['played on after its end', changed({ ticks: readReplay(replay).ticks + 1 }), 'it goes on after its game is over'],
    ['of another game', changed({ game: 'pong' }), 'it is of the game "pong"'],
    ['given an unknown move', changed({ moves: [0, 99] }), 'it holds the unknown move 99'],
    ['started at no such level', changed({ options: [99] }), 'level'],
  ])('a replay that is %s is refused', (_, given, cause) => {
    expect(() => verify(given)).toThrow(new RegExp(`^The replay cannot be played: .*${cause}`));
  });
});
