import { releaseContext } from './canvas.ts';

/** A longer frame counts as slow. A laptop that is saving power gives 33 ms, through no fault of its GPU. */
const SLOW_FRAME_MS = 45;
/** The GPU is too slow once slow frames outnumber quick ones by this many, so one hiccup is forgiven. */
const MOST_STRIKES = 8;

/** Judges whether the GPU can afford a monitor: first by its name, and then by the frames that it draws. */
export class GpuSpeed {
  /** Whether WebGL runs on a real GPU. A page asks once, since asking takes a context. */
  static isHardware: boolean | undefined;
  #strikes = 0;

  get isEnough(): boolean {
    return this.#strikes < MOST_STRIKES && (GpuSpeed.isHardware ??= hasHardware());
  }

  frameTook(ms: number): void {
    if (this.#strikes < MOST_STRIKES) this.#strikes = Math.max(this.#strikes + (ms > SLOW_FRAME_MS ? 1 : -1), 0);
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
