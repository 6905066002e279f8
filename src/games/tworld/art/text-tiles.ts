/** The tiles in the text modes. */
import { directionIndex } from '../rules/geometry.ts';
import { figureFacing, figureKind, isFigure, Tile } from '../rules/tiles.ts';
import type { TextCell, TextTile } from './tile-set.ts';

/**
 * The colour on the whole map, the two rows, then the foregrounds and the backgrounds. Colours are RGBI hex digits: one
 * for the tile, five for its columns or ten for its cells. A `-` keeps the background beneath.
 */
type TextTileSource = readonly [map: number, top: string, bottom: string, foregrounds: string, backgrounds: string];

const FLOOR: TextTileSource = [0, '     ', '    ·', '8', '0'];
const BLUE_WALL: TextTileSource = [9, '▒▒▒▒▌', '▒▒▒▒▌', 'bbbb9', '99991'];

/** The text for each tile. Codes that are not listed look like floor. */
const TILES: Partial<Record<Tile, TextTileSource>> = {
  [Tile.Wall]: [7, '─┬─┴─', '─┴─┬─', '8', '7'],
  [Tile.ComputerChip]: [14, '=▄▄▄=', '=▀▀▀=', 'edede', '0'],
  [Tile.Water]: [1, '≈≈   ', '  ≈≈ ', '9', '1'],
  [Tile.Fire]: [4, '░▲░▲░', '▒▓█▓▒', 'ceeecceeec', '4'],
  [Tile.ThinWallNorth]: [8, '▀▀▀▀▀', '    ·', '7777788888', '0'],
  [Tile.ThinWallWest]: [8, '█    ', '█   ·', '78888', '0'],
  [Tile.ThinWallSouth]: [8, '     ', '▄▄▄▄▄', '7', '0'],
  [Tile.ThinWallEast]: [8, '    █', '    █', '7', '0'],
  [Tile.ThinWallSouthEast]: [8, '    █', '▄▄▄▄█', '7', '0'],
  [Tile.Block]: [6, '╔═╤═╗', '╚═╧═╝', 'e', '6'],
  [Tile.Dirt]: [6, '░▒░░▒', '▒░░▒░', '0', '6'],
  [Tile.Gravel]: [8, '°∙•·°', '•·°∙•', '7', '8'],
  [Tile.Ice]: [3, ' /   ', '   / ', 'f', '3'],
  [Tile.IceNorthWest]: [3, '█▀▀▀▀', '█  / ', 'f', '3'],
  [Tile.IceNorthEast]: [3, '▀▀▀▀█', ' /  █', 'f', '3'],
  [Tile.IceSouthEast]: [3, ' /  █', '▄▄▄▄█', 'f', '3'],
  [Tile.IceSouthWest]: [3, '█  / ', '█▄▄▄▄', 'f', '3'],
  [Tile.ForceNorth]: [2, ' ▲ ▲ ', ' ▲ ▲ ', 'f', '2'],
  [Tile.ForceWest]: [2, ' ◄ ◄ ', ' ◄ ◄ ', 'f', '2'],
  [Tile.ForceSouth]: [2, ' ▼ ▼ ', ' ▼ ▼ ', 'f', '2'],
  [Tile.ForceEast]: [2, ' ► ► ', ' ► ► ', 'f', '2'],
  [Tile.ForceRandom]: [2, ' ▲ ► ', ' ◄ ▼ ', 'e', '2'],
  [Tile.Exit]: [11, '█▀▀▀█', '▌OUT▐', 'eeeeeefffe', '9'],
  [Tile.BlueDoor]: [9, '│○○○│', '└─■─┘', 'f', '9'],
  [Tile.RedDoor]: [12, '│♥♥♥│', '└─■─┘', 'f', 'c'],
  [Tile.GreenDoor]: [10, '│♣♣♣│', '└─■─┘', '0', 'a'],
  [Tile.YellowDoor]: [14, '│☼☼☼│', '└─■─┘', '0', 'e'],
  [Tile.FakeBlueWall]: BLUE_WALL,
  [Tile.RealBlueWall]: BLUE_WALL,
  [Tile.Unused]: [7, ' \\ / ', ' / \\ ', 'e', '8'],
  [Tile.Thief]: [5, '▐òvó▌', '▄███$', '5e0e55555e', '0555000000'],
  [Tile.Socket]: [5, '╡▄▄▄╞', '╡▀▀▀╞', 'e000e', '5'],
  [Tile.GreenButton]: [10, ' ▄▄▄ ', '[ = ]', 'aaaaa7a0a7', '000000aaa0'],
  [Tile.RedButton]: [12, ' ▄▄▄ ', '[ ○ ]', 'ccccc7cfc7', '000000ccc0'],
  [Tile.BrownButton]: [6, ' ▄▄▄ ', '[ * ]', '6666676f67', '0000006660'],
  [Tile.BlueButton]: [9, ' ▄▄▄ ', '[ ↔ ]', '9999979f97', '0000009990'],
  [Tile.ToggleClosed]: [7, '╔╦╦╦╗', '╚╩╩╩╝', 'a', '8'],
  [Tile.ToggleOpen]: [8, '┌ ─ ┐', '└ ─ ┘', 'a', '0'],
  [Tile.Teleport]: [5, '╔░▒░╗', '╚░▒░╝', 'bdfdb', '05550'],
  [Tile.Bomb]: [4, '  ┌* ', ' ║║║ ', '777ee44444', '000000ccc0'],
  [Tile.Trap]: [6, '▐▼▼▼▌', '▐▲▲▲▌', '67776', '0'],
  [Tile.PopUpWall]: [8, '┌┬─┬┐', '└┴─┴┘', '7', '0'],
  [Tile.Hint]: [8, ' ▐?▌ ', '  ▀  ', 'ff1fffffff', '00f0000000'],
  [Tile.CloneMachine]: [7, '■═══■', '■═══■', 'c777c', '84448'],
  [Tile.DrownedChip]: [1, ' °•° ', '((│))', 'bbcbbbfffb', '1'],
  [Tile.BurnedChip]: [4, '(x_x)', '(▒▓▒)', 'efffeceeec', '4000444444'],
  [Tile.CharredChip]: [8, '▐x_x▌', ' ▒▓▒ ', '8fff888888', '0'],
  [Tile.ChipInExit]: [15, '\\^_^/', '█▐█▌█', 'f111feccce', '9fff999999'],
  [Tile.ExitPicture2]: [11, '█▀▀▀█', '▌\\☻/▐', 'eeeeeefffe', '9'],
  [Tile.ExitPicture3]: [11, '█▀▀▀█', '▌ ☼ ▐', 'eeeeeefffe', '9'],
  [Tile.BlueKey]: [9, ' ▐○▌ ', '  ╠═ ', '99f9999999', '-090---00-'],
  [Tile.RedKey]: [12, ' ▐♥▌ ', '  ╠═ ', 'ccfccccccc', '-0c0---00-'],
  [Tile.GreenKey]: [10, ' ▐♣▌ ', '  ╠═ ', 'aa0aaaaaaa', '-0a0---00-'],
  [Tile.YellowKey]: [14, ' ▐☼▌ ', '  ╠═ ', 'ee0eeeeeee', '-0e0---00-'],
  [Tile.Flippers]: [14, ' █   ', ' █≡≡≡', '9999999111', '-0----0bbb'],
  [Tile.FireBoots]: [14, ' █   ', ' ▲▲▄ ', 'ccccceeecc', '-0----cc0-'],
  [Tile.Skates]: [14, ' █▄▄ ', ' ╧═╧╛', 'fffffbbbbb', '-000--0000'],
  [Tile.SuctionBoots]: [14, ' █▄▄ ', ' ▲ ▲ ', 'aaaaaccccc', '-000--000-'],
  [Tile.Splash]: [11, '°\\│/°', '(≈≈≈)', 'fffffbbbbb', '-'],
  [Tile.Blast]: [14, '░▓█▓░', '░▓█▓░', 'cefec', '-444-'],
  [Tile.Explosion]: [15, '*\\│/*', '*/│\\*', 'efffe', '-000-'],
};

/** The text for the tiles that have a facing. A `@` stands for the arrow that shows it. */
const FIGURES: Partial<Record<Tile, TextTileSource>> = {
  [Tile.Block]: [6, '╔═@═╗', '╚═@═╝', 'eefee', '6'],
  [Tile.SwimmingChip]: [15, '▐•@•▌', '≈≈≈≈≈', 'f1c1fbbbbb', '1fff111111'],
  [Tile.Bug]: [13, '\\ö@ö/', '═███═', 'e000ee666e', '-eee--000-'],
  [Tile.Fireball]: [13, '\\▄@▄/', '/▀█▀\\', 'ce4ecceeec', '00e0000000'],
  [Tile.Ball]: [13, '▄█@█▄', '▀███▀', 'ddfddddddd', '--d-------'],
  [Tile.Tank]: [13, '≡▐@▌≡', '≡▐█▌≡', '79f9779997', '8090880008'],
  [Tile.Glider]: [13, ' ▄@▄ ', '▀▀│▀▀', 'ff4ffbfffb', '--f-------'],
  [Tile.Teeth]: [13, '▐ò@ó▌', '▐▼▼▼▌', 'cfefccfffc', '-ccc--000-'],
  [Tile.Walker]: [13, '┌(@)┐', '┘/ \\└', '7bfb777777', '-333--000-'],
  [Tile.Blob]: [13, ' Θ Θ ', '▄█@█▄', 'fffffaa0aa', '-0-0---a--'],
  [Tile.Paramecium]: [13, '▐○@○▌', '┘┘│└└', '5fff5eeeee', '-555-00000'],
  [Tile.Chip]: [15, '▐•_•▌', '°▐@▌°', 'f111ffcfcf', '-fff--0c0-'],
};

function source(code: Tile): TextTileSource {
  return (isFigure(code) ? FIGURES[figureKind(code)] : TILES[code]) ?? FLOOR;
}

function cells(code: Tile): TextTile {
  const [, top, bottom, foregrounds, backgrounds] = source(code);
  const characters = (top + bottom).replaceAll('@', '▲◄▼►'[directionIndex(figureFacing(code))]);
  const all = Array.from(characters, (character, at): TextCell => {
    const background = backgrounds[at % backgrounds.length];
    return {
      character,
      foreground: parseInt(foregrounds[at % foregrounds.length], 16),
      background: background === '-' ? undefined : parseInt(background, 16),
    };
  });
  return { rows: [all.slice(0, top.length), all.slice(top.length)] };
}

const made: TextTile[] = [];

export function textTile(code: Tile): TextTile {
  return (made[code] ??= cells(code));
}

/** The RGBI colour that stands for a tile on the text modes' whole map. */
export function mapColour(code: Tile): number {
  return source(code)[0];
}
