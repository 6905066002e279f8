import type { Ink, Rect } from '../../../system/index.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, COLOUR_COUNT } from '../rules/board.ts';
import { BOX_INKS, INK } from './inks.ts';
import { lettering, LOGO, type Lettering } from './lettering.ts';
import { FLOOR_ROW, PlainText, WELL_WIDTH } from './plain-text.ts';
import type { BoxLook } from './scenery.ts';

const PILLAR_CELLS = 6;

const [red, yellow, green, cyan, blue, purple] = BOX_INKS;

/** Dark and light faces alternate, and each has its own mark, so that no two depend on hue alone. */
const FACES: Readonly<Record<BoxLook, readonly [cells: string, mark: Ink, face: Ink]>> = {
  0: [' ♥ ', INK.white, red.deep],
  1: [' ☼ ', yellow.deep, yellow.bright],
  2: [' ♣ ', green.bright, green.deep],
  3: [' ♦ ', cyan.deep, cyan.bright],
  4: [' ■ ', cyan.bright, blue.deep],
  5: [' ▲ ', purple.deep, purple.bright],
  flash: ['   ', INK.white, INK.white],
  stone: ['[_]', INK.stone, INK.shadow],
};

/** With no colours, the boxes differ in brightness and outline as well as in their marks. */
const MDA_FACES: typeof FACES = {
  ...FACES,
  0: [' ♥ ', INK.black, INK.white],
  1: ['(☼)', INK.white, INK.black],
  2: ['▒▒▒', INK.stone, INK.black],
  3: ['◄♦►', INK.stone, INK.black],
  4: ['▐█▌', INK.white, INK.black],
  5: ['╬╬╬', INK.white, INK.black],
  flash: [' * ', INK.white, INK.black],
  stone: ['[_]', INK.stone, INK.black],
};

export class TextScenery extends PlainText {
  override temple(): void {
    const { surface } = this;
    const { columns } = surface;
    this.#ground();
    for (const { x, y, letter } of LOGO.blocks) {
      const { deep, bright } = BOX_INKS[letter % COLOUR_COUNT];
      surface.put(columns / 2 - LOGO.width + 2 * x, 1 + y, ['██', '██', '▓▓', '▒▒', '░░'][y], bright, deep);
    }
    for (const left of [1, columns - 1 - PILLAR_CELLS]) this.#pillar(left, 0);
  }

  override well(): void {
    const { surface } = this;
    const ceilingRow = FLOOR_ROW - BOARD_HEIGHT - 1;
    this.#ground();
    this.#halfBlocks((surface.columns - LOGO.width) / 2, 0, LOGO, (letter) => BOX_INKS[letter % COLOUR_COUNT].bright);
    this.#pillar(this.wellLeft - PILLAR_CELLS, ceilingRow);
    this.#pillar(this.wellLeft + WELL_WIDTH, ceilingRow);
    surface.put(this.wellLeft, ceilingRow, '_'.repeat(WELL_WIDTH), INK.ceiling);
    for (let row = ceilingRow + 1; row < FLOOR_ROW; row++) {
      surface.put(this.wellLeft, row, ' · '.repeat(BOARD_WIDTH), INK.unlit);
    }
  }

  override figure(area: Rect, value: number, ink: Ink): void {
    const digits = lettering(String(value));
    if (digits.width > area.width) return super.figure(area, value, ink);
    this.surface.transcript.add(area.x, area.y, String(value));
    this.#halfBlocks(area.x + Math.floor((area.width - digits.width) / 2), area.y, digits, () => ink);
  }

  override meter({ x, y, width }: Rect, share: number): void {
    this.surface.put(x, y, (this.surface.monochrome ? '·' : '■').repeat(width), INK.night);
    this.surface.put(x, y, '■'.repeat(Math.floor(share * width)), INK.good);
  }

  protected override face(x: number, y: number, look: BoxLook): void {
    this.surface.put(x, y, ...(this.surface.monochrome ? MDA_FACES : FACES)[look]);
  }

  #ground(): void {
    const { surface } = this;
    super.temple();
    surface.put(0, FLOOR_ROW, '▀'.repeat(surface.columns), INK.white, INK.stone);
    surface.put(0, FLOOR_ROW + 1, '▄'.repeat(surface.columns), INK.shadow, INK.stone);
  }

  #pillar(left: number, top: number): void {
    const { surface } = this;
    surface.put(left, top, '▄▄▄▄▄▄', INK.white);
    surface.put(left, top + 1, '@════@', INK.shadow, INK.stone);
    for (let row = top + 2; row < FLOOR_ROW; row++) {
      surface.put(left + 1, row, '▌', INK.white, INK.stone);
      surface.put(left + 2, row, '││▐', INK.shadow, INK.stone);
    }
    surface.put(left, FLOOR_ROW - 1, '▄████▄', INK.stone, INK.black);
  }

  /** Lettering at two blocks a cell, half a row down so that it sits in the middle of three. */
  #halfBlocks(left: number, top: number, { blocks }: Lettering, inkOf: (letter: number) => Ink): void {
    const has = (x: number, y: number): number => Number(blocks.some((block) => block.x === x && block.y === y));
    for (const { x, y, letter } of blocks) {
      const row = (y + 1) >> 1;
      this.surface.put(left + x, top + row, ' ▀▄█'[has(x, 2 * row - 1) + 2 * has(x, 2 * row)], inkOf(letter));
    }
  }
}
