/** Decides which cues are playing at each moment. Time is counted in samples of the output. */
import { periodFor } from '../../hardware/paula.ts';
import type { Cue } from './cue.ts';
import type { Note } from './sound.ts';

/** When more cues than this wait on a channel the oldest is dropped, so that sound never falls far behind the game. */
const QUEUE_LIMIT = 3;

/** The rank of the channel for cues that have no track. */
const MAIN_RANK = Number.MIN_SAFE_INTEGER;

/** A cue that has started. It keeps time whether or not its chip has a voice for it. */
export interface Playback<Chip extends Cue['chip'] = Cue['chip']> {
  readonly cue: Extract<Cue, { chip: Chip }>;
  readonly start: number;
  /** The samples that the cue takes to play once. */
  readonly length: number;
  readonly loops: boolean;
  readonly gain: number;
}

/** A channel plays one cue at a time. */
interface Channel {
  readonly rank: number;
  current?: Playback;
  waiting: Cue[];
}

export class Sequencer {
  readonly #sampleRateHz: number;
  /** Most important first. */
  #channels: Channel[] = [];
  #now = 0;
  #nextChange = Infinity;

  constructor(sampleRateHz: number) {
    this.#sampleRateHz = sampleRateHz;
  }

  get playing(): boolean {
    return this.#channels.some((channel) => this.#isBusy(channel) || channel.waiting.length > 0);
  }

  /**
   * A cue queues on its channel, or else replaces what is there. One with no track then clears every other channel too.
   */
  play(cue: Cue): void {
    const rank = cue.track?.rank ?? MAIN_RANK;
    const kept = this.#channels.find((channel) => cue.queued && channel.rank === rank);
    const others = this.#channels.filter((channel) => (cue.queued || cue.track) && channel.rank !== rank);
    const channel = kept ?? { rank, waiting: [] };
    this.#channels = [...others, channel].toSorted((one, other) => one.rank - other.rank);
    channel.waiting.push(cue);
    this.#startWaiting(channel);
    channel.waiting = channel.waiting.slice(-QUEUE_LIMIT);
    this.#nextChange = this.#now;
  }

  /**
   * Steps on by one sample and returns its time. If that changes what is playing, `follow` gets the new list, by rank.
   */
  step(follow: (playbacks: readonly Playback[]) => void): number {
    if (this.#now >= this.#nextChange) {
      for (const channel of this.#channels) this.#startWaiting(channel);
      const playbacks = this.#channels.flatMap(({ current }) => current ?? []);
      this.#nextChange = Math.min(...playbacks.map(endOf));
      follow(playbacks.filter((playback) => endOf(playback) > this.#now));
    }
    return this.#now++;
  }

  #isBusy({ current }: Channel): boolean {
    return current !== undefined && endOf(current) > this.#now;
  }

  #startWaiting(channel: Channel): void {
    if (this.#isBusy(channel)) return;
    const cue = channel.waiting.shift();
    const { loops = false, gain = 1 } = cue?.track ?? {};
    channel.current = cue && { cue, start: this.#now, length: lengthOf(cue, this.#sampleRateHz), loops, gain };
  }
}

/** The samples that a note lasts. */
export function noteLength([, ms]: Note, sampleRateHz: number): number {
  return Math.max(Math.round((ms * sampleRateHz) / 1000), 1);
}

function lengthOf(cue: Cue, sampleRateHz: number): number {
  if (cue.chip === 'pc-speaker') return cue.tune.reduce((total, note) => total + noteLength(note, sampleRateHz), 0);
  const { channels, rateHz } = cue.chip === 'paula' ? cue.sample : cue.recording;
  const trueRateHz = cue.chip === 'paula' ? cue.clockHz / periodFor(rateHz, cue.clockHz) : rateHz;
  return Math.ceil((channels[0].length * sampleRateHz) / trueRateHz);
}

function endOf({ start, length, loops }: Playback): number {
  return loops && length > 0 ? Infinity : start + length;
}
