import { describe, expect, test, vi } from 'vitest';
import { displayMode } from '../../display-modes/index.ts';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { LOOKS } from '../../src/games/tworld/looks/mda.ts';
import { Tile } from '../../src/games/tworld/rules/tiles.ts';
import { CODE_PAGE_437 } from '../../src/hardware/character-sets.ts';
import { LazyArt } from '../../src/system/index.ts';
import { rig } from '../support/rig.ts';
import { TOURS } from '../support/tours.ts';
import { bmpFile, trueColourBmp } from './support/bitmaps.ts';
import { oneLevel } from './support/plans.ts';
import { play } from './support/player.ts';

const LORES = ['cga-composite', 'tandy', 'ega-lores', 'vga-lores', 'amiga-lores', 'amiga-lores-pal'];
const LIKE_FLOOR = [Tile.InvisibleWall, Tile.HiddenWall, Tile.FirstSpare, Tile.FirstSpare + 1, Tile.LastSpare];

const pensOf = (game) => Buffer.from(game.surface().pens).toString('latin1');

/** A look that has been fetched stays, for all the test files that share these modules. */
async function forgetLook(mode) {
  const load = vi.spyOn(LazyArt.prototype, 'load');
  await tileWorld.loadArt(displayMode(mode));
  for (const art of load.mock.contexts) art.loaded = undefined;
  load.mockRestore();
}

test('a mode has the same words before its look has come as after', async () => {
  const { settings, screens } = TOURS.find(({ id }) => id === 'tworld');
  async function tour(game) {
    const [player, seen] = [await rig(game, { ...settings, mode: 'vga-lores' }), []];
    for (const step of Object.values(screens)) {
      await step(player);
      seen.push({ text: player.text(), pens: pensOf(player) });
    }
    return seen;
  }
  await forgetLook('vga-lores');
  const plain = await tour({ ...tileWorld, loadArt: undefined });
  const drawn = await tour(tileWorld);
  expect(drawn.map(({ text }) => text)).toEqual(plain.map(({ text }) => text));
  expect(drawn[0].pens === plain[0].pens).toBe(false);
});

test('the default mode fetches no look', () => {
  expect(tileWorld.loadArt(displayMode('vga'))).toBeUndefined();
});

test.each(['vga-lores', 'vga-256'])('in %s, no shadow gives away a false wall or a hidden one', async (mode) => {
  const pens = [];
  for (const tile of 'FW.IH#') pens.push(pensOf(await play(oneLevel(`@${tile}..`, '....'), { mode })));
  expect(pens.map((each) => pens.indexOf(each))).toEqual([0, 0, 2, 2, 2, 5]);
});

describe.each(LORES)('in %s', (mode) => {
  /** The colour that a pixel of the surface was asked to have, as the mode can show it. */
  function colourAt(game, x, y) {
    const { pens, width, mode: shown } = game.surface();
    const pen = pens[y * width + x];
    return shown.artifacts ? shown.artifacts.toRgb(pen) : shown.palette.toRgb(game.machine.draw().registers[pen]);
  }
  const strongest = (colour) => [16, 8, 0].toSorted((a, b) => ((colour >> b) & 255) - ((colour >> a) & 255))[0];

  test("the player's tiles and colours show, in the view and on the whole map", async () => {
    const files = {
      'res/rc': 'TileImages=plain.bmp\nBackgroundColor=0000AA',
      'res/plain.bmp': trueColourBmp(7 * 8, 16 * 8, (x) => (x >= 32 ? 0xff00ff : 0x20b010)),
    };
    const game = await play(undefined, { files, mode });
    const guns = () => [colourAt(game, 160, 140), colourAt(game, 226, 150)].map(strongest);
    expect(guns()).toEqual([8, 0]);
    game.press('m');
    expect([guns(), game.events('error')]).toEqual([[8, 0], []]);
  });

  test("the player's font shows", async () => {
    // Each glyph is a solid block, four pixels wide and sixteen high.
    const [width, height] = [1 + 5 * 95, 17];
    const data = Array.from({ length: width * height }, (_, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      return Number((y === 0) === (x % 5 === 0));
    });
    const font = bmpFile({ width, height: -height, bits: 8, palette: [0, 0xffffff], data });
    const [own, given] = [
      await play(undefined, { mode }),
      await play(undefined, { mode, files: { 'res/font.bmp': font } }),
    ];
    expect([given.events('error'), given.words(), pensOf(given) === pensOf(own)]).toEqual([[], own.words(), false]);
  });

  test('Lynx glides between its ticks, in steps that keep the colours', async () => {
    const game = await play(oneLevel('@..........E', '#.#.#.#.#.#.'), { mode, ruleset: 'lynx' });
    game.down('ArrowRight');
    game.ticks(24);
    const views = Array.from({ length: 3 }, () => (game.wait(16), game.surface().pens.slice(0, 320 * 60)));
    expect(new Set(views.map((pens) => pens.join())).size).toBe(3);
    const isSplit = (pen, at, pens) => at % 320 < 220 && pen !== pens[at ^ 1];
    expect(views.some((pens) => pens.some(isSplit))).toBe(mode !== 'cga-composite');
  });
});

describe('in hercules-text', () => {
  const { signs } = LOOKS['hercules-text'];
  const codes = Array.from({ length: Tile.Explosion + 1 }, (_, code) => code);
  const charactersOf = (code) => signs.tile(code).rows.map((row) => row.map(({ character }) => character).join(''));

  test('tiles that play differently have different characters, and hidden walls do not', () => {
    const distinct = codes.filter((code) => !LIKE_FLOOR.includes(code) && code !== Tile.RealBlueWall);
    const all = distinct.map((code) => charactersOf(code).join(''));
    expect(all.filter((each, at) => all.indexOf(each) !== at)).toEqual([]);
    expect(
      all.filter((each) => each.length !== 10 || !Array.from(each).every((one) => CODE_PAGE_437.includes(one))),
    ).toEqual([]);
    for (const code of LIKE_FLOOR) expect(signs.tile(code)).toEqual(signs.tile(Tile.Floor));
    expect(signs.tile(Tile.RealBlueWall)).toEqual(signs.tile(Tile.FakeBlueWall));
  });

  test.each([
    ['a small level', [], '☻▼b╖r╖g╖y╖B╬R╬G╬Y╬g•r•n•b•'],
    ['a large one', Array(30).fill('.'), '☻brgyBRGYgrnb'],
  ])('the whole map of %s spells out the keys, doors and buttons', async (_, rows, wanted) => {
    const game = await play(oneLevel('@brgyBRGY+cn!', ...rows), { mode: 'hercules-text' });
    game.press('m');
    const { memory } = game.machine.draw();
    expect(Array.from({ length: 2000 }, (__, cell) => CODE_PAGE_437[memory[2 * cell]]).join('')).toContain(wanted);
  });
});
