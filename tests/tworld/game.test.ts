import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  clickCode,
  type Game,
  type GameOptions,
  type Move,
  type Ruleset,
  type Solution,
  startLevel,
  startReplay,
  UnplayableLevelError,
} from '../../src/games/tworld/index.ts';
import { EAST, field, levelFrom, NORTH, packLayer, SOUTH, u16, WEST } from './support/files.ts';

const RULESETS = ['ms', 'lynx'] as const;
const ROOM = ['......', '.@....', '......', '......'];

function play(map: string[], ruleset: Ruleset, inputs: (number | undefined)[]): Game {
  const game = startLevel(levelFrom({ map, seconds: 0 }), { ruleset });
  for (const input of inputs) game.tick(input);
  return game;
}

const waits = (count: number): undefined[] => Array(count).fill(undefined);
const recorded = (game: Game): number[][] => game.recording().moves.map(({ tick, code }) => [tick, code]);

describe('what is recorded', () => {
  test.each([
    ['ms', [7, 10, 12, 16]],
    ['lynx', [7, 11, 15]],
  ] as const)('%s: a key held from tick 7, on the ticks that take it', (ruleset, ticks) => {
    // The MS keyboard preserves a new key for two polls before it repeats.
    const press = ruleset === 'ms' ? [EAST, undefined, undefined] : [EAST, EAST, EAST];
    const game = play(['@.......'], ruleset, [...Array(7).fill(0), ...press, ...Array(7).fill(EAST)]);
    expect(recorded(game)).toEqual(ticks.map((tick) => [tick, EAST]));
  });

  test.each(RULESETS)('%s: pending input waits for its turn unless it is cleared', (ruleset) => {
    expect(recorded(play(ROOM, ruleset, [EAST, SOUTH, ...waits(4)]))).toEqual([
      [0, EAST],
      [4, SOUTH],
    ]);
    expect(recorded(play(ROOM, ruleset, [EAST, SOUTH, 0, ...waits(3)]))).toEqual([[0, EAST]]);
  });

  test.each(RULESETS)('%s: not input that ice throws away', (ruleset) => {
    expect(recorded(play(['@______.'], ruleset, [EAST, ...Array(8).fill(WEST)]))).toEqual([[0, EAST]]);
  });

  test('two directions: the vertical one under MS, and both under Lynx', () => {
    expect(recorded(play(ROOM, 'ms', [SOUTH | EAST]))).toEqual([[0, SOUTH]]);
    expect(recorded(play(ROOM, 'lynx', [SOUTH | EAST]))).toEqual([[0, SOUTH | EAST]]);
  });

  test('both directions under MS, where a replay would throw the vertical one away', () => {
    const game = play(['@', 'v', 'v', '.', '.'], 'ms', [SOUTH, 0, SOUTH | EAST]);
    expect(recorded(game).at(-1)).toEqual([2, SOUTH | EAST]);
  });

  test('a click but not its steps under MS, and nothing under Lynx', () => {
    const inputs = [clickCode(3, 1), ...waits(16)];
    expect(play(ROOM, 'ms', inputs).inspect().actors[0].cell).toBe(2 * 32 + 4);
    expect(recorded(play(ROOM, 'ms', inputs))).toEqual([[0, 16 + 10 * 19 + 12]]);
    expect(recorded(play(ROOM, 'lynx', inputs))).toEqual([]);
  });

  test('a key that interrupts a mouse walk, as a click on Chip', () => {
    const game = play(ROOM, 'ms', [clickCode(4, 0), ...waits(2), NORTH, ...waits(8)]);
    expect(recorded(game)).toEqual([
      [0, clickCode(4, 0)],
      [3, 196],
      [4, NORTH],
    ]);
  });

  test('a copy has the moves so far and then its own', () => {
    const game = play(ROOM, 'ms', [EAST, ...waits(3)]);
    const copy = game.copy();
    game.tick(NORTH);
    copy.tick(SOUTH);
    expect(recorded(game)).toEqual([
      [0, EAST],
      [4, NORTH],
    ]);
    expect(recorded(copy)).toEqual([
      [0, EAST],
      [4, SOUTH],
    ]);
  });
});

describe('a replay', () => {
  const solution = (ticks: number, moves: Move[]): Solution => ({
    seed: 0,
    stepping: 0,
    slideDirection: 1,
    ticks,
    moves,
  });
  const slide = levelFrom({ map: ['@______E'], seconds: 0 });
  const push = [{ tick: 0, code: EAST }];

  test.each([
    ['ms', 11, 11],
    ['lynx', 16, 16],
  ] as const)('%s: may slide on until its time, but no longer', (ruleset, clock, leastTicks) => {
    const replay = startReplay(slide, solution(leastTicks, push), { ruleset });
    expect([replay.run(), replay.game.clock]).toEqual(['won', clock]);
    expect(startReplay(slide, solution(leastTicks - 1, push), { ruleset }).run()).toBe('lost');
  });

  test('passes its moves even after its time', () => {
    expect(
      startReplay(
        slide,
        solution(0, [
          { tick: 50, code: EAST },
          { tick: 70, code: EAST },
        ]),
        { ruleset: 'ms' },
      ).run(),
    ).toBe('won');
  });

  test('ends although a move lies in the past', () => {
    const replay = startReplay(
      slide,
      solution(30, [
        { tick: 9, code: WEST },
        { tick: 2, code: EAST },
      ]),
      { ruleset: 'ms' },
    );
    expect([replay.run(), replay.game.clock]).toEqual(['lost', 31]);
  });

  test('that claims years of play can be run a little at a time, and copied', () => {
    const replay = startReplay(slide, solution(0xffff_ffff, [{ tick: 150, code: EAST }]), { ruleset: 'lynx' });
    expect([replay.run(100), replay.game.clock]).toEqual(['playing', 99]);
    expect(replay.copy().run()).toBe('won');
    expect([replay.game.clock, replay.run()]).toEqual([99, 'won']);
  });
});

describe('a game', () => {
  test.each(RULESETS)('%s: stays as it ended', (ruleset) => {
    const game = play(['@^'], ruleset, [EAST, ...waits(30)]);
    const ended = game.inspect();
    expect([game.tick(WEST), game.inspect()]).toEqual(['lost', ended]);
  });

  test('counts keys in one byte under Lynx only', () => {
    const rows = ['@' + 'k'.repeat(31), ...Array(7).fill('k'.repeat(32)), 'k'];
    const sweep = Array.from({ length: 8 }, (_, row) => [...Array(31).fill(row % 2 ? WEST : EAST), SOUTH]).flat();
    const inputs = sweep.flatMap((direction) => [direction, ...waits(3)]);
    expect(play(rows, 'ms', inputs).inspect().keys).toEqual([256, 0, 0, 0]);
    expect(play(rows, 'lynx', inputs).inspect().keys).toEqual([0, 0, 0, 0]);
  });

  test('says why a level is unplayable', () => {
    const twins = () => startLevel(levelFrom({ number: 7, map: ['@@'] }), { ruleset: 'lynx' });
    expect(twins).toThrow(UnplayableLevelError);
    expect(twins).toThrow('level 7 cannot be played: Lynx needs one Chip, and there are 2');
    expect(() => startLevel(levelFrom({ mapFormat: 2 }), { ruleset: 'ms' })).toThrow('unknown format 2');
  });

  test.each([
    [{ ruleset: 'MS' }, 'ruleset'],
    [{ ruleset: 'ms', stepping: 8 }, 'stepping'],
    [{ ruleset: 'ms', seed: 0.5 }, 'seed'],
    [{ ruleset: 'lynx', slideDirection: 3 }, 'slide direction'],
  ])('refuses the options %j', (options, named) => {
    expect(() => startLevel(levelFrom({}), options as GameOptions)).toThrow(named);
  });

  test.each([NORTH | SOUTH, 7, 377, -1, 1.5, NaN])('refuses the move code %d', (code) => {
    expect(() => play(ROOM, 'ms', [code])).toThrow('not a move code');
  });
});

test('on any map, a game does not crash, and its recording replays to the same state', { timeout: 60_000 }, () => {
  const lively = [0, 0, 0, 0, 0x0a, 0x0c, 0x23, 0x24, 0x27, 0x28, 0x29, 0x2b, 0x31, 0x32];
  const tile = fc.oneof(fc.constantFrom(...lively), fc.integer({ min: 0, max: 0x6b }));
  const corner = fc.array(tile, { minLength: 36, maxLength: 36 });
  const wires = fc.array(fc.array(fc.nat(5), { minLength: 4, maxLength: 4 }), { maxLength: 25, size: 'max' });
  const inputs = fc.array(fc.constantFrom(0, NORTH, WEST, SOUTH, EAST, NORTH | EAST), { minLength: 60, maxLength: 60 });
  const isFigure = (code: number) => (code >= 0x0e && code <= 0x11) || (code >= 0x3c && code <= 0x63);
  const layer = (tiles: number[]) =>
    packLayer(
      Array.from({ length: 1024 }, (_, at) => (at % 32 < 6 && at < 192 ? tiles[(at >> 5) * 6 + (at % 32)] : 0)),
    );

  const property = fc.property(
    corner,
    corner,
    wires,
    inputs,
    fc.constantFrom(...RULESETS),
    fc.boolean(),
    (top, under, wiring, codes, ruleset, pedantic) => {
      const upper = top.with(14, 0x6e);
      const fitsLynx = (code: number, at: number) => isFigure(upper[at]) && !isFigure(code) && code !== 0x0a;
      const lower = under.map((code, at) => (ruleset === 'ms' || fitsLynx(code, at) ? code : 0));
      const foreign = pedantic ? [6, 7, 0x20, 0x33, 0x34, 0x35, 0x3a, 0x3b] : [];
      const native = (tiles: number[]) => tiles.map((code) => (foreign.includes(code) ? 0 : code));
      const fields = [
        ...field(
          4,
          wiring.flatMap((wire) => [...wire, 0].flatMap(u16)),
        ),
        ...field(5, wiring.flat().flatMap(u16)),
        ...field(
          10,
          upper.flatMap((_, at) => (at === 14 ? [] : [at % 6, Math.floor(at / 6)])),
        ),
      ];
      const level = levelFrom({ upper: layer(native(upper)), lower: layer(native(lower)), fields });
      const game = startLevel(level, { ruleset, pedantic, seed: 1990 });
      for (const code of codes) game.tick(code);

      const replay = startReplay(level, { ...game.recording(), ticks: codes.length }, { ruleset, pedantic });
      replay.run(codes.length);
      expect(replay.game.inspect()).toEqual(game.inspect());
    },
  );
  fc.assert(property, { seed: 1990, numRuns: 500 });
});
