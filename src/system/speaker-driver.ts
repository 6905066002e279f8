import { divisorFor, PcSpeaker } from '../hardware/pc-speaker.ts';
import type { Note, Tune } from './sound.ts';

/** Plays tunes on the PC speaker, timed to the sample. It has one voice, so a new tune replaces the last. */
export class SpeakerDriver {
  readonly #speaker: PcSpeaker;
  readonly #samplesPerMs: number;
  #notes: Note[] = [];
  #samplesLeft = 0;

  constructor(sampleRateHz: number) {
    this.#speaker = new PcSpeaker(sampleRateHz);
    this.#samplesPerMs = sampleRateHz / 1000;
  }

  get playing(): boolean {
    return this.#samplesLeft > 0 || this.#notes.length > 0 || this.#speaker.gate;
  }

  play(tune: Tune): void {
    this.#notes = [...tune];
    this.#samplesLeft = 0;
  }

  render(samples: Float32Array): void {
    for (let at = 0; at < samples.length; at++) {
      if (this.#samplesLeft <= 0) this.#startNextNote();
      this.#samplesLeft--;
      samples[at] = this.#speaker.nextSample();
    }
  }

  #startNextNote(): void {
    const [pitchHz, ms] = this.#notes.shift() ?? [0, 0];
    if (pitchHz > 0) this.#speaker.divisor = divisorFor(pitchHz);
    this.#speaker.gate = pitchHz > 0;
    this.#samplesLeft = Math.round(ms * this.#samplesPerMs);
  }
}
