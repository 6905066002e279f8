import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSolutionFile, startReplay } from '../../src/games/tworld/index.ts';
import { attemptTimeline, KEEP_PENDING, replayTimeline } from '../../src/games/tworld/play/attempt.ts';
import { pack } from './fixtures/frame.mjs';
import { lacksPacks, PACK_NAMES, packFile, packSet } from './support/outside.ts';
import { plainLevels, play } from './support/player.ts';

const ASSISTED = 'save/Test.dat-assisted.tws';

describe.skipIf(lacksPacks).each(PACK_NAMES)('the recorded games of %s', (name) => {
  test('go through the same states again after a rewind to any tick, whatever was tried in between', () => {
    const set = packSet(name);
    const file = readSolutionFile(packFile(`save/${name}.dac.tws`), set);
    const levels = set.levels.filter((level) => file.ticks(level) < 4000);
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const detours = fc.array(fc.tuple(share, fc.array(fc.constantFrom(0, 1, 2, 4, 8), { maxLength: 300 })), {
      minLength: 1,
      maxLength: 2,
    });
    const property = fc.property(fc.constantFrom(...levels), detours, (level, tries) => {
      const solution = file.solution(level);
      const moves = new Map(solution.moves.map(({ tick, code }) => [tick, code]));
      const attempt = attemptTimeline(level, set.ruleset, { ...solution, log: { moves: [], position: 0 } });
      const frame = () => Buffer.from(pack(attempt.state.game.inspect()));
      const playOn = () => {
        const frames = [frame()];
        while (attempt.state.outcome === 'playing') {
          attempt.play(moves.get(attempt.position) ?? KEEP_PENDING);
          frames.push(frame());
        }
        return frames;
      };
      const original = playOn();
      const recording = attempt.state.game.recording();
      for (const [back, detour] of tries) {
        attempt.seek(attempt.position - Math.ceil(back * attempt.position));
        const tick = attempt.position;
        for (const code of detour) attempt.play(code);
        attempt.seek(tick);
        expect(Buffer.concat(playOn()).equals(Buffer.concat(original.slice(tick)))).toBe(true);
        expect([attempt.state.outcome, attempt.state.game.recording()]).toEqual(['won', recording]);
      }
    });
    fc.assert(property, { numRuns: 12, seed: 1989 });
  });
});

test('a very long playback reaches any tick', async () => {
  const { set } = await play([{ seconds: 0, map: ['@#o.....'] }]);
  const solution = { seed: 0, stepping: 0, slideDirection: 1, ticks: 300_000, moves: [] };
  const fresh = () => startReplay(set.levels[0], solution, { ruleset: 'lynx' });
  const timeline = replayTimeline(fresh(), { moves: [], position: 0 });
  timeline.seek(Infinity);
  for (const tick of [5, 299_999, 70_001]) {
    const straight = fresh();
    straight.run(tick);
    timeline.seek(tick);
    expect(timeline.state.game.inspect()).toEqual(straight.game.inspect());
  }
});

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  test('Z undoes a death, and the win is marked, kept apart and opens the next level', async () => {
    const game = await play([{ map: ['@...~', '.E'] }, {}], { ruleset });
    game.walk();
    game.hold('Z', 3000);
    game.ticks(20);
    expect(game.scene()).toMatchObject({ state: 'waiting', position: 0 });
    game.hold('ArrowDown', 200);
    game.walk();
    expect([await game.times(), (await game.times(ASSISTED))[0]]).toEqual([
      [undefined, undefined],
      game.scene().view.clock,
    ]);
    game.press('R', 'Shift-Tab');
    expect(game.words()).toMatch(/Best 100\*.*The solution is valid/);
    game.press('N');
    expect(game.scene().level).toBe(2);
  });

  test('Z undoes a restart, even after the new game has begun', async () => {
    const game = await play([{ map: ['@.........E'] }], { ruleset });
    game.hold('ArrowRight', 1000);
    const { position } = game.scene();
    game.press('Ctrl-R', 'Z');
    expect(game.scene().position).toBe(position - 1);
    game.press('Ctrl-R');
    game.hold('ArrowRight', 200);
    game.hold('Z', 2000);
    game.press('Z');
    expect(game.scene().position).toBe(position - 2);
  });
});

test('slow motion halves the ticks, and its faster win does not replace the unaided one', async () => {
  const game = await play(plainLevels(1));
  game.press('Space');
  game.ticks(40);
  game.walk();
  game.press('R', '[', 'Space');
  game.ticks(16);
  expect(game.scene().position).toBe(8);
  game.walk();
  expect([await game.times(), await game.times(ASSISTED)]).toEqual([[44], [12]]);
  expect(game.words()).toContain('Best 98 ');
});

test('rewind gathers speed, so that ten minutes go by in ten seconds', async () => {
  const game = await play([{ seconds: 0 }]);
  game.press('Space');
  game.ticks(12_000);
  game.hold('Z', 300);
  expect(12_000 - game.scene().position).toBeOneOf([9, 10, 11]);
  game.hold('Z', 10_000);
  expect(game.scene().position).toBe(0);
});

test('under Lynx, one press of Z goes back to before the fatal step', async () => {
  const game = await play([{ map: ['@.~', '#E'] }], { ruleset: 'lynx' });
  game.walk();
  game.press('Z', 'ArrowDown');
  game.ticks(30);
  expect(game.scene().outcome).toBe('won');
});

test('slow motion that is over before the next tick still counts as assistance', async () => {
  const game = await play();
  game.press('Space');
  game.ticks(1);
  game.press('[');
  game.wait(1);
  game.press(']');
  expect(game.scene().assisted).toBe(true);
});

test('holding the mouse on the hint for rewind goes on rewinding', async () => {
  const game = await play();
  game.press('Space');
  game.ticks(100);
  game.point(3 / 80, 24.5 / 25, 'l');
  game.wait(1000);
  game.point(3 / 80, 24.5 / 25);
  expect([game.scene().state, game.scene().position < 80]).toEqual(['waiting', true]);
});

test.each(['ms', 'lynx'])('under %s, Z goes back from a win too', async (ruleset) => {
  const game = await play(plainLevels(1), { ruleset });
  game.walk();
  game.press('Z');
  expect([game.scene().state, game.cell(), game.events('end').length]).toEqual(['waiting', 1, 1]);
});
