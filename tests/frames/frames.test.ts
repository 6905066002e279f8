import { describe, expect, test } from 'vitest';
import { overlap } from '../../src/system/surface/bitmap.ts';
import { wordsOn } from '../support/screen.ts';
import { DISPLAYS, drawFrames, TOURS } from './frames.ts';
import HASHES from './hashes.json';

const ADVICE = '`npm run frames` shows the difference and renews the hashes';

/** The levels that each gun can have, by the hardware's own arithmetic. */
const GUN_LEVELS = {
  amiga: Array.from({ length: 16 }, (_, level) => 17 * level),
  vga: Array.from({ length: 64 }, (_, level) => Math.round((255 * level) / 63)),
  other: [0x00, 0x55, 0xaa, 0xff],
};

function faultsOf(words) {
  return words.flatMap(({ text, taken, isOnScreen, isWhole }, at) => [
    ...(isOnScreen && isWhole ? [] : [`"${text}" is cut off`]),
    ...words
      .slice(0, at)
      .filter((other) => overlap(taken, other.taken))
      .map((other) => `"${text}" overlaps "${other.text}"`),
  ]);
}

test('there are reference frames of just these games and displays', () => {
  expect(Object.entries(HASHES).map(([id, displays]) => [id, Object.keys(displays)])).toEqual(
    TOURS.map(({ id }) => [id, DISPLAYS.map(({ name }) => name)]),
  );
});

describe.each(TOURS)('$id', (tour) => {
  test.each(DISPLAYS)(
    'in $name, every screen is its reference frame, with whole words apart, in legal colours',
    async (display) => {
      const { mode, monochrome } = display;
      const count = monochrome ? 2 : mode.registers.length;
      const levels = GUN_LEVELS[mode.adapter] ?? GUN_LEVELS.other;
      const hashes = {};
      for await (const { player, screen, hash, rgba } of drawFrames(tour, display)) {
        hashes[screen] = hash;
        const words = wordsOn(player);
        expect([screen, words.length > 0, faultsOf(words)]).toEqual([screen, true, []]);
        // A pen with no register would show as some other colour of the mode, so look before scan-out too.
        const pens = player.surface().pens ?? [];
        expect([screen, pens.find((pen) => pen >= mode.registers.length)]).toEqual([screen, undefined]);
        if (screen !== 'play') continue;
        const colours = [...new Set(new Uint32Array(rgba.buffer))];
        expect(colours.length).toBeGreaterThanOrEqual(Math.min(count, 4));
        expect(colours.length).toBeLessThanOrEqual(count);
        expect(colours.filter((abgr) => [0, 8, 16].some((gun) => !levels.includes((abgr >> gun) & 0xff)))).toEqual([]);
      }
      expect(hashes, `${ADVICE}`).toEqual(HASHES[tour.id][display.name]);
    },
  );
});
