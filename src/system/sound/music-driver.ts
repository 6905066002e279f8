/** Keeps a song's time, and writes it to Paula's voices or names the PC speaker's pitch. Both follow the one tracker. */
import type { PaulaVoice } from '../../hardware/paula.ts';
import type { Module } from '../music/module.ts';
import { HIGHEST_NOTE } from '../music/periods.ts';
import { Tracker } from '../music/tracker.ts';
import type { PaulaDriver } from './paula-driver.ts';

/** Music that starts, stops, changes its chip or gets a voice back fades for this long, since a cut would click. */
const FADE_SECONDS = 0.01;
/** These leave room for an effect over the loudest music, and make a square wave no louder than four voices. */
const [PAULA_SHARE, SPEAKER_SHARE] = [0.8, 0.55];

export interface Song {
  readonly module: Module;
  /** The speaker's pitch in each tick, or 0 for a rest. Without it, Paula plays the song in any mode. */
  readonly speakerPart?: readonly number[];
}

export interface MusicCue {
  readonly chip: 'music';
  /** Starts this song from its beginning. Without it, the same song goes on. */
  readonly song?: Song;
  /** From 0 to 1. At 0 the song waits where it is. */
  readonly gain: number;
  /** Paula's clock, unless the speaker is to play. */
  readonly clockHz?: number;
}

export class MusicDriver {
  /** What the speaker is to play while no effect has it. */
  readonly speaker = { pitchHz: 0, gain: 0 };
  readonly #paulaDriver: PaulaDriver;
  #cue: MusicCue = { chip: 'music', gain: 0 };
  #song: Song | undefined;
  /** A song that starts once the one before it has faded. */
  #nextSong: Song | undefined;
  #tracker: Tracker | undefined;
  #ticks = 0;
  #samplesToTick = 0;
  #paulaGain = 0;
  /** For each voice, how far the music has faded in on it, or 0 if the music does not have it. */
  readonly #levels = [0, 0, 0, 0];

  constructor(paulaDriver: PaulaDriver) {
    this.#paulaDriver = paulaDriver;
  }

  get playing(): boolean {
    return this.#cue.gain > 0 || this.#paulaGain > 0 || this.speaker.gain > 0;
  }

  get isOnPaula(): boolean {
    return this.#paulaGain > 0;
  }

  /** Whether the music has turned the power light's filter off. */
  get isUnfiltered(): boolean {
    return this.isOnPaula && !this.#tracker?.isFiltered;
  }

  play(cue: MusicCue): void {
    this.#cue = cue;
    this.#nextSong = cue.song ?? this.#nextSong;
  }

  /** Sets the voices for the next sample of the output. */
  update(): void {
    if (!this.playing) return;
    const [{ paula }, { clockHz, gain }, { speaker }] = [this.#paulaDriver, this.#cue, this];
    const step = 1 / (FADE_SECONDS * paula.sampleRateHz);
    if (this.#nextSong && this.#paulaGain + speaker.gain === 0) this.#start(this.#nextSong);
    const wanted = this.#nextSong ? 0 : gain;
    this.#paulaGain = towards(this.#paulaGain, clockHz ? wanted * PAULA_SHARE : 0, step);
    speaker.gain = towards(speaker.gain, clockHz ? 0 : wanted * SPEAKER_SHARE, step);
    if (clockHz) paula.clockHz = clockHz;
    if (!this.#tracker) return;
    const isTick = this.#samplesToTick-- <= 0;
    if (isTick) {
      this.#samplesToTick += this.#tracker.step() * paula.sampleRateHz;
      const part = this.#song?.speakerPart;
      speaker.pitchHz = part?.[this.#ticks++ % part.length] ?? 0;
    }
    for (let number = 0; number < paula.voices.length; number++)
      this.#write(paula.voices[number], number, isTick, step);
  }

  #start(song: Song): void {
    [this.#song, this.#nextSong, this.#tracker] = [song, undefined, new Tracker(song.module)];
    this.#ticks = this.#samplesToTick = 0;
  }

  /** A voice that comes back from an effect joins in at its sample's loop, which for a struck note is silence. */
  #write(voice: PaulaVoice, number: number, isTick: boolean, step: number): void {
    const [{ registers, started }, hadVoice] = [this.#tracker!.channels[number], this.#levels[number] > 0];
    const isLent = this.#paulaDriver.holds(voice);
    if (isLent || !this.isOnPaula) {
      if (hadVoice && !isLent) voice.stop();
      this.#levels[number] = 0;
      return;
    }
    this.#levels[number] = towards(this.#levels[number], 1, step);
    voice.gain = this.#levels[number] * this.#paulaGain;
    if (hadVoice && !isTick) return;
    // Memory could feed a voice no faster, and a damaged song must not make more work than a sound one.
    voice.period = registers.period > 0 ? Math.max(registers.period, HIGHEST_NOTE) : 0;
    voice.volume = registers.volume;
    const data = (isTick && started) || (!hadVoice && registers.loop);
    if (data) voice.start(data, false);
    voice.nextBuffer = registers.loop;
  }
}

export function towards(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}
