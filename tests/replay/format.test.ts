import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReplay } from '../../src/system/replay/read-replay.ts';
import { writeReplay } from '../../src/system/replay/write-replay.ts';

const word = fc.oneof(fc.nat(20), fc.integer({ min: 0, max: 2 ** 32 - 1 }));
const step = fc.tuple(fc.oneof(fc.nat(30), fc.nat(20_000)), fc.oneof(fc.nat(5), fc.nat(512), fc.nat(0xffff)));
const anyGame = fc
  .tuple(word, fc.array(word, { maxLength: 48 }), fc.array(step, { maxLength: 200, size: 'max' }), fc.nat(1000))
  .map(([seed, options, steps, rest]) => {
    let tick = 0;
    const moves = steps.flatMap(([gap, code]) => [(tick += gap), code]);
    return { game: 'any-game', seed, options, moves, ticks: tick + rest };
  });

test('any recorded game is read back as it was written, from text that a URL need not escape', () => {
  fc.assert(
    fc.property(anyGame, (recorded) => {
      const replay = writeReplay(recorded);
      expect(encodeURIComponent(replay)).toBe(replay);
      expect(readReplay(replay)).toEqual(recorded);
    }),
  );
});
