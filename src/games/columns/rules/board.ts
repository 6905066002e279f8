export const BOARD_WIDTH = 6;
export const BOARD_HEIGHT = 18;
export const COLOUR_COUNT = 6;

/** 0 to 5. */
export type Colour = number;

/** Each column's boxes from the floor up. A stack may rise above the ceiling until the game's end is judged. */
export type Board = Colour[][];

/** `height` is 0 on the floor. */
export interface Square {
  readonly column: number;
  readonly height: number;
}

const SHORTEST_SEQUENCE = 3;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export function emptyBoard(): Board {
  return Array.from({ length: BOARD_WIDTH }, () => []);
}

/** Every line of three or more boxes of one colour, each at its full length. A box may be in several. */
export function findSequences(board: Board): Square[][] {
  const sequences: Square[][] = [];
  // An array is many times slower to say that it has nothing at -1.
  const has = (colour: Colour, column: number, height: number): boolean =>
    column >= 0 && height >= 0 && board[column]?.[height] === colour;
  board.forEach((stack, column) => {
    stack.forEach((colour, height) => {
      for (const [across, up] of DIRECTIONS) {
        if (has(colour, column - across, height - up)) continue;
        let length = 1;
        while (has(colour, column + length * across, height + length * up)) length++;
        if (length < SHORTEST_SEQUENCE) continue;
        sequences.push(
          Array.from({ length }, (_, step) => ({ column: column + step * across, height: height + step * up })),
        );
      }
    });
  });
  return sequences;
}

export function includesSquare(squares: readonly Square[], column: number, height: number): boolean {
  return squares.some((square) => square.column === column && square.height === height);
}

/** The board without those boxes, and with the ones above them come down. */
export function collapse(board: Board, removed: readonly Square[]): Board {
  return board.map((stack, column) => stack.filter((_, height) => !includesSquare(removed, column, height)));
}

export function touchesCeiling(board: Board): boolean {
  return board.some((stack) => stack.length >= BOARD_HEIGHT);
}
