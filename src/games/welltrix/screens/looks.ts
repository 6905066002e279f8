/** How each part of a place is inked, for each thing that can be there. A part with no ink shows what lies under it. */
import { TEXT, type Ink } from '../../../system/index.ts';
import { INK } from './inks.ts';
import type { Part } from './perspective.ts';

export type PartInks = Partial<Record<Part, Ink>>;

const filled = (face: Ink, light = face, shade = face): PartInks => ({
  upright: INK.background,
  level: INK.background,
  seam: face,
  light,
  shade,
  face,
  cross: face,
  centre: face,
});

// A line of pixels is thicker than a column of them, so it is dotted.
const GRID: PartInks = { edge: INK.wire, upright: INK.grid, level: INK.dottedGrid, seam: INK.dottedGrid };
const MOVING = filled(INK.square, INK.shine);

/** The deepest squares are only a line or two high, so each kind has a fill of its own as well as its marks. */
export const LOOKS = {
  floor: { ...filled(INK.background), ...GRID },
  wall: { ...filled(INK.wall), ...GRID },
  locked: { ...filled(INK.lockedWall), edge: INK.lock, upright: INK.shadow, level: INK.shadow, seam: INK.shadow },
  moving: MOVING,
  pivot: { ...MOVING, centre: INK.background },
  settled: filled(INK.settled, INK.square, INK.settledShade),
  trapped: filled(INK.trapped),
  fragment: { ...filled(INK.frozen), cross: INK.background, centre: INK.background },
  landing: { centre: INK.square },
  trapping: { seam: INK.lock, light: INK.lock, shade: INK.lock, centre: INK.lock },
  flash: filled({ ...INK.frozen, four: INK.wire.four, fixed: INK.wire.fixed, mono: INK.wire.mono }),
} satisfies Record<string, PartInks>;

export type LookName = keyof typeof LOOKS;
export type Looks = Readonly<Record<LookName, PartInks>>;

const inText = (text: number): Ink => ({ ...INK.wire, text });

const blocks = (face: number, shade: number): PartInks => ({ face: inText(face), shade: inText(shade) });

/** Half blocks have no room for patterns, but there are sixteen colours. */
export const TEXT_LOOKS: Looks = {
  floor: blocks(TEXT.black, TEXT.darkGrey),
  wall: { ...blocks(TEXT.blue, TEXT.black), edge: inText(TEXT.lightBlue) },
  locked: { ...blocks(TEXT.red, TEXT.black), edge: inText(TEXT.lightRed) },
  moving: blocks(TEXT.yellow, TEXT.brown),
  pivot: blocks(TEXT.white, TEXT.brown),
  settled: blocks(TEXT.lightCyan, TEXT.cyan),
  trapped: blocks(TEXT.lightMagenta, TEXT.magenta),
  fragment: blocks(TEXT.grey, TEXT.darkGrey),
  landing: { face: inText(TEXT.brown) },
  trapping: blocks(TEXT.lightRed, TEXT.red),
  flash: blocks(TEXT.white, TEXT.white),
};
