import { MDA, type Ink } from '../surface/ink.ts';
import type { TextSurface } from '../surface/text-surface.ts';
import { CANVAS_WIDTH, firstColumn, linesOf, type Canvas, type Shape } from './canvas.ts';
import type { Inks, NamedInk } from './inks.ts';

const SHADES = ' ░▒▓█';

const shade = (share: number): string => SHADES[Math.round(share * (SHADES.length - 1))];

export class TextCanvas implements Canvas {
  constructor(
    readonly surface: TextSurface,
    readonly inks: Inks,
  ) {}

  get reducedMotion(): boolean {
    return this.surface.reducedMotion;
  }

  /** A rectangle takes the cells whose middles it covers, so a small detail is left out. */
  fill(x: number, y: number, width: number, height: number, ink: string, fadeTo = ink): void {
    const [{ surface, inks }, { columns, rows, monochrome }] = [this, this.surface];
    const [from, to] = [inks.named(ink), inks.named(fadeTo)];
    const column = (units: number): number =>
      Math.min(Math.max(Math.round((units * columns) / CANVAS_WIDTH), 0), columns);
    const cells = column(x + width) - column(x);
    if (!(cells > 0 && height >= 0.5)) return;
    for (let row = Math.max(Math.round(y), 0); row < Math.min(Math.round(y + height), rows); row++) {
      const share = Math.min((row + 0.5 - y) / height, 1);
      const put = (character: string, front: Ink, paper: Ink): void =>
        surface.put(column(x), row, character.repeat(cells), front, paper);
      // The ink that has more of a cell is its paper, since that stays behind whatever is written there.
      if (monochrome)
        put(
          shade(from.light + share * (to.light - from.light)),
          { ...to, mda: MDA.normal },
          { ...from, mda: MDA.dark },
        );
      else if (share < 0.5) put(shade(share), to, from);
      else put(shade(1 - share), from, to);
    }
  }

  stamp(x: number, y: number, { text }: Shape, ink: string): void {
    const { surface } = this;
    const { lines, width } = linesOf(text, /\n/);
    const [left, top] = [
      Math.round((x * surface.columns) / CANVAS_WIDTH - width / 2),
      Math.round(y - lines.length / 2),
    ];
    lines.forEach((line, row) => {
      for (const { 0: run, index } of line.matchAll(/[^ ]+/g))
        surface.put(left + index, top + row, run, this.#front(ink));
    });
  }

  print(x: number, row: number, text: string, ink: string, align?: string): void {
    const { surface } = this;
    surface.print(firstColumn(surface.columns, x, text, align), Math.round(row), text, this.#front(ink));
  }

  #front(name: string): NamedInk {
    const ink = this.inks.named(name);
    return { ...ink, mda: ink.light === 1 ? MDA.bright : ink.light > 0 ? MDA.normal : MDA.dark };
  }
}
