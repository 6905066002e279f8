/** Small pictures in the letters of paints.ts, and the ways to make one from another. */
import { DARKER, LIGHTER } from './paints.ts';

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly dots: Uint8Array;
}

type DotAt = (x: number, y: number) => number;

export const CLEAR = 0;
export const BLACK = dotOf('k');

export function dotOf(letter: string): number {
  return letter.charCodeAt(0);
}

export function painted(width: number, height: number, dotAt: DotAt): Picture {
  const dots = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) dots[at++] = dotAt(x, y);
  return { width, height, dots };
}

/** Reads rows of letters, parted by blanks. A `.` is clear, and `moving` gives the dot for each `~`. */
export function picture(text: string, moving?: DotAt): Picture {
  const rows = text.trim().split(/\s+/);
  if (rows.some(({ length }) => length !== rows[0].length)) throw new Error(`The rows differ in length: ${text}`);
  return painted(rows[0].length, rows.length, (x, y) =>
    rows[y][x] === '.' ? CLEAR : rows[y][x] === '~' ? moving!(x, y) : rows[y].charCodeAt(x),
  );
}

export function dotIn({ width, height, dots }: Picture, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? CLEAR : dots[y * width + x];
}

export function flipped(source: Picture): Picture {
  return painted(source.width, source.height, (x, y) => dotIn(source, source.width - 1 - x, y));
}

/** The whole of which this is the left half. */
export function paired(half: Picture): Picture {
  const width = 2 * half.width;
  return painted(width, half.height, (x, y) => dotIn(half, Math.min(x, width - 1 - x), y));
}

/** A picture that faces north, made to face north, west, south or east for 0 to 3. */
export function facing(source: Picture, side: number): Picture {
  const { width, height } = source;
  const along = (at: number): number => (side < 2 ? at : height - 1 - at);
  return side % 2
    ? painted(height, width, (x, y) => dotIn(source, y, along(x)))
    : painted(width, height, (x, y) => dotIn(source, x, along(y)));
}

/** `top` is centred, unless its corner is given. */
export function laidOver(
  base: Picture,
  top: Picture,
  left = (base.width - top.width) >> 1,
  down = (base.height - top.height) >> 1,
): Picture {
  return painted(base.width, base.height, (x, y) => dotIn(top, x - left, y - down) || dotIn(base, x, y));
}

/** Each letter of `from` becomes the one at the same place in `to`. */
export function repainted(source: Picture, from: string, to: string): Picture {
  const dots = source.dots.map((dot) => dotOf(to[from.indexOf(String.fromCharCode(dot))] ?? String.fromCharCode(dot)));
  return { ...source, dots };
}

/** Lights each part from the upper left, so that a creature is lit alike whichever way it has been turned. */
export function lit(source: Picture): Picture {
  const isGap = (x: number, y: number): number => Number([CLEAR, BLACK].includes(dotIn(source, x, y)));
  return painted(source.width, source.height, (x, y) => {
    const dot = dotIn(source, x, y);
    const light = isGap(x - 1, y) + isGap(x, y - 1) - isGap(x + 1, y) - isGap(x, y + 1);
    return light > 0 ? LIGHTER[dot] : light < 0 ? DARKER[dot] : dot;
  });
}

/** One pixel larger on each side. */
export function outlined(source: Picture): Picture {
  return painted(source.width + 2, source.height + 2, (x, y) => {
    const touches =
      dotIn(source, x - 2, y - 1) | dotIn(source, x, y - 1) | dotIn(source, x - 1, y - 2) | dotIn(source, x - 1, y);
    return dotIn(source, x - 1, y - 1) || (touches && BLACK);
  });
}

/** Changes the size by a few pixels, doubling or dropping the rows and columns that will be least missed. */
export function resized(source: Picture, width: number, height: number): Picture {
  if (source.width === width && source.height === height) return source;
  const columns = linesFor(source.width, width, source.height, (line, along) => dotIn(source, line, along));
  const rows = linesFor(source.height, height, source.width, (line, along) => dotIn(source, along, line));
  return painted(width, height, (x, y) => dotIn(source, columns[x], rows[y]));
}

/** The source's line for each of the result's. The changes are spread evenly, one to each stretch of the source. */
function linesFor(count: number, wanted: number, length: number, dotAt: DotAt): number[] {
  const changes = Math.abs(wanted - count);
  const copies = Array<number>(count).fill(1);
  for (let change = 0; change < changes; change++) {
    const [first, end] = [change, change + 1].map((at) => 1 + Math.floor((at * (count - 2)) / changes));
    let [best, least] = [first, Infinity];
    for (let line = first; line < end; line++) {
      let unlike = 0;
      for (let along = 0; along < length; along++) {
        const dot = dotAt(line, along);
        unlike += Number(dot !== dotAt(line - 1, along) && dot !== dotAt(line + 1, along));
      }
      if (unlike < least) [best, least] = [line, unlike];
    }
    copies[best] += Math.sign(wanted - count);
  }
  return copies.flatMap((times, line) => Array<number>(times).fill(line));
}
