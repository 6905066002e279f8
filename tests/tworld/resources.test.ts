import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { readAnimatedSheet } from '../../src/games/tworld/resources/animated-sheet.ts';
import { colourAt, readBmp } from '../../src/games/tworld/resources/bmp.ts';
import { readFontSheet } from '../../src/games/tworld/resources/font-sheet.ts';
import { readResourceFile } from '../../src/games/tworld/resources/rc.ts';
import { CLEAR, readGridSheet } from '../../src/games/tworld/resources/tile-sheet.ts';
import { bmpFile, trueColourBmp } from './support/bitmaps.ts';
import { utf8 } from './support/files.ts';
import { lacksPacks, lacksTworld, packFile, TWORLD_FILES } from './support/outside.ts';
import { play } from './support/player.ts';

const pixelOf = (game, x, y) => Buffer.from(game.pixels()).readUIntBE(4 * (640 * y + x), 3);
const stock = (name) => new Uint8Array(readFileSync(`${TWORLD_FILES}/res/${name}`));

describe('bitmaps', () => {
  const PALETTE = [0x000000, 0xff0000, 0x00ff00];
  const [K, R, G] = PALETTE;

  test.each([
    ['4 bits', { bits: 4, data: [0x22, 0x10, 0, 0, 0x01, 0x20, 0, 0] }],
    ['8 bits, from the top', { bits: 8, height: -2, data: [0, 1, 2, 0, 2, 2, 1, 0] }],
    ['8-bit runs', { bits: 8, compression: 1, data: [2, 2, 1, 1, 0, 0, 0, 3, 0, 1, 2, 0, 0, 1] }],
    ['4-bit runs', { bits: 4, compression: 2, data: [0, 3, 0x22, 0x10, 0, 0, 0, 2, 1, 0, 2, 0x12, 0, 1] }],
    ['16 bits', { bits: 16, data: [0xe0, 3, 0xe0, 3, 0, 0x7c, 0, 0, 0, 0, 0, 0x7c, 0xe0, 3, 0, 0] }],
  ])('are read in %s', (_, format) => {
    const image = readBmp(bmpFile({ width: 3, height: 2, palette: PALETTE, ...format }));
    expect([0, 1].map((y) => [0, 1, 2].map((x) => colourAt(image, x, y)))).toEqual([
      [K, R, G],
      [G, G, R],
    ]);
  });

  test.each([
    [{ width: 8193, height: 1, bits: 8 }, 'limit of 8,192 pixels'],
    [{ width: 8192, height: 8192, bits: 32 }, 'cut short'],
    [{ width: 8192, height: 8192, bits: 8, compression: 1 }, 'cut short'],
    [{ width: 1, height: 1, bits: 24, compression: 4 }, 'compression method 4'],
  ])('%o is refused', (format, cause) =>
    expect(() => readBmp(bmpFile({ data: [0, 0, 0, 0], ...format }))).toThrow(cause),
  );
});

test('the masked layout has one picture for floor, and another with a mask for all else', () => {
  const image = readBmp(
    trueColourBmp(13 * 4, 16 * 4, (x, y) => (x >= 40 && x % 4 === 0 ? 0 : 0x100 * (x >> 2) + (y >> 2) + 1)),
  );
  const sheet = readGridSheet(image);
  const corner = (picture) => [picture.colourAt(0, 0), picture.colourAt(1, 0)];
  expect([corner(sheet.tile(0x64, undefined, true)), corner(sheet.tile(0x64, undefined, false))]).toEqual([
    [0x605, 0x605],
    [CLEAR, 0x905],
  ]);
  expect(corner(sheet.tile(0x1e, undefined, true))).toEqual([0x110, 0x110]);
});

test('rc has sections, takes blanks round the sign, and names the lines that it passes over', () => {
  const text = 'Font = a.bmp\n[lynx]\nFONT=b.bmp\nTextColor=red\n[All]\nBombSound=c.wav\nVolume=3\n[C64]\nFont=d.bmp';
  const { values, warnings } = readResourceFile('res/rc', utf8(text));
  expect([values.ms, values.lynx].map((section) => [...section.values()])).toEqual([
    ['a.bmp', 'c.wav'],
    ['b.bmp', 'c.wav'],
  ]);
  expect(warnings.map((warning) => warning.slice(0, 14))).toEqual([
    'res/rc: line 4',
    'res/rc: line 7',
    'res/rc: line 8',
  ]);
});

test("a ruleset's tiles that cannot be used give way to those for all, in vga-256 and with rc's colours", async () => {
  const files = {
    'res/rc': 'TileImages=plain.bmp\nBackgroundColor=000082\n[MS]\nTileImages=odd.bmp',
    'res/plain.bmp': trueColourBmp(7 * 8, 16 * 8, (x) => (x >= 32 ? 0xff00ff : 0x41c282)),
    'res/odd.bmp': trueColourBmp(10, 16, () => 0),
  };
  const game = await play(undefined, { files });
  expect([game.machine.mode, pixelOf(game, 36, 38), pixelOf(game, 0, 0)]).toEqual(['vga-256', 0x41c282, 0x000082]);
  expect(game.events('error')[0].message).toBe('res/odd.bmp: 10 x 16 is the size of none of the three tile layouts');
});

test.skipIf(lacksPacks)(
  "the resource list and the player's own both warn of a level, and give the next password",
  async () => {
    const files = {
      'sets/CCLP1.dat': packFile('data/CCLP1.dat'),
      'res/rc': 'UnsolvableList=bad.txt',
      'res/bad.txt': '[CCLP1.dat]\n1: 0199 305B949A: no way in',
      'save/bad.txt': '[CCLP1.dat]\n2: 01BE 437D7D95',
    };
    const game = await play(undefined, { args: 'CCLP1.dat', files });
    const [, password] = /unsolvable: no way in Next password: (\w{4})/.exec(game.words());
    game.press('N');
    expect(game.words()).toMatch(new RegExp(`Level 2 Password ${password}.*known to be unsolvable\\.`));
  },
);

describe.skipIf(lacksTworld)("Debian's resources", () => {
  const files = () =>
    Object.fromEntries(readdirSync(`${TWORLD_FILES}/res`).map((name) => [`res/${name}`, stock(name)]));

  test('have a font of 200 glyphs, 16 high', () => {
    const font = readFontSheet(readBmp(stock('font.bmp')));
    const { length } = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)).filter((each) =>
      font.has(each),
    );
    expect([font.height, length, font.glyph('W').width > 2 * font.glyph('i').width]).toEqual([16, 200, true]);
  });

  test('have animations whose frames follow the tick, the distance and the count', () => {
    const sheet = readAnimatedSheet(readBmp(stock('atiles.bmp')));
    const frames = (count, pictureAt) => new Set(Array.from({ length: count }, (_, n) => pictureAt(n))).size;
    const actor = (kind, facing, distance, frame) => sheet.actor({ kind, cell: 0, facing, distance, frame }, false);
    expect([
      frames(8, (n) => actor(0x6c, 8, n)),
      frames(12, (n) => actor(0x70, 1, 0, n)),
      frames(40, (n) => sheet.tile(1, n)),
    ]).toEqual([4, 12, 1]);
    expect(actor(0x5c, 8, 4)).toMatchObject({ across: 2, down: 1, left: -1, showsMovement: true });
    expect(actor(0x6c, 4, 0)).toBe(sheet.tile(0x6e));
  });

  test.each(['ms', 'lynx'])(
    'are shown under %s much as they are in the file, and sound as recordings',
    async (ruleset) => {
      const game = await play([{ map: ['@k~^E'] }], { ruleset, files: files() });
      const image = readBmp(stock(ruleset === 'ms' ? 'tiles.bmp' : 'atiles.bmp'));
      const water = (ruleset === 'ms' ? readGridSheet : readAnimatedSheet)(image).tile(
        3,
        ruleset === 'ms' ? undefined : -1,
      );
      const shown = Buffer.from(game.pixels());
      let error = 0;
      for (let at = 0; at < 48 * 48; at++) {
        const [x, y] = [at % 48, Math.floor(at / 48)];
        for (const gun of [0, 1, 2]) {
          error += Math.abs(
            shown[4 * (640 * (14 + y) + 12 + 96 + x) + gun] - ((water.colourAt(x, y) >> (16 - 8 * gun)) & 255),
          );
        }
      }
      expect(error / (3 * 48 * 48)).toBeLessThan(5);
      game.hold('ArrowRight', 200);
      expect(game.events('sound').map(({ cue }) => cue.recording?.channels[0].length)).toContain(4032);
      for (const { id } of DISPLAY_MODES) expect(((game.machine.mode = id), game.text())).toContain('1 blue key');
      expect(game.events('error')).toEqual([]);
    },
  );
});
