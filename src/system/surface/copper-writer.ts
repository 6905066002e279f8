import type { GraphicsMode } from '../../../display-modes/index.ts';
import { traceAmiga } from '../../hardware/amiga-beam.ts';
import { addressWords, BORDER_CLOCK, BPL1MOD, BPL1PTH, BPL2MOD, BPLCON1 } from '../../hardware/amiga-registers.ts';
import { COLOR00, COPPER_LIST, DDFSTRT, EARLY_FETCH, SPR0PTH, TOP_LINE } from '../../hardware/amiga-registers.ts';
import { customRegistersFor } from '../../hardware/amiga-registers.ts';
import { controlWords } from '../../hardware/sprites.ts';
import { lineBytes, type Video } from '../../hardware/video.ts';
import { faded } from './colour-writer.ts';
import type { Band, Effects } from './effects.ts';
import { SPARE_CHIP, type ScrolledPlanes } from './frame-buffer.ts';

const POINTER_DATA = SPARE_CHIP - 0x100;

/** The pointer's two planes, a line at a time: a red arrow with a black outline and a pale edge. */
const ARROW = [
  0x0000, 0xc000, 0x4000, 0xe000, 0x6000, 0xd000, 0x7000, 0xc800, 0x7800, 0xc400, 0x7c00, 0xc200, 0x7e00, 0xc100,
  0x7f00, 0xc080, 0x7c00, 0xc380, 0x6c00, 0xd200, 0x4600, 0xe900, 0x0600, 0xc900, 0x0000, 0x0600,
];

const END = [0xffff, 0xfffe];
const PAST_LINE_255 = [0xffdf, 0xfffe];

type Move = [register: number, value: number];

/** Keeps the Amiga's copper list and pointer, in chip memory, in step with a program's effects. */
export class CopperWriter {
  readonly #video: Video;
  readonly #mode: GraphicsMode;
  #listed: readonly unknown[] = [];

  constructor(video: Video, mode: GraphicsMode) {
    video.tracer = traceAmiga;
    this.#video = video;
    this.#mode = mode;
  }

  /** The colour registers must be up to date. */
  write({ bands: asked, flash, moment }: Effects, light: number, scrolled: ScrolledPlanes | undefined): void {
    const bands = flash === undefined ? asked : asked.filter(({ pen }) => pen !== 0);
    const { registers } = this.#video;
    const sources: unknown[] = [light, ...Object.values(scrolled ?? {})];
    for (const { pen, top, lines, colours } of bands) sources.push(pen, top, lines, colours, registers[pen]);
    if (sources.length !== this.#listed.length || sources.some((source, at) => source !== this.#listed[at])) {
      this.#store(COPPER_LIST, this.#list(bands, light, scrolled));
      this.#listed = sources;
    }
    this.#store(POINTER_DATA, moment.pointer ? this.#pointer(...moment.pointer) : [0, 0]);
  }

  #pointer(across: number, down: number): number[] {
    const [x, y] = [Math.floor(320 * across), Math.floor(this.#mode.height * down)];
    return [...controlWords(x, y, ARROW.length / 2), ...ARROW, 0, 0];
  }

  #list(bands: readonly Band[], light: number, scrolled: ScrolledPlanes | undefined): number[] {
    const [mode, { registers }] = [this.#mode, this.#video];
    const moves = Array.from({ length: mode.height }, (): Move[] => []);
    moves[0].push(...pointAt(SPR0PTH, POINTER_DATA), ...planeMoves(mode, scrolled));
    // Pen 0 goes first, since the border shows it.
    for (const pen of new Set(bands.map((band) => band.pen).toSorted((a, b) => a - b))) {
      const values = new Uint16Array(mode.height).fill(registers[pen]);
      for (const { top, lines, colours } of bands.filter((band) => band.pen === pen)) {
        for (let line = 0; line < lines; line++) {
          const value = mode.palette.fromRgb(typeof colours === 'number' ? colours : colours[line]);
          values[top + line] = light < 1 ? faded(mode, value, light) : value;
        }
      }
      values.forEach((value, y) => value !== values[y - 1] && moves[y].push([COLOR00 + 2 * pen, value]));
    }
    // The planes must change before their fetch begins, which leaves time for just one colour ahead of them.
    if (scrolled) moves[scrolled.lines]?.splice(1, 0, ...planeMoves(mode));
    const words = moves[0].flat();
    for (let y = 1; y < mode.height; y++) {
      const line = TOP_LINE + y;
      if (line === 256) words.push(...PAST_LINE_255);
      if (moves[y].length > 0) words.push(((line & 0xff) << 8) | BORDER_CLOCK | 1, 0xfffe, ...moves[y].flat());
    }
    return [...words, ...END];
  }

  #store(address: number, words: readonly number[]): void {
    const chip = new DataView(this.#video.memory.buffer, address);
    if (words.every((word, at) => chip.getUint16(2 * at) === word)) return;
    words.forEach((word, at) => chip.setUint16(2 * at, word));
    this.#video.revision++;
  }
}

function pointAt(register: number, address: number): Move[] {
  return addressWords(address).map((word, half) => [register + 2 * half, word]);
}

/** Shows a picture that scrolls, or else the planes that a mode set lays out. */
function planeMoves(mode: GraphicsMode, scrolled?: ScrolledPlanes): Move[] {
  const { address = 0, pitch = lineBytes(mode), planeStride = mode.bankBytes, x = 0, y = 0 } = scrolled ?? {};
  // A wider picture is fetched from one word sooner, and then delayed by up to fifteen pixels.
  const early = pitch > lineBytes(mode) ? 2 : 0;
  const start = address + y * pitch + 2 * Math.ceil(x / 16) - early;
  const modulo = pitch - lineBytes(mode) - early;
  return [
    [DDFSTRT, early ? EARLY_FETCH : customRegistersFor(mode)[DDFSTRT / 2]],
    ...Array.from({ length: mode.planes }, (_, plane) =>
      pointAt(BPL1PTH + 4 * plane, start + plane * planeStride),
    ).flat(),
    [BPLCON1, 0x11 * (-x & 15)],
    [BPL1MOD, modulo],
    [BPL2MOD, modulo],
  ];
}
