import type { Sprite } from '../tile-set.ts';
import { bevel, noise, type Form } from './lighting.ts';
import { INK, penFor, type Material } from './materials.ts';
import { box, placed, SIDE, WHOLE, type Placing, type VectorShape } from './shapes.ts';
import { Stencil } from './stencil.ts';

export interface Finish {
  /** How light the paint is: from -2, deep shadow, to 2, a glint. */
  readonly tone?: number;
  readonly form?: Form;
  /** The width of a bevel that is left out where small details would not show. */
  readonly relief?: number;
  /** Whether to draw a dark line round the outside of the shape. */
  readonly edge?: boolean;
  /**
   * In two colours, whether a lit line inside the shape keeps a dither from fraying it. It is the default with a
   * `form`.
   */
  readonly rim?: boolean;
  /** How many units of shadow the shape casts on what is already painted, in modes with the colours for it. */
  readonly shadow?: number;
  /** In 256 colours only: the tone gained towards the light, and the tone of its speckles. */
  readonly sheen?: number;
  readonly grain?: number;
}

const DEEP = -2;
const GLINT = 2;

/** Tiles of one size, painted one after another. It holds each pixel's material and tone, which become pens at the end. */
export class TileCanvas {
  /** Whether there are pixels and colours enough for small details. */
  readonly fine: boolean;
  /** Whether there are so few lines that parts must be left out. */
  readonly coarse: boolean;
  /** Whether the tile is so small that colour alone must tell its parts apart, with no lines between them. */
  readonly tiny: boolean;
  readonly #stencil: Stencil;
  #materials: (Material | undefined)[];
  readonly #tones: Float32Array;
  readonly #grounds = new Map<unknown, readonly [readonly (Material | undefined)[], Float32Array]>();
  readonly #placings: Placing[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly depth: number,
  ) {
    this.fine = depth >= 16 && height >= 30;
    this.coarse = height <= 23;
    this.tiny = height <= 14 && depth > 4;
    this.#stencil = new Stencil(width, height);
    this.#materials = Array<Material | undefined>(width * height).fill(undefined);
    this.#tones = new Float32Array(width * height);
  }

  /** Starts a tile with what `draw` paints, which is kept for the next tile that starts so. */
  ground(draw: (canvas: TileCanvas) => void): void {
    if (!this.#grounds.has(draw)) {
      draw(this);
      this.#grounds.set(draw, [this.#materials, this.#tones.slice()]);
    }
    const [materials, tones] = this.#grounds.get(draw)!;
    this.#materials = materials.slice();
    this.#tones.set(tones);
  }

  /** Whatever `draw` paints is mirrored, scaled, turned or moved. */
  within(placing: Placing, draw: () => void): void {
    this.#placings.push(placing);
    draw();
    this.#placings.pop();
  }

  paint(shape: VectorShape, material: Material, finish: Finish = {}): void {
    const { tone = 0, relief, edge, rim = !!finish.form, shadow, sheen = 0, grain = 0 } = finish;
    const stencil = this.#stencil;
    stencil.cut(this.#placings.reduceRight(placed, shape));
    if (shadow && this.depth > 4) this.#castShadow(shadow);
    if (edge && !this.tiny) this.#edge();
    const form = (relief && this.fine ? bevel(relief) : finish.form)?.(stencil);
    const [{ left, top, right, bottom }, { width, depth }] = [stencil, this];
    const [materials, tones] = [this.#materials, this.#tones];
    const [sheenAcross, sheenDown] = [sheen / (right - left + 1), sheen / (bottom - top + 1)];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (!stencil.has(x, y)) continue;
        let lit = form ? tone + form(x, y) : tone;
        if (depth > 16)
          lit += sheen - (x - left) * sheenAcross - (y - top) * sheenDown + (grain && grain * noise(x, y));
        else if (rim && depth === 2 && this.#neighbours(x, y) < 4) lit = GLINT;
        materials[y * width + x] = material;
        tones[y * width + x] = lit;
      }
    }
  }

  /** Paints a shape only if the tile is fine enough for small details. */
  detail(shape: VectorShape, material: Material, finish?: Finish): void {
    if (this.fine) this.paint(shape, material, finish);
  }

  /** Paints black: a hole, a pupil or a drawn line. */
  ink(shape: VectorShape): void {
    this.paint(shape, INK, { tone: DEEP });
  }

  /** Fills the tile, but for a black seam that parts it from those below and to the right. */
  slab(material: Material, finish: Finish): void {
    this.ink(WHOLE);
    this.paint(box(0, 0, SIDE - SIDE / this.width, SIDE - SIDE / this.height), material, finish);
  }

  /**
   * Takes the finished sprite, and leaves the canvas bare. Unpainted pixels are masked, but for an outline that parts
   * the picture from any ground.
   */
  sprite(litPen: number): Sprite {
    const { width, height, depth } = this;
    const [materials, tones] = [this.#materials, this.#tones];
    const pens = new Uint8Array(width * height);
    const mask = materials.includes(undefined) ? new Uint8Array(width * height) : undefined;
    // Narrow pixels need two to make a line that shows.
    const reach = width > 1.5 * height ? 2 : 1;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const material = materials[at];
        if (!material) continue;
        const pen = penFor(material, tones[at], (x & 1) + 2 * (y & 1), depth);
        pens[at] = depth === 2 ? pen * litPen : pen;
        if (!mask) continue;
        for (let step = -Math.min(reach, x); step <= reach && x + step < width; step++) mask[at + step] = 1;
        if (y > 0) mask[at - width] = 1;
        if (y < height - 1) mask[at + width] = 1;
      }
    }
    materials.fill(undefined);
    return { width, height, left: 0, top: 0, pens, mask: mask?.includes(0) ? mask : undefined };
  }

  #neighbours(x: number, y: number): number {
    const stencil = this.#stencil;
    return +stencil.has(x - 1, y) + +stencil.has(x + 1, y) + +stencil.has(x, y - 1) + +stencil.has(x, y + 1);
  }

  /**
   * Draws a shape's dark edge. Unpainted pixels are left to the whole picture's outline, which would otherwise be
   * doubled.
   */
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
        if (stencil.has(x - across, y - down) && this.#materials[y * this.width + x]?.flow === undefined)
          this.#tones[y * this.width + x] -= 1.1;
      }
    }
  }
}
