import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findSequences, move, newGame, tick } from '../../src/games/columns/index.ts';
import { levelAfter, TICKS_PER_ROW } from '../../src/games/columns/rules/levels.ts';

const boxes = (text) => Array.from(text, Number);
const shown = (game) => game.board.map((stack) => stack.join('')).join('|');

/** `board` gives each stack from the floor up, and `tile` its boxes from the bottom up. */
function position(board, tile, { level = 0, column = 2, height = 17 } = {}) {
  return {
    ...newGame(1, level),
    board: board.split('|').map(boxes),
    phase: { name: 'falling', tile: { column, height, boxes: boxes(tile) } },
  };
}

function dropAndSettle(game) {
  const happenings = move(game, 'drop');
  while (game.phase.name === 'flashing' || game.phase.name === 'collapsing') happenings.push(...tick(game));
  return happenings;
}

/** A stack with no sequence in it. */
const tower = (height) => '343434343434343434'.slice(0, height);

describe('the tile', () => {
  test('cycles downward, the bottom box going to the top', () => {
    const game = position('|||||', '012');
    move(game, 'cycle');
    expect(game.phase.tile.boxes).toEqual([1, 2, 0]);
  });

  test('stops at the walls', () => {
    const game = position('|||||', '012');
    for (let step = 0; step < 9; step++) move(game, 'left');
    expect(game.phase.tile.column).toBe(0);
    for (let step = 0; step < 9; step++) move(game, 'right');
    expect(game.phase.tile.column).toBe(5);
  });

  test('passes over a stack, but not into one', () => {
    const game = position('|343||34||', '012', { height: 2 });
    move(game, 'left');
    expect(game.phase.tile.column).toBe(2);
    move(game, 'right');
    expect(game.phase.tile.column).toBe(3);
  });

  test('falls a row at a time whatever is pressed, and the next tile is the one that was shown', () => {
    const game = position('|||||', '012');
    const { next } = game;
    for (let ticks = 1; ticks < 18 * 60; ticks++) {
      move(game, ['left', 'cycle', 'right'][ticks % 3]);
      tick(game);
      expect(game.phase.tile.height).toBe(17 - Math.floor(ticks / 60));
    }
    expect(tick(game)).toEqual(['landed']);
    expect(game.phase.tile).toEqual({ column: 2, height: 17, boxes: next });
  });
});

describe('sequences', () => {
  test.each([
    ['across', '0|0||||', '012', '||12|||'],
    ['down', '||00|||', '012', '||12|||'],
    ['up to the right', '0|30||||', '120', '|3|12|||'],
    ['up to the left', '|||30|0|', '120', '||12|3||'],
    ['of five', '0|0||0|0|', '012', '||12|||'],
    ['within the tile', '|||||', '555', '|||||'],
    ['but not two', '|0||||', '012', '|0|012|||'],
    ['and not round the edge', '0|||||0', '012', '0||012|||0'],
  ])('%s', (_, before, tile, after) => {
    const game = position(before, tile);
    dropAndSettle(game);
    expect(shown(game)).toBe(after);
  });

  test('go in all four directions at once, and a shared box counts once', () => {
    const game = position('|000||000||', '000');
    expect(findSequences([[], [0, 0, 0], [0, 0, 0], [0, 0, 0], [], []])).toHaveLength(8);
    dropAndSettle(game);
    expect([shown(game), game.boxesRemoved, game.turn.waves]).toEqual(['|||||', 9, 1]);
  });

  test('cascade, and the second wave counts double', () => {
    const game = position('0|0||1|1|', '012', { height: 0 });
    expect(dropAndSettle(game)).toEqual(['landed', 'scored', 'scored']);
    expect([shown(game), game.score]).toEqual(['||2|||', 30 + 60]);
  });
});

describe('points', () => {
  const scoreOf = (board, options) => {
    const game = position(board, '012', options);
    dropAndSettle(game);
    return game.score;
  };

  test('grow with the boxes, the level and the drop', () => {
    expect(['0|0||||', '0|0||0||', '0|0||0|0|'].map((board) => scoreOf(board, { height: 0 }))).toEqual([30, 80, 150]);
    expect(scoreOf('0|0||||', { height: 0, level: 4 })).toBe(150);
    expect(scoreOf('0|0||||', { height: 17 })).toBe(47);
  });

  test('come only from sequences', () => {
    expect(scoreOf('|||||', { height: 17, level: 9 })).toBe(0);
  });
});

describe('the end', () => {
  test.each([
    [14, 'falling'],
    [15, 'over'],
    [17, 'over'],
  ])('a tile on a stack of %i leaves the game %s', (height, phase) => {
    const game = position(`||${tower(height)}|||`, '012');
    dropAndSettle(game);
    expect([game.phase.name, game.board[2].length]).toEqual([phase, height + 3]);
  });

  test('is judged after removals, with the boxes above the ceiling kept until then', () => {
    const game = position(`||${tower(15)}00|||`, '011');
    game.board[2][14] = 1;
    expect(dropAndSettle(game)).toEqual(['landed', 'scored', 'scored']);
    expect([game.phase.name, game.board[2].length]).toEqual(['falling', 14]);
  });

  test('a sequence that reaches above the ceiling counts', () => {
    const game = position(`||${tower(17)}|||`, '555');
    dropAndSettle(game);
    expect([game.phase.name, game.boxesRemoved]).toEqual(['falling', 3]);
  });
});

describe('levels', () => {
  test.each([
    [0, 49, 0],
    [0, 50, 1],
    [2, 149, 2],
    [2, 150, 3],
    [0, 5000, 9],
  ])('from %i, with %i boxes removed, the level is %i', (start, removed, level) => {
    expect(levelAfter(start, removed)).toBe(level);
  });

  test('there are ten, each faster than the last', () => {
    expect(TICKS_PER_ROW.filter((ticks, level) => !(ticks >= TICKS_PER_ROW[level - 1]))).toHaveLength(10);
    expect(() => newGame(1, 10)).toThrow('from 0 to 9');
  });

  test('the fiftieth box raises the level in play', () => {
    const game = { ...position('|||||', '555'), boxesRemoved: 47 };
    expect(dropAndSettle(game)).toEqual(['landed', 'scored', 'level']);
    expect(game.level).toBe(1);
  });
});

test('in any game, boxes are conserved, a tile overlaps none, and no sequence is left standing', () => {
  const inputs = fc.array(fc.constantFrom('left', 'right', 'cycle', 'drop', 'wait'), {
    minLength: 300,
    maxLength: 300,
  });
  const property = fc.property(fc.nat(), inputs, (seed, commands) => {
    const game = newGame(seed, 9);
    const happenings = [];
    for (const command of commands) {
      if (command !== 'wait') happenings.push(...move(game, command));
      for (let ticks = 0; ticks < 9; ticks++) happenings.push(...tick(game));
      if (game.phase.name !== 'falling') continue;
      const landed = happenings.filter((happening) => happening === 'landed').length;
      expect(game.board.flat().length + game.boxesRemoved).toBe(3 * landed);
      expect(game.phase.tile.height).toBeGreaterThanOrEqual(game.board[game.phase.tile.column].length);
      expect(findSequences(game.board)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1990, numRuns: 200 });
});
