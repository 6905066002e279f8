/** The look of `hercules-text`. With no colours, tiles differ by their characters, and colours are spelt out. */
import { DARK, inset, MDA, type Ink, type Rect, type TextSurface } from '../../../system/index.ts';
import { textTile, type TextTile } from '../art/index.ts';
import { directionIndex, MAP_SIDE } from '../rules/geometry.ts';
import { figureFacing, figureKind, isFigure, isGround, isIce, Tile } from '../rules/tiles.ts';
import type { Look } from '../screens/look.ts';

/** The letters for dark, normal, bright and underlined. An `r` is reversed. */
const LEVELS = '.nbu';
const INKS = [MDA.dark, MDA.normal, MDA.bright, MDA.underlined].map((mda): Ink => ({
  pen: 0,
  text: 0,
  mda,
  mono: DARK,
}));

/** The two rows, their levels (one for the tile, five for its columns or ten for its cells), and its sign on the whole map. */
type Source = readonly [top: string, bottom: string, levels: string, sign: string];

const door = (name: string): Source => [`╔${name}╗`, '╚═■═╝', 'b', `${name[0]}╬`];
const key = (name: string): Source => ['O══╦╗', ` ${name} `, 'b', `${name[0]}╖`];
const button = (name: string, letter = name[0]): Source => [' (•) ', ` ${name} `, 'nnbnnnuuun', `${letter}•`];
const BLUE_WALL: Source = ['▓▓▓▓▓', '▓▓▓▓▓', 'n', '▓▓'];
const FLOOR: Source = ['     ', '    ·', 'n', '  '];

/** A `@` stands for the arrow that shows a figure's facing. */
const SOURCES: Partial<Record<Tile, Source>> = {
  [Tile.Wall]: ['─┬─┴─', '─┴─┬─', 'r', '██'],
  [Tile.Water]: ['≈ ≈ ≈', ' ≈ ≈ ', 'n', '≈≈'],
  [Tile.Fire]: [' ) ( ', '(/^\\)', 'b', '^^'],
  [Tile.Ice]: [' / / ', '/ / /', 'n', '//'],
  [Tile.IceNorthWest]: ['█▀▀▀▀', '█ / /', 'n', '╔═'],
  [Tile.IceNorthEast]: ['▀▀▀▀█', '/ / █', 'n', '╗/'],
  [Tile.IceSouthEast]: [' / /█', '▄▄▄▄█', 'n', '╝/'],
  [Tile.IceSouthWest]: ['█/ / ', '█▄▄▄▄', 'n', '╚═'],
  [Tile.ComputerChip]: ['╡▀▀▀╞', '╡▄▄▄╞', 'b', '■ '],
  [Tile.Socket]: ['╡┌─┐╞', '╡└─┘╞', 'brrrb', '╪╪'],
  [Tile.Block]: ['┌╥─╥┐', '└╨─╨┘', 'b', '[]'],
  [Tile.Dirt]: ['░░░░░', '░░░░░', 'n', '░░'],
  [Tile.Exit]: ['█▀▀▀█', '█OUT█', 'b', '∩∩'],
  [Tile.FakeBlueWall]: BLUE_WALL,
  [Tile.RealBlueWall]: BLUE_WALL,
  [Tile.Hint]: ['┌ ? ┐', '└───┘', 'nnbnnnnnnn', '? '],
  [Tile.Bomb]: ['  ┌* ', '▐TNT▌', 'nnnbnnrrrn', 'δ '],
  [Tile.ToggleClosed]: ['╬╬╬╬╬', '╬╬╬╬╬', 'b', '╬╬'],
  [Tile.BlueDoor]: door('BLU'),
  [Tile.RedDoor]: door('RED'),
  [Tile.GreenDoor]: door('GRN'),
  [Tile.YellowDoor]: door('YEL'),
  [Tile.BlueKey]: key('blu'),
  [Tile.RedKey]: key('red'),
  [Tile.GreenKey]: key('grn'),
  [Tile.YellowKey]: key('yel'),
  [Tile.GreenButton]: button('grn'),
  [Tile.RedButton]: button('red'),
  [Tile.BrownButton]: button('brn', 'n'),
  [Tile.BlueButton]: button('blu'),
  [Tile.Flippers]: [' █▄▄ ', ' ≈≈≈ ', 'b', 'L≈'],
  [Tile.FireBoots]: [' █▄▄ ', ' ^^^ ', 'b', 'L^'],
  [Tile.Skates]: [' █▄▄ ', ' ╧═╧╛', 'b', 'L/'],
  [Tile.SuctionBoots]: [' █▄▄ ', ' ∩ ∩ ', 'b', 'L→'],
  [Tile.ChipInExit]: ['\\^_^/', '█▐█▌█', 'brrrbbbbbb', '☻∩'],
  [Tile.SwimmingChip]: ['▐•@•▌', '≈≈≈≈≈', 'nrrrnbbbbb', '☻≈'],
  [Tile.Chip]: ['▐•_•▌', '╘╡@╞╛', 'nrrrnbbbbb', '☻@'],
  [Tile.Bug]: ['\\ö@ö/', '/▀█▀\\', 'b', '¥@'],
  [Tile.Fireball]: ['*▒@▒*', '*▀▓▀*', 'b', '☼@'],
  [Tile.Ball]: ['▄█@█▄', '▀███▀', 'nnrnnnnnnn', 'O@'],
  [Tile.Tank]: ['≡▐@▌≡', '≡▐█▌≡', 'b', '≡@'],
  [Tile.Glider]: [' /@\\ ', '/═╧═\\', 'b', 'A@'],
  [Tile.Teeth]: ['(ò@ó)', '(▼▼▼)', 'b', 'M@'],
  [Tile.Walker]: ['┌(@)┐', '┘/ \\└', 'b', 'π@'],
  [Tile.Blob]: [' Θ Θ ', '▄█@█▄', 'bbbbbnnrnn', 'Ω@'],
  [Tile.Paramecium]: ['(○@○)', '┘┘│└└', 'b', '§@'],
};

/** The signs of the tiles that keep the characters that they have in colour. */
const SIGNS: Partial<Record<Tile, string>> = {
  [Tile.ThinWallNorth]: '──',
  [Tile.ThinWallWest]: '▌ ',
  [Tile.ThinWallSouth]: '__',
  [Tile.ThinWallEast]: '│ ',
  [Tile.ThinWallSouthEast]: '┘ ',
  [Tile.Gravel]: '::',
  [Tile.ForceNorth]: '↑↑',
  [Tile.ForceWest]: '←←',
  [Tile.ForceSouth]: '↓↓',
  [Tile.ForceEast]: '→→',
  [Tile.ForceRandom]: '↕↔',
  [Tile.Unused]: '##',
  [Tile.Thief]: '$ ',
  [Tile.ToggleOpen]: '++',
  [Tile.Teleport]: 'Φ ',
  [Tile.Trap]: 'XX',
  [Tile.PopUpWall]: 'oo',
  [Tile.CloneMachine]: '==',
  [Tile.DrownedChip]: '☺≈',
  [Tile.BurnedChip]: '☺^',
  [Tile.CharredChip]: '☺ ',
  [Tile.ExitPicture2]: '☺∩',
  [Tile.ExitPicture3]: '·∩',
  [Tile.Splash]: '**',
  [Tile.Blast]: '**',
  [Tile.Explosion]: '**',
};

function sourceOf(code: Tile): Source {
  if (isFigure(code)) {
    const arrow = '▲◄▼►'[directionIndex(figureFacing(code))];
    const source = figureKind(code) === Tile.Block ? ['┌╥@╥┐', '└╨@╨┘', 'b', '[@'] : SOURCES[figureKind(code)]!;
    const [top, bottom, levels, sign] = source.map((part) => part.replace('@', arrow));
    return [top, bottom, levels, sign];
  }
  const sign = SIGNS[code];
  if (!sign) return SOURCES[code] ?? FLOOR;
  const [top, bottom] = textTile(code).rows.map((cells) => cells.map(({ character }) => character).join(''));
  return [top, bottom, isGround(code) && code !== Tile.Thief ? 'n' : 'b', sign];
}

const SOURCE_OF = Array.from({ length: Tile.Explosion + 1 }, (_, code) => sourceOf(code));

const TILES = SOURCE_OF.map(([top, bottom, levels]): TextTile => {
  const cells = Array.from(top + bottom, (character, at) => {
    const level = levels[at % levels.length];
    return { character, foreground: Math.max(LEVELS.indexOf(level), 0), background: Number(level === 'r') };
  });
  return { rows: [cells.slice(0, top.length), cells.slice(top.length)] };
});

/** Of two cells that share a character, the one that matters more shows. */
function weightOf(code: Tile): number {
  if (isFigure(code)) return figureKind(code) === Tile.Chip || figureKind(code) === Tile.SwimmingChip ? 5 : 4;
  if (SOURCE_OF[code] === FLOOR) return 0;
  if (code === Tile.Wall) return 1;
  return isIce(code) || [Tile.Water, Tile.Fire, Tile.Dirt, Tile.Gravel].includes(code) ? 2 : 3;
}

function putSign(surface: TextSurface, x: number, y: number, code: Tile, length: number): void {
  const [, , levels, sign] = SOURCE_OF[code];
  const ink = INKS[levels.includes('u') ? 3 : levels.includes('b') && code !== Tile.Fire ? 2 : 1];
  surface.put(x, y, sign.slice(0, length), ink, INKS[0]);
}

/** A square of up to 22 cells has two characters for each. All 32 have one character for two cells. */
function overview(surface: TextSurface, { x, y, width, height }: Rect, codes: readonly Tile[]): void {
  if (codes.length < MAP_SIDE * MAP_SIDE) {
    return codes.forEach((code, at) => putSign(surface, x + 2 * (at % height), y + Math.floor(at / height), code, 2));
  }
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [upper, lower] = [codes[2 * row * width + column], codes[(2 * row + 1) * width + column]];
      const [above, below] = [weightOf(upper), weightOf(lower)];
      if (above + below === 1) surface.put(x + column, y + row, above ? '▀' : '▄', INKS[1], INKS[0]);
      else putSign(surface, x + column, y + row, above >= below ? upper : lower, 1);
    }
  }
}

/** A gauge has its label in the top of its frame. Words fill their rows, so their frame lies outside them. */
function well(surface: TextSurface, area: Rect): void {
  surface.frame(area.height > 3 ? inset(area, 0, -1) : area, INKS[1], '┌─┐│└┘');
}

const look: Look = { signs: { tile: (code) => TILES[code], inks: INKS, overview, well } };

export const LOOKS = { 'hercules-text': look };
