/** Adapters in random states, for comparing the scan-outs. */
import {
  addressWords,
  BPL1MOD,
  BPL1PTH,
  BPL2MOD,
  BPLCON1,
  CHIP_BYTES,
  COLOR00,
  COPPER_LIST,
  DDFSTRT,
  EARLY_FETCH,
  SPR0PTH,
  TOP_LINE,
  USUAL_FETCH,
} from '../../src/hardware/amiga-registers.ts';
import { controlWords } from '../../src/hardware/sprites.ts';
import { randomBelow, seededRandom } from '../../src/system/random.ts';
import { videoIn } from './video.ts';

const SPRITE_DATA = 0x30000;

export function poke(video, address, words) {
  words.forEach((word, at) => video.memory.set([word >> 8, word & 255], address + 2 * at));
}

/** The copper's instruction to wait for a clock on a line of the picture. */
export const waitFor = (y, clock) => [(((TOP_LINE + y) & 255) << 8) | clock | 1, 0xfffe];
export const END_OF_LIST = [0xffff, 0xfffe];

/** Random memory and registers. An Amiga gets a copper list and sprites, which are well formed unless `garbage`. */
export function randomVideo(mode, seed, { garbage = false } = {}) {
  const random = seededRandom(seed);
  const below = (limit) => randomBelow(random, limit);
  const video = videoIn(mode.id);
  const words = new Uint32Array(video.memory.buffer);
  for (let at = 0; at < words.length; at++) words[at] = below(2 ** 32);
  // An odd step keeps the registers apart in their low bits, which are all that some adapters have.
  const [first, step] = [below(2 ** 18), 2 * below(2 ** 17) + 1];
  video.registers.set(Array.from(video.registers, (_, pen) => (first + pen * step) % 2 ** 18));
  Object.assign(video, { overscanColor: below(2 ** 18), cursor: below(2000), startAddress: below(0x10000) });
  if (mode.adapter === 'ega' || mode.adapter === 'vga') {
    Object.assign(video, { offset: below(256), pelPanning: 2 + below(6), lineCompare: below(mode.height) });
  }
  if (video.custom) (garbage ? addGarbage : addDisplay)(video, below);
  return video;
}

function addDisplay(video, below) {
  const { planes, height } = video.mode;
  const moves = [
    ...Array.from({ length: 6 }, () => () => [COLOR00 + 2 * below(2 ** planes), below(0x1000)]),
    () => [COLOR00, below(0x1000)],
    () => [COLOR00 + 2 * below(32), below(0x1000)],
    () => [BPL1PTH + 2 * below(2 * planes), below(0x10000)],
    () => [BPLCON1, below(256)],
    () => [[BPL1MOD, BPL2MOD][below(2)], (2 * below(100) - 100) & 0xffff],
    () => [DDFSTRT, [USUAL_FETCH, EARLY_FETCH][below(2)]],
  ];
  const list = [];
  for (let y = -20; y < height + 8; y += 1 + below(3)) {
    const isPastLine255 = TOP_LINE + y > 255;
    if (isPastLine255 && !list.includes(0xffdf)) list.push(0xffdf, 0xfffe);
    // Now and then the copper writes for the whole of a line.
    const count = below(20) === 0 && Math.abs(TOP_LINE + y - 255) > 8 ? 60 : below(6);
    list.push(...waitFor(y, 2 * below(80)));
    for (let move = 0; move < count; move++) list.push(...moves[below(count > 6 ? 8 : moves.length)]());
  }
  poke(video, COPPER_LIST, [...list, ...END_OF_LIST]);

  for (let sprite = 0; sprite < 8; sprite++) {
    let address = SPRITE_DATA + 0x1000 * sprite;
    video.custom.set(addressWords(address), SPR0PTH / 2 + 2 * sprite);
    // The first uses overlap, and the rest stray over the picture's edges. The random memory is their image.
    for (let y = below(10) - 10, x = 100 + below(20); y < height; x = below(350) - 20) {
      const rows = 8 + below(30);
      const [pos, ctl] = controlWords(x, y, rows);
      poke(video, address, [pos, ctl | (below(2) << 7)]);
      address += 4 + 4 * rows;
      y += rows + 1 + below(40);
    }
    poke(video, address, [0, 0]);
  }
}

/** A list of wholly random words would stop at once, so its writes are kept legal and its waits short. */
function addGarbage(video, below) {
  video.custom.set(Array.from(video.custom, () => below(0x10000)));
  const address = 2 * below(CHIP_BYTES / 4);
  video.custom.set(addressWords(address), 0x080 / 2);
  const instruction = () =>
    below(8)
      ? [0x080 + 2 * below(0xc0), below(0x10000)]
      : [below(0x8000) | 1, below(2) ? below(0x80) : below(0x10000) | 1];
  poke(video, address, Array.from({ length: 16_000 }, instruction).flat());
}
