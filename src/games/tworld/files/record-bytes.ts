/** The bytes of a level record's parts, for the writer of any level and for the compiler of the built-in ones. */
import { column, row } from '../rules/geometry.ts';
import type { Wire } from '../rules/level.ts';
import { numberBytes } from './bytes.ts';
import { RUN_MARK } from './level-record.ts';

const LONGEST_RUN = 255;

export const word = (value: number): number[] => numberBytes(value, 2);
export const sized = (bytes: number[]): number[] => [...word(bytes.length), ...bytes];
export const position = (cell: number): number[] => [column(cell), row(cell)];
export const wireBytes = ({ button, target }: Wire): number[] => [button, target].flatMap(position).flatMap(word);

export function packLayer(cells: ArrayLike<number>, shortestRun = 2): number[] {
  const packed: number[] = [];
  for (let at = 0, end = 1; at < cells.length; at = end++) {
    while (cells[end] === cells[at] && end - at < LONGEST_RUN) end++;
    const isPlain = end - at < shortestRun && cells[at] !== RUN_MARK;
    packed.push(...(isPlain ? Array<number>(end - at).fill(cells[at]) : [RUN_MARK, end - at, cells[at]]));
  }
  return packed;
}
