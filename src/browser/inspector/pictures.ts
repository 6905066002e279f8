/** Takes video memory apart into pictures: the whole, and each plane, bank or kind of byte. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { compositePicture } from '../../hardware/composite.ts';
import { scanOut } from '../../hardware/scan-out.ts';
import { Video } from '../../hardware/video.ts';
import { addressOf, layoutOf, planeNumber, range } from './notation.ts';
import { artifactsOf } from './pixel.ts';

const BLACK = 0xff000000;
const [BIT_OFF, BIT_ON] = [0xff0c0a0a, 0xffd8e4e9];
const [PLAIN_ATTRIBUTE, SMALL_SQUARE] = [0x07, 0xfe];

/** A screenful of values, which knows the lines that have changed. */
class Layer {
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  readonly values: Uint8Array | Uint32Array;
  /** For each line, a count of its changes. */
  readonly revisions: Uint32Array;
  readonly #words: Int32Array;
  readonly #before: Int32Array;

  constructor({ width, height }: DisplayMode, Values: typeof Uint8Array | typeof Uint32Array = Uint32Array) {
    this.bytes = new Uint8ClampedArray(width * height * Values.BYTES_PER_ELEMENT);
    this.values = new Values(this.bytes.buffer);
    this.revisions = new Uint32Array(height);
    this.#words = new Int32Array(this.bytes.buffer);
    this.#before = this.#words.slice();
  }

  noteChanges(): void {
    const [words, before, { revisions }] = [this.#words, this.#before, this];
    const lineWords = words.length / revisions.length;
    for (let y = 0; y < revisions.length; y++) {
      const end = (y + 1) * lineWords;
      let at = end - lineWords;
      while (at < end && words[at] === before[at]) at++;
      if (at === end) continue;
      revisions[y]++;
      before.set(words.subarray(at, end), at);
    }
  }
}

export interface Picture {
  readonly name: string;
  readonly note: string;
  readonly layer: Layer;
  /** The RGBA word for each of the layer's values, unless they are such words already. */
  readonly colours?: Uint32Array;
  /** It has the screen's line `first`, and every `step`th after it. */
  readonly first: number;
  readonly step: number;
  /** The number of the plane or bank, for one that can be switched off. */
  readonly number?: number;
}

export class Pictures {
  readonly whole: Picture;
  readonly parts: readonly Picture[];
  readonly #layers: readonly Layer[];
  /** An adapter that is given half of each text cell. */
  readonly #spare: Video | undefined;

  constructor(mode: DisplayMode) {
    this.whole = { name: '', note: '', layer: new Layer(mode), first: 0, step: 1 };
    this.parts = partsOf(mode);
    this.#layers = [...new Set([this.whole, ...this.parts].map(({ layer }) => layer))];
    this.#spare = mode.kind === 'text' ? new Video(mode) : undefined;
  }

  /** `off` has a bit for each plane or bank that is left out of the whole. */
  scan(video: Video, off: number): void {
    const { mode } = video;
    const [whole, part] = this.#layers;
    if (mode.kind === 'text') this.#scanText(video, this.#spare!);
    else if (mode.banks > 1) {
      scanOut(video, part.bytes);
      whole.bytes.set(artifactsOf(video) ? compositePicture(video) : part.bytes);
      for (let y = 0; y < mode.height; y++)
        if (off & (1 << (y % mode.banks))) whole.values.fill(BLACK, y * mode.width, (y + 1) * mode.width);
    } else {
      scanOut(video, whole.bytes, undefined, (pens, y) => {
        part.values.set(pens, y * mode.width);
        if (off) for (let x = 0; x < pens.length; x++) pens[x] &= ~off;
      });
    }
    for (const layer of this.#layers) layer.noteChanges();
  }

  #scanText(video: Video, spare: Video): void {
    const [whole, characters, attributes] = this.#layers;
    scanOut(video, whole.bytes);
    spare.blinkEnabled = video.blinkEnabled;
    spare.registers.set(video.mode.registers);
    spare.memory.set(video.memory.map((byte, at) => (at & 1 ? PLAIN_ATTRIBUTE : byte)));
    scanOut(spare, characters.bytes);
    spare.registers.set(video.registers);
    spare.memory.set(video.memory.map((byte, at) => (at & 1 ? byte : SMALL_SQUARE)));
    scanOut(spare, attributes.bytes);
  }
}

function partsOf(mode: DisplayMode): Picture[] {
  const allLines = { first: 0, step: 1 };
  if (mode.kind === 'text') {
    return [
      { name: 'Characters', note: 'even bytes', layer: new Layer(mode), ...allLines },
      { name: 'Attributes', note: 'odd bytes', layer: new Layer(mode), ...allLines },
    ];
  }
  if (layoutOf(mode) === 'banks') {
    const [layer, step] = [new Layer(mode), mode.banks];
    return range(step).map((bank) => {
      const note = `${addressOf(mode, bank * mode.bankBytes)}, lines ${bank}, ${bank + step}, ${bank + 2 * step}…`;
      return { name: `Bank ${bank}`, note, layer, first: bank, step, number: bank };
    });
  }
  const layer = new Layer(mode, Uint8Array);
  const table = (colourOf: (pen: number) => number): Uint32Array => Uint32Array.from(range(256), colourOf);
  if (layoutOf(mode) === 'chunky') {
    const colours = table((pen) => BLACK | (0x010101 * pen));
    return [{ name: 'The bytes', note: '0 as black, 255 as white', layer, colours, ...allLines }];
  }
  // The highest plane comes first, as its bit does in a number.
  return range(mode.planes)
    .toReversed()
    .map((plane) => {
      const colours = table((pen) => ((pen >> plane) & 1 ? BIT_ON : BIT_OFF));
      return {
        name: `Plane ${planeNumber(mode, plane)}`,
        note: `worth ${2 ** plane}`,
        layer,
        colours,
        ...allLines,
        number: plane,
      };
    });
}

/** A picture made smaller by whole numbers. Each pixel is an average, since picking one would turn dithers into moiré. */
export class Reduction {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array<ArrayBuffer>;
  readonly #picture: Picture;
  readonly #lineLength: number;
  readonly #across: number;
  readonly #down: number;
  readonly #revisions: Float64Array;

  /** It is as small as it can be, and still have the pixels to fill that room. */
  constructor(picture: Picture, roomAcross: number, roomDown: number) {
    const { values, revisions } = picture.layer;
    const [width, height] = [values.length / revisions.length, revisions.length / picture.step];
    const factor = (length: number, room: number): number =>
      range(4, 1).findLast((n) => length % n === 0 && length / n >= 0.85 * room) ?? 1;
    [this.#picture, this.#lineLength] = [picture, width];
    [this.#across, this.#down] = [factor(width, roomAcross), factor(height, roomDown)];
    [this.width, this.height] = [width / this.#across, height / this.#down];
    this.pixels = new Uint32Array(this.width * this.height);
    this.#revisions = new Float64Array(this.height).fill(-1);
  }

  /** Redraws the rows that have changed, and returns the first and last of them. */
  update(): [top: number, bottom: number] | undefined {
    const { layer, first, step } = this.#picture;
    let changed: [number, number] | undefined;
    for (let row = 0; row < this.height; row++) {
      const top = first + step * row * this.#down;
      let revision = 0;
      for (let line = 0; line < this.#down; line++) revision += layer.revisions[top + step * line];
      if (revision === this.#revisions[row]) continue;
      this.#revisions[row] = revision;
      this.#drawRow(row, top);
      changed = [changed?.[0] ?? row, row];
    }
    return changed;
  }

  #drawRow(row: number, top: number): void {
    const { layer, colours, step } = this.#picture;
    const [{ values }, { width, pixels }, across, down] = [layer, this, this.#across, this.#down];
    const [stride, share] = [step * this.#lineLength, 1 / (across * down)];
    for (let x = 0, corner = top * this.#lineLength; x < width; x++, corner += across) {
      // Red and blue are summed in one word.
      let outer = 0;
      let green = 0;
      for (let line = 0, start = corner; line < down; line++, start += stride) {
        for (let at = start; at < start + across; at++) {
          const colour = colours ? colours[values[at]] : values[at];
          outer += colour & 0xff00ff;
          green += (colour >> 8) & 0xff;
        }
      }
      pixels[row * width + x] =
        BLACK | (((outer >> 16) * share) << 16) | ((green * share) << 8) | ((outer & 0xffff) * share);
    }
  }
}
