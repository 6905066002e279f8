/**
 * Turns cues into samples, with one of each chip.
 *
 *                          ┌─> speaker driver ──> PC speaker ──> output 0
 *     cues ──> sequencer ──┼─> Paula driver ────> Paula ───────> outputs 1 and 2
 *                          └─> sound card ─────────────────────> output 3
 *     song ──> tracker ──┬─> whatever the effects leave of the speaker or of Paula
 *                        └─> the power light's filter ─────────────> output 4
 */
import { Paula } from '../../hardware/paula.ts';
import type { PcSpeaker } from '../../hardware/pc-speaker.ts';
import { MusicDriver, towards, type MusicCue } from './music-driver.ts';
import { PaulaDriver } from './paula-driver.ts';
import { type Playback, Sequencer } from './sequencer.ts';
import { recordingLevel } from './sound-card.ts';
import type { Cue } from './cue.ts';
import { SpeakerDriver } from './speaker-driver.ts';

/** The PC speaker, Paula's left and right, the sound card, and a line that is 1 while the power light's filter is off. */
export const OUTPUT_COUNT = 5;

/** Each of a module's voices is wholly on one side, which is tiring in headphones. The other side gets this share. */
const CROSSFEED = 0.3;
const SWITCH_SECONDS = 0.01;

export class SoundEngine {
  readonly paula: Paula;
  readonly #sampleRateHz: number;
  readonly #sequencer: Sequencer;
  readonly #speakerDriver: SpeakerDriver;
  readonly #paulaDriver: PaulaDriver;
  readonly #music: MusicDriver;
  #crossfeed = 0;
  #unfiltered = 0;
  #recordings: readonly Playback<'sound-card'>[] = [];

  constructor(sampleRateHz: number) {
    this.#sampleRateHz = sampleRateHz;
    this.#sequencer = new Sequencer(sampleRateHz);
    this.#speakerDriver = new SpeakerDriver(sampleRateHz);
    this.paula = new Paula(sampleRateHz);
    this.#paulaDriver = new PaulaDriver(this.paula);
    this.#music = new MusicDriver(this.#paulaDriver);
  }

  get speaker(): PcSpeaker {
    return this.#speakerDriver.speaker;
  }

  get playing(): boolean {
    return this.#sequencer.playing || this.#speakerDriver.sounding || this.#music.playing;
  }

  play(cue: Cue | MusicCue): void {
    if (cue.chip === 'music') this.#music.play(cue);
    else this.#sequencer.play(cue);
  }

  /** Fills `OUTPUT_COUNT` buffers of one length. */
  render([speaker, left, right, card, filterOff]: readonly Float32Array[]): void {
    const [music, step] = [this.#music, 1 / (SWITCH_SECONDS * this.#sampleRateHz)];
    for (let at = 0; at < speaker.length; at++) {
      const now = this.#sequencer.step(this.#follow);
      this.#paulaDriver.update(now);
      music.update();
      speaker[at] = this.#speakerDriver.nextSample(now, music.speaker);
      this.paula.next(left, right, at);
      this.#crossfeed = towards(this.#crossfeed, music.isOnPaula ? CROSSFEED : 0, step);
      const shared = this.#crossfeed * (left[at] - right[at]);
      left[at] -= shared;
      right[at] += shared;
      filterOff[at] = this.#unfiltered = towards(this.#unfiltered, Number(music.isUnfiltered), step);
      card[at] = 0;
      for (const recording of this.#recordings) card[at] += recordingLevel(recording, now, this.#sampleRateHz);
    }
  }

  readonly #follow = (playbacks: readonly Playback[]): void => {
    this.#speakerDriver.follow(onChip('pc-speaker', playbacks));
    this.#paulaDriver.follow(onChip('paula', playbacks), this.#music.isOnPaula);
    this.#recordings = onChip('sound-card', playbacks);
  };
}

function onChip<Chip extends Cue['chip']>(chip: Chip, playbacks: readonly Playback[]): Playback<Chip>[] {
  return playbacks.filter((playback): playback is Playback & Playback<Chip> => playback.cue.chip === chip);
}
