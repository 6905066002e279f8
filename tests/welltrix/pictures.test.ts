import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { landingOf } from '../../src/games/welltrix/rules/piece.ts';
import { placeOf, PLACES } from '../../src/games/welltrix/rules/well.ts';
import { perspectiveOf } from '../../src/games/welltrix/screens/perspective.ts';
import { overlap } from '../../src/system/surface/bitmap.ts';
import { DISPLAYS } from '../frames/frames.ts';
import { rig } from '../support/rig.ts';
import { wordsOn } from '../support/screen.ts';
import { TOURS } from '../support/tours.ts';

const tour = TOURS.find(({ id }) => id === 'welltrix');
const IDS = DISPLAY_MODES.map(({ id }) => id);

/** Gives a function for the luminance of each pixel, from 0 to 1, after a change to a fresh game. */
async function stage(mode, monochrome = false) {
  const player = await rig(welltrix, { mode });
  player.machine.monochrome = monochrome;
  player.press(' ');
  const fresh = player.saved();
  return (change) => {
    const saved = structuredClone(fresh);
    change(saved.scenes[0].game);
    player.restore(saved);
    player.machine.input({ type: 'resume' });
    const rgba = player.pixels();
    const luma = new Float32Array(rgba.length / 4);
    for (let at = 0; at < luma.length; at++)
      luma[at] = (0.299 * rgba[4 * at] + 0.587 * rgba[4 * at + 1] + 0.114 * rgba[4 * at + 2]) / 255;
    return luma;
  };
}

const noPiece = (game) => void (game.phase = { name: 'over', ending: 'blocked' });

function changed(one, other) {
  const pixels = [];
  for (let at = 0; at < one.length; at++) if (Math.abs(one[at] - other[at]) > 0.25) pixels.push(at);
  return pixels;
}

/** A patch of each wall: its left, top, right and bottom, in shares of the screen. */
const PATCHES = [
  [0.25, 0.1, 0.47, 0.3],
  [0.54, 0.37, 0.67, 0.69],
  [0.25, 0.76, 0.47, 0.96],
  [0.03, 0.37, 0.16, 0.69],
];

test.each(DISPLAYS)('in $name, a locked wall differs from an open one in luminance alone', async (display) => {
  const { width, height } = display.mode;
  const lumaAfter = await stage(display.mode.id, display.monochrome);
  const open = lumaAfter(noPiece);
  const locked = lumaAfter((game) => [noPiece(game), game.locks.fill(3)]);
  // Blocks are compared, since a monitor blurs single pixels.
  const [across, down] = [Math.round(width / 80), Math.round(height / 50)];
  for (const [left, top, right, bottom] of PATCHES) {
    const differences = [];
    for (let y = Math.round(top * height); y < bottom * height; y += down) {
      for (let x = Math.round(left * width); x < right * width; x += across) {
        let sum = 0;
        for (let dot = 0; dot < across * down; dot++) {
          const at = (y + Math.floor(dot / across)) * width + x + (dot % across);
          sum += locked[at] - open[at];
        }
        differences.push(Math.abs(sum) / (across * down));
      }
    }
    expect(differences.reduce((a, b) => a + b) / differences.length, `${left}, ${top}`).toBeGreaterThan(0.1);
  }
});

describe.each(IDS)('in %s', (mode) => {
  test('a square at the foot of a wall is no sliver, and a landing mark spans its square', async () => {
    const { width, height } = DISPLAY_MODES.find(({ id }) => id === mode);
    const lumaAfter = await stage(mode);
    const empty = lumaAfter(noPiece);
    const spanOf = (pixels, coordinate) => {
      const values = pixels.map(coordinate);
      return Math.max(...values) - Math.min(...values) + 1;
    };
    const [xOf, yOf] = [(at) => at % width, (at) => Math.floor(at / width)];

    const part = [{ lane: 3, depth: 11 }];
    const low = lumaAfter((game) => (game.phase = { name: 'sliding', kind: 'fragment', parts: [part] }));
    expect(spanOf(changed(low, empty), yOf) / height).toBeGreaterThanOrEqual(0.008);

    const piece = { lane: 3, depth: 0, shape: [[0, 0]] };
    const falling = lumaAfter((game) => (game.phase = { name: 'falling', piece }));
    const settled = lumaAfter((game) => [
      noPiece(game),
      (game.well[placeOf(landingOf(game.well, piece)[0])] = 'settled'),
    ]);
    const square = changed(settled, empty);
    const [top, bottom] = [yOf(square[0]), yOf(square.at(-1))];
    const mark = changed(falling, empty).filter((at) => yOf(at) >= top && yOf(at) <= bottom);
    expect(spanOf(mark, xOf)).toBeGreaterThanOrEqual(0.7 * spanOf(square, xOf));
  });
});

test.each([
  [228, 190, 96, 80],
  [448, 188, 192, 80],
  [56, 48, 24, 16],
  [80, 48, 56, 24],
])('the places of a well of %i x %i cover each pixel once', (width, height, floorWidth, floorHeight) => {
  const cellOf = perspectiveOf({ width, height }, { width: floorWidth, height: floorHeight });
  const counts = new Uint8Array(width * height);
  for (let place = 0; place < PLACES; place++) {
    const { strips, isUpright } = cellOf(place);
    for (const { x, y, length } of strips)
      for (let at = 0; at < length; at++) counts[y * width + x + at * (isUpright ? width : 1)]++;
  }
  expect(new Set(counts)).toEqual(new Set([1]));
});

test.each(['amiga-lores', 'vga-256'])('in %s, the painted screens have the words of the plain ones', async (mode) => {
  const [painted, plain] = [
    await rig(welltrix, { ...tour.settings, mode }),
    await rig(welltrix, { ...tour.settings, mode }),
  ];
  plain.machine.monochrome = true;
  // What a window hides, and so leaves unsaid, depends on the layout.
  for (const screen of ['title', 'play']) {
    for (const player of [painted, plain]) await tour.screens[screen](player);
    expect(painted.text()).toBe(plain.text());
  }
});

test.each(['topaz/9', 'topaz/11'])('at 320 x 200, %s is used, and its words stay whole and apart', async (args) => {
  const player = await rig(welltrix, { ...tour.settings, mode: 'vga-lores', args });
  for (const screen of ['title', 'play', 'paused']) {
    await tour.screens[screen](player);
    const words = wordsOn(player);
    expect(words.map(({ taken }) => taken.height)).toContain(Number(args.split('/')[1]));
    const isAtFault = (word) =>
      !word.isOnScreen || !word.isWhole || words.some((other) => other !== word && overlap(word.taken, other.taken));
    expect(words.filter(isAtFault)).toEqual([]);
  }
});
