/** Far fewer than a call can take as arguments. */
const LETTERS_A_CALL = 8192;

/** Each byte as the character with its code, which is ISO 8859-1. */
export function latin1(bytes: Uint8Array): string {
  // Adding one letter at a time would leave a chain of 32 bytes a letter.
  let text = '';
  for (let at = 0; at < bytes.length; at += LETTERS_A_CALL) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + LETTERS_A_CALL));
  }
  return text;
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

export function concatenate(parts: readonly ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
