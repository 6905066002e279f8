/** The chunks that IFF and RIFF files are made of. */
import { latin1, viewOf } from '../bytes.ts';

export type Chunks = (id: string) => Uint8Array | undefined;

/** A file with more kinds of chunk than this is noise, and each kind would take more memory than its eight bytes. */
const MOST_KINDS = 256;

/** Finds a file's chunks by id. Real files overstate sizes, leave out pad bytes, and give the samples a size of 0. */
export function chunksOf(bytes: Uint8Array, littleEndian: boolean): Chunks {
  const chunks = new Map<string, Uint8Array>();
  const view = viewOf(bytes);
  const idAt = (at: number): string => latin1(bytes.subarray(at, at + 4));
  for (let at = 12; at + 8 <= bytes.length && chunks.size < MOST_KINDS;) {
    const id = idAt(at);
    const size = view.getUint32(at + 4, littleEndian) || (id === 'BODY' || id === 'data' ? bytes.length : 0);
    if (!chunks.has(id)) chunks.set(id, bytes.subarray(at + 8, at + 8 + size));
    at += 8 + size;
    if (size % 2 === 1 && !/^[ -~]{4}$/.test(idAt(at))) at++;
  }
  return (id) => chunks.get(id);
}

export function required(chunk: Chunks, id: string): Uint8Array {
  const found = chunk(id);
  if (!found) throw new Error(`it has no ${id.trim()} chunk`);
  return found;
}
