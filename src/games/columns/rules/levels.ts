/** The manual gives the levels and when they rise. The speeds and the points are our choice. */

export const TICK_MS = 10;
export const TOP_LEVEL = 9;
export const BOXES_PER_LEVEL = 50;
/** A lost game stays on the screen this long, so that keys meant for it are not typed into the name. */
export const GAME_OVER_TICKS = 180;

/** Each level is about a fifth faster than the last. */
export const TICKS_PER_ROW: readonly number[] = [60, 48, 39, 31, 25, 20, 16, 13, 11, 9];

/** A level above what the boxes have earned stays until they catch up. */
export function levelAfter(level: number, boxesRemoved: number): number {
  return Math.min(Math.max(level, Math.floor(boxesRemoved / BOXES_PER_LEVEL)), TOP_LEVEL);
}

/** `wave` is 1 for a sequence that the tile made, 2 for one made by the collapse after it, and so on. */
export function sequencePoints(boxes: number, level: number, rowsDropped: number, wave: number): number {
  return (10 * boxes * (boxes - 2) + rowsDropped) * (level + 1) * wave;
}
