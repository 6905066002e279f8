import { expect, test } from 'vitest';
import { inputSeed, tryInput } from './target.ts';
import { countFor, TARGETS } from './targets.ts';

const INPUTS = 10_000;

test.each(TARGETS)('$name gives a result or a clear refusal', async (target) => {
  const count = countFor(target, INPUTS);
  let results = 0;
  for (let index = 0; index < count; index++) {
    const seed = inputSeed(0, index);
    const outcome = await tryInput(target, seed).catch((cause: unknown) => {
      throw new Error(`npm run fuzz -- --only ${target.name} --replay ${seed}`, { cause });
    });
    if (outcome === 'result') results++;
  }
  // Inputs that all fail the first check would prove nothing.
  expect(results).toBeGreaterThan(count / 20);
});

test.each([
  ['a TypeError', new TypeError('no')],
  ['a RangeError', new RangeError('no')],
  ['a TypeError behind our words', new Error('it is damaged', { cause: new TypeError('no') })],
  ["the runtime's words", new Error('A.dat: Maximum call stack size exceeded')],
  ['a gap in a message', new Error('level undefined is left out')],
])('%s is no refusal', async (_, error) => {
  await expect(tryInput({ name: '', share: 1, read: () => Promise.reject(error) }, 1)).rejects.toThrow(error.message);
});
