import type { Video } from '../../hardware/video.ts';
import type { Crt } from './monitors.ts';

/** The positions of a monitor's knobs, each from 0 to 1. */
export interface KnobValues {
  readonly brightness: number;
  readonly contrast: number;
  readonly curvature: number;
}

/** A monitor's tube and knobs. Without a `crt`, the monitor is the flat panel. */
export interface MonitorParams extends KnobValues {
  readonly crt?: Crt;
}

/** Shows video memory on a canvas, filling it. */
export interface Display {
  readonly canvas: HTMLCanvasElement;
  /** Draws a frame. `ms` is how long the last picture has had to fade. */
  show(video: Video, params: MonitorParams, ms: number): void;
  /** The mode's own pixels, without border or monitor. */
  picture(video: Video): ImageData;
  destroy(): void;
}
