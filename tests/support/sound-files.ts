/** Small sound files: a sweep and a square wave, encoded by SoX 14.4 or FFmpeg 5.1. */
import { readFileSync } from 'node:fs';

export function soundFile(name: string): Uint8Array {
  return new Uint8Array(readFileSync(new URL(`sounds/${name}`, import.meta.url)));
}
