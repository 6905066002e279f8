import type { DisplayMode } from '../../../display-modes/index.ts';
import { mix, type Rgb } from '../../../palettes/palette.ts';
import { RGBI, TEXT, type CgaPalette } from '../../../palettes/rgbi.ts';
import { BRIGHT_SET, PICTURE_ON, type Video } from '../../hardware/video.ts';
import type { Effects } from './effects.ts';

/** Cards with few levels fade in steps. They are dim below this share of the light, and off or nearly so below `FAINT`. */
export const DIM = 0.7;
const FAINT = 0.35;

const INTENSITY = 8;

/** Brings an adapter's colour registers into step with a program's colours and effects. */
export class ColourWriter {
  /** The colour registers as they are with no effects. */
  readonly registers: Uint32Array;
  /** Mode Control and Color Select as they are with no effects, on a card whose ports choose its colours. */
  ports: CgaPalette | undefined;
  readonly #video: Video;

  constructor(video: Video) {
    this.#video = video;
    this.registers = video.registers.slice();
    if (video.mode.modeControl !== undefined) this.ports = [video.modeControl, video.colorSelect];
  }

  load(pen: number, colour: Rgb): void {
    this.registers[pen] = this.#video.mode.palette.fromRgb(colour);
  }

  /** `light` is 1 except in a fade. */
  write(effects: Effects, light: number): void {
    if (this.ports) this.#writePorts(this.ports, effects.flash, light);
    // Hercules graphics has nothing but its pixels.
    else if (this.#video.mode.adapter !== 'hercules') this.#writeRegisters(effects, light);
  }

  #writePorts([modeControl, colorSelect]: CgaPalette, flash: Rgb | undefined, light: number): void {
    const { mode } = this.#video;
    // In mode 6 Color Select's colour is the foreground. In the others it is the border, and in mode 4 also pen 0.
    const isForeground = mode.kind === 'graphics' && mode.bitsPerPixel === 1;
    if (flash !== undefined && !isForeground && mode.adapter === 'cga') colorSelect |= RGBI.fromRgb(flash);
    if (light < DIM) colorSelect &= ~(BRIGHT_SET | INTENSITY);
    if (light < FAINT) modeControl &= ~PICTURE_ON;
    if (modeControl === this.#video.modeControl && colorSelect === this.#video.colorSelect) return;
    this.#video.writePorts(modeControl, colorSelect);
  }

  #writeRegisters({ cycles, flash }: Effects, light: number): void {
    const [video, { mode }] = [this.#video, this.#video];
    let wanted = this.registers.slice();
    for (const { firstPen, count, steps } of cycles) {
      for (let at = 0; at < count; at++) wanted[firstPen + ((at + steps) % count)] = this.registers[firstPen + at];
    }
    if (flash !== undefined) wanted[0] = mode.palette.fromRgb(flash);
    if (light < 1) wanted = wanted.map((register) => faded(mode, register, light));
    const overscanColor = flash === undefined ? 0 : wanted[0];
    if (overscanColor === video.overscanColor && wanted.every((value, pen) => value === video.registers[pen])) return;
    video.registers.set(wanted);
    video.overscanColor = overscanColor;
    video.revision++;
  }
}

/** A colour register's value at a share of its light. */
export function faded({ palette, adapter, height }: DisplayMode, register: number, light: number): number {
  const colour = palette.toRgb(register);
  const isRgbi = height === 200 && (adapter === 'tandy' || adapter === 'ega');
  if (!isRgbi) return palette.fromRgb(mix(0, colour, light));
  // The nearest of sixteen colours would change its hue on the way.
  let index = RGBI.fromRgb(colour);
  for (const step of [DIM, FAINT]) if (light < step) index = dimmer(index);
  return palette.fromRgb(RGBI.toRgb(index));
}

function dimmer(index: number): number {
  return index === TEXT.grey ? TEXT.darkGrey : index & INTENSITY ? index - INTENSITY : TEXT.black;
}
