import type { Rect } from '../../../../system/index.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, type Board } from '../../rules/board.ts';
import { ROWS_SHOWN } from '../layout.ts';
import type { BoxLook, Scenery } from '../scenery.ts';
import { spriteCanvas, type Canvas, type Paint } from './canvas.ts';
import type { Easel } from './easel.ts';
import { GEM_WIDTH, gemHeight, gemPicture } from './gems.ts';
import { paintCourse, paintPillar, PILLAR_WIDTH } from './masonry.ts';
import { INK_BLACK, MARBLE, RUBY, tone } from './tones.ts';

const PITCH = GEM_WIDTH + 2;

/** Between its pillars. */
export const WELL = { x: 72, width: BOARD_WIDTH * PITCH + 2 };

const TWINKLES = [
  '....... ....... ...4... ..444.. ...4... ....... .......',
  '...3... ...4... ...4... 3444443 ...4... ...4... ...3...',
];
const [TWINKLE_MS, TWINKLE_STEP_MS] = [700, 70];

/** The well, as high as the screen, and the gems in it. */
export class Well implements Pick<Scenery, 'lane' | 'box'> {
  readonly #easel: Easel;
  /** In the surface's lines. */
  readonly #row: number;
  readonly #floor: number;

  constructor(easel: Easel) {
    this.#easel = easel;
    this.#row = gemHeight(easel);
    // The floor may hide the top of an entering tile, by less than a third of a gem.
    this.#floor = Math.min(easel.surface.height - 3 * easel.across, ROWS_SHOWN * this.#row + 6);
  }

  paint(canvas: Canvas, glass: Paint): void {
    const { x, width } = WELL;
    const [floor, ceiling] = [this.#floor, this.#floor - BOARD_HEIGHT * this.#row].map((line) => line / canvas.down);
    canvas.rect(x - PILLAR_WIDTH / 2, 0, width + PILLAR_WIDTH, floor, glass);
    for (let left = x; left < x + width; left += 4) canvas.rule(left, ceiling - 1, 2, tone(RUBY, 2));
    const step = { x: x - PILLAR_WIDTH - 4, y: floor, width: width + 2 * PILLAR_WIDTH + 8, height: 200 - floor };
    paintCourse(canvas, step);
    for (const left of [x - PILLAR_WIDTH, x + width]) {
      canvas.rect(left - 0.5, 4, PILLAR_WIDTH + 1, floor - 4, INK_BLACK);
      paintPillar(canvas, left, 0, floor);
    }
  }

  lane(column: number, fromHeight: number, toHeight: number): void {
    const { surface, across } = this.#easel;
    const pen = this.#easel.pen(tone(MARBLE, surface.depth > 4 ? 1 : 2));
    for (let height = fromHeight; height < toHeight; height++) {
      const { x, y } = this.#corner(column, height);
      for (let line = 0; line < across; line++) {
        const start = (y + (this.#row >> 1) + line) * surface.width + x + 6 * across;
        surface.pens.fill(pen, start, start + 2 * across);
      }
    }
  }

  box(look: BoxLook, column: number, height: number): void {
    const { x, y } = this.#corner(column, height);
    this.#easel.overlay(gemPicture(this.#easel, look), x, y);
  }

  /** Now and then a star of light on one of the gems. It is redrawn, so it needs no pens of its own. */
  twinkle(board: Board): void {
    const easel = this.#easel;
    const { timeMs } = easel.surface.effects.moment;
    const turn = Math.floor(timeMs / TWINKLE_MS);
    const step = [undefined, 0, 1, 1, 0][Math.floor((timeMs % TWINKLE_MS) / TWINKLE_STEP_MS)];
    const column = (5 * turn) % BOARD_WIDTH;
    if (step === undefined || board[column].length === 0 || easel.surface.depth < 16) return;
    const { x, y } = this.#corner(column, (7 * turn + (turn >> 2)) % board[column].length);
    const size = 7 * easel.across;
    const star = easel.picture(`twinkle ${step}`, size + easel.across, size, (canvas) =>
      canvas.copy(spriteCanvas(TWINKLES[step], [MARBLE], easel.across), 0, 0),
    );
    easel.overlay(star, x, y - easel.across);
  }

  #corner(column: number, height: number): Pick<Rect, 'x' | 'y'> {
    return {
      x: (WELL.x + 2 + column * PITCH) * this.#easel.across,
      y: this.#floor - Math.round((height + 1) * this.#row),
    };
  }
}
