// What must not grow or slow with time and size. index.mjs bundles and runs it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { tileWorld } from '../../src/games/tworld/game.ts';
import { newSolutionFile, readLevelSet, readSolutionFile } from '../../src/games/tworld/index.ts';
import { importSolutions } from '../../src/games/tworld/importing/solutions.ts';
import { rig } from '../../tests/support/rig.ts';
import { inPlay, TOURS } from '../../tests/support/tours.ts';
import { knownKeys } from '../../tests/support/welltrix-bot.ts';
import { datFile, u16 } from '../../tests/tworld/support/files.ts';
import { median } from './measure.mjs';

const FRAMES_A_MINUTE = 3600;
const SEEKS = 200;
const ROUNDS = 5;

export async function run(packs) {
  const read = (path) => new Uint8Array(readFileSync(join(packs, path)));
  await anHourOfPlay();
  await seeking(packs, read);
  await tenTimesTheInput(read);
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function anHourOfPlay() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  console.log('Memory in use after 10, 20 ... 60 minutes of play, in MB. Goal: flat');
  for (const tour of TOURS) {
    const player = await inPlay(tour);
    const megabytes = [];
    for (let count = 1; count <= 60 * FRAMES_A_MINUTE; count++) {
      player.press(...tour.frame(player.scenes(), count));
      player.wait(1000 / 60);
      if (count % 10 === 0) player.machine.draw();
      if (count % (10 * FRAMES_A_MINUTE) !== 0) continue;
      await player.machine.saved();
      player.forgetEvents();
      // The bot remembers every position that it has met, which is no memory of the game's.
      knownKeys.clear();
      collect();
      collect();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      megabytes.push(((heapUsed + arrayBuffers) / 2 ** 20).toFixed(1));
    }
    console.log(`  ${tour.id.padEnd(10)}${megabytes.join('  ')}`);
  }
}

async function seeking(packs, read) {
  console.log('Seeking by the bar in the longest public solution of each set, with its frame. Goal: 50 ms');
  for (const name of readdirSync(join(packs, 'sets'))) {
    const data = `data/${name.split('-')[0]}.dat`;
    const files = Object.fromEntries([data, `sets/${name}`, `save/${name}.tws`].map((path) => [path, read(path)]));
    const set = { ...readLevelSet(files[data]), ruleset: name.includes('lynx') ? 'lynx' : 'ms' };
    const solutions = readSolutionFile(files[`save/${name}.tws`], set);
    const level = set.levels.toSorted((one, other) => solutions.ticks(other) - solutions.ticks(one))[0];
    const player = await rig(tileWorld, { files, args: `${name} ${level.number}` });
    const opening = await timed(() => player.press('Tab', 'Space'));
    player.point(60 / 80, 23.5 / 25, 'l');
    const times = [];
    for (let seek = 0; seek < SEEKS; seek++) {
      const share = (seek * 0.618) % 1;
      times.push(await timed(() => [player.point((58 + 20 * share) / 80, 23.5 / 25, 'l'), player.machine.draw()]));
      if (Math.abs(player.state().scenes[0].log.position / solutions.ticks(level) - share) > 0.01)
        throw new Error('fell short');
    }
    const figures = `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;
    console.log(
      `  ${name.padEnd(17)}${String(solutions.ticks(level)).padStart(6)} ticks   ${figures}, opening ${opening.toFixed(0)} ms`,
    );
  }
}

/** CCLP1 and its solutions, once and ten times over. */
async function tenTimesTheInput(read) {
  const original = readLevelSet(read('data/CCLP1.dat'));
  const solutions = readSolutionFile(read('save/CCLP1-ms.dac.tws'), original);
  const jobs = [1, 10].map((copies) => {
    const levels = Array.from({ length: copies }, () => original.levels).flat();
    const bytes = datFile(levels.map(({ record }, at) => [...u16(at + 1), ...record.subarray(2)]));
    const set = readLevelSet(bytes, 'Big.dat');
    const file = newSolutionFile(set);
    set.levels.forEach((level, at) => file.store(level, solutions.solution(levels[at])));
    const files = { 'sets/Big.dat': bytes };
    return {
      async 'open, list scores, save'() {
        const player = await rig(tileWorld, { files: { ...files, 'save/Big.tws': file.toBytes() }, args: 'Big.dat' });
        player.press('N', 'S');
        await player.machine.saved();
      },
      async 'import and verify'() {
        const { disk } = await rig(tileWorld, { files });
        await importSolutions(disk, { path: 'save/All.tws', bytes: file.toBytes(), keepsName: false }, async () => {});
      },
    };
  });
  console.log('1,490 levels with solutions / 149. Goal: 11');
  for (const name of Object.keys(jobs[0])) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) for (const at of [0, 1]) times[at].push(await timed(jobs[at][name]));
    const [few, many] = times.map(median);
    console.log(`  ${name.padEnd(26)}${(many / few).toFixed(1)} (${many.toFixed(0)} / ${few.toFixed(0)} ms)`);
  }
}
