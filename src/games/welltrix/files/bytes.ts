/** Reading the Amiga's files, whose integers are big-endian. */

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Runs a reader, and turns a read past the end of the file into a plain message. */
export function withinFile<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new Error('the file is cut short or damaged', { cause: error }) : error;
  }
}
