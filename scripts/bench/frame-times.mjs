// Times the endless play of each game in tests/support/tours.ts. frames.mjs bundles and runs it.
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { inPlay, TOURS } from '../../tests/support/tours.ts';
import { median } from './measure.mjs';

const FRAME_MS = 1000 / 60;
const ROUNDS = 3;
const FRAMES = 1800;
const FRAMES_PER_SCAN_OUT = 20;

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Every round plays the same frames. The first of them, which paints the mode's pictures, is kept apart, in scan-outs. */
export async function* frameTimes() {
  const yardstick = (await inPlay(TOURS[0], 'vga')).machine.draw();
  const pixels = scanOut(yardstick);
  for (const tour of TOURS) {
    for (const { id: mode } of DISPLAY_MODES) {
      const [rounds, firstFrames, scanOuts] = [[], [], []];
      while (rounds.length < ROUNDS) {
        const player = await inPlay(tour, mode === 'cga-text' ? 'vga-text' : 'cga-text');
        player.machine.mode = mode;
        await player.machine.pendingArt;
        // One frame is a single moment, so its unit is timed just before it: a shared machine's speed drifts.
        const units = Array.from({ length: 5 }, () => timed(() => scanOut(yardstick, pixels)));
        firstFrames.push(timed(() => player.machine.draw()) / median(units));
        const round = Array.from({ length: FRAMES }, (_, count) => {
          // In among the frames, so that whatever else the machine is doing falls on both alike.
          if (count % FRAMES_PER_SCAN_OUT === 0) scanOuts.push(timed(() => scanOut(yardstick, pixels)));
          const keys = tour.frame(player.scenes(), count);
          return timed(() => {
            player.press(...keys);
            player.wait(FRAME_MS);
            player.machine.draw(FRAME_MS);
          });
        });
        rounds.push(round);
      }
      yield { game: tour.id, mode, rounds, firstFrames, scanOuts };
    }
  }
}
