/** A model of what a player has earned, against random sequences of all that they can do in a browser. */
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { backUp } from '../../src/browser/files/backup.ts';
import { undoMerge } from '../../src/browser/files/going-back.ts';
import { readLevelSet, readSolutionFile } from '../../src/games/tworld/index.ts';
import { verifyReplay } from '../../src/games/welltrix/index.ts';
import { readReplayLines } from '../../src/system/scores/replay-file.ts';
import { readScores, TOP_TEN } from '../../src/system/scores/score-file.ts';
import { add, answering } from '../support/adding.ts';
import { browserProfile } from '../support/browser-profile.ts';
import { plainLevels, setOf } from '../tworld/support/player.ts';
import { solutions } from '../tworld/support/solutions.ts';

const LEVELS = 3;
const SET_BYTES = setOf(plainLevels(LEVELS));
const SET = readLevelSet(SET_BYTES, 'Test.dat');
const SCORES = 'WellTrix.Scores';
const REPLAYS = `${SCORES}.replays`;
const LINKS = [
  { game: 'tworld', args: '-p Test.dat 3' },
  { game: 'tworld', args: '-S . Test.dat' },
  { game: 'welltrix', args: 'SPEED=3' },
  { game: 'columns', args: '/C 1' },
];

const byName = (one, other) => one.localeCompare(other);

afterEach(() => vi.unstubAllGlobals());

class Visitor {
  profile = browserProfile();
  tabs = [];
  backups = [];
  /** Each level's best time that the player has played, even while a faster one was merged in. */
  best = new Map();
  /** The names that have been typed beside high scores, and those of them that Enter has confirmed. */
  typed = [];
  named = [];
  /** A full Top Ten drops its last entry by the game's own rule, so the visitor leaves it room. */
  places = TOP_TEN;

  async times() {
    const bytes = await this.profile.disk.read('save/Test.tws');
    return SET.levels.map((level) => bytes && readSolutionFile(bytes, SET).ticks(level));
  }

  async names() {
    return readScores(await this.profile.disk.read(SCORES)).entries.map(({ name }) => name);
  }

  async replays() {
    return readReplayLines(await this.profile.disk.read(REPLAYS), REPLAYS).map(({ entry }) => entry);
  }

  async confirmName(tab) {
    if (tab.game() !== 'welltrix' || !tab.status().wantsText) return false;
    this.named.push(tab.state().scenes[1].line.text);
    tab.press('Enter', 'Enter');
    await tab.settle();
    return true;
  }
}

async function expectNothingLost(visitor) {
  const [times, names] = [await visitor.times(), await visitor.names()];
  for (const [place, ticks] of visitor.best) expect(times[place]).toBeLessThanOrEqual(ticks);
  expect(names.filter((name) => visitor.typed.includes(name)).toSorted(byName)).toEqual(visitor.named.toSorted(byName));
  const replayed = (await visitor.replays()).map(({ name }) => name).filter((name) => visitor.typed.includes(name));
  expect(replayed.toSorted(byName)).toEqual(visitor.named.toSorted(byName));
  expect(visitor.profile.errors.filter((message) => !message.includes('was left out'))).toEqual([]);
}

const ACTIONS = {
  async win(visitor, tab, place, idleTicks) {
    await tab.go({ game: 'tworld', args: `-p Test.dat ${(place % LEVELS) + 1}` });
    tab.press('Ctrl-R', 'Space');
    tab.wait(55 * 4 * (idleTicks + 2));
    tab.down('ArrowRight');
    while (tab.state().scenes[0].name === 'play') tab.wait(55);
    const ticks = tab.state().set.level.attempts.at(-1).log.position - 1;
    visitor.best.set(place % LEVELS, Math.min(ticks, visitor.best.get(place % LEVELS) ?? ticks));
  },
  /** Leaves the name typed, but not yet confirmed. */
  async earnScore(visitor, tab) {
    await tab.go({ game: 'welltrix' });
    while (await visitor.confirmName(tab));
    if (visitor.places-- <= 0) return;
    tab.press('Space', 'Space');
    tab.wait(2500);
    visitor.typed.push(`P${visitor.typed.length}`);
    tab.press('Escape', 'Backspace', ...visitor.typed.at(-1));
  },
  confirmName: (visitor, tab) => visitor.confirmName(tab),
  addSolutions: (_, tab, speed, answer) =>
    tab.changeDisk((disk) =>
      add(disk, { 'Test.tws': solutions([4 * speed, 0, undefined]) }, answer % 2 ? answering(/reference/i) : {}),
    ),
  async addScores(visitor, tab, score, other) {
    if (visitor.places-- <= 0) return;
    const name = [SCORES, 'WellTrix (1).Scores'][other % 2];
    const [points, guest] = [10 * score + 1, `Guest${visitor.places}`];
    const replays = `${points} 1.welltrix.AAAA.0000000 ${guest}`;
    await tab.changeDisk((disk) => add(disk, { [name]: `${points} ${guest}\n`, [REPLAYS]: replays }));
  },
  // There may be nothing to undo.
  undo: (_, tab) => tab.changeDisk((disk) => undoMerge(disk).catch(() => {})),
  backUp: async (visitor) => visitor.backups.push(await backUp(visitor.profile.disk)),
  async restore({ backups }, tab, which, stopping) {
    const options = stopping % 3 === 0 ? { yielding: () => Promise.reject(new Error('stopped')) } : {};
    if (backups.length > 0)
      await tab.changeDisk((disk) => add(disk, { 'disk.zip': backups[which % backups.length] }, options));
  },
  reload: (_, tab) => tab.go(),
  followLink: (_, tab, which) => tab.go(LINKS[which % LINKS.length]),
  async openTab({ tabs, profile }, _, which) {
    tabs.push(profile.newTab());
    await tabs.at(-1).go({ game: which % 2 ? 'tworld' : 'welltrix' });
  },
  closeTab: ({ tabs }, tab) => tabs.length > 1 && tabs.splice(tabs.indexOf(tab), 1)[0].close(),
};

const small = fc.nat(11);
const steps = fc.array(fc.tuple(fc.constantFrom('win', 'earnScore', ...Object.keys(ACTIONS)), small, small, small), {
  minLength: 20,
  maxLength: 40,
});

test('no score, replay or solution that the player has earned is ever missing, and no score is there twice', async () => {
  const earned = { scores: 0, solutions: 0 };
  const property = fc.asyncProperty(steps, async (sequence) => {
    const visitor = new Visitor();
    const { tabs, profile } = visitor;
    await profile.disk.write('sets/Test.dat', SET_BYTES);
    await ACTIONS.openTab(visitor, undefined, 0);
    for (const [action, which, ...values] of sequence) {
      const tab = tabs[which % tabs.length].activate();
      await ACTIONS[action](visitor, tab, ...values);
      if (tabs.includes(tab)) await tab.activate().settle();
      await expectNothingLost(visitor);
    }

    // Every score that still wants its name comes back, in a new tab, after all the others have been closed.
    for (const tab of tabs) await tab.close();
    const last = profile.newTab();
    do await last.go({ game: 'welltrix' });
    while (await visitor.confirmName(last));
    expect(visitor.named.toSorted(byName)).toEqual(visitor.typed.toSorted(byName));

    // With every merge undone, the solutions are the player's own again. A backup may have brought others' for good.
    for (const _ of sequence) await ACTIONS.undo(visitor, last);
    await expectNothingLost(visitor);
    const times = await visitor.times();
    const wasRestored = sequence.some(([action]) => action === 'restore');
    for (const [place, ticks] of wasRestored ? [] : visitor.best) expect(times[place]).toBe(ticks);
    const own = (await visitor.replays()).filter(({ name }) => visitor.named.includes(name));
    for (const { score, replay } of own) expect(verifyReplay(replay).score).toBe(score);
    earned.scores += visitor.named.length;
    earned.solutions += visitor.best.size;
  });
  await fc.assert(property, { seed: 1990, numRuns: 25 });
  expect(Math.min(earned.scores, earned.solutions)).toBeGreaterThan(25);
});
