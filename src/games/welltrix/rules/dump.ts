import { movingSquares, type WelltrixGame } from './game.ts';
import { floorPlace, placeOf, SIDE, WALL_DEPTH, WALL_NAMES } from './well.ts';

const MARKS = { empty: '.', settled: 'O', trapped: 'X', fragment: 'x' };

/** The well as text: the ring of walls unrolled clockwise, and the floor beside it as it is seen. */
export function dumpOf(game: WelltrixGame): string[] {
  const moving = movingSquares(game).map(placeOf);
  const row = (placeAt: (along: number) => number): string =>
    Array.from({ length: SIDE }, (_, along) =>
      moving.includes(placeAt(along)) ? '@' : MARKS[game.well[placeAt(along)]],
    ).join('');
  const heads = WALL_NAMES.map((name, wall) => (game.locks[wall] ? `${name}:${game.locks[wall]}` : name).padEnd(SIDE));
  return [
    [...heads, ' floor'].join(' '),
    ...Array.from({ length: WALL_DEPTH }, (_, depth) => {
      const walls = WALL_NAMES.map((_name, wall) => row((along) => placeOf({ lane: wall * SIDE + along, depth })));
      return walls.join(' ') + (depth < SIDE ? `  ${row((x) => floorPlace(x, depth))}` : '');
    }),
    '@ moving  O settled  X trapped  x fragment',
  ];
}
