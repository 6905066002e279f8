import { beforeEach, vi } from 'vitest';
import { AudioOutput } from '../../src/browser/audio/audio-output.ts';

/** For a test file that does not listen. Otherwise each element's first key loads and starts the sound engine. */
export function withoutSound() {
  beforeEach(() => void vi.spyOn(AudioOutput.prototype, 'gesture').mockReturnValue());
}
