import { displayMode } from '../../display-modes/index.ts';
import { traceAmiga } from '../../src/hardware/amiga-beam.ts';
import { scanOut } from '../../src/hardware/scan-out.ts';
import { Video } from '../../src/hardware/video.ts';

export function videoIn(id) {
  const video = new Video(displayMode(id));
  return Object.assign(video, { tracer: video.custom && traceAmiga });
}

/** Scans out once, and gives a function for the colour of any pixel, as six hex digits. */
export function picture(video) {
  const rgba = Buffer.from(scanOut(video).buffer);
  return (x, y) => rgba.toString('hex', 4 * (y * video.mode.width + x), 4 * (y * video.mode.width + x) + 3);
}

/** Puts words, written in hex with blanks between, into chip memory. */
export function poke(video, address, words) {
  video.memory.set(Buffer.from(words.replaceAll(/\s/g, ''), 'hex'), address);
}
