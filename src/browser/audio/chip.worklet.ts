import type { Cue } from '../../system/sound/cue.ts';
import { SoundEngine } from '../../system/sound/engine.ts';
import type { MusicCue } from '../../system/sound/music-driver.ts';

// TypeScript has no library for the worklet's globals.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
  constructor(options: unknown);
}

/** Posts `taken` for each message, `silent` when it has played every cue that it has taken, and `ended` at the last. */
class ChipProcessor extends AudioWorkletProcessor {
  readonly #engine = new SoundEngine(sampleRate);
  #alive = true;
  #hasCue = false;

  constructor(options: unknown) {
    super(options);
    this.port.onmessage = ({ data }: MessageEvent<Cue | MusicCue | 'dispose'>) => {
      if (data === 'dispose') this.#alive = false;
      else this.#engine.play(data);
      this.#hasCue = true;
      this.port.postMessage('taken');
    };
  }

  process(_inputs: Float32Array[][], [outputs]: Float32Array[][]): boolean {
    this.#engine.render(outputs);
    if (this.#hasCue && !this.#engine.playing) {
      this.#hasCue = false;
      this.port.postMessage('silent');
    }
    if (!this.#alive) this.port.postMessage('ended');
    return this.#alive;
  }
}

registerProcessor('sound-chips', ChipProcessor);
