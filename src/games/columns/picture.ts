import type { IconPicture } from '../../system/index.ts';

/** The boxes in the well, by pen, from the top. */
const BOXES = ['.3.', '.1.', '.3.', '1.3', '313'];

/** Workbench's icon: a tile falling between two pillars. */
export const PICTURE: IconPicture = {
  width: 48,
  height: 24,
  penAt(x, y) {
    const across = Math.min(x, 47 - x);
    if (y < 2 || y > 21) return y === 0 || y === 23 || across < 11 ? 1 : 2;
    if (across < 9) return across < 2 ? 0 : across % 3 === 1 ? 0 : 1;
    const [column, row] = [Math.floor((x - 10) / 10), (y - 2) >> 2];
    return (x - 10) % 10 < 8 && (y - 2) % 4 < 3 ? Number(BOXES[row][column]) || 2 : 2;
  },
};
