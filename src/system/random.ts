/** A mulberry32 generator. Its whole state is this plain value, so copying a game copies its future. */
export interface Random {
  state: number;
}

export function seededRandom(seed: number): Random {
  return { state: seed >>> 0 };
}

/** A whole number from 0 up to, but not including, `limit` (at most 2^32). */
export function randomBelow(random: Random, limit: number): number {
  random.state = (random.state + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit);
}
