/**
 * Shares Paula's four voices, two a side, among the samples that are playing.
 *
 *     samples playing     1      2      3      4 or more
 *     left  (0 and 3)     A      A B    A B    A C
 *     right (1 and 2)     A      A B    A C    B D
 *
 * A is the most important, and a sample on both sides is heard in the middle. A fifth runs on unheard until a voice is
 * free. The driver writes only to the voices that it has given to a sample. While music plays, a sample borrows only
 * one voice: the first takes voice 3, and a second takes voice 2.
 */
import { type Paula, type PaulaVoice, periodFor, SIDE_VOICES } from '../../hardware/paula.ts';
import type { Playback } from './sequencer.ts';

/** A sample that loses or gains a voice part of the way through fades for this long, since a cut would click. */
const FADE_SECONDS = 0.003;
const FIRST_LENT_VOICE = 2;

type SamplePlayback = Playback<'paula'>;

/** One of Paula's voices, and the sample that has it. */
interface Allocation {
  readonly voice: PaulaVoice;
  /** 0 is left, and 1 right. */
  readonly side: number;
  holder?: SamplePlayback;
  /** How far the holder has faded in, from 0 to 1. */
  level: number;
}

export class PaulaDriver {
  readonly paula: Paula;
  readonly #allocations: readonly Allocation[];
  /** The samples that should be heard on the left, and on the right. */
  #sides: readonly (readonly SamplePlayback[])[] = [[], []];
  #settled = true;
  #isBorrowing = false;

  constructor(paula: Paula) {
    this.paula = paula;
    this.#allocations = SIDE_VOICES.flatMap((numbers, side) =>
      numbers.map((number) => ({ voice: paula.voices[number], side, level: 0 })),
    );
  }

  /** Takes the samples that are playing, most important first. */
  follow(playbacks: readonly SamplePlayback[], isBorrowing = false): void {
    this.#isBorrowing = isBorrowing;
    for (const allocation of this.#allocations) {
      if (allocation.holder && !playbacks.includes(allocation.holder)) release(allocation);
    }
    this.#sides = chooseSides(playbacks, this.#sides, isBorrowing ? 1 : 2);
    this.#settled = false;
  }

  holds(voice: PaulaVoice): boolean {
    for (const allocation of this.#allocations) if (allocation.holder && allocation.voice === voice) return true;
    return false;
  }

  /** Sets the voices for the next sample of the output. */
  update(now: number): void {
    if (this.#settled) return;
    this.#settled = true;
    for (const allocation of this.#allocations) {
      if (allocation.holder) this.#fade(allocation, allocation.holder);
      if (!allocation.holder) this.#offer(allocation, now);
    }
  }

  #fade(allocation: Allocation, holder: SamplePlayback): void {
    const step = (this.#sides[allocation.side].includes(holder) ? 1 : -1) / (FADE_SECONDS * this.paula.sampleRateHz);
    allocation.level = Math.min(allocation.level + step, 1);
    allocation.voice.gain = allocation.level * holder.gain;
    if (allocation.level <= 0) release(allocation);
    else if (allocation.level < 1) this.#settled = false;
  }

  /** Gives a free voice to a sample that lacks one on its side. The sample joins in at the place it has reached. */
  #offer(allocation: Allocation, now: number): void {
    const { voice, side } = allocation;
    const playback = this.#sides[side].find(
      (wanted) => !this.#allocations.some((other) => other.side === side && other.holder === wanted),
    );
    if (!playback || (this.#isBorrowing && this.paula.voices.indexOf(voice) < FIRST_LENT_VOICE)) return;
    const { sample, clockHz } = playback.cue;
    const age = now - playback.start;
    allocation.holder = playback;
    allocation.level = age === 0 ? 1 : 0;
    this.#settled = false;
    this.paula.clockHz = clockHz;
    voice.period = periodFor(sample.rateHz, clockHz);
    voice.volume = sample.volume;
    voice.gain = allocation.level * playback.gain;
    voice.start(sample.channels[side] ?? sample.channels[0], playback.loops, (age * clockHz) / this.paula.sampleRateHz);
  }
}

function release(allocation: Allocation): void {
  allocation.voice.stop();
  allocation.holder = undefined;
}

/** The samples for the left and for the right. One that was on one side only stays there if it can. */
function chooseSides(
  playbacks: readonly SamplePlayback[],
  before: readonly (readonly SamplePlayback[])[],
  voicesASide: number,
): SamplePlayback[][] {
  const heard = playbacks.slice(0, 2 * voicesASide);
  const central = voicesASide > 1 ? heard.slice(0, 4 - heard.length) : [];
  const oneSided = heard.slice(central.length);
  const [left, right] = before.map((side, at) => {
    const staying = oneSided.filter((playback) => side.includes(playback) && !before[1 - at].includes(playback));
    return [...central, ...staying].slice(0, voicesASide);
  });
  for (const playback of oneSided) {
    if (!left.includes(playback) && !right.includes(playback))
      (left.length <= right.length ? left : right).push(playback);
  }
  return [left, right];
}
