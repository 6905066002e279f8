// The size of replays, and the time to verify and to seek in them. index.mjs bundles and runs it.
import { columns } from '../../src/games/columns/game.ts';
import { verifyReplay as verifyColumns } from '../../src/games/columns/index.ts';
import { welltrix } from '../../src/games/welltrix/game.ts';
import { verifyReplay as verifyWelltrix } from '../../src/games/welltrix/index.ts';
import { Viewer } from '../../src/system/replay/viewer.ts';
import { writeReplay } from '../../src/system/replay/write-replay.ts';
import { playBriskly } from '../../tests/support/brisk-play.ts';
import { rig } from '../../tests/support/rig.ts';
import { highest, median } from './measure.mjs';

const TICKS_A_MINUTE = 6000;
const [SEEDS, SEEKS] = [12, 200];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function run() {
  for (const [game, verify] of [
    [columns, verifyColumns],
    [welltrix, verifyWelltrix],
  ]) {
    const plays = Array.from({ length: SEEDS }, (_, seed) => playBriskly(game.id, { seed, minutes: 60 }));
    const games = plays.map(({ recorded, keys }) => ({
      replay: writeReplay(recorded),
      minutes: recorded.ticks / TICKS_A_MINUTE,
      keys,
    }));
    const total = (measure) => games.reduce((sum, each) => sum + measure(each), 0);
    const minutes = total((each) => each.minutes);
    const sizes = games.map((each) => (10 * each.replay.length) / each.minutes);
    const verifyMs = total(({ replay }) => timed(() => verify(replay)));

    const longest = games.toSorted((one, other) => other.minutes - one.minutes)[0];
    const { machine } = await rig(game);
    const viewer = (machine.front = await Viewer.open(game, machine.system, longest.replay));
    machine.draw();
    const seeks = Array.from({ length: SEEKS }, (_, seek) =>
      timed(() => [viewer.seek(Math.round(((seek * 0.618) % 1) * longest.minutes * TICKS_A_MINUTE)), machine.draw()]),
    );

    const keysASecond = total(({ keys }) => keys) / minutes / 60;
    console.log(
      `${game.title}: ${SEEDS} games, ${minutes.toFixed(0)} minutes, ${keysASecond.toFixed(1)} keys a second`,
    );
    console.log(
      `  characters for ten minutes   median ${median(sizes).toFixed(0)}, most ${highest(sizes).toFixed(0)}. Goal: 4,000`,
    );
    console.log(`  verifying an hour            ${((60 * verifyMs) / minutes).toFixed(0)} ms. Goal: 1,000`);
    console.log(
      `  a seek and its frame         median ${median(seeks).toFixed(1)} ms, slowest ${highest(seeks).toFixed(1)} ms, in ${longest.minutes.toFixed(0)} minutes. Goal: 50`,
    );
  }
}
