/** The most that is read of a level, solution or sound file. Messages call it 16 MB. */
export const FILE_LIMIT_BYTES = 16 << 20;

/** Each byte as the character with its code, which is ISO 8859-1. */
export function latin1(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + String.fromCharCode(byte), '');
}
