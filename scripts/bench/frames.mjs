// A frame's own work for every game and mode, against one software scan-out of a full vga screen.
import { importBundled } from './bundle.mjs';
import { median } from './measure.mjs';

export async function run(scratch) {
  const { frameTimes } = await importBundled('frame-times.mjs', scratch);
  console.log(
    'Frames: rules and drawing, in software scan-outs of vga. Goals: median 0.5, 99th percentile 2, first 15',
  );
  for await (const { game, mode, rounds, firstFrames, scanOuts } of frameTimes()) {
    const unit = median(scanOuts);
    // One turn lost to another process is several scan-outs, so each frame's lowest round is shown as well.
    const lowest = rounds[0].map((_, frame) => Math.min(...rounds.map((round) => round[frame])));
    const figure = (frames, share) => (percentile(frames, share) / unit).toFixed(2);
    console.log(
      `  ${game.padEnd(10)}${mode.padEnd(16)}median ${figure(rounds.flat(), 50)}   99th ${figure(rounds.flat(), 99)}` +
        ` (lowest ${figure(lowest, 99)})   first ${median(firstFrames).toFixed(2)} (cold ${firstFrames[0].toFixed(2)})` +
        `   scan-out ${unit.toFixed(2)} ms`,
    );
  }
}

function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length * share) / 100)];
}
