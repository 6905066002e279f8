/** What the Amiga's copper adds to the first four pens. It leaves alone any pair in which the player has had a say. */
import { mix, type Effects, type Rect, type Rgb } from '../../../system/index.ts';

/** Workbench's blue and white. */
const BAR_PENS = [0x0055aa, 0xffffff];

/** The colours of a pen, evenly spaced down the screen or the logo. Each passes through the pen's usual colour. */
const DUSK = [0x0044aa, 0x001166, 0x000022, 0, 0, 0, 0, 0x110022, 0x330055, 0x660077];
const WIRE = [0xaaeeff, 0x66aaff, 0x5588ff, 0x66aaff, 0xccaaff];
const GOLD = [0xffffff, 0xffee88, 0xffcc22, 0xff8800, 0xffffaa, 0xffcc22, 0xff6600];

const made = new Map<string, readonly Rgb[]>();

/** One colour for each line, through evenly spaced `keys`. The same request gets the same array. */
export function spread(keys: readonly Rgb[], lines: number): readonly Rgb[] {
  const name = `${lines} ${keys.join()}`;
  const colours =
    made.get(name) ??
    Array.from({ length: lines }, (_, line) => {
      const at = (line * (keys.length - 1)) / (lines - 1);
      return mix(keys[Math.floor(at)], keys[Math.ceil(at)], at % 1);
    });
  made.set(name, colours);
  return colours;
}

export class Copper {
  constructor(
    private readonly effects: Effects,
    private readonly chosenPens: readonly number[],
  ) {}

  /** The bar is a panel with its own colours, over a sky. */
  backdrop(bar: Rect, screen: Rect): void {
    if (this.#isFree(0)) this.effects.panel(0, 0, bar.height, BAR_PENS);
    [DUSK, WIRE].forEach((keys, pen) => this.shade(pen, screen, keys));
  }

  logo(area: Rect): void {
    this.shade(2, area, GOLD);
  }

  shade(pen: number, { y, height }: Rect, keys: readonly Rgb[]): void {
    if (this.#isFree(pen)) this.effects.gradient(pen, y, spread(keys, height));
  }

  /** Each pen of a pair is seen against the other, so a colour chosen for one must not be lost in the other's. */
  #isFree(pen: number): boolean {
    return !this.chosenPens.some((chosen) => chosen >> 1 === pen >> 1);
  }
}
