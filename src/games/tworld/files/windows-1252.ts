/** Where code page 1252 differs from Latin-1. Node 20's `TextDecoder` gets this range wrong. */
const FROM_80_TO_9F = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

export function decodeWindows1252(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    text += byte >= 0x80 && byte <= 0x9f ? FROM_80_TO_9F[byte - 0x80] : String.fromCharCode(byte);
  }
  return text;
}
