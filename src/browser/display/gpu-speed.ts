import { releaseContext } from './canvas.ts';

/** A laptop that is saving power gives frames of 33 ms, through no fault of its GPU. */
const SLOW_FRAME_MS = 45;
/** How many more slow frames than quick ones it takes, so that one hiccup is forgiven. */
const PATIENCE = 8;

/** Judges whether the GPU can afford a monitor: first by its name, and then by the frames that it draws. */
export class GpuSpeed {
  /** Asked once for the page, since it takes a context to find out. */
  static isHardware: boolean | undefined;
  #strikes = 0;

  get isEnough(): boolean {
    return this.#strikes < PATIENCE && (GpuSpeed.isHardware ??= hasHardware());
  }

  frameTook(ms: number): void {
    if (this.#strikes < PATIENCE) this.#strikes = Math.max(this.#strikes + (ms > SLOW_FRAME_MS ? 1 : -1), 0);
  }
}

function hasHardware(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  const name = String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
  releaseContext(gl);
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}
