/**
 * Turns cues into samples, with one of each chip.
 *
 *                          ┌─> speaker driver ──> PC speaker ──> output 0
 *     cues ──> sequencer ──┼─> Paula driver ────> Paula ───────> outputs 1 and 2
 *                          └─> sound card ─────────────────────> output 3
 */
import { Paula } from '../../hardware/paula.ts';
import type { PcSpeaker } from '../../hardware/pc-speaker.ts';
import { PaulaDriver } from './paula-driver.ts';
import { type Playback, Sequencer } from './sequencer.ts';
import { recordingLevel } from './sound-card.ts';
import type { Cue } from './cue.ts';
import { SpeakerDriver } from './speaker-driver.ts';

/** The PC speaker, Paula's left and right, and the sound card. */
export const OUTPUT_COUNT = 4;

export class SoundEngine {
  readonly paula: Paula;
  readonly #sampleRateHz: number;
  readonly #sequencer: Sequencer;
  readonly #speakerDriver: SpeakerDriver;
  readonly #paulaDriver: PaulaDriver;
  #recordings: readonly Playback<'sound-card'>[] = [];

  constructor(sampleRateHz: number) {
    this.#sampleRateHz = sampleRateHz;
    this.#sequencer = new Sequencer(sampleRateHz);
    this.#speakerDriver = new SpeakerDriver(sampleRateHz);
    this.paula = new Paula(sampleRateHz);
    this.#paulaDriver = new PaulaDriver(this.paula);
  }

  get speaker(): PcSpeaker {
    return this.#speakerDriver.speaker;
  }

  get playing(): boolean {
    return this.#sequencer.playing || this.#speakerDriver.sounding;
  }

  play(cue: Cue): void {
    this.#sequencer.play(cue);
  }

  /** Fills `OUTPUT_COUNT` buffers of one length. */
  render([speaker, left, right, card]: readonly Float32Array[]): void {
    for (let at = 0; at < speaker.length; at++) {
      const now = this.#sequencer.step(this.#follow);
      speaker[at] = this.#speakerDriver.nextSample(now);
      this.#paulaDriver.update(now);
      this.paula.next(left, right, at);
      card[at] = 0;
      for (const recording of this.#recordings) card[at] += recordingLevel(recording, now, this.#sampleRateHz);
    }
  }

  readonly #follow = (playbacks: readonly Playback[]): void => {
    this.#speakerDriver.follow(onChip('pc-speaker', playbacks));
    this.#paulaDriver.follow(onChip('paula', playbacks));
    this.#recordings = onChip('sound-card', playbacks);
  };
}

function onChip<Chip extends Cue['chip']>(chip: Chip, playbacks: readonly Playback[]): Playback<Chip>[] {
  return playbacks.filter((playback): playback is Playback & Playback<Chip> => playback.cue.chip === chip);
}
