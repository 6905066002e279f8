import { FLOOR_PLACES, floorPlace, SIDE, type Well } from './well.ts';

export interface Lines {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

const ALONG = Array.from({ length: SIDE }, (_, at) => at);

export function fullLines(well: Well): Lines {
  return {
    rows: ALONG.filter((y) => ALONG.every((x) => well[floorPlace(x, y)] !== 'empty')),
    columns: ALONG.filter((x) => ALONG.every((y) => well[floorPlace(x, y)] !== 'empty')),
  };
}

export function lineCount({ rows, columns }: Lines): number {
  return rows.length + columns.length;
}

/** Removes rows and columns together. What lay outside them moves toward the centre. */
export function removeLines(well: Well, { rows, columns }: Lines): void {
  const before = well.slice();
  well.fill('empty', 0, FLOOR_PLACES);
  for (const y of ALONG.filter((row) => !rows.includes(row))) {
    for (const x of ALONG.filter((column) => !columns.includes(column))) {
      well[floorPlace(inward(x, columns), inward(y, rows))] = before[floorPlace(x, y)];
    }
  }
}

/** Each half of the floor closes up on its own. */
function inward(at: number, removed: readonly number[]): number {
  const middle = SIDE / 2;
  if (at < middle) return at + removed.filter((line) => line > at && line < middle).length;
  return at - removed.filter((line) => line < at && line >= middle).length;
}
