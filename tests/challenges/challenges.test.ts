/** The daily game, the sprint, a rival's pieces and a game's figures, in both games that have them. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { columns } from '../../src/games/columns/game.ts';
import { verifyReplay as verifyColumns } from '../../src/games/columns/index.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { verifyReplay as verifyWelltrix } from '../../src/games/welltrix/index.ts';
import { openDisk, memoryStore } from '../../src/system/disk.ts';
import { readReplay } from '../../src/system/replay/read-replay.ts';
import { writeReplay } from '../../src/system/replay/write-replay.ts';
import * as columnsBot from '../support/columns-bot.ts';
import { rig } from '../support/rig.ts';
import * as welltrixBot from '../support/welltrix-bot.ts';

const DAY_MS = 86_400_000;
const NOON = Date.UTC(2026, 11, 30, 12);

const GAMES = [
  { game: columns, verify: verifyColumns, bot: columnsBot, file: 'COLUMNS', giveUp: 'r', goal: ['boxesRemoved', 100] },
  { game: welltrix, verify: verifyWelltrix, bot: welltrixBot, file: 'WellTrix', giveUp: 'Escape', goal: ['lines', 20] },
];

describe.each(GAMES)('$game.title', ({ game, verify, bot, file, giveUp, goal: [cleared, goal] }) => {
  const records = `${file}.records.replays`;
  const scene = (player) => player.scenes()[0];

  async function start(settings = {}) {
    const player = await rig(game, { tooltypes: 'MOVE=CLOCK', date: () => NOON, ...settings });
    /** Clicks on words, and waits for the disk. */
    async function choose(...labels) {
      for (const label of labels) {
        for (let row = 0; row < 9 && !new RegExp(`[►»] ${label}`).test(player.text()); row++) player.press('ArrowDown');
        player.press('Enter');
        await player.machine.saved();
      }
    }
    async function open(...labels) {
      player.press('c');
      await player.machine.saved();
      await choose(...labels);
    }
    /** Places that many pieces well, each after `thinkMs`, unless the game ends first. */
    function play(pieces, thinkMs = 0) {
      for (let piece = 0; piece < pieces && scene(player).game?.phase.name === 'falling'; piece++) {
        player.wait(thinkMs);
        player.press(...bot.bestKeys(scene(player).game));
        while (scene(player).name === 'play' && !['falling', 'over'].includes(scene(player).game.phase.name))
          player.wait(10);
      }
    }
    async function end() {
      player.press(giveUp);
      await player.machine.saved();
      return player.events('end').at(-1);
    }
    return { ...player, choose, open, play, end };
  }

  test('the daily game has the same pieces all through a UTC day, whatever the seed and options, and others the next', async () => {
    async function piecesAt(ms, settings) {
      const player = await start({ date: () => ms, ...settings });
      await player.open('Daily game');
      return scene(player).game;
    }
    const [morning, night] = [NOON - DAY_MS / 2, NOON + DAY_MS / 2 - 1];
    expect(await piecesAt(night, { seed: 7, tooltypes: 'LEVEL=3 SPEED=6' })).toEqual(await piecesAt(morning));
    expect((await piecesAt(night + 1)).random).not.toEqual((await piecesAt(night)).random);
  });

  test('daily games make a history, apart from the Top Ten, which a second tab adds to', async () => {
    const disk = openDisk();
    const tabs = await Promise.all([-3, -1, 0, 0].map((day) => start({ disk, date: () => NOON + day * DAY_MS })));
    for (const tab of tabs) await tab.open('Daily game');
    const ends = [];
    for (const [at, tab] of tabs.entries()) {
      tab.play(12 + 4 * at);
      expect(tab.machine.status.highScore).toBeUndefined();
      ends.push(await tab.end());
    }
    expect(ends[3]).toMatchObject({ outcome: 'quit', challenge: 'daily 2026-12-30' });
    expect(verify(ends[3].replay)).toMatchObject({ score: ends[3].score, challenge: 'daily 2026-12-30' });
    expect(tabs[3].text()).toMatch(new RegExp(`Score +${ends[3].score} +new best`));
    await tabs[2].choose('Back');
    expect(tabs[2].text()).toContain(`Daily game: ${ends[3].score}`);
    await tabs[2].choose('Daily history');
    expect(tabs[2].text()).toMatch(
      new RegExp(`3 days played, 2 in a row[^]*2026-12-30 +${ends[3].score} +2[^]*2026-12-29[^]*2026-12-27`),
    );
    expect(await disk.list()).toEqual([records]);
  });

  test('a daily game with no score is not kept, and the history does not deny that it was played', async () => {
    const player = await start();
    await player.open('Daily game');
    await player.end();
    await player.choose('Back', 'Daily history');
    expect(player.text()).toMatch(/You have not scored in a\s+daily game yet/);
  });

  test('a sprint ends at its goal, and only a faster one is a new best', async () => {
    const player = await start();
    await player.open();
    const times = [];
    for (const [thinkMs, comparison] of [
      [200, 'new best'],
      [500, 'best \\d:\\d\\d\\.\\d'],
      [0, 'new best'],
    ]) {
      await player.choose('Sprint');
      expect(player.text()).toMatch(new RegExp(`0:00.0 +${goal} to go`));
      player.play(500, thinkMs);
      // Keys that were meant for the game choose nothing.
      player.press(' ', 'Enter');
      expect(scene(player).ended.game[cleared]).toBeGreaterThanOrEqual(goal);
      player.wait(1000);
      await player.machine.saved();
      expect(player.text()).toMatch(new RegExp(`Time +\\d:\\d\\d\\.\\d +${comparison}`));
      const result = verify(player.events('end').at(-1).replay);
      expect(result).toMatchObject({ outcome: 'won', challenge: 'sprint' });
      times.push(10 * result.ticks);
      await player.choose('Back');
    }
    expect(await player.file(records)).toContain(`sprint time=${times[2]} `);
    expect(player.text()).toContain(`Sprint: 0:${(Math.floor(times[2] / 100) / 10).toFixed(1)}`);
  });

  test('a challenge that is saved goes on in a new machine, and its replay is whole', async () => {
    const first = await start();
    await first.open('Sprint');
    first.play(10);
    const second = await start();
    second.restore(first.saved());
    second.machine.input({ type: 'resume' });
    second.play(500);
    expect(verify(second.events('end')[0].replay)).toMatchObject({ outcome: 'won', challenge: 'sprint' });

    const damaged = first.saved();
    damaged.scenes[0].recorded.options.length -= 2;
    expect(() => second.restore(damaged)).toThrow('its challenge is damaged');
  });

  test("a friend plays a replay's pieces against its score, and it counts for no table", async () => {
    const ada = await start({ seed: 5 });
    ada.press(' ');
    const pieces = structuredClone(scene(ada).game);
    ada.play(14);
    const { replay, score } = await ada.end();

    const bo = await start();
    bo.machine.input({ type: 'rival', replay });
    expect(scene(bo).game).toEqual(pieces);
    expect(bo.text()).toContain(`Beat ${score}`);
    bo.play(26);
    const lead = scene(bo).game.score - score;
    expect(bo.text()).toContain(`Lead ${lead}`);
    expect(await bo.end()).toMatchObject({ challenge: 'rematch' });
    expect(bo.text()).toContain(`You won by ${lead}!`);
    expect(await bo.disk.list()).toEqual([]);
    await bo.choose('Try again');
    expect([scene(bo).game, scene(bo).challenge]).toEqual([pieces, { toBeat: score }]);
  });

  test('the pieces of a sprint that a friend gave up set no best, and have no time to beat', async () => {
    const ada = await start();
    await ada.open('Sprint');
    ada.play(3);
    const { replay } = await ada.end();

    const bo = await start();
    bo.machine.input({ type: 'rival', replay });
    expect(bo.text()).toContain(`${goal} to go`);
    bo.play(500);
    bo.wait(1000);
    await bo.machine.saved();
    expect(bo.text()).toMatch(new RegExp(`${goal} \\w+!`));
    expect(await bo.disk.list()).toEqual([]);
  });

  test("a replay's pieces wait until the game in play is over, and then outlast a reload", async () => {
    const player = await start();
    player.press(' ');
    const { replay } = await player.end();
    player.press(' ');
    const before = structuredClone(scene(player));
    player.machine.input({ type: 'rival', replay });
    await player.open();
    expect(scene(player).recorded.seed).toBe(before.recorded.seed);
    await player.end();
    if (player.machine.status.wantsText) player.press('Enter', 'Escape');
    expect(player.machine.status).toMatchObject({ inProgress: false, hasChoices: true });
    const reloaded = await start();
    reloaded.restore(JSON.parse(JSON.stringify(player.state())));
    for (const tab of [player, reloaded]) {
      await tab.open("The replay's pieces");
      expect(scene(tab).recorded.seed).toBe(readReplay(replay).seed);
    }
  });

  test("an ordinary game's figures are set beside the best, which a Top Ten's old replays count towards", async () => {
    const first = await start();
    first.press(' ');
    first.play(40, 1600);
    const most = scene(first).game[cleared];
    const { score } = await first.end();
    expect(first.text()).toMatch(/\/min +\d\d\s[^]*new best/);
    expect(await first.file(records)).toMatch(
      new RegExp(`^${score} \\S+ game score=${score} cleared=${most} combo=\\d pace=\\d\\d\r\n$`),
    );
    first.type('Ada');
    first.press('Enter');
    await first.machine.saved();
    await first.disk.remove(records);

    const later = await start({ disk: first.disk, seed: 3 });
    later.press(' ');
    later.play(14);
    await later.end();
    expect(later.text()).toMatch(new RegExp(`best ${score}\\b[^]*best ${most}\\b`));
    // Its pace was higher, but it was too short to count.
    expect(await later.file(records)).toBeUndefined();
  });

  test('a best is kept, once, if a reload comes between the end of its game and the saving of its record', async () => {
    const first = await start();
    first.press(' ');
    first.play(14);
    await first.end();
    const line = await first.file(records);
    expect(line).toMatch(/ game score=/);

    const disk = openDisk(memoryStore());
    for (let reloads = 0; reloads < 2; reloads++) {
      const reloaded = await start({ disk });
      reloaded.restore(first.saved());
      expect(await reloaded.file(records)).toBe(line);
    }
  });

  test('a record that the player has removed does not come back at a pause', async () => {
    const player = await start();
    player.press(' ');
    player.play(14);
    await player.end();
    await player.disk.remove(records);
    player.machine.input({ type: 'disk' });
    await player.machine.saved();
    player.machine.input({ type: 'pause' });
    expect(await player.file(records)).toBeUndefined();
  });

  test('a result that the disk refuses is reported, stays on the screen, and is saved with the next', async () => {
    const store = memoryStore();
    let isFull = false;
    const disk = openDisk({
      ...store,
      update: (...given) => (isFull ? Promise.reject(new Error('full')) : store.update(...given)),
    });
    const player = await start({ disk });
    await player.open('Daily game');
    player.play(12);
    isFull = true;
    const { score } = await player.end();
    expect(player.events('error')).toMatchObject([{ message: `${records}: full, so it was not saved.` }]);
    isFull = false;
    await player.choose('Back');
    expect(player.text()).toContain(`Daily game: ${score}`);
    expect((await player.file(records)).split('\n')).toHaveLength(2);
  });

  test('a replay that only claims to be a challenge is refused', async () => {
    const player = await start();
    await player.open('Daily game');
    const recorded = readReplay((await player.end()).replay);
    const refusalOf = (changes) => () => verify(writeReplay({ ...recorded, ...changes }));
    expect(refusalOf({ seed: 1 })).toThrow('it was not played as the daily game is set');
    expect(refusalOf({ options: recorded.options.with(0, 2) })).toThrow('it was not played as the daily game is set');
    expect(refusalOf({ options: recorded.options.with(-2, 9) })).toThrow('a challenge that this version does not have');
  });

  test('the records of format 1 still open, and their replays still verify', async () => {
    const text = readFileSync(new URL(records, import.meta.url), 'utf8');
    for (const [, score, replay, played] of text.matchAll(/^(\d+) (\S+) (.*?)( \w+=.*)?\r?$/gm))
      expect(verify(replay)).toMatchObject({ score: Number(score), ...(played !== 'game' && { challenge: played }) });
    const player = await start({ files: { [records]: text } });
    await player.open();
    expect(player.text()).toMatch(/Daily game: \d+[^]*Sprint: \d:\d\d/);
  });
});
