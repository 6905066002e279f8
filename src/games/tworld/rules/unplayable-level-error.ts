import type { Level } from './level.ts';

export class UnplayableLevelError extends Error {
  override readonly name = 'UnplayableLevelError';

  constructor(level: Level, reason: string) {
    super(`level ${level.number} cannot be played: ${reason}`);
  }
}
