/** The well as a wire frame, in inks, which any mode can show. */
import type { Bitmap, Ink } from '../../../system/index.ts';
import { SIDE, WALL_DEPTH } from '../rules/well.ts';
import { INK } from './inks.ts';
import { FLOOR, perspectiveOf, type Cell, type Size, type Strip } from './perspective.ts';
import { isOnChevron, type Ground, type Look, type PlacePainter } from './well.ts';

/**
 * `edge` is the rim, the corners and the floor's outline. The other lines part one `lane` from the next, and one `step`
 * of depth. The rest lie within a square, whose border is `light` at the top left and `shade` at the bottom right.
 */
const PARTS = ['edge', 'lane', 'step', 'light', 'shade', 'centre', 'face'] as const;
const [EDGE, LANE, STEP, LIGHT, SHADE, CENTRE, FACE] = PARTS.keys();
const CHEVRON = PARTS.length;

/** A part with no ink shows what lies under it. */
type PartInks = Partial<Record<(typeof PARTS)[number], Ink>>;

const filled = (face: Ink, light = face, shade = face): PartInks => ({
  lane: INK.background,
  step: INK.background,
  light,
  shade,
  centre: face,
  face,
});

const MOVING = filled(INK.square, INK.shine);

const LOOKS: Readonly<Record<Ground | Look, PartInks>> = {
  floor: { lane: INK.faintColumn, step: INK.faintLine },
  wall: { ...filled(INK.wall), edge: INK.wire, lane: INK.grid, step: INK.faintLine },
  locked: { edge: INK.lock, step: INK.shadow },
  moving: MOVING,
  pivot: { ...MOVING, centre: INK.background },
  settled: filled(INK.settled, INK.square, INK.settledShade),
  trapped: filled(INK.trapped),
  fragment: { ...filled(INK.frozen), centre: INK.background },
  path: {},
  landing: { ...filled(INK.background, INK.square, INK.square), centre: INK.square },
  trapping: filled(INK.warning),
  flash: filled({ ...INK.frozen, four: INK.wire.four, fixed: INK.wire.fixed, mono: INK.wire.mono }),
};

/** Lines that run down the picture are `thick` pixels wide. */
export function wireWell(picture: Bitmap, floor: Size, thick: number): PlacePainter {
  const cellOf = perspectiveOf(picture, floor);
  const known = new Map<string, Uint8Array>();
  return (place, ground, look) => {
    const cell = cellOf(place);
    const name = `${ground} ${look} ${cell.isUpright}`;
    if (!known.has(name)) known.set(name, swatchesFor(picture, ground, look, cell.isUpright));
    paintCell(picture, cell, known.get(name)!, thick, ground === 'locked' && !look);
  };
}

/** For each part and then the chevrons, eight lines of eight pens, which tile the picture. */
function swatchesFor(picture: Bitmap, ground: Ground, look: Look | undefined, isUpright: boolean): Uint8Array {
  const inks = PARTS.map((part) => {
    const ink = (look && LOOKS[look][part]) ?? LOOKS[ground][part] ?? INK.background;
    return isUpright && ink === INK.faintLine ? INK.faintColumn : ink;
  });
  const brushes = [...inks, INK.chevron].map((ink) => picture.brushFor(ink));
  return new Uint8Array(64 * brushes.length).map((_, at) => {
    const { pattern, dot, gap } = brushes[at >> 6];
    return pattern[(at >> 3) & 7] & (0x80 >> (at & 7)) ? dot : gap;
  });
}

function paintCell(picture: Bitmap, cell: Cell, swatches: Uint8Array, thick: number, hasChevrons: boolean): void {
  const { wall, lane, depth, isUpright, strips } = cell;
  const isFloor = wall === FLOOR;
  const [along, across] = isUpright ? [1, thick] : [thick, 1];
  // The line between two depths lies on the floor's side of a cell, if the cell can spare it.
  const stepRows = strips.length > 2 ? 1 : 0;
  const isFar = wall === 1 || wall === 2;
  const [first, last] = isFar ? [stepRows, strips.length - 1] : [0, strips.length - 1 - stepRows];
  const hasBorder = last - first > 2 * across;
  const hasCorners = !isFloor && !isUpright;
  strips.forEach((strip, row) => {
    const { length } = strip;
    const fromRim = isFar ? strips.length - 1 - row : row;
    const isOutline = depth === 0 ? fromRim < across : depth === WALL_DEPTH - 1 && fromRim === strips.length - 1;
    const end = Math.max(length - (lane === SIDE - 1 ? (hasCorners ? along : 0) : 1), 0);
    // Each part lies over those before it.
    const parts = new Uint8Array(length).fill(STEP);
    if (row >= first && row <= last) {
      const isMiddle = Math.abs(2 * row - first - last) <= (last - first) / 3 + 0.5;
      parts.fill(FACE);
      if (isMiddle) parts.fill(CENTRE, Math.ceil((2 * end - 3) / 6), Math.floor((4 * end + 3) / 6));
      parts.fill(SHADE, hasBorder && row > last - across ? 0 : Math.max(end - along, 0));
      parts.fill(LIGHT, 0, hasBorder && row < first + across ? length : along);
    }
    if (hasChevrons) markChevrons(parts, lane, depth + fromRim / strips.length);
    parts.fill(hasCorners && lane === SIDE - 1 ? EDGE : LANE, end);
    if (hasCorners && lane === 0) parts.fill(EDGE, 0, along);
    if (isOutline && !isFloor && strips.length > 1) parts.fill(EDGE);
    paintStrip(picture, strip, isUpright, parts, swatches);
  });
}

function markChevrons(parts: Uint8Array, lane: number, rows: number): void {
  for (let at = 0; at < parts.length; at++) if (isOnChevron(lane + at / parts.length, rows)) parts[at] = CHEVRON;
}

/** This loop is apart, and small, so that V8 has compiled it early in a mode's first frame. */
function paintStrip(
  { pens, width }: Bitmap,
  { x, y }: Strip,
  isUpright: boolean,
  parts: Uint8Array,
  swatches: Uint8Array,
): void {
  for (let at = 0; at < parts.length; at++) {
    pens[y * width + x] = swatches[64 * parts[at] + 8 * (y & 7) + (x & 7)];
    if (isUpright) y++;
    else x++;
  }
}
