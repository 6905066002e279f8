import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dumpOf, move, newGame, tick } from '../../src/games/welltrix/index.ts';
import { movingSquares } from '../../src/games/welltrix/rules/game.ts';
import { fullLines, removeLines } from '../../src/games/welltrix/rules/lines.ts';
import { ticksPerStep } from '../../src/games/welltrix/rules/numbers.ts';
import { squaresOf } from '../../src/games/welltrix/rules/piece.ts';
import { BONUS_SHAPES, SHAPES_BY_LEVEL } from '../../src/games/welltrix/rules/shapes.ts';
import { emptyWell, placeOf, wallOf } from '../../src/games/welltrix/rules/well.ts';
import { randomBelow, seededRandom } from '../../src/system/random.ts';

const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];
const FLAT_TWO = [
  [0, 0],
  [1, 0],
];
const TALL_TWO = [
  [0, 0],
  [0, 1],
];
const TALL_THREE = [
  [0, 0],
  [0, -1],
  [0, 1],
];

/** Rows from the top, separated by blanks. Those left out are empty. */
const wellWith = (picture) =>
  Object.assign(
    emptyWell(),
    Array.from(picture.replaceAll(' ', ''), (mark) => (mark === 'O' ? 'settled' : 'empty')),
  );
const floorOf = ({ well }) =>
  well
    .slice(0, 64)
    .map((content) => (content === 'empty' ? '.' : 'O'))
    .join('')
    .match(/.{8}/g)
    .join(' ');
const rows = (...given) => [...given, ...Array(8 - given.length).fill('........')].join(' ');
const at = (game, lane, depth) => game.well[placeOf({ lane, depth })];
const put = (game, lane, depth, content) => (game.well[placeOf({ lane, depth })] = content);
const pieceOf = (game) => squaresOf(game.phase.piece).map(({ lane, depth }) => [lane, depth]);

/** Squares at the foot of each wall's lanes 3 and 4, so that what comes down them stays on the wall. */
const DOORSTOPS = '...OO... ........ ........ O......O O......O ........ ........ ...OO...';

const position = (floor, rest = {}) => ({ ...newGame(1), well: wellWith(floor), ...rest });
const holding = (game, shape, lane, depth = 2) =>
  Object.assign(game, { phase: { name: 'falling', piece: { shape, lane, depth } }, ticks: 0 });

function drop(game, ...piece) {
  if (piece.length > 0) holding(game, ...piece);
  const happenings = move(game, 'drop');
  while (game.phase.name === 'sliding' || game.phase.name === 'clearing') happenings.push(...tick(game));
  return happenings;
}

describe('pieces', () => {
  const sizes = (level) =>
    [2, 3, 4, 5].map((size) => SHAPES_BY_LEVEL[level].filter((shape) => shape.length === size).length);

  test('are all the one-sided ones, by level', () => {
    expect([1, 2, 3].map(sizes)).toEqual([
      [1, 2, 7, 0],
      [0, 0, 7, 0],
      [1, 2, 7, 18],
    ]);
  });

  test.each([1, 2, 3])('level %i deals all of its own, on every wall', (level) => {
    const games = Array.from({ length: 500 }, (_, seed) => newGame(seed, level));
    expect(new Set(games.map(({ next }) => next.shape))).toEqual(new Set(SHAPES_BY_LEVEL[level]));
    expect(new Set(games.map(({ phase }) => wallOf(phase.piece.lane))).size).toBe(4);
    expect(new Set(games.map((game) => Math.min(...pieceOf(game).map(([, depth]) => depth))))).toEqual(new Set([0]));
  });

  test('pivot on the square nearest their centre', () => {
    for (const shape of [...SHAPES_BY_LEVEL[3], ...BONUS_SHAPES]) {
      const centre = [0, 1].map((axis) => shape.reduce((sum, square) => sum + square[axis], 0) / shape.length);
      const distances = shape.map(([x, y]) => Math.hypot(x - centre[0], y - centre[1]));
      expect([shape[0], distances[0]]).toEqual([[0, 0], expect.closeTo(Math.min(...distances))]);
    }
  });

  test('appear only on unlocked walls, and the game ends if there is no room', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = position('', { random: seededRandom(seed), locks: [3, 3, 0, 3] });
      drop(game, FLAT_TWO, 16);
      expect(wallOf(game.phase.piece.lane)).toBe(BOTTOM);
    }
    const game = position(DOORSTOPS, { locks: [3, 3, 0, 3] });
    for (const lane of [19, 20]) for (const depth of [0, 1]) put(game, lane, depth, 'fragment');
    drop(game, FLAT_TWO, 16);
    expect(game.phase).toEqual({ name: 'over', ending: 'blocked' });
  });
});

describe('moving', () => {
  test('goes round the corners and the whole ring, but never into a locked wall', () => {
    const game = holding(position(''), FLAT_TWO, 0);
    move(game, 'anticlockwise');
    expect(pieceOf(game)).toEqual([
      [31, 2],
      [0, 2],
    ]);
    game.locks[RIGHT] = 1;
    const results = Array.from({ length: 8 }, () => move(game, 'clockwise')).flat();
    expect([pieceOf(game), results]).toEqual([
      [
        [6, 2],
        [7, 2],
      ],
      ['refused'],
    ]);
  });

  test.each([TOP, RIGHT, BOTTOM, LEFT])('a spin is clockwise on the screen, from wall %i', (wall) => {
    const game = holding(position(''), FLAT_TWO, 8 * wall + 3, 15);
    const arm = () => {
      const [pivot, end] = squaresOf(game.phase.piece).map(placeOf);
      return [(end % 8) - (pivot % 8), (end >> 3) - (pivot >> 3)];
    };
    const [x, y] = arm();
    move(game, 'spin');
    expect(arm()).toEqual([0 - y, x]);
  });

  test('a spin shifts one lane if it must, and no more', () => {
    const three = holding(position('', { locks: [0, 1, 0, 0] }), TALL_THREE, 7);
    move(three, 'spin');
    expect(
      pieceOf(three)
        .map(([lane]) => lane)
        .toSorted((a, b) => a - b),
    ).toEqual([5, 6, 7]);
    expect(move(holding(three, [...TALL_THREE, [0, 2], [0, -2]], 7), 'spin')).toEqual(['refused']);
  });

  test("on the floor a piece moves and spins, but only within its wall's lanes", () => {
    const game = holding(position(''), TALL_THREE, 6, 11);
    expect([move(game, 'clockwise'), move(game, 'clockwise')]).toEqual([[], ['refused']]);
    move(game, 'spin');
    expect(game.phase.piece.lane).toBe(6);
  });

  test('a fragment is in the way', () => {
    const game = holding(position(''), FLAT_TWO, 3);
    put(game, 5, 2, 'fragment');
    expect(move(game, 'clockwise')).toEqual(['refused']);
  });

  test.each([
    [0, rows(...Array(7).fill('........'), 'OO......')],
    [8, rows('O.......', 'O.......')],
    [16, rows('......OO')],
    [24, rows(...Array(6).fill('........'), '.......O', '.......O')],
  ])('from lane %i a piece folds on to the floor and slides to the far side', (lane, floor) => {
    const game = position('');
    drop(game, FLAT_TWO, lane);
    expect(floorOf(game)).toBe(floor);
  });

  test('left alone, a piece steps at its speed whatever is pressed, and stops at another', () => {
    const game = holding(position(rows('........', '........', 'O.......')), FLAT_TWO, 0, 0);
    for (let ticks = 1; ticks < 14 * 80; ticks++) {
      for (const command of ['clockwise', 'anticlockwise']) move(game, command);
      tick(game);
      expect(game.phase.piece.depth).toBe(Math.floor(ticks / 80));
    }
    expect([tick(game), floorOf(game)]).toEqual([['landed'], rows('........', 'OO......', 'O.......')]);
  });
});

describe('a piece that reaches the floor across a corner', () => {
  test('splits, and is then out of control', () => {
    const game = holding(
      position(''),
      [
        [0, 0],
        [-1, 0],
        [1, 0],
        [2, 0],
      ],
      7,
      11,
    );
    game.ticks = 79;
    expect(tick(game)).toEqual(['split']);
    move(game, 'anticlockwise');
    drop(game);
    expect(floorOf(game)).toBe(rows('O.......', 'O.......', ...Array(5).fill('........'), '......OO'));
  });

  test.each([
    [7, FLAT_TWO],
    [
      8,
      [
        [0, 0],
        [-1, 0],
      ],
    ],
  ])('with its pivot in lane %i, gives that part the square that both want', (lane, shape) => {
    const game = position(rows('......O.', '.......O'));
    drop(game, shape, lane);
    expect([at(game, 7, 12), at(game, lane, 11), at(game, 15 - lane, 11)]).toEqual(['settled', 'empty', 'trapped']);
  });
});

describe('lines', () => {
  const cleared = (picture) => {
    const well = wellWith(picture);
    removeLines(well, fullLines(well));
    return floorOf({ well });
  };

  test("the manual's picture", () => {
    expect(cleared('........ ......OO .......O OOOOOOOO OOOOOOOO .......O ......O. .....OOO')).toBe(
      '........ ........ ......OO .......O .......O ......O. .....OOO ........',
    );
  });

  test('a row and a column go together, and only what is outside them moves', () => {
    expect(cleared('O.....OO OOOOOOOO ..O...O. ......O. ......O. ......O. ......O. O.....OO')).toBe(
      '........ O.....O. ..O..... ........ ........ ........ ........ O.....O.',
    );
  });

  const scoreOf = (floor, shape, rest) => {
    const game = position(floor, rest);
    drop(game, shape, 0);
    return game.score;
  };
  const full = (count) => rows(...Array(8 - count).fill('........'), ...Array(count).fill('.OOOOOOO'));

  test('score more together than apart, and more at a higher level or speed', () => {
    expect([0, 1, 2].map((count) => scoreOf(full(count), TALL_TWO))).toEqual([8, 108, 408]);
    expect([{ level: 3 }, { speed: 5 }].map((rest) => scoreOf(full(1), TALL_TWO, rest))).toEqual([216, 324]);
  });

  test('every tenth raises the speed, up to 6, and brings a bonus piece', () => {
    const game = position(full(2), { lines: 9 });
    expect(drop(game, TALL_TWO, 0)).toEqual(['landed', 'filled', 'speed']);
    expect([game.speed, BONUS_SHAPES.includes(game.next.shape)]).toEqual([2, true]);
    expect(drop(game)).toContain('bonus-piece');
    for (let presses = 0; presses < 9; presses++) move(game, 'faster');
    expect(game.speed).toBe(6);
    expect([2, 3, 4, 5, 6].every((speed) => ticksPerStep(speed) < ticksPerStep(speed - 1))).toBe(true);
  });

  test('a bonus piece earns its bonus only if it locks no wall', () => {
    const current = { shape: FLAT_TWO, bonus: true };
    expect([scoreOf('', FLAT_TWO, { current }), scoreOf('O', FLAT_TWO, { current })]).toEqual([508, 8]);
  });
});

describe('locks', () => {
  /** Each goes down lane 1 of the bottom wall, and lands wholly on the floor. */
  const spare = (game) => drop(game, TALL_TWO, 17);

  test('last for the next three pieces', () => {
    const game = position(DOORSTOPS);
    expect(drop(game, FLAT_TWO, 3)).toEqual(['landed', 'locked']);
    const after = [game.locks[TOP], ...[0, 1, 2].map(() => [spare(game), game.locks[TOP]][1])];
    expect(after).toEqual([3, 2, 1, 0]);
  });

  test('take both walls of a corner', () => {
    const game = position('.......O');
    drop(game, FLAT_TWO, 7);
    expect(game.locks).toEqual([3, 3, 0, 0]);
  });

  test('four in a row end the game, but one piece on the floor between them saves it', () => {
    const lost = position(DOORSTOPS);
    for (const lane of [3, 11, 27, 19]) drop(lost, FLAT_TWO, lane);
    expect(lost.phase).toEqual({ name: 'over', ending: 'locked' });
    const saved = position(DOORSTOPS);
    for (const lane of [3, 11, 27, 16, 19]) drop(saved, FLAT_TWO, lane);
    expect([saved.phase.name, saved.locks]).toEqual(['falling', [0, 0, 3, 1]]);
  });

  test('a stack that reaches the top ends it too', () => {
    const ending = (depth) => {
      const game = position(DOORSTOPS);
      put(game, 3, depth, 'fragment');
      drop(game, FLAT_TWO, 3, 0);
      return game.phase.ending;
    };
    expect([ending(1), ending(2)]).toEqual(['stacked', undefined]);
  });

  test('a wall locks even when its piece fills a line, and its squares wait for the lock to lift', () => {
    const game = position(rows('OOO.OOOO', '...O....'));
    expect(drop(game, TALL_TWO, 3)).toEqual(['landed', 'filled', 'locked']);
    expect([at(game, 3, 12), at(game, 3, 11)]).toEqual(['empty', 'trapped']);
  });

  test('when one lifts, its squares drop separately where there is room, and the others stay frozen', () => {
    const game = position(rows('...O....'));
    drop(
      game,
      [
        [0, 0],
        [1, 0],
        [1, -1],
        [0, -1],
      ],
      3,
    );
    for (let piece = 0; piece < 3; piece++) spare(game);
    expect(
      [
        [3, 10],
        [3, 11],
        [4, 10],
        [4, 11],
        [4, 18],
        [4, 19],
      ].map(([lane, depth]) => at(game, lane, depth)),
    ).toEqual(['fragment', 'fragment', 'empty', 'empty', 'settled', 'settled']);
    expect(game.locks).toEqual([0, 0, 0, 0]);
  });

  test('a piece that rests on a fragment locks the wall', () => {
    const game = position(DOORSTOPS);
    put(game, 3, 8, 'fragment');
    drop(game, FLAT_TWO, 2);
    expect([at(game, 2, 7), at(game, 3, 8), game.locks[TOP]]).toEqual(['trapped', 'fragment', 3]);
  });

  test('fragments drop when room appears, and can fill a line', () => {
    const game = position(rows('OOOOOO.O', '........', 'OOO.OO.O', '...O..O.'));
    put(game, 3, 9, 'fragment');
    expect(drop(game, TALL_THREE, 6)).toEqual(['landed', 'filled', 'filled']);
    expect([game.lines, game.well.includes('fragment')]).toEqual([2, false]);
  });

  test('the lowest fragment goes first', () => {
    const game = position(rows('......O.', '.......O'));
    put(game, 7, 9, 'fragment');
    put(game, 8, 10, 'fragment');
    drop(game, TALL_TWO, 23);
    expect([at(game, 7, 9), at(game, 8, 10)]).toEqual(['fragment', 'empty']);
  });

  test('clearing the walls lifts the locks and resets the score, and leaves the floor', () => {
    const game = position(DOORSTOPS);
    drop(game, FLAT_TWO, 3);
    move(game, 'clear-walls');
    expect([game.well, game.locks, game.score]).toEqual([wellWith(DOORSTOPS), [0, 0, 0, 0], 0]);
  });
});

test('the dump shows the walls unrolled, beside the floor', () => {
  const game = position(DOORSTOPS);
  drop(game, FLAT_TWO, 11);
  put(holding(game, FLAT_TWO, 7, 0), 31, 11, 'fragment');
  expect([0, 1, 12].map((line) => dumpOf(game)[line])).toEqual([
    'top      right:3  bottom   left      floor',
    '.......@ @....... ........ ........  ...OO...',
    '........ ...XX... ........ .......x',
  ]);
});

test('in 3,000 random games, squares are conserved and never overlap or enter a locked wall', () => {
  const seen = new Set();
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 3 }), (seed, level) => {
    const [game, random] = [newGame(seed, level, 6), seededRandom(seed)];
    // A floor that starts part full brings lines, and bonus pieces, within reach of random play.
    for (let place = 16; place < 48; place++)
      if (place % 8 !== seed % 8 && randomBelow(random, 8) > 0) game.well[place] = 'settled';
    game.lines = 9;
    const standing = () => game.well.reduce((count, content) => count + (content !== 'empty'), 0);
    let expected = standing() + game.current.shape.length;
    while (game.phase.name !== 'over') {
      const { phase, current } = game;
      const command = ['clockwise', 'clockwise', 'clockwise', 'anticlockwise', 'spin', 'drop'][randomBelow(random, 7)];
      if (phase.name === 'falling' && command) move(game, command);
      game.ticks += 40;
      for (const happening of tick(game)) seen.add(happening);
      if (phase.name === 'clearing') {
        const { rows: across, columns: down } = phase.lines;
        expected -= 8 * (across.length + down.length) - across.length * down.length;
      }
      if (game.current !== current) expected += game.current.shape.length;
      const moving = movingSquares(game);
      const free = new Set(moving.map(placeOf).filter((place) => game.well[place] === 'empty'));
      const inLock = game.phase.kind !== 'fragment' && moving.some(({ lane }) => game.locks[wallOf(lane)] > 0);
      if (free.size !== moving.length || standing() + moving.length !== expected || inLock) return false;
    }
    return true;
  });
  fc.assert(property, { seed: 1990, numRuns: 3000 });
  expect([...seen]).toEqual(expect.arrayContaining(['split', 'filled', 'locked', 'unlocked', 'bonus-piece', 'over']));
});
