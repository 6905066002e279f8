import { divisorFor, PcSpeaker } from '../../hardware/pc-speaker.ts';
import { noteLength, type Playback } from './sequencer.ts';

/** Plays tunes on the PC speaker. It has one voice, so only the most important tune is heard, or else the music. */
export class SpeakerDriver {
  readonly speaker: PcSpeaker;
  readonly #sampleRateHz: number;
  #heard: Playback<'pc-speaker'> | undefined;
  #noteEnd = Infinity;
  #hasMusic = false;
  /** The last tune's gain, which outlasts the tune because the speaker's output lags. */
  #gain = 1;

  constructor(sampleRateHz: number) {
    this.#sampleRateHz = sampleRateHz;
    this.speaker = new PcSpeaker(sampleRateHz);
  }

  get sounding(): boolean {
    return this.speaker.gate;
  }

  /** Takes the tunes that are playing, most important first. */
  follow(playbacks: readonly Playback<'pc-speaker'>[]): void {
    this.#heard = playbacks.at(0);
    this.#gain = this.#heard?.gain ?? this.#gain;
    this.#noteEnd = 0;
  }

  nextSample(now: number, music: { readonly pitchHz: number; readonly gain: number }): number {
    if (!this.#heard && (music.gain > 0 || this.#hasMusic)) {
      this.#hasMusic = music.gain > 0;
      this.#sound(this.#hasMusic ? music.pitchHz : 0);
      this.#gain = music.gain;
    } else if (now >= this.#noteEnd) {
      const [pitchHz, end] = this.#heard ? this.#noteAt(this.#heard, now) : [0, Infinity];
      this.#sound(pitchHz);
      this.#noteEnd = end;
    }
    return this.speaker.nextSample() * this.#gain;
  }

  #sound(pitchHz: number): void {
    if (pitchHz > 0) this.speaker.divisor = divisorFor(pitchHz);
    this.speaker.gate = pitchHz > 0;
  }

  #noteAt({ cue, start, length }: Playback<'pc-speaker'>, now: number): [pitchHz: number, end: number] {
    let end = now - ((now - start) % length);
    for (const note of cue.tune) {
      end += noteLength(note, this.#sampleRateHz);
      if (end > now) return [note[0], end];
    }
    return [0, Infinity];
  }
}
