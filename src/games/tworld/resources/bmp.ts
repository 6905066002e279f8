/** Windows and OS/2 bitmaps. Browsers can decode them, but do not give the palette indices that a font is made of. */
import { checkSize, latin1, LIMITS, viewOf, withinFile } from '../../../system/index.ts';

export interface Image {
  readonly width: number;
  readonly height: number;
  /** From the top left: indices if there is a palette, and else colours as 0xRRGGBB. */
  readonly pixels: Uint8Array | Uint32Array;
  readonly palette?: Uint32Array;
}

const LONGEST_SIDE = 8192;
const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
const COMPRESSION = { none: 0, runs8: 1, runs4: 2, masks: 3 };

export function colourAt({ width, pixels, palette }: Image, x: number, y: number): number {
  const value = pixels[y * width + x];
  return palette ? palette[value] : value;
}

interface Header {
  readonly headerBytes: number;
  readonly width: number;
  readonly height: number;
  readonly isBottomUp: boolean;
  readonly bits: number;
  readonly hasRuns: boolean;
  readonly hasMasks: boolean;
}

/** Throws the cause if the file is over a limit, or of a kind that cannot be read. */
export function readBmpHeader(bytes: Uint8Array): Header {
  checkSize(bytes.length, LIMITS.bitmap);
  if (latin1(bytes.subarray(0, 2)) !== 'BM') throw new Error('it is not a Windows bitmap (BMP)');
  return withinFile(() => {
    const view = viewOf(bytes);
    const headerBytes = view.getUint32(FILE_HEADER_BYTES, true);
    const isOs2 = headerBytes === OS2_HEADER_BYTES;
    const width = isOs2 ? view.getUint16(18, true) : view.getInt32(18, true);
    const signedHeight = isOs2 ? view.getUint16(20, true) : view.getInt32(22, true);
    const height = Math.abs(signedHeight);
    const bits = view.getUint16(isOs2 ? 24 : 28, true);
    const compression = isOs2 ? COMPRESSION.none : view.getUint32(30, true);
    if (width < 1 || height < 1) throw new Error('it holds no picture');
    if (Math.max(width, height) > LONGEST_SIDE) throw new Error('it is over the limit of 8,192 pixels a side');
    const hasRuns = compression === (bits === 8 ? COMPRESSION.runs8 : bits === 4 && COMPRESSION.runs4);
    const hasMasks = compression === COMPRESSION.masks && (bits === 16 || bits === 32);
    if (![1, 2, 4, 8, 16, 24, 32].includes(bits) || (compression !== COMPRESSION.none && !hasRuns && !hasMasks)) {
      throw new Error(`it has ${bits} bits a pixel and compression method ${compression}, which cannot be read`);
    }
    return { headerBytes, width, height, isBottomUp: signedHeight > 0, bits, hasRuns, hasMasks };
  });
}

/** Throws the cause if the file cannot be read. */
export function readBmp(bytes: Uint8Array): Image {
  const { headerBytes, width, height, isBottomUp, bits, hasRuns, hasMasks } = readBmpHeader(bytes);
  return withinFile(() => {
    const view = viewOf(bytes);
    const data = bytes.subarray(view.getUint32(10, true));
    const rowBytes = 4 * Math.ceil((width * bits) / 32);
    // A run covers at most 255 pixels, so a short file cannot claim much memory.
    const leastBytes = hasRuns ? (width * height) / 256 : rowBytes * (height - 1) + (width * bits) / 8;
    if (data.length < leastBytes) throw new RangeError();
    const pixels = bits <= 8 ? new Uint8Array(width * height) : new Uint32Array(width * height);
    const rowOf = (stored: number): number => (isBottomUp ? height - 1 - stored : stored) * width;
    if (hasRuns) {
      unpackRuns(data, bits, (x, y, index) => x < width && y < height && (pixels[rowOf(y) + x] = index));
    } else {
      const masks = hasMasks ? [54, 58, 62].map((at) => view.getUint32(at, true)) : undefined;
      const valueAt = pixelReader(data, bits, masks);
      for (let y = 0; y < height; y++) {
        for (let x = 0, row = rowOf(y); x < width; x++) pixels[row + x] = valueAt(y * rowBytes, x);
      }
    }
    if (bits > 8) return { width, height, pixels };
    const entryAt = pixelReader(bytes, headerBytes === OS2_HEADER_BYTES ? 24 : 32);
    const palette = new Uint32Array(256).map((_, index) => entryAt(FILE_HEADER_BYTES + headerBytes, index));
    return { width, height, pixels, palette };
  });
}

function packedIndex(byte: number, bits: number, x: number): number {
  return (byte >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1);
}

function pixelReader(data: Uint8Array, bits: number, masks?: number[]): (row: number, x: number) => number {
  if (bits <= 8) return (row, x) => packedIndex(data[row + ((x * bits) >> 3)], bits, x);
  const size = bits / 8;
  if (bits > 16 && !masks) {
    return (row, x) => data[row + size * x] | (data[row + size * x + 1] << 8) | (data[row + size * x + 2] << 16);
  }
  const view = viewOf(data);
  const guns = masks ?? [0x7c00, 0x03e0, 0x001f];
  return (row, x) => {
    const word = size === 2 ? view.getUint16(row + 2 * x, true) : view.getUint32(row + 4 * x, true);
    return guns.reduce((colour, mask) => (colour << 8) | Math.round((255 * ((word & mask) >>> 0)) / (mask || 1)), 0);
  };
}

/** Pairs of a count and a value. A count of 0 brings the end of a row or of the picture, a jump, or plain pixels. */
function unpackRuns(data: Uint8Array, bits: number, put: (x: number, y: number, index: number) => unknown): void {
  for (let at = 0, x = 0, y = 0; at + 1 < data.length;) {
    const [count, value] = [data[at++], data[at++]];
    if (count > 0) {
      for (let n = 0; n < count; n++) put(x++, y, packedIndex(value, bits, n));
    } else if (value === 0) {
      [x, y] = [0, y + 1];
    } else if (value === 1) {
      return;
    } else if (value === 2) {
      [x, y] = [x + data[at++], y + data[at++]];
    } else {
      for (let n = 0; n < value; n++) put(x++, y, packedIndex(data[at + ((n * bits) >> 3)], bits, n));
      at += 2 * Math.ceil((value * bits) / 16);
    }
  }
}
