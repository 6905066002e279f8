import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES, penCount, type GraphicsMode } from '../../display-modes/index.ts';
import { channels } from '../../palettes/palette.ts';
import { drawnTiles, type Sprite, type TileSet } from '../../src/games/tworld/art/index.ts';
import { SHADOW } from '../../src/games/tworld/art/tile-set.ts';
import { loadLook } from '../../src/games/tworld/looks/index.ts';
import type { ActorView } from '../../src/games/tworld/rules/game.ts';
import { Direction } from '../../src/games/tworld/rules/geometry.ts';
import { BOOTS, figureKind, isCloneBlock, isFigure, isGround, KEYS, Tile } from '../../src/games/tworld/rules/tiles.ts';
import { viewportOf } from '../../src/games/tworld/screens/layout.ts';
import { coloursOf, skinOf } from '../../src/games/tworld/screens/skin.ts';
import { Video } from '../../src/hardware/video.ts';
import { PixelSurface } from '../../src/system/surface/pixel-surface.ts';

const range = (count: number, first = 0): number[] => Array.from({ length: count }, (_, at) => first + at);
const THEME = {};
const artColours = (mode) => coloursOf(THEME, mode);
const hex = (code: number): string => code.toString(16);

const CODES = range(0x70);
const LIKE_FLOOR = [Tile.InvisibleWall, Tile.HiddenWall, ...range(3, Tile.FirstSpare)];
const DISTINCT = CODES.filter((code) => !LIKE_FLOOR.includes(code) && code !== Tile.RealBlueWall);
const WALKERS = [...range(9).map((monster) => Tile.Bug + 4 * monster), Tile.Chip];
const EFFECTS = [Tile.Splash, Tile.Blast, Tile.Explosion];
const FACINGS = [Direction.North, Direction.West, Direction.South, Direction.East];
const LOOPS = [Tile.Water, Tile.Fire, Tile.ForceNorth, Tile.ForceRandom, Tile.Teleport, Tile.Exit, Tile.Bomb];

const MODES = DISPLAY_MODES.filter((mode): mode is GraphicsMode => mode.kind === 'graphics');
for (const mode of MODES) await loadLook(mode);

/** Monochrome depends only on a mode's size, and Tandy has EGA's art. */
const SCREENS = [
  ...MODES.filter(({ id }) => id !== 'tandy').map((mode) => ({ name: mode.id, mode, monochrome: false })),
  ...MODES.filter(({ id }) => ['cga-color', 'ega', 'vga', 'amiga-pal', 'amiga-lores-pal'].includes(id)).map((mode) => ({
    name: `${mode.id} in monochrome`,
    mode,
    monochrome: true,
  })),
];

/** The tiles of a view that is so many cells across. */
function tilesOf(surface, side): TileSet {
  const skin = skinOf(surface, THEME);
  const { width, height } = viewportOf(surface, skin.look, side);
  return skin.tiles(surface, width / side, height / side);
}

function actor(kind: Tile, rest: Partial<ActorView> = {}): ActorView {
  return { kind, cell: 0, facing: Direction.North, distance: 0, frame: 0, ...rest };
}

function over(ground: Sprite, { pens, mask }: Sprite): Uint8Array {
  return pens.map((pen, at) => (mask && mask[at] !== 1 ? ground.pens[at] : pen));
}

/** The share of the pixels that differ. */
function difference(a: Uint8Array, b: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) count++;
  return count / a.length;
}

/** The pairs of codes whose pictures, on floor, differ by less than they should. */
function confusable(set: TileSet, codes: number[], least: (a: number, b: number) => number): string[] {
  const pictures = codes.map((code) => over(set.tile(Tile.Floor), set.tile(code)));
  return codes.flatMap((a, first) =>
    codes.flatMap((b, second) => {
      const share = second > first ? difference(pictures[first], pictures[second]) : 1;
      return share < least(a, b) ? [`${hex(a)} and ${hex(b)}: ${share.toFixed(3)}`] : [];
    }),
  );
}

function everySprite(set: TileSet): Sprite[] {
  return [
    ...CODES.flatMap((code) => range(32).map((tick) => set.tile(code, tick))),
    ...WALKERS.flatMap((kind) =>
      FACINGS.flatMap((facing) =>
        range(9).flatMap((distance) => [false, true].map((is) => set.actor(actor(kind, { facing, distance }), is))),
      ),
    ),
    ...EFFECTS.flatMap((kind) => range(12).map((frame) => set.actor(actor(kind, { frame }), false))),
  ];
}

const pictureCount = (sprites: Sprite[]): number => new Set(sprites.map(({ pens }) => pens.join())).size;

describe.each(SCREENS)('the tiles in $name', ({ mode, monochrome }) => {
  const surface = new PixelSurface(new Video(mode), mode, monochrome);
  const [set, icons, miniatures] = [9, 16, 32].map((side) => tilesOf(surface, side));
  const { cycles } = skinOf(surface, THEME);
  const isCycled = (pen) => !monochrome && cycles.some(([first, count]) => pen >= first && pen < first + count);

  test('differ where they play differently, and so do the facings', () => {
    const isOneKind = (a: number, b: number): boolean => isFigure(a) && isFigure(b) && figureKind(a) === figureKind(b);
    expect(confusable(set, DISTINCT, (a, b) => (isOneKind(a, b) ? 0.04 : 0.06))).toEqual([]);
  });

  test('do not give away a hidden wall, at any size or time', () => {
    for (const tiles of [set, icons, miniatures]) {
      for (const tick of [undefined, 5]) {
        for (const code of LIKE_FLOOR) expect(tiles.tile(code, tick)).toEqual(tiles.tile(Tile.Floor));
        expect(tiles.tile(Tile.RealBlueWall, tick)).toEqual(tiles.tile(Tile.FakeBlueWall));
      }
    }
  });

  test('show the main kinds apart on the whole map', () => {
    const { Floor, Wall, Water, Fire, Ice, Dirt, Block, ComputerChip, RedKey, Skates, Bug, Exit, Chip } = Tile;
    const kinds = [Floor, Wall, Water, Fire, Ice, Dirt, Block, ComputerChip, RedKey, Skates, Bug, Exit, Chip];
    expect(confusable(miniatures, kinds, () => 0.15)).toEqual([]);
  });

  test('use only the pens that there are', () => {
    const lit = mode.programmable ? 1 : mode.registers.length - 1;
    const allowed = surface.depth === 2 ? [0, lit] : range(artColours(mode).length);
    const used = new Set<number>();
    for (const tiles of [set, miniatures]) {
      for (const { pens } of new Set(everySprite(tiles))) {
        expect(pens.length).toBe(tiles.width * tiles.height);
        for (const pen of pens) used.add(pen);
      }
    }
    expect(allowed).toEqual(expect.arrayContaining([...used]));
    // Of 256, some are for the sky and the words, and some for shadows.
    expect(used.size).toBeGreaterThan((surface.depth === 256 ? 0.65 : 0.85) * allowed.length);
  });

  test('are solid if they are ground, and else masked, with a dark outline', () => {
    expect(CODES.filter((code) => !set.tile(code).mask)).toEqual(
      CODES.filter((code) => isGround(code) || isCloneBlock(code)),
    );
    for (const code of [...KEYS, ...BOOTS, ...WALKERS]) {
      const { pens, mask, width } = set.tile(code);
      const isBare = (at: number): boolean => mask?.[at] === 0 || mask?.[at] === SHADOW;
      const outline = pens.filter((_, at) => !isBare(at) && (isBare(at - width) || isBare(at + width)));
      const guns =
        outline.length > 0 &&
        [...new Set(outline)].map((pen) => (surface.depth === 2 ? [255 * pen] : channels(artColours(mode)[pen])));
      expect(guns.map((each) => Math.max(...each) < 0x20)).toEqual([true]);
    }
  });

  test('are drawn once', () => {
    const again = everySprite(set);
    expect(everySprite(set).every((sprite, at) => sprite === again[at])).toBe(true);
    expect(set.actor(actor(Tile.Tank, { facing: Direction.East }), false)).toBe(set.tile(Tile.Tank + 3));
    expect(set.actor(actor(Tile.Block, { facing: Direction.East, distance: 4 }), false)).toBe(set.tile(Tile.Block));
  });

  test('move under Lynx', () => {
    const isRedrawn = (code) => pictureCount(range(32).map((tick) => set.tile(code, tick))) > 1;
    expect(LOOPS.filter((code) => !isRedrawn(code) && !set.tile(code).pens.some(isCycled))).toEqual([]);
    for (const kind of WALKERS) {
      const step = [6, 4, 2, 0].map((distance) => set.actor(actor(kind, { distance }), false));
      expect(pictureCount(step)).toBeGreaterThan(1);
    }
    for (const kind of EFFECTS) {
      expect(pictureCount(range(12).map((frame) => set.actor(actor(kind, { frame }), false)))).toBeGreaterThan(9);
    }
    for (const facing of FACINGS) {
      const [walking, pushing] = [false, true].map((is) => set.actor(actor(Tile.Chip, { facing }), is));
      expect(difference(walking.pens, pushing.pens)).toBeGreaterThan(0.04);
    }
  });

  test('keep the pens that cycle for what moves', () => {
    const still = [
      Tile.Floor,
      Tile.Wall,
      Tile.Ice,
      Tile.Block,
      Tile.BlueDoor,
      Tile.RedDoor,
      ...KEYS,
      ...BOOTS,
      Tile.Chip,
    ];
    expect(still.filter((code) => set.tile(code).pens.some(isCycled))).toEqual([]);
  });

  test('keep a steady brightness as they loop', () => {
    const colours = surface.depth === 2 ? undefined : artColours(mode);
    const level = (pen: number): number =>
      colours ? channels(colours[pen]).reduce((sum, gun) => sum + gun / 765, 0) : Math.sign(pen);
    for (const code of LOOPS) {
      const means = range(33).map((tick) => {
        const { pens } = set.tile(code, tick);
        return pens.reduce((sum, pen) => sum + level(pen), 0) / pens.length;
      });
      const jumps = means.slice(1).map((mean, tick) => Math.abs(mean - means[tick]));
      expect(Math.max(...jumps)).toBeLessThan(0.06);
    }
  });
});

const PUSHES = [
  [Tile.ForceNorth, 0, -1],
  [Tile.ForceSouth, 0, 1],
  [Tile.ForceWest, -1, 0],
  [Tile.ForceEast, 1, 0],
];

test('under Lynx, a force floor rolls the way it pushes', () => {
  const mode = MODES.find(({ id }) => id === 'vga')!;
  const set = drawnTiles(new PixelSurface(new Video(mode), mode, true), 48, 48);
  const inner = range(32, 8).flatMap((y) => range(32, 48 * y + 8));
  for (const [code, across, down] of PUSHES) {
    // Two ticks, so that the dither falls alike.
    const [before, after] = [0, 2].map((tick) => set.tile(code, tick).pens);
    const step = 6 * (across + 48 * down);
    expect(inner.filter((at) => before[at] === after[at + step]).length / inner.length).toBeGreaterThan(0.97);
  }
});

test.each(['vga', 'vga-256', 'vga-lores', 'amiga-lores', 'amiga-lores-pal', 'tandy'])(
  'in %s, the colours of a force floor cycle the way it pushes',
  (id) => {
    const mode = MODES.find((each) => each.id === id)!;
    const surface = new PixelSurface(new Video(mode), mode, false);
    for (const [code, across, down] of PUSHES) {
      const { pens, width, height } = tilesOf(surface, 9).tile(code);
      const cycleOf = (pen) =>
        skinOf(surface, THEME).cycles.find(([first, count]) => pen >= first && pen < first + count);
      // A pen hands its colour to the next, so the pens must count up along the push.
      const turns = range(width * (height - 2), width).flatMap((at) => {
        const [here, ahead] = [pens[at], pens[at + across + width * down]];
        const count = cycleOf(here) === cycleOf(ahead) && cycleOf(here)?.[1];
        return count && here !== ahead ? [(ahead - here + count) % count < count / 2] : [];
      });
      expect(turns.filter(Boolean).length / turns.length).toBeGreaterThan(0.75);
    }
  },
);

test.each(MODES)('the palette of $id fits the hardware', (mode) => {
  const colours = artColours(mode);
  expect(artColours(mode)).toBe(colours);
  expect(colours.length).toBeLessThanOrEqual(penCount(mode));
  expect(Math.max(...channels(colours[0]))).toBeLessThan(0x20);
  // A cycle may pass through colours that are also still, and the composite monitor has two greys alike.
  const { cycles } = skinOf(new PixelSurface(new Video(mode), mode, false), THEME);
  const still = colours.filter((_, pen) => !cycles.some(([first, count]) => pen >= first && pen < first + count));
  const registers = new Set(still.map((colour) => (mode.artifacts ?? mode.palette).fromRgb(colour)));
  expect(registers.size).toBeGreaterThan(0.9 * still.length);
});
