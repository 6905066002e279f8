import type { Cue } from '../../system/sound/sound.ts';
import { SoundDriver } from '../../system/sound/sound-driver.ts';

// TypeScript has no library for the worklet's globals.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
  constructor(options: unknown);
}

class ChipProcessor extends AudioWorkletProcessor {
  readonly #driver = new SoundDriver(sampleRate);
  #alive = true;

  constructor(options: unknown) {
    super(options);
    this.port.onmessage = ({ data }: MessageEvent<Cue | 'dispose'>) => {
      if (data === 'dispose') this.#alive = false;
      else this.#driver.play(data);
      // Rendering offline outruns a message, unless it waits for this.
      this.port.postMessage('taken');
    };
  }

  process(_inputs: Float32Array[][], [outputs]: Float32Array[][]): boolean {
    this.#driver.render(outputs);
    if (!this.#alive) this.port.postMessage('ended');
    return this.#alive;
  }
}

registerProcessor('sound-chips', ChipProcessor);
