/** Small sound files: a sweep and a square wave, encoded by SoX 14.4 or FFmpeg 5.1. */

// Inlined, since the fuzzer runs from a bundle in another folder.
const DATA_URLS = import.meta.glob<string>('./sounds/*', { query: '?url&inline', import: 'default', eager: true });

export function soundFile(name: string): Uint8Array {
  return new Uint8Array(Buffer.from(DATA_URLS[`./sounds/${name}`].split(',')[1], 'base64'));
}
