import type { IconPicture } from '../../system/index.ts';

/** Workbench's icon: the well from above. */
export const PICTURE: IconPicture = {
  width: 48,
  height: 24,
  penAt(x, y) {
    const [across, down] = [Math.min(x, 47 - x) >> 1, Math.min(y, 23 - y)];
    const ring = Math.min(across, down);
    return ring > 7 ? 3 : ring === 0 || ring === 4 || ring === 7 || across === down ? 1 : 2;
  },
};
