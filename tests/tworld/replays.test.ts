import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInLevelSet, findReplaySet, readLevelSet, verifyReplay } from '../../src/games/tworld/index.ts';
import { builtInSet } from '../../src/games/tworld/levels/index.ts';
import { TICK_MS } from '../../src/games/tworld/play/pace.ts';
import { hold, letGo, noSteering, poll } from '../../src/games/tworld/play/steering.ts';
import { movesFor } from '../../src/games/tworld/recording/inputs.ts';
import { headingOf, rulesOf } from '../../src/games/tworld/recording/rules.ts';
import { clickCode } from '../../src/games/tworld/rules/moves.ts';
import { Playback, randomBelow, seededRandom, writeReplay } from '../../src/system/index.ts';
import { readReplay } from '../../src/system/replay/read-replay.ts';
import { ARROWS, plainLevels, play, setOf } from './support/player.ts';

const altered = (replay, change) => writeReplay({ ...readReplay(replay), ...change(readReplay(replay)) });

async function win(ruleset = 'ms') {
  const game = await play(plainLevels(2), { ruleset });
  game.walk();
  return { set: game.set, replay: game.events('end')[0].replay };
}

const arrow = fc.constantFrom(...Object.values(ARROWS));
const share = fc.integer({ min: 5, max: 70 }).map((percent) => percent / 100);
const ACTIONS = fc.array(
  fc.tuple(
    fc.oneof(
      { weight: 8, arbitrary: fc.tuple(fc.constantFrom('down', 'up', 'press'), arrow) },
      { weight: 2, arbitrary: fc.tuple(fc.constant('click'), share, share) },
      { weight: 2, arbitrary: fc.tuple(fc.constant('hold'), fc.constant('Z'), fc.nat(400)) },
      fc.tuple(fc.constant('press'), fc.constantFrom('Backspace', '[', ']', 'Q', 'Ctrl-R', 'Shift-O', 'F', 'W')),
      fc.tuple(fc.constant('mode'), fc.constantFrom('cga-text', 'ega-text', 'hercules')),
      fc.tuple(fc.constantFrom('rebind', 'reload')),
    ),
    fc.nat(400),
  ),
  { minLength: 20, maxLength: 40 },
);

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  test("a win verifies with the level's own score, and its solution's time", async () => {
    const game = await play(plainLevels(2), { ruleset });
    game.walk();
    game.press('Enter');
    game.walk();
    const { replay, ...end } = game.events('end')[1];
    const [, ticks] = await game.times();
    expect(end).toMatchObject({ score: 3500, outcome: 'won', set: 'Test.dat', level: 2, ticks, assisted: false });
    expect(verifyReplay(replay, game.set)).toMatchObject({ score: 2000, outcome: 'won', ticks, level: 2, ruleset });
  });

  test("any game's replay ends in the same state, through pauses, rewinds, modes, rebinding and reloads", async () => {
    const files = { 'sets/Test.dat': builtInSet().with(3, Number(ruleset === 'lynx')) };
    const property = fc.asyncProperty(
      fc.constantFrom(4, 6, 8, 14, 25),
      fc.nat(),
      ACTIONS,
      async (at, seed, actions) => {
        const start = () => play([], { ruleset, files, seed, args: `-p Test.dat ${at}`, mode: 'vga-text' });
        let [game, checked] = [await start(), 0];
        function check() {
          for (const { replay, ticks, assisted } of game.forgetEvents().filter(({ type }) => type === 'end')) {
            const [recorded, scene] = [readReplay(replay), game.scene()];
            const { state } = new Playback(rulesOf(headingOf(recorded), game.set.levels[at - 1]), recorded).timeline;
            expect([state.game.game.inspect(), state.game.outcome]).toEqual([scene.view, scene.outcome]);
            expect(verifyReplay(replay, game.set)).toMatchObject({ ticks, assisted, level: at, ruleset });
            checked++;
          }
        }
        game.press('Space');
        for (const [[name, ...args], ms] of actions) {
          if (name === 'mode') game.machine.mode = args[0];
          else if (name === 'click') for (const buttons of ['l', '']) game.point(...args, buttons);
          else if (name === 'rebind') game.machine.keymap.changes = { keys: { north: ['W'] }, buttons: {} };
          else if (name !== 'reload') game[name](...args);
          else if (game.saved()) {
            const saved = game.saved();
            (game = await start()).restore(saved);
          }
          game.wait(ms);
          check();
          if (game.scenes().at(-1).name !== 'play') game.press('Z', 'Space');
        }
        game.press('Space', 'Q');
        check();
        expect(checked).toBeGreaterThan(0);
      },
    );
    await fc.assert(property, { numRuns: 6 });
  });

  test.each(['taps', 'held keys', 'clicks', 'all three'])(
    'ten minutes of brisk %s fit in 4,000 characters',
    async (style) => {
      const [dice, steering, events] = [seededRandom(1), noSteering(), []];
      const between = (least, most) => least + randomBelow(dice, most - least + 1);
      for (let ms = 0; ms < 600_000;) {
        const kind = style === 'all three' ? ['taps', 'held keys', 'clicks'][between(0, 2)] : style;
        const [direction, click] = [1 << between(0, 3), clickCode(between(-4, 4), between(-4, 4))];
        const length = kind === 'taps' ? between(40, 140) : between(120, 700);
        if (kind === 'clicks') events.push([ms, () => (steering.click = click)]);
        else {
          events.push([ms, () => hold(steering, { source: ARROWS[direction], device: 'keyboard' }, direction)]);
          events.push([ms + length, () => letGo(steering, ARROWS[direction])]);
        }
        // Five taps or three clicks a second, and held keys that overlap.
        ms += kind === 'taps' ? between(140, 260) : kind === 'clicks' ? between(200, 470) : length + between(-60, 100);
      }
      events.sort(([one], [other]) => other - one);
      const runs = [];
      for (let ms = 0; ms < 600_000; ms += TICK_MS[ruleset]) {
        while (events.at(-1)?.[0] <= ms) events.pop()[1]();
        // Lynx takes no clicks.
        if (ruleset === 'lynx') steering.click = undefined;
        runs.push([poll(steering, ruleset), 1]);
      }
      const replay = altered((await win(ruleset)).replay, () => ({
        moves: movesFor(runs, ruleset),
        ticks: runs.length,
      }));
      expect(replay.length).toBeLessThan(4000);
    },
  );

  test('a replay that stops short of the exit, or goes on past it, is no win', async () => {
    const { replay, set } = await win(ruleset);
    const withTicks = (more) =>
      altered(replay, ({ ticks, moves }) => ({ ticks: ticks + more, moves: more < 0 ? moves.slice(0, 2) : moves }));
    expect(verifyReplay(withTicks(-1), set)).toMatchObject({ score: 0, outcome: 'quit' });
    expect(() => verifyReplay(withTicks(1), set)).toThrow('it goes on after its game is over');
  });
});

test('leaving the program in mid-game gives the game so far', async () => {
  const game = await play();
  game.press('Space');
  game.ticks(30);
  game.press('Shift-Q');
  const [{ replay, outcome, ticks }] = game.events('end');
  expect([outcome, ticks, verifyReplay(replay, game.set)]).toMatchObject(['quit', 29, { outcome: 'quit', ticks: 29 }]);
});

test('a level is known by what is played, and scores by its number in the set that is given', async () => {
  const { replay, set } = await win();
  const other = { map: ['@..E'] };
  const moved = readLevelSet(setOf([other, other, { title: 'Renamed' }], 'lynx'), 'Moved.dat');
  const lacking = readLevelSet(setOf([other, { seconds: 101 }]), 'Lacking.dat');
  expect(verifyReplay(replay, moved)).toMatchObject({ score: 2500, level: 3, title: 'Renamed', ruleset: 'ms' });
  const claimed = altered(replay, ({ options }) => ({ options: options.with(7, 149) }));
  expect(verifyReplay(claimed, set)).toMatchObject({ score: 1500, level: 1 });
  expect(findReplaySet(replay, [lacking, moved, set])).toBe(set);
  expect(findReplaySet(replay, [lacking, moved])).toBe(moved);
  expect(() => verifyReplay(replay, lacking)).toThrow('level 1 of Test is not in this set');
  expect(() => findReplaySet(replay, [lacking, builtInLevelSet()])).toThrow('level 1 of Test is not in any of these');
});

test.each([
  ['it is of the game "columns", not "tworld"', () => ({ game: 'columns' })],
  ["its options are not Tile World's", () => ({ options: [1, 2] })],
  ["its options are not Tile World's", ({ options }) => ({ options: options.with(2, 2) })],
  ['the stepping must be from 0 to 7', ({ options }) => ({ options: options.with(5, 8) })],
  ['the slide direction must be', ({ options }) => ({ options: options.with(6, 3) })],
  ['level 1 of ?est is not', ({ options }) => ({ options: options.with(1, 0).with(8, 27) })],
  ['it holds the unknown move 5', () => ({ moves: [0, 5] })],
  ['it holds the unknown move 377', () => ({ moves: [0, 377] })],
  ['over the limit of 12 hours', () => ({ ticks: 900_000 })],
])('a replay is refused because %s', async (cause, change) => {
  const { replay, set } = await win();
  expect(() => verifyReplay(altered(replay, change), set)).toThrow(cause);
});

test('verifying without a set says what is wanted', async () => {
  const { replay } = await win();
  expect(() => verifyReplay(replay, builtInSet())).toThrow('needs a level set, as readLevelSet gives it');
});

/** Never edit or remake these: they stand for the links that players have shared. */
test.each(JSON.parse(readFileSync(new URL('fixtures/replays-1.json', import.meta.url), 'utf8')))(
  'a $result.ruleset replay of format 1 that was $result.outcome still verifies',
  ({ replay, result }) => expect(verifyReplay(replay, builtInLevelSet())).toEqual(result),
);
