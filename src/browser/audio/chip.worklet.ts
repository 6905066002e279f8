import type { Cue } from '../../system/sound/cue.ts';
import { SoundEngine } from '../../system/sound/engine.ts';

// TypeScript has no library for the worklet's globals.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
  constructor(options: unknown);
}

class ChipProcessor extends AudioWorkletProcessor {
  readonly #engine = new SoundEngine(sampleRate);
  #alive = true;

  constructor(options: unknown) {
    super(options);
    this.port.onmessage = ({ data }: MessageEvent<Cue | 'dispose'>) => {
      if (data === 'dispose') this.#alive = false;
      else this.#engine.play(data);
      // Rendering offline outruns a message, unless it waits for this.
      this.port.postMessage('taken');
    };
  }

  process(_inputs: Float32Array[][], [outputs]: Float32Array[][]): boolean {
    this.#engine.render(outputs);
    if (!this.#alive) this.port.postMessage('ended');
    return this.#alive;
  }
}

registerProcessor('sound-chips', ChipProcessor);
