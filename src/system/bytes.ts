/** The most that is read of a level, solution or sound file. Messages call it 16 MB. */
export const FILE_LIMIT_BYTES = 16 << 20;

/** Each byte as the character with its code, which is ISO 8859-1. */
export function latin1(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + String.fromCharCode(byte), '');
}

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

export function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}
