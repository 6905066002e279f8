import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import { lineBytes, NO_SPLIT, type Video } from '../../hardware/video.ts';
import type { Bitmap } from './bitmap.ts';
import { FrameWriter, type Placement } from './frame-writer.ts';

/** Chip memory from here on is free: the planes, the copper's list and the pointer lie before it. */
export const SPARE_CHIP = 0x19100;

/** The top `lines` of the screen show a larger picture, from its pixel (x, y). */
export interface Scroll {
  readonly picture: Bitmap;
  readonly x: number;
  readonly y: number;
  readonly lines: number;
}

/** A scroll whose picture has its place in video memory. */
export interface ScrolledPlanes extends Placement, Omit<Scroll, 'picture'> {}

/**
 * Decides what lies where in video memory. As a rule that is one page. On a planar adapter, a picture that scrolls is
 * written once, after the fixed part of the screen, and from then on only the registers change.
 */
export class FrameBuffer {
  /** Set while the hardware scrolls. */
  scrolled: ScrolledPlanes | undefined;
  readonly #video: Video;
  readonly #mode: GraphicsMode;
  readonly #screen: Bitmap;
  #artifacts: readonly number[] | undefined;
  #writers: FrameWriter[] = [];
  #laidOutFor: Scroll | undefined;

  constructor(video: Video, mode: GraphicsMode, screen: Bitmap) {
    this.#video = video;
    this.#mode = mode;
    this.#screen = screen;
  }

  /** Has each pen written as the four dots that a composite monitor shows as the nearest colour. */
  set artifactColours(colours: readonly Rgb[]) {
    this.#artifacts = colours.map((colour) => this.#mode.artifacts!.fromRgb(colour));
    this.#writers = [];
  }

  write(asked: Scroll | undefined): void {
    const placement = asked && this.#place(asked);
    const scroll = placement && asked;
    const isSameLayout = scroll?.picture === this.#laidOutFor?.picture && scroll?.lines === this.#laidOutFor?.lines;
    if (!isSameLayout || this.#writers.length === 0) this.#layOut(scroll, placement);
    this.scrolled = scroll && { ...placement, x: scroll.x, y: scroll.y, lines: scroll.lines };
    for (const writer of this.#writers) if (writer.write()) this.#video.revision++;
    // On the Amiga, the copper writes the registers.
    if (this.#mode.planes > 1 && !this.#video.custom) this.#writeCrtc();
  }

  /** Where the picture can lie, if the adapter can scroll it and nothing has been drawn over it. */
  #place(scroll: Scroll): Placement | undefined {
    const [mode, { picture, lines }] = [this.#mode, scroll];
    const pitch = picture.width / 8;
    const isAmiga = this.#video.custom !== undefined;
    // EGA would pan the fixed part too, and the Amiga's high resolution pans by two pixels.
    const canPan = isAmiga ? mode.width === 320 : lines === mode.height;
    if (
      mode.planes === 1 ||
      (isAmiga && !this.#video.tracer) ||
      pitch % 4 !== 0 ||
      (picture.width > mode.width && !canPan)
    )
      return undefined;
    const bytes = pitch * picture.height;
    const address = isAmiga ? SPARE_CHIP : (mode.height - lines) * pitch;
    const fits = isAmiga
      ? address + mode.planes * bytes <= this.#video.memory.length
      : address + bytes <= mode.bankBytes;
    if (!fits || !this.#isUntouched(scroll)) return undefined;
    return { address, pitch, planeStride: isAmiga ? bytes : mode.bankBytes };
  }

  #isUntouched({ picture, x, y, lines }: Scroll): boolean {
    const { pens, width } = this.#screen;
    for (let line = 0; line < lines; line++) {
      const [shown, from] = [line * width, (y + line) * picture.width + x];
      for (let at = 0; at < width; at++) if (pens[shown + at] !== picture.pens[from + at]) return false;
    }
    return true;
  }

  #layOut(scroll: Scroll | undefined, placement: Placement | undefined): void {
    const [mode, { memory }, { pens, width }] = [this.#mode, this.#video, this.#screen];
    const fixed = { pens: pens.subarray(width * (scroll?.lines ?? 0)), width };
    this.#writers = [new FrameWriter(mode, fixed, memory, undefined, this.#artifacts)];
    if (scroll) this.#writers.push(new FrameWriter(mode, scroll.picture, memory, placement));
    this.#laidOutFor = scroll;
  }

  #writeCrtc(): void {
    const [video, mode] = [this.#video, this.#mode];
    const { address = 0, pitch = lineBytes(mode), x = 0, y = 0, lines = mode.height } = this.scrolled ?? {};
    const registers = {
      startAddress: address + y * pitch + (x >> 3),
      pelPanning: x & 7,
      offset: pitch / 2,
      lineCompare: lines < mode.height ? lines - 1 : NO_SPLIT,
    };
    const names = Object.keys(registers) as (keyof typeof registers)[];
    if (names.some((name) => video[name] !== registers[name])) Object.assign(video, registers).revision++;
  }
}
