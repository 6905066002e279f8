import type { IconPicture } from '../../system/index.ts';

/** Workbench's icon: a chip with its legs, on a floor tile. */
export const PICTURE: IconPicture = {
  width: 48,
  height: 24,
  penAt(x, y) {
    const [across, down] = [Math.min(x, 47 - x) >> 1, Math.min(y, 23 - y)];
    if (across === 0 || down === 0) return 2;
    if (across >= 6 && down >= 3) return across >= 8 && down >= 7 ? 3 : y === 4 && x >> 1 === 8 ? 1 : 2;
    return across >= 3 && down >= 4 && y % 3 === 1 ? 2 : across >= 3 && down >= 4 && y % 3 === 2 ? 3 : 1;
  },
};
