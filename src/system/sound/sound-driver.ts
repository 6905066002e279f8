import { Paula, periodFor } from '../../hardware/paula.ts';
import { divisorFor, PcSpeaker } from '../../hardware/pc-speaker.ts';
import { Mixer } from './mixer.ts';
import type { Cue, Note } from './sound.ts';

/** When more than this are waiting the oldest is dropped, so that sound never falls far behind the game. */
const QUEUE_LIMIT = 3;

/** The PC speaker, Paula's left and right, and the sound card. */
export const OUTPUT_COUNT = 4;

/** Plays cues on the two chips, timed to the sample: one at a time, but for those that have a track. */
export class SoundDriver {
  readonly #speaker: PcSpeaker;
  readonly #paula: Paula;
  readonly #mixer: Mixer;
  readonly #samplesPerMs: number;
  #waiting: Cue[] = [];
  #notes: Note[] = [];
  #noteSamplesLeft = 0;

  constructor(sampleRateHz: number) {
    this.#speaker = new PcSpeaker(sampleRateHz);
    this.#paula = new Paula(sampleRateHz);
    this.#mixer = new Mixer(sampleRateHz);
    this.#samplesPerMs = sampleRateHz / 1000;
  }

  get playing(): boolean {
    return this.#busy || this.#waiting.length > 0 || this.#speaker.gate || this.#mixer.playing;
  }

  play(cue: Cue): void {
    if (cue.track) return this.#mixer.play(cue, cue.track);
    if (!cue.queued) this.#mixer.stop();
    this.#waiting = cue.queued ? [...this.#waiting, cue] : [];
    if (!cue.queued) this.#start(cue);
    this.#startWaiting();
    this.#waiting = this.#waiting.slice(-QUEUE_LIMIT);
  }

  render(outputs: readonly Float32Array[]): void {
    const [speaker, left, right] = outputs;
    for (let at = 0; at < speaker.length; at++) {
      this.#startWaiting();
      if (this.#noteSamplesLeft <= 0) this.#startNextNote();
      this.#noteSamplesLeft--;
      speaker[at] = this.#speaker.nextSample();
      this.#paula.next(left, right, at);
    }
    this.#mixer.render(outputs);
  }

  get #busy(): boolean {
    return this.#noteSamplesLeft > 0 || this.#notes.length > 0 || this.#paula.voices[0].playing;
  }

  #startWaiting(): void {
    const cue = this.#busy ? undefined : this.#waiting.shift();
    if (cue) this.#start(cue);
  }

  #start(cue: Cue): void {
    this.#notes = cue.chip === 'pc-speaker' ? [...cue.tune] : [];
    this.#noteSamplesLeft = 0;
    for (const voice of this.#paula.voices) voice.stop();
    if (cue.chip !== 'paula') return;
    const { channels, rateHz, volume } = cue.sample;
    this.#paula.clockHz = cue.clockHz;
    // Voices 0 and 1 are on opposite sides, so one sample on both is heard in the middle.
    this.#paula.voices.slice(0, 2).forEach((voice, side) => {
      Object.assign(voice, { period: periodFor(rateHz, cue.clockHz), volume });
      voice.start(channels[side] ?? channels[0], false);
    });
  }

  #startNextNote(): void {
    const note = this.#notes.shift();
    const pitchHz = note?.[0] ?? 0;
    if (pitchHz > 0) this.#speaker.divisor = divisorFor(pitchHz);
    this.#speaker.gate = pitchHz > 0;
    this.#noteSamplesLeft = note ? Math.round(note[1] * this.#samplesPerMs) : 0;
  }
}
