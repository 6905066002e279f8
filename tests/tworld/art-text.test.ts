import { expect, test } from 'vitest';
import { mapColour, textTile } from '../../src/games/tworld/art/index.ts';
import { isGround, Tile } from '../../src/games/tworld/rules/tiles.ts';
import { CODE_PAGE_437 } from '../../src/hardware/character-sets.ts';

const CODES = Array.from({ length: Tile.Explosion + 1 }, (_, code) => code);
const LIKE_FLOOR = [Tile.InvisibleWall, Tile.HiddenWall, Tile.FirstSpare, Tile.FirstSpare + 1, Tile.LastSpare];
const RGBI = CODES.slice(0, 16);

test.each(CODES)('text tile %i is five characters of the ROM by two, none unseen', (code) => {
  const { rows } = textTile(code);
  expect(rows.map((row) => row.length)).toEqual([5, 5]);
  for (const { character, foreground, background } of rows.flat()) {
    expect(Array.from(CODE_PAGE_437)).toContain(character);
    expect(RGBI).toContain(foreground);
    expect(isGround(code) ? RGBI : [...RGBI, undefined]).toContain(background);
    expect(character === ' ' || foreground !== background).toBe(true);
  }
  expect(RGBI).toContain(mapColour(code));
});

test('text tiles that play differently have different characters, whatever their colours', () => {
  const codes = CODES.filter((code) => !LIKE_FLOOR.includes(code) && code !== Tile.RealBlueWall);
  const characters = codes.map((code) =>
    textTile(code)
      .rows.flat()
      .map(({ character }) => character)
      .join(''),
  );
  expect(characters.filter((each, at) => characters.indexOf(each) !== at)).toEqual([]);
});

test('text does not give away a hidden wall', () => {
  const look = (code: Tile): unknown => [textTile(code), mapColour(code)];
  for (const code of LIKE_FLOOR) expect(look(code)).toEqual(look(Tile.Floor));
  expect(look(Tile.RealBlueWall)).toEqual(look(Tile.FakeBlueWall));
});

test('the main kinds each have their own colour on the whole map', () => {
  const { Floor, Wall, Water, Fire, Ice, Block, ForceNorth, ComputerChip, Bug, Exit, Chip } = Tile;
  const kinds = [Floor, Wall, Water, Fire, Ice, Block, ForceNorth, ComputerChip, Bug, Exit, Chip];
  expect(new Set(kinds.map(mapColour)).size).toBe(kinds.length);
});
