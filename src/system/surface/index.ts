import type { Video } from '../../hardware/video.ts';
import { PixelSurface } from './pixel-surface.ts';
import { TextSurface } from './text-surface.ts';

export type Surface = TextSurface | PixelSurface;

export function surfaceOn(video: Video, monochrome: boolean): Surface {
  const { mode } = video;
  return mode.kind === 'text' ? new TextSurface(video, mode) : new PixelSurface(video, mode, monochrome);
}
