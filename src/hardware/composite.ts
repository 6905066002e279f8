/**
 * CGA's composite output, and a colour monitor's decoding of it. The colour carrier lasts four dots, so the monitor takes
 * fine patterns for colours, and the edges of colours for patterns. The figures are a reduction of reenigne's sampled
 * model of the early card. Tandy goes through the same model. The shader in src/browser/display must agree with this.
 */
import { scanOut, type Pixels } from './scan-out.ts';
import { BLACK_AND_WHITE, type Video } from './video.ts';

/** The dots in a line of the picture. A pixel of a 320-wide mode is two of them. */
export const COMPOSITE_DOTS = 640;
export const SATURATION = 1.45;
/** The signal's level for white. */
export const WHITE_LEVEL = 100;

/** How many dots the decoder looks to each side. */
const REACH = 5;

// By colour, at each of the carrier's four phases: its steady level, and its share of the level as it ends and begins.
// prettier-ignore
const [SAME, FROM, TO] = [
  [[0, 0, 0, 0], [31, 71, 33, 1], [9, 0, 60, 73], [0, 30, 71, 33], [71, 33, 1, 28], [58, 72, 9, 0], [33, 1, 25, 71], [72, 72, 72, 72]],
  [[0, 0, 0, 0], [0, 15, 15, 0], [8, 0, 2, 19], [0, 0, 19, 17], [14, 15, 0, 0], [0, 18, 7, 0], [17, 0, 0, 20], [17, 17, 17, 17]],
  [[0, 0, 0, 0], [37, 49, 5, 0], [0, 0, 44, 45], [0, 32, 46, 1], [43, 1, 0, 30], [43, 42, 1, 0], [2, 0, 26, 40], [43, 43, 43, 43]],
];

/** The changes of colour whose level is not the sum of two shares. The digits are the two colours and the phase. */
const EXCEPTIONS: Partial<Record<number, number>> = {
  371: 35,
  401: 22,
  541: 31,
  571: 54,
  573: 32,
  731: 61,
  733: 30,
  751: 72,
};

const [COLOUR_LEVELS, GREY_LEVELS] = [levelsOf((index) => index & 7), levelsOf((index) => (index & 7 ? 7 : 0))];

export interface CompositeSignal {
  /** The level during a dot, at `64 * its RGBI index + 4 * the next dot's + x % 4`. */
  readonly levels: Uint8Array;
  /** Without the colour burst, the monitor shows a sharper picture in grey. */
  readonly hasBurst: boolean;
  /** The carrier's phase at the first dot, in radians. */
  readonly hue: number;
}

export function compositeSignal({ mode, modeControl }: Video): CompositeSignal {
  const hasBurst = !(modeControl & BLACK_AND_WHITE);
  const degrees = mode.kind === 'text' && mode.columns === 80 ? 40 : 30;
  return { levels: hasBurst ? COLOUR_LEVELS : GREY_LEVELS, hasBurst, hue: (degrees * Math.PI) / 180 };
}

/**
 * What a composite monitor shows of a CGA or Tandy mode, as RGBA. It is `COMPOSITE_DOTS` wide in every mode, plus
 * `across` dots of border at each side and `down` lines above and below.
 */
export function compositePicture(video: Video, across = 0, down = 0): Pixels {
  const { width, height } = video.mode;
  const { levels, hasBurst, hue } = compositeSignal(video);
  const indices = new Uint32Array(scanOut(video, undefined, (register) => register & 15).buffer);
  const [lineBytes, margin, shift] = [4 * (COMPOSITE_DOTS + 2 * across), across + REACH, COMPOSITE_DOTS / width - 1];
  const rgba = new Uint8ClampedArray(lineBytes * (height + 2 * down)).fill(255);
  const signal = new Uint8Array(COMPOSITE_DOTS + 2 * margin);
  const dots = new Uint8Array(signal.length + 1);
  const turns = [0, 1, 2, 3].map((at) => hue + ((at - margin) * Math.PI) / 2);
  const carrier = Float64Array.from([...turns.map(Math.cos), ...turns.map(Math.sin)]);
  for (let y = -down; y < height + down; y++) {
    dots.fill(video.border & 15);
    if (y >= 0 && y < height)
      for (let x = 0; x < COMPOSITE_DOTS; x++) dots[margin + x] = indices[y * width + (x >> shift)];
    for (let at = 0; at < signal.length; at++)
      signal[at] = levels[64 * dots[at] + 4 * dots[at + 1] + ((at - margin) & 3)];
    const line = rgba.subarray(lineBytes * (y + down));
    if (hasBurst) decodeColour(signal, carrier, line);
    else decodeGrey(signal, line);
  }
  return rgba;
}

/** `s` is a line's signal. `carrier` holds the cosines at its first four dots, and then the sines. */
function decodeColour(s: Uint8Array, carrier: Float64Array, rgba: Pixels): void {
  const [lumaGain, chromaGain] = [255 / WHITE_LEVEL / 32, (255 * SATURATION) / WHITE_LEVEL / 16];
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset);
  for (let x = REACH, out = 0, repeats = 0; x < s.length - REACH; x++, out += 4) {
    // Most of a picture is flat, and there the signal in reach is just as it was a turn ago.
    repeats = s[x + REACH] === s[x + REACH - 4] ? repeats + 1 : 0;
    if (repeats > 2 * REACH) {
      pixels[x - REACH] = pixels[x - REACH - 4];
      continue;
    }
    const twoAway = s[x - 2] + s[x + 2];
    const fourAway = s[x - 4] + s[x + 4];
    const near = 12 * s[x] + 8 * (s[x - 1] + s[x + 1]) + 4 * twoAway;
    const y = lumaGain * (near + s[x - 3] + s[x + 3] - 2 * fourAway - s[x - 5] - s[x + 5]);
    // Over two turns of the carrier: the part of the signal in step with this dot, and the part a quarter turn on.
    const inStep = chromaGain * (2 * s[x] - 2 * twoAway + fourAway);
    const quarterOn = chromaGain * 2 * (s[x - 3] - s[x - 1] + s[x + 1] - s[x + 3]);
    const i = inStep * carrier[x & 3] - quarterOn * carrier[4 + (x & 3)];
    const q = inStep * carrier[4 + (x & 3)] + quarterOn * carrier[x & 3];
    rgba[out] = y + 0.9563 * i + 0.621 * q;
    rgba[out + 1] = y - 0.2721 * i - 0.6474 * q;
    rgba[out + 2] = y - 1.1069 * i + 1.7046 * q;
  }
}

function decodeGrey(s: Uint8Array, rgba: Pixels): void {
  for (let x = REACH, out = 0; x < s.length - REACH; x++, out += 4) {
    rgba[out] = rgba[out + 1] = rgba[out + 2] = (255 * (s[x - 1] + 2 * s[x] + s[x + 1])) / (4 * WHITE_LEVEL);
  }
}

/** `colourOf` gives the colour, 0 to 7, that the card sends for an RGBI index. */
function levelsOf(colourOf: (index: number) => number): Uint8Array {
  return Uint8Array.from({ length: 1024 }, (_, at) => {
    const [index, next, phase] = [at >> 6, (at >> 2) & 15, at & 3];
    const [from, to] = [colourOf(index), colourOf(next)];
    const change = EXCEPTIONS[100 * from + 10 * to + phase] ?? FROM[from][phase] + TO[to][phase];
    return (from === to ? SAME[from][phase] : change) + 3 * (index >> 3) + 25 * (next >> 3);
  });
}
