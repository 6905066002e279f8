import { mix } from '../../../palettes/palette.ts';
import type { Rect } from '../surface/bitmap.ts';
import type { PixelSurface } from '../surface/pixel-surface.ts';
import { CANVAS_HEIGHT, CANVAS_WIDTH, firstColumn, linesOf, type Canvas, type Shape } from './canvas.ts';
import { between, type Inks, type NamedInk } from './inks.ts';

const DOTS_PER_UNIT = 8;
/** Pens that no ink and no sprite uses, which the Amiga's copper can colour line by line. */
const COPPER_PENS = [20, 24, 28];

export class PixelCanvas implements Canvas {
  readonly #copperPens: number[];

  constructor(
    readonly surface: PixelSurface,
    readonly inks: Inks,
  ) {
    this.#copperPens = surface.effects.hasCopper ? COPPER_PENS.filter((pen) => pen < surface.depth) : [];
  }

  get reducedMotion(): boolean {
    return this.surface.reducedMotion;
  }

  fill(x: number, y: number, width: number, height: number, ink: string, fadeTo?: string): void {
    const [{ surface, inks }, area] = [this, this.#pixels(x, y, width, height)];
    if (fadeTo) this.#fade(area, inks.named(ink), inks.named(fadeTo));
    else surface.fill(area, inks.named(ink));
  }

  stamp(x: number, y: number, { dots }: Shape, ...names: string[]): void {
    const { surface } = this;
    const { lines, width } = linesOf(dots.trim(), /\s+/);
    const inks = names.map((name) => this.inks.named(name));
    // Each dot is placed from the shape's own corner, so that it keeps its size as the shape moves.
    const corner = this.#pixels(x - width / 2 / DOTS_PER_UNIT, y - lines.length / 2 / DOTS_PER_UNIT, 0, 0);
    lines.forEach((line, row) => {
      for (const { 0: run, index } of line.matchAll(/([1-9])\1*/g)) {
        const area = this.#pixels(index, row, run.length, 1, DOTS_PER_UNIT);
        surface.fill({ ...area, x: corner.x + area.x, y: corner.y + area.y }, inks[Number(run[0]) - 1] ?? inks[0]);
      }
    });
  }

  print(x: number, row: number, text: string, ink: string, align?: string): void {
    const { surface, inks } = this;
    surface.print(firstColumn(surface.columns, x, text, align), Math.round(row), text, inks.named(ink));
  }

  #fade(area: Rect, from: NamedInk, to: NamedInk): void {
    const { surface } = this;
    const [top, bottom] = [Math.max(area.y, 0), Math.min(area.y + area.height, surface.height)];
    const shares = Array.from({ length: bottom - top }, (_, line) => (top + line - area.y + 0.5) / area.height);
    const pen = shares.length > 0 ? this.#copperPens.pop() : undefined;
    if (!pen)
      return shares.forEach((share, line) =>
        surface.fill({ ...area, y: top + line, height: 1 }, between(from, to, share)),
      );
    surface.fill(area, { ...from, pen });
    surface.effects.gradient(
      pen,
      top,
      shares.map((share) => mix(from.colour, to.colour, share)),
    );
  }

  /** Whatever has any size takes a pixel at least. */
  #pixels(x: number, y: number, width: number, height: number, parts = 1): Rect {
    const across = (units: number): number => Math.round((units * this.surface.width) / CANVAS_WIDTH / parts);
    const down = (units: number): number => Math.round((units * this.surface.height) / CANVAS_HEIGHT / parts);
    return {
      x: across(x),
      y: down(y),
      width: Math.max(across(x + width) - across(x), Math.sign(width)),
      height: Math.max(down(y + height) - down(y), Math.sign(height)),
    };
  }
}
