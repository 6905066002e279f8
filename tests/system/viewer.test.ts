import { describe, expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { verifyReplay as verifyColumns } from '../../src/games/columns/index.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { verifyReplay as verifyWelltrix } from '../../src/games/welltrix/index.ts';
import { DemoProgram } from '../../src/system/replay/demo.ts';
import { Viewer } from '../../src/system/replay/viewer.ts';
import { lose, playWell } from '../support/columns-bot.ts';
import { rig } from '../support/rig.ts';

/** A game of COLUMNS that has been lost, and its replay in front of its name prompt. */
async function watching() {
  const player = await rig(columns);
  player.press('2');
  for (let tile = 0; tile < 20; tile++) {
    player.wait(700);
    playWell(player, 1);
  }
  lose(player);
  const [{ replay, score }] = player.events('end');
  const viewer = await Viewer.open(columns, player.machine.system, replay);
  const before = player.state();
  player.machine.front = viewer;
  player.forgetEvents();
  return { player, viewer, score, before };
}

describe('the viewer', () => {
  test('pauses, steps, skips and changes speed by its keys', async () => {
    const { player, viewer } = await watching();
    const after = (keys, ms = 0) => (player.press(...keys), player.wait(ms), viewer.position);
    expect(after([], 1000)).toBe(100);
    expect(after([' '], 1000)).toBe(100);
    expect([after(['.', '.']), after([',']), after(['ArrowRight']), after(['Home'])]).toEqual([102, 101, 601, 0]);
    expect([after([']', ']', ' '], 1000), after(['[', '[', '[', '['], 1000)]).toEqual([400, 425]);
    expect([after(['ArrowLeft']), after(['End'])]).toEqual([0, viewer.result.ticks]);
  });

  test('shows the same picture at a tick, whether it was played to or sought', async () => {
    const { player, viewer } = await watching();
    player.wait(9000);
    const [played, summary] = [player.pixels(), player.machine.summary];
    viewer.seek(Infinity);
    expect(player.pixels()).not.toEqual(played);
    viewer.seek(900);
    expect([player.pixels(), player.machine.summary]).toEqual([played, summary]);
  });

  test('sounds, ends once on the true score, and leaves the game beneath as it was', async () => {
    const { player, viewer, score, before } = await watching();
    await player.machine.saved();
    await player.disk.remove('COLUMNS.records.replays');
    let ends = 0;
    viewer.onEnd = () => ends++;
    player.press('q', 'r', '0');
    player.wait(200_000);
    expect([ends, viewer.paused]).toEqual([1, true]);
    expect(player.text()).toContain(`You scored ${score}`);
    expect(player.events('sound').length).toBeGreaterThan(20);
    expect(['score', 'end', 'exit', 'record'].flatMap(player.events)).toEqual([]);
    // Autosave must go on keeping the score that still wants its name.
    expect([player.saved(), await player.disk.list()]).toEqual([JSON.parse(JSON.stringify(before)), []]);
  });

  test('loops with a rest, and is silent when fast', async () => {
    const { player, viewer } = await watching();
    let ends = 0;
    Object.assign(viewer, { loops: true, speed: 4, onEnd: () => ends++ });
    player.wait(3 * (2.5 * viewer.result.ticks + 1000));
    expect([ends, player.events('sound')]).toEqual([3, []]);
  });

  test('refuses the replay of another game', async () => {
    const { viewer } = await watching();
    const { machine } = await rig(welltrix);
    await expect(Viewer.open(welltrix, machine.system, viewer.replay)).rejects.toThrow('of the game "columns"');
  });
});

describe.each([
  { game: columns, verify: verifyColumns },
  { game: welltrix, verify: verifyWelltrix },
])('$game.title', ({ game, verify }) => {
  test('has demos that are not lost, and that play in turn with no sound, event or file', async () => {
    const demos = await (await game.loadReplays()).loadDemos();
    expect(demos.map(({ replay }) => verify(replay).outcome)).toEqual(demos.map(() => 'quit'));
    const player = await rig(game);
    const demo = (player.machine.front = await DemoProgram.open(game, player.machine.system));
    const seen = new Set();
    for (let step = 0; step < 3 * demos.length; step++) {
      const { score } = player.machine.summary;
      seen.add(demo.state.demo);
      player.wait(25_000);
      expect(player.machine.summary.score).not.toBe(score);
    }
    expect(seen.size).toBe(demos.length);
    expect([['sound', 'score', 'end', 'record'].flatMap(player.events), await player.disk.list()]).toEqual([[], []]);
  });

  test.each([
    ['in play', false, 'Anonymous'],
    ['at its name prompt', true, 'Jo'],
  ])('keeps the high score of a game that is abandoned %s', async (_, isNamed, name) => {
    const player = await rig(game, { kiosk: true });
    player.press('Space');
    for (; !player.machine.summary.score; player.wait(500)) player.press('Space');
    const score = Number(player.machine.summary.score);
    player.forgetEvents();
    if (isNamed) player.press(game === columns ? 'q' : 'Escape', 'J', 'o');
    player.machine.input({ type: 'abandon' });
    const [{ replay, ...record }] = player.events('record');
    expect(record).toEqual({ type: 'record', game: game.id, name, score, place: 1 });
    expect(verify(replay)).toMatchObject({ score, outcome: 'quit' });
    expect(await player.file(player.machine.status.scoreFile)).toMatch(new RegExp(`^${score} +${name}\\s*$`));
    expect([player.machine.status.inProgress, player.events('end').length, player.events('exit')]).toEqual([
      false,
      1,
      [],
    ]);
  });
});

test('in a kiosk, neither Q nor the Quit menu leaves the program', async () => {
  const [first, second] = [await rig(columns, { kiosk: true }), await rig(welltrix, { kiosk: true })];
  first.press('q');
  second.press('Tab', 'ArrowUp', 'Enter');
  expect([first.events('exit'), second.events('exit')]).toEqual([[], []]);
  const free = await rig(welltrix);
  free.press('Tab', 'ArrowUp', 'Enter');
  expect(free.events('exit')).toHaveLength(1);
});
