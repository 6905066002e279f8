import type { Texture2D } from 'regl';
import type { Gpu } from './gpu.ts';
import type { Store } from './store.ts';

/** memory.glsl reads rows of this length. */
const ROW_BYTES = 512;

/** The GPU's copy of some bytes, which come in whole rows. Only the rows that have changed are sent again. */
export class ByteTexture {
  readonly texture: Texture2D;
  readonly #gpu: Gpu;
  #sent = new Int32Array();
  #sentAtLoss = 0;

  constructor(gpu: Gpu, store: Store) {
    this.#gpu = gpu;
    this.texture = store.texture();
  }

  get rows(): number {
    return this.#sent.byteLength / ROW_BYTES;
  }

  update(bytes: Uint8Array): void {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    if (words.length !== this.#sent.length || this.#sentAtLoss !== this.#gpu.losses) {
      [this.#sent, this.#sentAtLoss] = [words.slice(), this.#gpu.losses];
      this.texture({ width: ROW_BYTES, height: this.rows, format: 'luminance', data: bytes });
      return;
    }
    const { rows } = this;
    for (let row = 0; row < rows; row++) {
      const first = row;
      while (row < rows && differ(words, this.#sent, row)) row++;
      if (row === first) continue;
      const data = bytes.subarray(first * ROW_BYTES, row * ROW_BYTES);
      new Uint8Array(this.#sent.buffer).set(data, first * ROW_BYTES);
      this.texture.subimage({ width: ROW_BYTES, height: row - first, data }, 0, first);
    }
  }
}

function differ(words: Int32Array, others: Int32Array, row: number): boolean {
  for (let at = (row * ROW_BYTES) / 4, end = at + ROW_BYTES / 4; at < end; at++)
    if (words[at] !== others[at]) return true;
  return false;
}
