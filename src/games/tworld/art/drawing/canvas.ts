import type { Sprite } from '../tile-set.ts';
import { noise, type Form } from './lighting.ts';
import { INK, penFor, type Material } from './materials.ts';
import { placed, SIDE, type Placing, type Shape } from './shapes.ts';
import { Stencil } from './stencil.ts';

export interface Finish {
  /** From -2, deep shadow, to 2, a glint. */
  readonly tone?: number;
  readonly form?: Form;
  /** A dark line round the outside. */
  readonly edge?: boolean;
  /** A bright line round the inside in two and four colours, where what is dark or dithered would lose its shape. */
  readonly rim?: boolean;
  /** How many units of shadow it casts on what is already painted. */
  readonly shadow?: number;
  /** In 256 colours only: the tone gained towards the light, and the tone of its speckles. */
  readonly sheen?: number;
  readonly grain?: number;
}

const DEEP = -2;
const GLINT = 2;

/** One tile being painted. It holds each pixel's material and tone, which become pens at the end. */
export class Canvas {
  /** Whether there are pixels and colours enough for small details. */
  readonly fine: boolean;
  readonly #stencil: Stencil;
  readonly #materials: (Material | undefined)[];
  readonly #tones: Float32Array;
  readonly #placings: Placing[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly depth: number,
  ) {
    this.fine = depth >= 16 && height >= 30;
    this.#stencil = new Stencil(width, height);
    this.#materials = Array<Material | undefined>(width * height).fill(undefined);
    this.#tones = new Float32Array(width * height);
  }

  /** Whatever `draw` paints is mirrored, scaled, turned or moved. */
  within(placing: Placing, draw: () => void): void {
    this.#placings.push(placing);
    draw();
    this.#placings.pop();
  }

  paint(shape: Shape, material: Material, finish: Finish = {}): void {
    const { tone = 0, form, edge, rim, shadow, sheen = 0, grain = 0 } = finish;
    const stencil = this.#stencil;
    stencil.cut(this.#placings.reduceRight(placed, shape));
    if (shadow) this.#castShadow(shadow);
    if (edge) this.#edge();
    const { left, top, right, bottom } = stencil;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (!stencil.has(x, y)) continue;
        let lit = form ? tone + form(stencil, x, y) : tone;
        if (this.depth > 16) {
          lit += sheen * (1 - (x - left) / (right - left + 1) - (y - top) / (bottom - top + 1)) + grain * noise(x, y);
        } else if (rim && this.depth <= 4 && this.#neighbours(x, y) < 4) lit = GLINT;
        this.#materials[y * this.width + x] = material;
        this.#tones[y * this.width + x] = lit;
      }
    }
  }

  /** Paints only where small details show. */
  detail(shape: Shape, material: Material, finish?: Finish): void {
    if (this.fine) this.paint(shape, material, finish);
  }

  /** Paints black: a hole, a pupil or a drawn line. */
  ink(shape: Shape): void {
    this.paint(shape, INK, { tone: DEEP });
  }

  /** What is left bare is masked, after an outline that parts the picture from any ground. */
  sprite(litPen: number): Sprite {
    const { width, height, depth } = this;
    const materials = this.#materials;
    const pens = new Uint8Array(width * height);
    const mask = new Uint8Array(width * height);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const material = materials[at];
        if (material) {
          const pen = penFor(material, this.#tones[at], (x & 1) + 2 * (y & 1), depth);
          pens[at] = depth === 2 ? pen * litPen : pen;
        }
        const beside = (x > 0 && materials[at - 1]) || (x < width - 1 && materials[at + 1]);
        if (material || beside || (y > 0 && materials[at - width]) || (y < height - 1 && materials[at + width])) {
          mask[at] = 1;
        }
      }
    }
    return { width, height, left: 0, top: 0, pens, mask: mask.includes(0) ? mask : undefined };
  }

  #neighbours(x: number, y: number): number {
    const stencil = this.#stencil;
    return +stencil.has(x - 1, y) + +stencil.has(x + 1, y) + +stencil.has(x, y - 1) + +stencil.has(x, y + 1);
  }

  /** Bare pixels are left to the outline of the whole picture, which would otherwise be doubled. */
  #edge(): void {
    const stencil = this.#stencil;
    for (let y = Math.max(stencil.top - 1, 0); y <= Math.min(stencil.bottom + 1, this.height - 1); y++) {
      for (let x = Math.max(stencil.left - 1, 0); x <= Math.min(stencil.right + 1, this.width - 1); x++) {
        const at = y * this.width + x;
        if (!this.#materials[at] || stencil.has(x, y) || this.#neighbours(x, y) === 0) continue;
        this.#materials[at] = INK;
        this.#tones[at] = DEEP;
      }
    }
  }

  #castShadow(units: number): void {
    const stencil = this.#stencil;
    const across = Math.round((units * this.width) / SIDE);
    const down = Math.round((units * this.height) / SIDE);
    for (let y = stencil.top + down; y <= Math.min(stencil.bottom + down, this.height - 1); y++) {
      for (let x = stencil.left + across; x <= Math.min(stencil.right + across, this.width - 1); x++) {
        if (stencil.has(x - across, y - down)) this.#tones[y * this.width + x] -= 1.1;
      }
    }
  }
}
