import { SILENCE, type Recording, type Rgb, type System, type Tune } from '../../system/index.ts';
import type { Moment } from './play/motion.ts';
import { SOUND_NAMES, type SoundName } from './rules/sounds.ts';
import type { State } from './state.ts';
import { FULL_VOLUME } from './volume.ts';
import { BELL, EFFECTS } from './tunes.ts';

const FIRST_LOOP = SOUND_NAMES.indexOf('BlockMoving');
const BELL_RANK = -1;
const VOLUME_STEP = 2;
const MESSAGE_MS = 2000;
export const NOISE_MS = 500;
/** A flash is lit at the start of its time, and no other can begin in the rest, so there are under three a second. */
const FLASH = { colour: 0xff5533, litMs: 90, wholeMs: 400 };

const loops = (name: SoundName): boolean => SOUND_NAMES.indexOf(name) >= FIRST_LOOP;

/** Sounds, and the passing words of the status line. Without sound, each noise is shown there as a word. */
export class Feedback {
  #looping: readonly SoundName[] = [];

  constructor(
    private readonly system: System,
    private readonly isQuiet: boolean,
    private readonly state: () => State['feedback'],
    private readonly recordings: () => ReadonlyMap<SoundName, Recording> | undefined,
  ) {}

  /** Lets a millisecond go by. */
  tick(): void {
    const state = this.state();
    if (state.message && --state.message.msLeft <= 0) state.message = undefined;
    if (state.noise && --state.noise.msLeft <= 0) state.noise = undefined;
    if (state.flashMs && --state.flashMs === 0) delete state.flashMs;
  }

  /** The colour that the background has just now, if it is flashing. */
  get flash(): Rgb | undefined {
    return (this.state().flashMs ?? 0) > FLASH.wholeMs - FLASH.litMs ? FLASH.colour : undefined;
  }

  /** Starts a flash if a bomb went off in a tick, or Chip was killed. */
  see({ view, before }: Moment): void {
    if (view.sounds.includes('Bomb') || (view.killer && !before?.killer)) this.state().flashMs ??= FLASH.wholeMs;
  }

  say(text: string): void {
    this.state().message = { text, msLeft: MESSAGE_MS };
  }

  /** Rings the bell, and says why. */
  refuse(message: string): void {
    if (!this.isSilent) this.#play(BELL_RANK, BELL);
    this.say(message);
  }

  /** Plays a tick's sounds. A loop goes on until a tick is without it. */
  hear(names: readonly SoundName[]): void {
    if (this.isSilent && names.length > 0) this.state().noise = { text: EFFECTS[names[0]].word, msLeft: NOISE_MS };
    if (this.isSilent) return;
    for (const name of this.#looping) if (!names.includes(name)) this.#play(SOUND_NAMES.indexOf(name), []);
    for (const name of names.filter((each) => !this.#looping.includes(each))) {
      this.#play(SOUND_NAMES.indexOf(name), EFFECTS[name].tune, loops(name), this.recordings()?.get(name));
    }
    this.#looping = names.filter(loops);
  }

  stopLoops(): void {
    this.hear([]);
  }

  hush(): void {
    if (!this.isSilent) this.system.play(SILENCE);
    this.#looping = [];
  }

  changeVolume(steps: number): void {
    const state = this.state();
    this.hush();
    state.volume = Math.min(Math.max(state.volume + steps * VOLUME_STEP, 0), FULL_VOLUME);
    if (!this.isSilent) this.hear(['PickupChip']);
    this.say(`Volume ${state.volume}${this.isSilent ? ': sounds are shown as words' : ''}`);
  }

  get isSilent(): boolean {
    return this.isQuiet || this.state().volume === 0;
  }

  #play(rank: number, tune: Tune, looping = false, recording?: Recording): void {
    const gain = (this.state().volume / FULL_VOLUME) ** 2;
    this.system.play({ tune, recording, track: { rank, loops: looping, gain } });
  }
}
