import type { DisplayMode } from '../../../display-modes/index.ts';
import type { Rgb } from '../../../palettes/palette.ts';

/** Pens whose colours take turns. */
export interface Cycle {
  readonly firstPen: number;
  readonly count: number;
  readonly steps: number;
}

/** Lines on which a pen has another colour: one colour for them all, or one for each. */
export interface Band {
  readonly pen: number;
  readonly top: number;
  readonly lines: number;
  readonly colours: Rgb | readonly Rgb[];
}

/** What the machine knows of a frame before the program draws it. */
export interface Moment {
  /** The machine's clock, or 0 while the picture must stand still. */
  readonly timeMs: number;
  /** Under reduced motion, and while the host holds the machine, which would freeze a flash on the screen. */
  readonly barsFlashes?: boolean;
  /** The Amiga pens that the player has given colours of their own. */
  readonly fixedPens?: readonly number[];
  /** Where the mouse is over the picture, in shares of its width and height. */
  readonly pointer?: readonly [x: number, y: number];
}

/**
 * What a program asks of the hardware for the frame that it is drawing. Each adapter answers as a program of 1990 would
 * have had it do, or not at all. Nothing here lasts into the next frame.
 */
export class Effects {
  /** A name for what is being drawn. When it changes, the picture fades in. */
  screen = '';
  cycles: Cycle[] = [];
  bands: Band[] = [];
  moment: Moment = { timeMs: 0 };
  /** Whether `cycle` does anything. */
  readonly canCycle: boolean;
  /** Whether `gradient` and `panel` do anything. */
  readonly hasCopper: boolean;
  readonly #isMonochrome: boolean;
  #flash: Rgb | undefined;

  constructor(mode: DisplayMode, isMonochrome: boolean) {
    this.#isMonochrome = isMonochrome;
    this.canCycle = mode.kind === 'graphics' && mode.programmable && !mode.artifacts && !isMonochrome;
    this.hasCopper = mode.adapter === 'amiga' && !isMonochrome;
  }

  /** The background and the border take this colour, as in the Amiga's DisplayBeep. */
  get flash(): Rgb | undefined {
    return this.#flash;
  }

  set flash(colour: Rgb | undefined) {
    this.#flash = this.#isMonochrome || this.moment.barsFlashes ? undefined : colour;
  }

  begin(moment: Moment): void {
    [this.screen, this.flash, this.cycles, this.bands, this.moment] = ['', undefined, [], [], moment];
  }

  /** At each step, every pen of a run hands its colour on to the next, and the last to the first. */
  cycle(firstPen: number, count: number, stepMs: number): void {
    if (this.canCycle) this.cycles.push({ firstPen, count, steps: Math.floor(this.moment.timeMs / stepMs) % count });
  }

  /**
   * Gives a pen one colour for each line from `top` down. Give the same array while the colours are the same. The copper
   * has time for 15 changes before a line, and any more land inside the picture.
   */
  gradient(pen: number, top: number, colours: readonly Rgb[]): void {
    this.#add({ pen, top, lines: colours.length, colours });
  }

  /** Gives a run of pens other colours on some lines. */
  panel(firstPen: number, top: number, lines: number, colours: readonly Rgb[]): void {
    colours.forEach((colour, at) => this.#add({ pen: firstPen + at, top, lines, colours: colour }));
  }

  #add(band: Band): void {
    if (this.hasCopper && !this.moment.fixedPens?.includes(band.pen)) this.bands.push(band);
  }
}
