/** Tile World on a headless machine, with a set of small levels to play. */
import { tileWorld } from '../../../src/games/tworld/game.ts';
import { readLevelSet, readSolutionFile, startReplay } from '../../../src/games/tworld/index.ts';
import { attemptTimeline, replayTimeline } from '../../../src/games/tworld/play/attempt.ts';
import { rig } from '../../support/rig.ts';
import { datFile, field, latin1, levelRecord } from './files.ts';

export const TICK_MS = { ms: 55, lynx: 50 };
export const ARROWS = { 1: 'ArrowUp', 2: 'ArrowLeft', 4: 'ArrowDown', 8: 'ArrowRight' };

/** Level 1's password is AAAA, level 2's BBBB, and so on. */
export function setOf(plans, ruleset = 'ms') {
  const password = (at) => String.fromCharCode(65 + at).repeat(4);
  const records = plans.map((plan, at) =>
    levelRecord({ number: at + 1, title: 'Trial', password: password(at), ...plan }),
  );
  return datFile(records, ruleset);
}

export const plainLevels = (count) => Array.from({ length: count }, () => ({}));
export const hint = (text) => field(7, [...latin1(text), 0]);

/** The top scene's state, with what follows from it: `view` and `outcome` come from playing its moves again. */
function describeScene({ scenes, set: inSet }, set) {
  const top = scenes.at(-1);
  if (!inSet) return { state: top.name };
  const { attempts, ...conditions } = inSet.level;
  const level = set.levels[inSet.place];
  const playback = top.name === 'playback' ? top : top.playback;
  const attempt = top.attempt ?? attempts.at(-1);
  const replayed = () =>
    playback
      ? replayTimeline(startReplay(level, playback.solution, set), playback.log)
      : attemptTimeline(level, set.ruleset, attempt);
  return {
    ...conditions,
    state: top.phase ?? top.name,
    level: level.number,
    typed: top.line?.text,
    position: (playback ?? attempt)?.log.position,
    assisted: attempt?.assisted,
    get view() {
      return replayed().state.game.inspect();
    },
    get outcome() {
      return replayed().state.outcome;
    },
  };
}

export async function play(plans = plainLevels(3), { ruleset = 'ms', args = 'Test.dat', files, ...settings } = {}) {
  const bytes = setOf(plans, ruleset);
  const set = readLevelSet(files?.['sets/Test.dat'] ?? bytes, 'Test.dat');
  const game = await rig(tileWorld, { args, files: { 'sets/Test.dat': bytes, ...files }, ...settings });
  const ticks = (count) => game.wait(count * TICK_MS[ruleset]);
  const scene = () => describeScene(game.state(), set);
  return {
    ...game,
    set,
    ticks,
    scene,
    cell: () => scene().view.player.cell,
    /** The words on the screen, however they are broken into lines. */
    words: () => game.text().replaceAll('\n', ' '),
    /** Walks east until the game ends. */
    walk() {
      game.down('ArrowRight');
      for (let tick = 0; tick < 500 && scene().state === 'running'; tick++) ticks(1);
      game.up('ArrowRight');
    },
    hold(key, ms) {
      game.down(key);
      game.wait(ms);
      game.up(key);
    },
    /** The time of each level's solution in a file on the disk. */
    async times(path = 'save/Test.tws') {
      await game.machine.saved();
      const saved = await game.disk.read(path);
      return saved && set.levels.map((level) => readSolutionFile(saved, set).ticks(level));
    },
  };
}
