import { messageOf } from '../../system/errors.ts';
import type { Cue } from '../../system/sound/cue.ts';
import type { Output } from './open-output.ts';

/** One element's sound. It is silent, and none of the sound code is loaded, until the first gesture. */
export class AudioOutput {
  readonly #report: (message: string) => void;
  #output: Output | undefined;
  #loading: Promise<void> | undefined;
  #waiting: Cue | undefined;
  #volume = 1;
  #disposed = false;

  constructor(report: (message: string) => void) {
    this.#report = report;
  }

  set volume(volume: number) {
    this.#volume = volume;
    this.#output?.setVolume(volume);
  }

  gesture(bufferDoublings = 0): void {
    this.#loading ??= this.#load(bufferDoublings).catch((error: unknown) =>
      this.#report(`There is no sound: ${messageOf(error)}`),
    );
    this.#output?.wake();
  }

  play(cue: Cue): void {
    if (this.#output) this.#output.play(cue);
    else if (this.#loading) this.#waiting = cue;
  }

  /** Stops what is playing, and what is queued. */
  hush(): void {
    this.play({ chip: 'pc-speaker', tune: [], queued: false });
  }

  dispose(): void {
    this.#disposed = true;
    void this.#output?.dispose();
    this.#output = undefined;
  }

  async #load(bufferDoublings: number): Promise<void> {
    const { openOutput } = await withoutTonesBanner(() => import('./open-output.ts'));
    const output = await openOutput(this.#volume, bufferDoublings);
    if (this.#disposed) return output.dispose();
    this.#output = output;
    output.setVolume(this.#volume);
    output.wake();
    if (this.#waiting) output.play(this.#waiting);
  }
}

/** Tone logs its name when it loads, unless a global says not to. The page gets its globals back as they were. */
async function withoutTonesBanner<Module>(load: () => Promise<Module>): Promise<Module> {
  const SILENCE = 'TONE_SILENCE_LOGGING';
  if (SILENCE in globalThis) return load();
  Reflect.set(globalThis, SILENCE, true);
  return load().finally(() => Reflect.deleteProperty(globalThis, SILENCE));
}
