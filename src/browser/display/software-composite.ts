/** The software display's composite decoding, which is loaded only for a monitor that needs it. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { COMPOSITE_DOTS, compositePicture } from '../../hardware/composite.ts';
import type { Video } from '../../hardware/video.ts';
import { sized } from './canvas.ts';
import type { MonitorParams } from './display.ts';
import { rasterOf } from './geometry.ts';
import { packed, seen } from './light.ts';

/** Returns a function that paints the picture in its border on the canvas, one pixel to each of the card's dots. */
export function compositePainter(
  canvas: HTMLCanvasElement,
  mode: DisplayMode,
  params: MonitorParams,
): (video: Video) => void {
  const { size, border } = rasterOf(mode, params.crt);
  const dots = COMPOSITE_DOTS / mode.width;
  const target = sized(canvas, dots * size[0], size[1]);
  // The knobs and the phosphor treat each gun alone, so the greys tell what becomes of every colour.
  const greys = Uint32Array.from({ length: 256 }, (_, level) =>
    packed(seen([level / 255, level / 255, level / 255], params)),
  );
  const levels = new Uint8Array(greys.buffer);
  const isNeutral = levels.every((level, at) => at % 4 === 3 || level === at >> 2);
  return (video) => {
    const rgba = compositePicture(video, dots * border[0], border[1]);
    if (!isNeutral) for (let at = 0; at < rgba.length; at++) rgba[at] = levels[4 * rgba[at] + (at & 3)];
    target.putImageData(new ImageData(rgba, canvas.width), 0, 0);
  };
}
