import type { System } from '../../system/game.ts';
import { SILENCE, type Recording, type Tune } from '../../system/sound/sound.ts';
import { SOUND_NAMES, type SoundName } from './rules/sounds.ts';
import { BELL, EFFECTS } from './tunes.ts';

export const FULL_VOLUME = 10;

const FIRST_LOOP = SOUND_NAMES.indexOf('BlockMoving');
const BELL_RANK = -1;

const loops = (name: SoundName): boolean => SOUND_NAMES.indexOf(name) >= FIRST_LOOP;

/** Plays each tick's sounds: every one has a voice of its own, and a loop goes on until a tick is without it. */
export class Loudspeaker {
  readonly #system: System;
  readonly #quiet: boolean;
  #volume: number;
  #looping: readonly SoundName[] = [];

  constructor(system: System, quiet: boolean, volume: number) {
    this.#system = system;
    this.#quiet = quiet;
    this.#volume = Math.min(volume, FULL_VOLUME);
  }

  get volume(): number {
    return this.#volume;
  }

  set volume(volume: number) {
    this.hush();
    this.#volume = Math.min(Math.max(volume, 0), FULL_VOLUME);
  }

  get isSilent(): boolean {
    return this.#quiet || this.#volume === 0;
  }

  sound(names: readonly SoundName[], recordings?: ReadonlyMap<SoundName, Recording>): void {
    if (this.isSilent) return;
    for (const name of this.#looping) if (!names.includes(name)) this.#play(SOUND_NAMES.indexOf(name), []);
    for (const name of names.filter((each) => !this.#looping.includes(each))) {
      this.#play(SOUND_NAMES.indexOf(name), EFFECTS[name].tune, loops(name), recordings?.get(name));
    }
    this.#looping = names.filter(loops);
  }

  bell(): void {
    if (!this.isSilent) this.#play(BELL_RANK, BELL);
  }

  stopLoops(): void {
    this.sound([]);
  }

  hush(): void {
    if (!this.isSilent) this.#system.play(SILENCE);
    this.#looping = [];
  }

  #play(rank: number, tune: Tune, looping = false, recording?: Recording): void {
    this.#system.play({ tune, recording, track: { rank, loops: looping, gain: (this.#volume / FULL_VOLUME) ** 2 } });
  }
}
