/** What a page may know of the modes and monitors. Every field here is a promise, unlike those that they are made from. */
import { DISPLAY_MODES, type Adapter, type DisplayMode } from '../../display-modes/index.ts';
import type { Video } from '../hardware/video.ts';
import { monitorIdFor, MONITORS as ALL_MONITORS, type MonitorId } from './display/monitors.ts';

export interface ModeFacts {
  readonly id: string;
  readonly name: string;
  readonly adapter: Adapter;
  readonly kind: 'text' | 'graphics';
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly refreshHz: number;
  /** How many colours video memory can tell apart. */
  readonly colours: number;
  /** In a graphics mode: how a pixel's bits are laid out. */
  readonly planes?: number;
  readonly bitsPerPixel?: number;
  readonly banks?: number;
  /** In a text mode: the cells across and down. */
  readonly columns?: number;
  readonly rows?: number;
  /** The monitor that `auto` gives it. */
  readonly monitor: MonitorId;
}

export interface MonitorFacts {
  readonly id: MonitorId;
  readonly name: string;
  readonly kind: 'colour' | 'monochrome' | 'flat';
  /** The width of a tube's picture, and the pitch of a colour tube's mask. */
  readonly widthMm?: number;
  readonly dotPitchMm?: number;
}

/** A copy of the adapter as it was for the latest frame. docs/display-modes.md says how memory is laid out. */
export interface Hardware {
  readonly mode: ModeFacts;
  readonly memory: Uint8Array;
  readonly registers: {
    /** The colour registers' own values, and the same as four bytes of RGBA each. */
    readonly palette: Uint32Array;
    readonly rgba: Uint8Array;
    readonly startAddress: number;
    readonly offset: number;
    readonly lineCompare: number;
    readonly pelPanning: number;
    readonly modeControl: number;
    readonly colorSelect: number;
    readonly border: number;
    readonly cursor: number;
    /** The Amiga's custom registers as the frame begins, at half their offsets. */
    readonly custom?: Uint16Array;
  };
}

function factsOf(mode: DisplayMode): ModeFacts {
  const { id, name, adapter, kind, width, height, refreshHz } = mode;
  const layout =
    mode.kind === 'text'
      ? { colours: new Set(mode.registers).size, columns: mode.columns, rows: mode.rows }
      : { colours: mode.registers.length, planes: mode.planes, bitsPerPixel: mode.bitsPerPixel, banks: mode.banks };
  return { id, name, adapter, kind, width, height, refreshHz, ...layout, monitor: monitorIdFor('auto', mode) };
}

/** In the order that F2 steps through them. */
export const MODES: readonly ModeFacts[] = DISPLAY_MODES.map(factsOf);

export const MONITORS: readonly MonitorFacts[] = Object.entries(ALL_MONITORS).map(([id, { name, crt }]) => ({
  id: id as MonitorId,
  name,
  kind: crt ? (crt.mask ? 'colour' : 'monochrome') : 'flat',
  widthMm: crt?.widthMm,
  dotPitchMm: crt?.mask?.pitchMm,
}));

const PLAIN_REGISTERS = [
  'startAddress',
  'offset',
  'lineCompare',
  'pelPanning',
  'modeControl',
  'colorSelect',
  'border',
  'cursor',
  'custom',
] as const;

export function hardwareOf(video: Video): Hardware {
  const { mode, memory, registers: palette } = video;
  const registers = {
    palette,
    rgba: video.colours(),
    ...Object.fromEntries(PLAIN_REGISTERS.map((name) => [name, video[name]])),
  } as Hardware['registers'];
  return structuredClone({ mode: factsOf(mode), memory, registers });
}
