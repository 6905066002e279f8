import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSuite, runCase } from './fixtures/check.mjs';
import { bundleLibrary } from './support/library.ts';
import { lacksPacks, PACK_NAMES, PACKS } from './support/outside.ts';

const library = await bundleLibrary();

const SUITES = [
  ['rooms-ms', 1416],
  ['rooms-ms-stacked', 1554],
  ['rooms-lynx', 1401],
  ['rooms-lynx-pedantic', 1438],
  ['halls-ms', 200],
  ['halls-lynx', 200],
] as const;

function play(suite: string, folder?: string): { agreed: number; firstDifference?: string } {
  const reports = loadSuite(suite, folder).map((entry) => ({ name: entry.name, report: runCase(library, entry) }));
  const failed = reports.find(({ report }) => report !== undefined);
  return {
    agreed: reports.filter(({ report }) => report === undefined).length,
    firstDifference: failed && `game ${failed.name}: ${failed.report}`,
  };
}

describe('every tick is as Tile World 2.3.1 played it', { timeout: 120_000 }, () => {
  test.each(SUITES)('%s: %i games', (suite, games) => {
    expect(play(suite)).toEqual({ agreed: games });
  });

  test.skipIf(lacksPacks).each(PACK_NAMES)('the 149 public solutions of %s', (name) => {
    expect(play(`solutions-${name}`, join(PACKS, 'conformance'))).toEqual({ agreed: 149 });
  });
});

describe('a copy of a game', { timeout: 120_000 }, () => {
  test.each(SUITES)('goes on as the recording does, whatever becomes of the original: %s', (suite) => {
    // Every few ticks the game is swapped for a copy, and the original is sent astray.
    const startLevel: typeof library.startLevel = (level, options) => {
      let game = library.startLevel(level, options);
      const tick = (code?: number) => {
        if (game.clock % 7 === 3) {
          const original = game;
          game = original.copy();
          for (const stray of [1, 2, 4, 8, 8, 4]) original.tick(stray);
        }
        return game.tick(code);
      };
      return { tick, inspect: () => game.inspect() } as typeof game;
    };
    const reports = loadSuite(suite).map((entry) => runCase({ ...library, startLevel }, entry));
    expect(reports.find((report) => report !== undefined)).toBeUndefined();
  });
});
