import { DISPLAY_MODES, type DisplayMode } from '../../../display-modes/index.ts';
import { messageOf } from '../../system/errors.ts';
import { SILENCE, type Sound } from '../../system/sound/sound.ts';
import type { Output, OutputOptions } from './open-output.ts';

/** One element's sound. It is silent, and none of the sound code is loaded, until the first gesture. */
export class AudioOutput {
  output: Output | undefined;
  /** Set by the first gesture. It never rejects. */
  opening: Promise<void> | undefined;
  readonly #report: (message: string) => void;
  #waiting: [Sound, DisplayMode] | undefined;
  #volume = 1;
  #disposed = false;

  constructor(report: (message: string) => void) {
    this.#report = report;
  }

  set volume(volume: number) {
    this.#volume = volume;
    this.output?.setVolume(volume);
  }

  /** The first sound waits for `samples`, which must not reject. */
  gesture(options: OutputOptions, samples?: Promise<void>): void {
    this.opening ??= this.#load(options, samples).catch((error: unknown) =>
      this.#report(`There is no sound: ${messageOf(error)}`),
    );
    this.output?.wake();
  }

  play(sound: Sound, mode: DisplayMode): void {
    if (this.output) this.output.play(sound, mode);
    else if (this.opening) this.#waiting = [sound, mode];
  }

  /** Stops what is playing, and what is queued. */
  hush(): void {
    this.play(SILENCE, DISPLAY_MODES[0]);
  }

  dispose(): void {
    this.#disposed = true;
    void this.output?.dispose();
    this.output = undefined;
  }

  async #load(options: OutputOptions, samples?: Promise<void>): Promise<void> {
    const { openOutput } = await withoutTonesBanner(() => import('./open-output.ts'));
    await samples;
    const output = await openOutput(this.#volume, options);
    if (this.#disposed) return output.dispose();
    this.output = output;
    output.setVolume(this.#volume);
    output.wake();
    if (this.#waiting) output.play(...this.#waiting);
  }
}

/** Tone logs its name when it loads, unless a global says not to. The page gets its globals back as they were. */
async function withoutTonesBanner<Module>(load: () => Promise<Module>): Promise<Module> {
  const QUIET = 'TONE_SILENCE_LOGGING';
  if (QUIET in globalThis) return load();
  Reflect.set(globalThis, QUIET, true);
  return load().finally(() => Reflect.deleteProperty(globalThis, QUIET));
}
