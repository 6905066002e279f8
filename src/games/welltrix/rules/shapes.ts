/** Offsets from the pivot, which comes first: lanes clockwise, then depths down. */
export type Polyomino = readonly (readonly [across: number, down: number])[];

type Cells = Polyomino;

/** A quarter turn clockwise on the screen. Every wall is the top one turned, so this holds on all four. */
export function spun(shape: Polyomino): Polyomino {
  return shape.map(([across, down]) => [0 - down, across]);
}

function inCorner(cells: Cells): Cells {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - left, y - top] as const).toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** The same one of a piece's four turns, whichever is given: the flattest. */
function lyingFlat(cells: Cells): Cells {
  const turns = [cells, spun(cells), spun(spun(cells)), spun(spun(spun(cells)))].map(inCorner);
  const rank = (turn: Cells): string => `${turn.at(-1)?.[1]} ${turn.map(([x, y]) => `${y}${x}`).join('')}`;
  return turns.reduce((best, turn) => (rank(turn) < rank(best) ? turn : best));
}

/** Takes the square nearest the centre as the pivot. */
function pivoted(cells: Cells): Polyomino {
  const [centreX, centreY] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0));
  // In whole numbers, so that ties fall the same way everywhere.
  const distance = ([x, y]: Cells[number]): number =>
    (x * cells.length - centreX) ** 2 + (y * cells.length - centreY) ** 2;
  const sorted = cells.toSorted((a, b) => distance(a) - distance(b));
  return sorted.map(([x, y]) => [x - sorted[0][0], y - sorted[0][1]]);
}

/** Every piece of so many squares. Mirror images count as different, since a piece cannot be flipped. */
function polyominoes(size: number): Cells[] {
  if (size === 1) return [[[0, 0]]];
  const grown = polyominoes(size - 1).flatMap((cells) =>
    cells
      .flatMap(([x, y]): Cells => [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ])
      .filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y))
      .map((added) => lyingFlat([...cells, added])),
  );
  return [...new Map(grown.map((cells) => [cells.join(' '), cells])).values()];
}

const ofSizes = (...sizes: number[]): Polyomino[] => sizes.flatMap(polyominoes).map(pivoted);

export const SHAPES_BY_LEVEL: Readonly<Record<number, readonly Polyomino[]>> = {
  1: ofSizes(2, 3, 4),
  2: ofSizes(4),
  3: ofSizes(2, 3, 4, 5),
};

/** Our own: larger than five squares, or not joined edge to edge. */
export const BONUS_SHAPES: readonly Polyomino[] = [
  '#.. .#. ..#',
  '#.# .#.',
  '#.# .#. #.#',
  '.#. #.# .#.',
  '##.##',
  '### ###',
  '### #.# ###',
  '##.. ..##',
].map((picture) =>
  pivoted(
    picture.split(' ').flatMap((row, y) => Array.from(row).flatMap((mark, x): Cells => (mark === '#' ? [[x, y]] : []))),
  ),
);
