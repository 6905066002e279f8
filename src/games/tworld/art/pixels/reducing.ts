/** Pixel art for fewer pixels than it was drawn with. Each new pixel is one of the old, so nothing blurs. */
import { Tile } from '../../rules/tiles.ts';
import { BLACK, CLEAR, dotIn, dotOf, outlined, painted, type Picture } from './picture.ts';

const DARKS = [BLACK, dotOf('n')];

/** Each pixel takes the commonest paint of those that it covers. A figure's count for more than its outline or ground. */
export function shrunk(source: Picture, figure: Picture | undefined, width: number, height: number): Picture {
  const votes = new Float32Array(256);
  const edge = (at: number, from: number, to: number): number => Math.round((at * from) / to);
  return painted(width, height, (x, y) => {
    let winner = CLEAR;
    votes.fill(0);
    for (let row = edge(y, source.height, height); row < edge(y + 1, source.height, height); row++) {
      for (let column = edge(x, source.width, width); column < edge(x + 1, source.width, width); column++) {
        const dot = dotIn(source, column, row);
        const isSeam = !figure && (row === source.height - 1 || column === source.width - 1);
        votes[dot] += isSeam ? 2.5 : figure && !DARKS.includes(dot) && dotIn(figure, column, row) ? 2.2 : 1;
        if (votes[dot] > votes[winner]) winner = dot;
      }
    }
    return winner;
  });
}

/** On the smallest maps these would shrink to noise, so each is a plain pattern: two paints for a chequer, then the lit edge and the dark. */
const PLAIN: Partial<Record<Tile, string>> = {
  [Tile.Wall]: 'ssSt',
  [Tile.Gravel]: 'Innn',
  [Tile.Dirt]: 'UUUU',
  [Tile.Block]: 'VUYk',
};

/** A ground for a tile of a few pixels, if it has one of its own. */
export function plainGround(code: Tile, width: number, height: number): Picture | undefined {
  const paints = PLAIN[code];
  const paintAt = (x: number, y: number): number =>
    x === width - 1 || y === height - 1 ? 3 : y === 0 ? 2 : ((x >> 1) + y) & 1;
  return paints ? painted(width, height, (x, y) => dotOf(paints[paintAt(x, y)])) : undefined;
}

/** Of two pixels that must be one colour, these give way to any other, the first soonest. */
const YIELDING = Array.from('\0NMcBUsIil', dotOf);

/** Gives each pair of pixels one paint, for the composite monitor. */
export function widened(source: Picture): Picture {
  const rank = (dot: number): number => (dot === BLACK ? 6.5 : (YIELDING.indexOf(dot) + 1 || Infinity) - 1);
  return painted(source.width, source.height, (x, y) => {
    const [left, right] = [dotIn(source, x & ~1, y), dotIn(source, x | 1, y)];
    // A tie goes to the pixel nearer the middle, so that a figure keeps its symmetry.
    return rank(left) > rank(right) || (rank(left) === rank(right) && 2 * x >= source.width) ? left : right;
  });
}

/** Outlines a figure in wide pixels, and lays it on a tile with its own pairs of pixels kept together. */
export function placedWide(tile: Picture, figure: Picture): Picture {
  const wide = widened(figure);
  const edged = outlined(painted(figure.width >> 1, figure.height, (x, y) => dotIn(wide, 2 * x, y)));
  const [left, top] = [(tile.width / 2 - edged.width) >> 1, (tile.height - edged.height) >> 1];
  return painted(tile.width, tile.height, (x, y) => dotIn(edged, (x >> 1) - left, y - top));
}
