/** The monitors, as data. Lengths are in millimetres on the glass. docs/monitors.md has the facts. */
import type { Adapter, DisplayMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';
import { PHOSPHORS } from '../../../palettes/phosphors.ts';
import { IBM_5153_COLOURS } from '../../../palettes/rgbi.ts';

export interface Crt {
  readonly widthMm: number;
  /** The border on each side, as a share of the picture. */
  readonly border: number;
  readonly white: Rgb;
  /** The blur along a line, from the spot and the video amplifier, as a standard deviation. */
  readonly spotMm: number;
  /** How much of a dim line's height the beam leaves dark, from 0 to 1. */
  readonly gaps: number;
  /** The same, on a tube with two line rates, whose fine beam leaves more dark at the lower one. */
  readonly gapsAt200Lines?: number;
  /** The share of the light that the glass scatters. */
  readonly glow: number;
  /** The shadow mask. A tube without one has a single gun and a single phosphor. */
  readonly mask?: { readonly kind: 'dots' | 'slots'; readonly pitchMm: number };
  /** How long the phosphor takes to fade to a tenth. */
  readonly afterglowMs?: number;
  readonly composite?: boolean;
  /** The monitor's own shades of the sixteen RGBI colours. */
  readonly rgbi?: readonly Rgb[];
}

export interface Monitor {
  readonly name: string;
  readonly crt?: Crt;
}

const MONOCHROME = { widthMm: 220, border: 0.035, spotMm: 0.085, gaps: 0.7, glow: 0.08 };

const TABLE = {
  'ibm-5153': {
    name: 'IBM 5153',
    crt: {
      widthMm: 250,
      border: 0.045,
      white: PHOSPHORS.white9300,
      spotMm: 0.105,
      gaps: 1,
      glow: 0.065,
      mask: { kind: 'dots', pitchMm: 0.43 },
      rgbi: IBM_5153_COLOURS,
    },
  },
  'ibm-5154': {
    name: 'IBM 5154',
    crt: {
      widthMm: 250,
      border: 0.03,
      white: PHOSPHORS.white9300,
      spotMm: 0.09,
      gaps: 0.75,
      gapsAt200Lines: 1,
      glow: 0.045,
      mask: { kind: 'dots', pitchMm: 0.31 },
    },
  },
  'ibm-8513': {
    name: 'IBM 8513',
    crt: {
      widthMm: 220,
      border: 0.025,
      white: PHOSPHORS.white7800,
      spotMm: 0.07,
      gaps: 0.45,
      glow: 0.035,
      mask: { kind: 'dots', pitchMm: 0.28 },
    },
  },
  'commodore-1084': {
    name: 'Commodore 1084',
    crt: {
      widthMm: 265,
      border: 0.045,
      white: PHOSPHORS.white6500,
      spotMm: 0.135,
      gaps: 0.8,
      glow: 0.05,
      mask: { kind: 'slots', pitchMm: 0.42 },
    },
  },
  green: { name: 'Green screen', crt: { ...MONOCHROME, white: PHOSPHORS.green, afterglowMs: 120 } },
  amber: { name: 'Amber screen', crt: { ...MONOCHROME, white: PHOSPHORS.amber } },
  composite: {
    name: 'Composite',
    crt: {
      widthMm: 250,
      border: 0.045,
      white: PHOSPHORS.white6500,
      spotMm: 0.18,
      gaps: 0.6,
      glow: 0.065,
      mask: { kind: 'slots', pitchMm: 0.6 },
      composite: true,
    },
  },
  flat: { name: 'Flat panel' },
} satisfies Record<string, Monitor>;

export type MonitorId = keyof typeof TABLE;
export type MonitorChoice = MonitorId | 'auto';

export const MONITORS: Readonly<Record<MonitorId, Monitor>> = TABLE;

/** The values of the `monitor` attribute, in the order that F4 steps through them. */
export const MONITOR_CHOICES = ['auto', ...Object.keys(TABLE)] as readonly MonitorChoice[];

const SOLD_WITH: Readonly<Record<Adapter, MonitorId>> = {
  cga: 'ibm-5153',
  tandy: 'ibm-5153',
  ega: 'ibm-5154',
  vga: 'ibm-8513',
  hercules: 'green',
  amiga: 'commodore-1084',
};

export function monitorIdFor(choice: MonitorChoice, mode: DisplayMode): MonitorId {
  if (choice !== 'auto') return choice;
  return mode.kind === 'graphics' && mode.artifacts ? 'composite' : SOLD_WITH[mode.adapter];
}

export function monitorFor(choice: MonitorChoice, mode: DisplayMode): Monitor {
  return MONITORS[monitorIdFor(choice, mode)];
}

/** Whether a tube gets the card's own composite signal. From other cards, a composite monitor gets an encoded picture. */
export function decodesSignal(crt: Crt | undefined, { adapter }: DisplayMode): boolean {
  return crt?.composite === true && (adapter === 'cga' || adapter === 'tandy');
}
