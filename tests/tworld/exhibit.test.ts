import { describe, expect, test } from 'vitest';
import { helpTopics } from '../../src/games/tworld/help.ts';
import { verifyReplay } from '../../src/games/tworld/index.ts';
import { plainLevels, play } from './support/player.ts';

const CORRIDOR = [{ map: ['@..............................E'] }];

/** As the element's `hold`, `release` and `press` do. */
const hold = (game, command) => game.machine.input({ type: 'press', command, source: `Page ${command}` });
const release = (game, command) => game.machine.input({ type: 'release', source: `Page ${command}` });
const press = (game, command) => (hold(game, command), release(game, command));

describe.each(['ms', 'lynx'])('under %s', (ruleset) => {
  test("a page's press is one step, at the start, in mid-move and in a row", async () => {
    const game = await play(CORRIDOR, { ruleset });
    const gaps = [0, 0, 1, 30, 55, 80, 110, 140, 170, 200, 230, 260, 500];
    for (const ms of gaps) {
      press(game, 'east');
      game.wait(ms);
    }
    game.wait(3000);
    expect(game.cell()).toBe(gaps.length);
    for (const command of ['south', 'west', 'west']) press(game, command);
    game.wait(3000);
    expect(game.cell()).toBe(gaps.length - 2);
  });

  test("a page's press waits for a slide to end", async () => {
    const game = await play([{ map: ['@____...E'] }], { ruleset });
    press(game, 'east');
    game.ticks(5);
    press(game, 'east');
    game.wait(3000);
    expect(game.cell()).toBe(6);
  });

  test("a page's hold is a held key", async () => {
    const [byPage, byKey] = [await play(CORRIDOR, { ruleset }), await play(CORRIDOR, { ruleset })];
    hold(byPage, 'east');
    byPage.wait(1000);
    release(byPage, 'east');
    byKey.hold('ArrowRight', 1000);
    for (const game of [byPage, byKey]) game.wait(1000);
    expect([byPage.cell(), byPage.state().set.level.attempts]).toEqual([5, byKey.state().set.level.attempts]);
  });

  test('an abandoned game is given up, and leaves nothing to take up', async () => {
    const game = await play(CORRIDOR, { ruleset, kiosk: true });
    game.hold('ArrowRight', 500);
    game.press('F1');
    game.machine.input({ type: 'abandon' });
    const [{ replay, outcome }, ...others] = game.events('end');
    expect([outcome, verifyReplay(replay, game.set).outcome, others]).toEqual(['lost', 'quit', []]);
    expect(game.machine.status).toMatchObject({ inProgress: false, hasChoices: false });
  });

  test('a win is kept if it is abandoned as Chip reaches the exit', async () => {
    const game = await play(plainLevels(1), { ruleset, kiosk: true });
    game.down('ArrowRight');
    game.ticks(10);
    game.machine.input({ type: 'abandon' });
    expect([game.events('end').map(({ outcome }) => outcome), await game.times()]).toEqual([
      ['won'],
      [ruleset === 'ms' ? 4 : 8],
    ]);
  });
});

test('the state says what is being played, in any mode', async () => {
  const game = await play([{ map: ['@k..E'] }]);
  game.press('ArrowRight');
  game.ticks(25);
  const state = game.machine.summary;
  expect(state).toEqual({
    game: 'tworld',
    showing: 'game',
    paused: false,
    screen: 'play',
    set: 'Test.dat',
    score: 0,
    level: 1,
    title: 'Trial',
    ruleset: 'ms',
    chipsLeft: 0,
    time: 99,
    tick: 24,
    chip: { x: 1, y: 0 },
    keys: { blue: 1, red: 0, green: 0, yellow: 0 },
    boots: { flippers: false, fire: false, skates: false, suction: false },
    outcome: 'playing',
  });
  game.machine.mode = 'cga-text';
  expect(game.machine.summary).toEqual(state);
  game.walk();
  expect(game.machine.summary).toMatchObject({ screen: 'result', outcome: 'won', score: 1490 });
  game.press('Q');
  expect(game.machine.summary).toEqual({ game: 'tworld', showing: 'game', paused: false, screen: 'sets' });
});

test("a kiosk's visitor can neither leave nor touch the solutions, and is not told of the keys", async () => {
  const game = await play(plainLevels(2), { kiosk: true });
  game.walk();
  game.press('R');
  await game.machine.saved();
  const before = game.state();
  game.press('Shift-Q', 'Ctrl-C', 'Ctrl-F4', 'Ctrl-X', 'Shift-Ctrl-X', 'Ctrl-S');
  press(game, 'exit');
  expect(game.state()).toEqual(before);
  game.press('Q', 'Q');
  press(game, 'back');
  expect([game.machine.summary.screen, game.events('exit')]).toEqual(['sets', []]);
  const offered = [game.text(), game.machine.status.pad, game.machine.bindings, helpTopics(game.machine.keymap, true)];
  expect(JSON.stringify(offered)).not.toMatch(/Quit|"Back"|Leave the|Deprecate|Delete|Solution files|Drop /);
});
