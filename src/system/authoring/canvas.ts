/** One way to draw for every mode. It keeps the surfaces themselves out of the public interface. */

export const [CANVAS_WIDTH, CANVAS_HEIGHT] = [40, 25];

/** A small picture, as dots for graphics modes and as characters for text modes. */
export interface Shape {
  /** Its lines, parted by blanks, at 8 dots to a unit. `.` is clear, and `1` to `9` are the inks it is stamped with. */
  readonly dots: string;
  /** Its rows of code page 437, parted by `\n`, at 2 characters to a unit. They take the first ink. */
  readonly text: string;
}

/** The screen, 40 units across and 25 down in every mode. Places and sizes may be fractions. All is clipped. */
export interface Canvas<Ink extends string = string> {
  /** The player has asked for nothing to flash or flicker. */
  readonly reducedMotion: boolean;
  /** Fills a rectangle. With `fadeTo`, it turns into that ink on the way down. */
  fill(x: number, y: number, width: number, height: number, ink: Ink, fadeTo?: Ink): void;
  /** Draws a shape with its middle at a place. */
  stamp(x: number, y: number, shape: Shape, ...inks: [Ink, ...Ink[]]): void;
  /** Writes in the mode's own font, of which 40 characters always fit on a row. `align` says which part is at `x`. */
  print(x: number, row: number, text: string, ink: Ink, align?: 'left' | 'centre' | 'right'): void;
}

/** The column at which a text starts, on a surface of that many columns. */
export function firstColumn(columns: number, x: number, text: string, align = 'left'): number {
  const share = align === 'right' ? 1 : align === 'centre' ? 0.5 : 0;
  return Math.round((x * columns) / CANVAS_WIDTH - share * Array.from(text).length);
}

/** A shape's lines or rows, and the length of the longest. */
export function linesOf(picture: string, separator: RegExp): { lines: string[]; width: number } {
  const lines = picture.split(separator);
  return { lines, width: Math.max(...lines.map(({ length }) => length)) };
}
