import { expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { ARTIFACT_COLOURS } from '../../palettes/artifacts.ts';
import { channels } from '../../palettes/palette.ts';
import { MODE_FACTS } from '../../src/pages/site/modes/mode-facts.ts';
import { shrink } from '../../src/pages/site/modes/shrink.ts';
import { Twin } from '../../src/pages/site/modes/twin.ts';
import { inPlay, TOURS } from '../support/tours.ts';

const WHITE = [255, 255, 255];

/** A tour's game in mid-play, and a twin with its files. */
async function withTwin(tour) {
  const { game, settings } = tour;
  const player = await inPlay(tour, 'amiga-lores');
  const { machine, disk } = player;
  machine.reducedMotion = true;
  await machine.saved();
  const twin = new Twin();
  for (const path of await disk.list()) twin.setFile(path, await disk.read(path));
  await twin.start({ game: game.id, args: settings.args ?? '' });
  const look = { tooltypes: settings.tooltypes ?? '', monochrome: false, keys: machine.keymap.changes, isTouch: false };
  return { ...player, twin, follow: () => twin.follow({ ...look, state: machine.state }) };
}

const coloursIn = ({ rgba }) => new Set(Array.from(new Uint32Array(rgba.buffer), (pixel) => pixel & 0xffffff));

test('the site has its facts about every mode, and about no other', () => {
  expect(Object.keys(MODE_FACTS).toSorted()).toEqual(DISPLAY_MODES.map(({ id }) => id).toSorted());
});

test.each(TOURS)('the twin of a paused $id draws the play as the game itself would', async (tour) => {
  const { machine, twin, follow, pixels } = await withTwin(tour);
  const expected = pixels();
  machine.input({ type: 'pause' });
  expect(machine.status.paused).toBe(true);
  await follow();
  const { rgba } = await twin.picture('amiga-lores', 320, 200);
  expect(Buffer.compare(Buffer.from(rgba), Buffer.from(expected))).toBe(0);
});

test('cga-composite is in its artifact colours, and Hercules is green', async () => {
  const { twin, follow } = await withTwin(TOURS[0]);
  await follow();
  const shown = [...coloursIn(await twin.picture('cga-composite', 640, 200))].map((bgr) => channels(bgr).toReversed());
  const isShown = (colour) => shown.some((guns) => guns.every((level, gun) => Math.abs(level - colour[gun]) < 8));
  expect(ARTIFACT_COLOURS.map(channels).filter(isShown).length).toBeGreaterThan(6);
  expect(coloursIn(await twin.picture('hercules', 720, 348))).toEqual(new Set([0, 0x40ff33]));
});

test('shrinking averages light, with each pixel counted by the share of it that is covered', () => {
  const row = (...levels) => ({
    rgba: Uint8ClampedArray.from(levels.flatMap((level) => [level, level, level, 255])),
    width: levels.length,
    height: 1,
  });
  // Half of the light is level 186, and two thirds of it 212.
  expect(shrink(row(0, 255), 1, 1, WHITE)).toEqual(row(186));
  expect(shrink(row(255, 0, 0), 2, 1, WHITE)).toEqual(row(212, 0));
});
