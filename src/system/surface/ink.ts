/** Eight lines of eight dots that tile the screen. Bit 7 is leftmost. */
export type Pattern = readonly number[];

/** One pen, or two woven together. */
export interface Pens {
  /** An index into the program's `colours`. */
  readonly pen: number;
  /** A second pen, woven into the first wherever its pattern has a dot. With a `share`, 256 colours mix them instead. */
  readonly weave?: { readonly pen: number; readonly pattern: Pattern; readonly share?: number };
}

/** A role such as "third box colour", with its look on each kind of hardware. */
export interface Ink extends Pens {
  /** Its look in four colours, if that differs. CGA fixes them: 0 is dark, 1 cool, 2 warm and 3 bright. */
  readonly four?: Pens;
  /** Its look in CGA's four, if that differs from the Amiga's. */
  readonly fixed?: Pens;
  /** The RGBI colour, in text modes. */
  readonly text: number;
  /** Its MDA attribute, where the level of its colour will not do. As paper, an ink that is not dark reverses. */
  readonly mda?: (typeof MDA)[keyof typeof MDA];
  /** Only text modes blink. They then lose their bright backgrounds. */
  readonly blink?: boolean;
  /** The lit dots, where there is no colour. */
  readonly mono: Pattern;
}

export const MDA = { dark: 0x00, underlined: 0x01, normal: 0x07, brightUnderlined: 0x09, bright: 0x0f } as const;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

export function pattern(hasDot: (x: number, y: number) => boolean): Pattern {
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  return eight.map((y) => eight.reduce((line, x) => (line << 1) | Number(hasDot(x, y)), 0));
}

const WIDENED = new WeakMap<Pattern, Pattern>();

/** The left half of a pattern, with each dot twice as wide. */
export function widened(narrow: Pattern): Pattern {
  if (!WIDENED.has(narrow))
    WIDENED.set(
      narrow,
      pattern((x, y) => (narrow[y] & (0x80 >> (x >> 1))) !== 0),
    );
  return WIDENED.get(narrow)!;
}

const DITHERS = Array.from({ length: 17 }, (_, dots) => pattern((x, y) => BAYER[4 * (y & 3) + (x & 3)] < dots));

const clamped = (share: number): number => Math.min(Math.max(share, 0), 1);

/** An ordered dither that covers a share, 0 to 1, of the area. */
export function dither(share: number): Pattern {
  return DITHERS[Math.round(16 * clamped(share))];
}

export const DARK: Pattern = dither(0);
export const LIT: Pattern = dither(1);

/** `base`, with a share of `other` dithered into its colour, or mixed in where there are 256. */
export function blend(base: Ink, other: Ink, share: number, mono: Pattern = base.mono): Ink {
  return { ...base, weave: { pen: other.pen, pattern: dither(share), share: clamped(share) }, mono };
}
