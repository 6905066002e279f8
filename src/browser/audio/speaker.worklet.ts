import type { Tune } from '../../system/sound.ts';
import { SpeakerDriver } from '../../system/speaker-driver.ts';

// TypeScript has no library for the worklet's globals.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
  constructor(options: unknown);
}

class SpeakerProcessor extends AudioWorkletProcessor {
  readonly #driver = new SpeakerDriver(sampleRate);
  #alive = true;

  constructor(options: unknown) {
    super(options);
    this.port.onmessage = ({ data }: MessageEvent<Tune | 'dispose'>) => {
      if (data === 'dispose') this.#alive = false;
      else this.#driver.play(data);
      // Rendering offline outruns a message, unless it waits for this.
      this.port.postMessage('taken');
    };
  }

  process(_inputs: Float32Array[][], [[samples]]: Float32Array[][]): boolean {
    this.#driver.render(samples);
    return this.#alive;
  }
}

registerProcessor('pc-speaker', SpeakerProcessor);
