import { PaulaVoice, periodFor } from '../../hardware/paula.ts';
import { divisorFor, PcSpeaker } from '../../hardware/pc-speaker.ts';
import type { Cue, Recording, Sample, Track, Tune } from './sound.ts';

/** Gives a sound's next value, or undefined at its end. For a tune the value is its pitch. */
type Source = () => number | undefined;

interface Playing {
  readonly track: Track;
  readonly chip: Cue['chip'];
  readonly next: Source;
}

/**
 * Plays sounds that overlap, one on each track. Samples are added up, as a game's own mixing routine would. The
 * speaker has one voice, so the track of the best rank has it while the others run on unheard.
 */
export class Mixer {
  readonly #sampleRateHz: number;
  readonly #speaker: PcSpeaker;
  #playing: Playing[] = [];
  #pitchHz = 0;
  #speakerGain = 0;

  constructor(sampleRateHz: number) {
    this.#sampleRateHz = sampleRateHz;
    this.#speaker = new PcSpeaker(sampleRateHz);
  }

  get playing(): boolean {
    return this.#playing.length > 0 || this.#speaker.gate;
  }

  play(cue: Cue, track: Track): void {
    const others = this.#playing.filter((playing) => playing.track.rank !== track.rank);
    const started = { track, chip: cue.chip, next: this.#sourceOf(cue, track.loops) };
    this.#playing = [...others, started].toSorted((one, other) => one.track.rank - other.track.rank);
  }

  stop(): void {
    this.#playing = [];
  }

  /** Adds to the speaker's and Paula's outputs, and fills the sound card's. */
  render([speaker, left, right, card]: readonly Float32Array[]): void {
    for (let at = 0; at < speaker.length; at++) {
      let pitchHz: number | undefined;
      card[at] = 0;
      for (const playing of this.#playing) {
        const { chip, track } = playing;
        const value = playing.next();
        if (value === undefined) {
          this.#playing = this.#playing.filter((other) => other !== playing);
        } else if (chip === 'sound-card') {
          card[at] += value * track.gain;
        } else if (chip === 'paula') {
          left[at] += value * track.gain;
          right[at] += value * track.gain;
        } else if (pitchHz === undefined) {
          pitchHz = value;
          this.#speakerGain = track.gain;
        }
      }
      this.#sound(pitchHz ?? 0);
      speaker[at] += this.#speaker.nextSample() * this.#speakerGain;
    }
  }

  #sound(pitchHz: number): void {
    if (pitchHz === this.#pitchHz) return;
    this.#pitchHz = pitchHz;
    if (pitchHz > 0) this.#speaker.divisor = divisorFor(pitchHz);
    this.#speaker.gate = pitchHz > 0;
  }

  #sourceOf(cue: Cue, loops: boolean): Source {
    if (cue.chip === 'pc-speaker') return tuneSource(cue.tune, loops, this.#sampleRateHz);
    if (cue.chip === 'paula') return paulaSource(cue.sample, loops, cue.clockHz, this.#sampleRateHz);
    return recordingSource(cue.recording, loops, this.#sampleRateHz);
  }
}

function tuneSource(tune: Tune, loops: boolean, sampleRateHz: number): Source {
  let [place, samplesLeft] = [-1, 0];
  return () => {
    if (samplesLeft-- <= 0) {
      place = loops ? (place + 1) % tune.length : place + 1;
      samplesLeft = Math.round(((tune[place]?.[1] ?? 0) * sampleRateHz) / 1000) - 1;
    }
    return tune[place]?.[0];
  };
}

function paulaSource(sample: Sample, loops: boolean, clockHz: number, sampleRateHz: number): Source {
  const voice = Object.assign(new PaulaVoice(), { period: periodFor(sample.rateHz, clockHz), volume: sample.volume });
  voice.start(sample.channels[0], loops);
  return () => (voice.playing ? voice.nextSample(clockHz / sampleRateHz) : undefined);
}

/** In mono, with a Catmull-Rom curve between its samples. */
function recordingSource({ channels, rateHz }: Recording, loops: boolean, sampleRateHz: number): Source {
  const [left, right = left] = channels;
  const { length } = left;
  const levelAt = (at: number): number => {
    const place = loops ? (at + length) % length : at;
    return place >= 0 && place < length ? (left[place] + right[place]) / 0x1_0000 : 0;
  };
  let count = 0;
  return () => {
    const position = (count++ * rateHz) / sampleRateHz;
    if (position >= length && !loops) return undefined;
    const at = Math.floor(position);
    const t = position - at;
    const [a, b, c, d] = [levelAt(at - 1), levelAt(at), levelAt(at + 1), levelAt(at + 2)];
    return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  };
}
