/** The instruments of our own pieces. Each starts from rest, and all but the held ones die away to it. */
import { randomBelow, seededRandom } from '../random.ts';
import { sine } from '../sound/synthesis.ts';
import type { Patch } from './piece.ts';

/** Harmonics of those strengths, from the first. Each is `dulling` times weaker than the one below would have it. */
function harmonics(cycles: number, strengths: readonly number[], dulling = 1): number {
  return strengths.reduce((sum, strength, at) => sum + strength * dulling ** at * sine((at + 1) * cycles), 0);
}

function struck(age: number, rate: number): number {
  return Math.min(age * 200, 1) * Math.exp(-rate * age) * (1 - age ** 4);
}

/** The same hiss at the same moment, every time. */
function noise(seconds: number): number {
  return randomBelow(seededRandom(seconds * 1e9), 2001) / 1000 - 1;
}

/** A pitch that falls from `highHz` towards `lowHz`, as a drum's skin does. */
function thud(seconds: number, highHz: number, lowHz: number): number {
  return sine(lowHz * seconds + ((highHz - lowHz) * (1 - Math.exp(-40 * seconds))) / 40);
}

export const PATCHES = {
  flute: {
    name: 'flute',
    cycle: 32,
    length: 1024,
    holds: true,
    volume: 44,
    wave: (cycles, age) => Math.min(4 * age, 1) * harmonics(cycles, [1, 0.4, 0.22, 0.07, 0.04]),
  },
  reed: {
    name: 'reed',
    cycle: 32,
    length: 768,
    holds: true,
    volume: 40,
    wave: (cycles, age) =>
      Math.min(8 * age, 1) * harmonics(cycles, [1, 0.25, 0.6, 0.15, 0.36, 0.08, 0.2], Math.min(0.5 + age, 0.95)),
  },
  lyre: {
    name: 'lyre',
    cycle: 32,
    length: 9000,
    volume: 60,
    wave: (cycles, age) => struck(age, 3) * harmonics(cycles, [1, 0.6, 0.45, 0.2, 0.2, 0.1], 1 - 0.6 * age),
  },
  piano: {
    name: 'bar-room piano',
    cycle: 16,
    length: 8000,
    volume: 64,
    // Its two strings are a little apart, and so they beat.
    wave: (cycles, age) =>
      struck(age, 2.6) *
      (harmonics(cycles * 0.9985, [1, 0.55, 0.3, 0.16], 1 - 0.6 * age) + harmonics(cycles * 1.0015, [0.6, 0.3, 0.2])),
  },
  bell: {
    name: 'bell',
    cycle: 16,
    length: 8000,
    volume: 52,
    wave: (cycles, age) => struck(age, 3.5) * sine(cycles + 0.22 * Math.exp(-7 * age) * sine(3 * cycles)),
  },
  harp: {
    name: 'harp',
    cycle: 32,
    length: 5000,
    volume: 30,
    wave: (cycles, age) => struck(age, 4) * harmonics(cycles, [1, 0.35, 0.2, 0.08], 1 - 0.7 * age),
  },
  pizzicato: {
    name: 'pizzicato',
    cycle: 64,
    length: 5000,
    volume: 64,
    wave: (cycles, age) => struck(age, 4) * harmonics(cycles, [1, 0.8, 0.6, 0.45, 0.3, 0.25, 0.15], 1 - 0.7 * age),
  },
  bass: {
    name: 'bass',
    cycle: 128,
    length: 7000,
    volume: 48,
    wave: (cycles, age) => struck(age, 2.4) * harmonics(cycles, [1, 0.7, 0.45, 0.3, 0.18, 0.1], 1 - 0.5 * age),
  },
} satisfies Record<string, Patch>;

export const DRUMS: Readonly<Partial<Record<string, Patch>>> = {
  K: { name: 'kick', length: 2400, volume: 42, wave: (seconds, age) => struck(age, 3) * thud(seconds, 170, 52) },
  S: {
    name: 'snare',
    length: 2400,
    volume: 28,
    wave: (seconds, age) => struck(age, 4.5) * (noise(seconds) + 0.7 * thud(seconds, 260, 175)),
  },
  H: {
    name: 'hi-hat',
    length: 800,
    volume: 14,
    wave: (seconds, age) => struck(age, 4) * (noise(seconds) - noise(seconds + 1)),
  },
};
