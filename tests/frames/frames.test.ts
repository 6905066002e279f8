import { describe, expect, test } from 'vitest';
import { penCount } from '../../display-modes/index.ts';
import { RGBI_COLOURS } from '../../palettes/rgbi.ts';
import { LINE_CLOCKS, PICTURE_CLOCK, TOP_LINE } from '../../src/hardware/amiga-registers.ts';
import { traceBeam } from '../../src/hardware/beam.ts';
import { overlap } from '../../src/system/surface/bitmap.ts';
import { wordsOf } from '../support/screen.ts';
import { DISPLAYS, drawFrames, TOURS } from './frames.ts';
import HASHES from './hashes.json';

const ADVICE = '`npm run frames` shows the difference and renews the hashes';

/** The levels that each gun can have, by the hardware's own arithmetic. */
const GUN_LEVELS = {
  amiga: Array.from({ length: 16 }, (_, level) => 17 * level),
  vga: Array.from({ length: 64 }, (_, level) => Math.round((255 * level) / 63)),
  ega: [0x00, 0x55, 0xaa, 0xff],
};

function isLegal({ id, adapter }, abgr) {
  const guns = [0, 8, 16].map((gun) => (abgr >> gun) & 0xff);
  if (GUN_LEVELS[adapter] || id === 'ega')
    return guns.every((level) => (GUN_LEVELS[adapter] ?? GUN_LEVELS.ega).includes(level));
  return RGBI_COLOURS.includes(guns.reduce((colour, level) => (colour << 8) | level));
}

/** The copper's changes of colour that come too late, and land inside the picture. */
function lateWrites(video) {
  if (!video.custom) return [];
  const isLate = ({ time }) => time >= TOP_LINE * LINE_CLOCKS && time % LINE_CLOCKS > PICTURE_CLOCK;
  return traceBeam(video, video.mode).colourWrites.filter(isLate);
}

function highest(pens) {
  let most = 0;
  for (let at = 0; at < pens.length; at++) if (pens[at] > most) most = pens[at];
  return most;
}

/** Neighbours are mostly alike, and a set is slow to say so. */
function coloursIn(pixels) {
  const colours = new Set();
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== pixels[at - 1]) colours.add(pixels[at]);
  return [...colours];
}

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
      const pensThere = penCount(mode);
      const hashes = {};
      for await (const { surface, video, screen, hash, rgba } of drawFrames(tour, display)) {
        hashes[screen] = hash;
        const words = wordsOf(surface);
        expect([screen, words.length > 0, faultsOf(words)]).toEqual([screen, true, []]);
        // A pen with no register would show as some other colour of the mode, so look before scan-out too.
        expect([screen, highest(surface.pens ?? []) < pensThere]).toEqual([screen, true]);
        expect([screen, lateWrites(video)]).toEqual([screen, []]);
        if (screen !== 'play') continue;
        const colours = coloursIn(new Uint32Array(rgba.buffer));
        // MDA's fourth level shows only in reverse video.
        expect(colours.length).toBeGreaterThanOrEqual(Math.min(count, mode.id === 'hercules-text' ? 3 : 4));
        // The copper can give each line colours of its own.
        const span = mode.adapter === 'amiga' && !monochrome ? 1 : mode.height;
        for (let y = 0; y < mode.height; y += span) {
          expect(
            coloursIn(new Uint32Array(rgba.buffer, 4 * y * mode.width, span * mode.width)).length,
          ).toBeLessThanOrEqual(count);
        }
        expect(colours.filter((abgr) => !isLegal(mode, abgr))).toEqual([]);
      }
      expect(hashes, `${ADVICE}`).toEqual(HASHES[tour.id][display.name]);
    },
  );
});
