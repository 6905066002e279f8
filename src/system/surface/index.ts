import type { GraphicsMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import type { Video } from '../../hardware/video.ts';
import { PixelSurface } from './pixel-surface.ts';
import { TextSurface } from './text-surface.ts';

export type Surface = TextSurface | PixelSurface;

export function surfaceOn(
  video: Video,
  coloursIn: (mode: GraphicsMode) => readonly Rgb[],
  monochrome: boolean,
): Surface {
  const { mode } = video;
  return mode.kind === 'text'
    ? new TextSurface(video, mode)
    : new PixelSurface(video, mode, coloursIn(mode), monochrome);
}
