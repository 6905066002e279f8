import { scanOut } from '../../hardware/scan-out.ts';
import type { Video } from '../../hardware/video.ts';

const [BLOCK_WIDTH, BLOCK_HEIGHT] = [8, 5];

/** A pixel worth looking at first: one near the middle, with many colours round it, that is not the background. */
export function suggestPixel(video: Video): [x: number, y: number] {
  const { width, height } = video.mode;
  const pixels = new Uint32Array(scanOut(video).buffer);
  let best = { score: -Infinity, x: width >> 1, y: height >> 1 };
  for (let y = 2; y < height - 2; y += BLOCK_HEIGHT) {
    for (let x = 3; x < width; x += BLOCK_WIDTH) {
      if (pixels[y * width + x] === pixels[0]) continue;
      const colours = new Set<number>();
      for (let line = y - 2; line <= y + 2; line++)
        for (let at = line * width + x - 3, end = at + BLOCK_WIDTH; at < end; at++) colours.add(pixels[at]);
      const score = colours.size - 4 * Math.hypot(x / width - 0.5, y / height - 0.5);
      if (score > best.score) best = { score, x, y };
    }
  }
  return [best.x, best.y];
}
