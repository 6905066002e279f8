import type { Video } from '../../hardware/video.ts';

/** Shows video memory on a canvas, stretched to fill it. */
export interface Display {
  readonly canvas: HTMLCanvasElement;
  show(video: Video): void;
  /** The mode's own pixels, as last shown. */
  picture(): ImageData;
  destroy(): void;
}
