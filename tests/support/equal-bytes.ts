/** Vitest compares typed arrays item by item, and then lists their keys. Those that are the same need not wait for it. */
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';

function sameBytes(one, other) {
  return ArrayBuffer.isView(one) && isDeepStrictEqual(one, other) ? true : undefined;
}

expect.addEqualityTesters([sameBytes]);
