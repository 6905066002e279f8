/** Plays the game's cues on chips of its own, by the machine's time, and keeps a piece of each voice's wave. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { SIDE_VOICES } from '../../hardware/paula.ts';
import { TIMER_CLOCK_HZ } from '../../hardware/pc-speaker.ts';
import type { Cue } from '../../system/sound/cue.ts';
import { OUTPUT_COUNT, SoundEngine } from '../../system/sound/engine.ts';
import { range } from './notation.ts';

const SAMPLES_PER_MS = 32;
/** A trace is shorter than any mode's frame, so that each step gives a new one. */
export const TRACE_MS = 14;
const TRACE_SAMPLES = TRACE_MS * SAMPLES_PER_MS;
/** Of a longer leap in time, only the start is played. */
const LONGEST_RUN_MS = 2000;
/** A trace with less energy than this is silence. */
const FAINTEST = 1e-3;

export interface Trace {
  /** From -1 to 1. */
  readonly samples: Float32Array;
  /** What the chip's registers held. */
  readonly settings: string;
  readonly energy: number;
}

export class Voice {
  isSounding = false;
  /** The wave now, or in a silence the strongest piece of the last sound. */
  trace: Trace | undefined;
  #strongest: Trace | undefined;
  readonly #recent = new Float32Array(2 * TRACE_SAMPLES);

  constructor(
    readonly chip: Cue['chip'],
    readonly name: string,
    readonly level: () => number,
    readonly settings: () => string,
  ) {}

  take(at: number): void {
    this.#recent[TRACE_SAMPLES + at] = this.level();
  }

  /** Ends one trace's worth of samples. */
  finish(): void {
    const recent = this.#recent;
    const wasSounding = this.isSounding;
    this.isSounding = energyOf(recent.subarray(TRACE_SAMPLES)) > FAINTEST;
    if (this.isSounding) {
      // As on an oscilloscope, a trace starts where the wave rises, so that a steady note stands still.
      const rise = recent.findIndex((level, at) => level <= 0 && recent[at + 1] > 0);
      const start = wasSounding && rise >= 0 && rise < TRACE_SAMPLES ? rise : TRACE_SAMPLES;
      const samples = recent.slice(start, start + TRACE_SAMPLES);
      this.trace = { samples, settings: this.settings(), energy: energyOf(samples) };
      if (!wasSounding || this.trace.energy > this.#strongest!.energy) this.#strongest = this.trace;
    } else {
      this.trace = this.#strongest;
    }
    recent.copyWithin(0, TRACE_SAMPLES);
  }
}

export class Voices {
  /** Goes up whenever a voice may have another trace. */
  revision = 0;
  readonly #engine = new SoundEngine(1000 * SAMPLES_PER_MS);
  /** One sample at a time, since Paula's voices can be read apart only between samples. */
  readonly #outputs = range(OUTPUT_COUNT).map(() => new Float32Array(1));
  readonly #all = voicesOf(this.#engine, this.#outputs);
  /** The chips that play the user's own sounds, whatever the mode. */
  readonly #extraChips = new Set<Cue['chip']>();
  #taken = 0;
  #owed = 0;

  /** The voices of a mode's own chip, and of any other that has played in that mode. */
  of(mode: DisplayMode): Voice[] {
    return this.#all.filter(({ chip }) => chip === chipOf(mode) || this.#extraChips.has(chip));
  }

  play(cue: Cue, mode: DisplayMode): void {
    if (cue.chip !== chipOf(mode)) this.#extraChips.add(cue.chip);
    this.#engine.play(cue);
  }

  silence(): void {
    this.#engine.play({ chip: 'pc-speaker', tune: [], queued: false });
  }

  run(ms: number): void {
    for (this.#owed += Math.min(ms, LONGEST_RUN_MS) * SAMPLES_PER_MS; this.#owed >= 1; this.#owed--) {
      if (this.#taken === 0 && !this.#engine.playing && !this.#all.some((voice) => voice.isSounding)) {
        this.#owed = 0;
        return;
      }
      this.#engine.render(this.#outputs);
      for (const voice of this.#all) voice.take(this.#taken);
      if (++this.#taken < TRACE_SAMPLES) continue;
      for (const voice of this.#all) voice.finish();
      this.#taken = 0;
      this.revision++;
    }
  }
}

const chipOf = ({ paulaClockHz }: DisplayMode): Cue['chip'] => (paulaClockHz ? 'paula' : 'pc-speaker');

const energyOf = (samples: Float32Array): number => samples.reduce((sum, level) => sum + level * level, 0);

function voicesOf({ speaker, paula }: SoundEngine, outputs: readonly Float32Array[]): Voice[] {
  const pitch = (): string => `divisor ${speaker.divisor}, ${Math.round(TIMER_CLOCK_HZ / speaker.divisor)} Hz`;
  return [
    new Voice('pc-speaker', 'PC speaker', () => outputs[0][0], pitch),
    ...paula.voices.map((voice, number) => {
      const side = SIDE_VOICES[0].some((each) => each === number) ? 'left' : 'right';
      const settings = (): string => `period ${voice.period}, volume ${voice.volume}`;
      return new Voice('paula', `Voice ${number}, ${side}`, () => voice.level, settings);
    }),
    new Voice(
      'sound-card',
      'Sound card',
      () => outputs[3][0],
      () => 'a recording from your own file',
    ),
  ];
}
