import type { Video } from '../../hardware/video.ts';
import type { Crt } from './monitors.ts';

/** Each from 0 to 1. */
export interface KnobValues {
  readonly brightness: number;
  readonly contrast: number;
  readonly curvature: number;
}

/** A monitor as it is set. Without a `crt` it is the flat one. */
export interface MonitorParams extends KnobValues {
  readonly crt?: Crt;
}

/** Shows video memory on a canvas, filling it. */
export interface Display {
  readonly canvas: HTMLCanvasElement;
  /** `ms` is how long the last picture has had to fade. */
  show(video: Video, params: MonitorParams, ms: number): void;
  /** The mode's own pixels. */
  picture(video: Video): ImageData;
  destroy(): void;
}
