/** The software display's composite decoding, which is loaded only for a monitor that needs it. */
import { COMPOSITE_DOTS, compositePicture } from '../../hardware/composite.ts';
import type { Video } from '../../hardware/video.ts';
import type { MonitorParams } from './display.ts';
import { rasterOf } from './geometry.ts';
import { packed, seen } from './light.ts';

/** The picture in its border as it is seen, one pixel to each of the card's dots. */
export function decodedRaster(video: Video, params: MonitorParams): ImageData {
  const { size, border } = rasterOf(video.mode, params.crt);
  const dots = COMPOSITE_DOTS / video.mode.width;
  const rgba = compositePicture(video, dots * border[0], border[1]);
  // The knobs and the phosphor treat each gun alone, so the greys tell what becomes of every colour.
  const greys = Uint32Array.from({ length: 256 }, (_, level) =>
    packed(seen([level / 255, level / 255, level / 255], params)),
  );
  const levels = new Uint8Array(greys.buffer);
  for (let at = 0; at < rgba.length; at++) rgba[at] = levels[4 * rgba[at] + (at & 3)];
  return new ImageData(rgba, dots * size[0]);
}
