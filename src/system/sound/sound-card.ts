import type { Playback } from './sequencer.ts';

/** A recording's level at a moment, in mono, with a Catmull-Rom curve between its samples. */
export function recordingLevel(playback: Playback<'sound-card'>, now: number, sampleRateHz: number): number {
  const position = ((now - playback.start) * playback.cue.recording.rateHz) / sampleRateHz;
  const at = Math.floor(position);
  const t = position - at;
  const a = sampleAt(playback, at - 1);
  const b = sampleAt(playback, at);
  const c = sampleAt(playback, at + 1);
  const d = sampleAt(playback, at + 2);
  return playback.gain * (b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))));
}

function sampleAt({ cue, loops }: Playback<'sound-card'>, at: number): number {
  const [left, right = left] = cue.recording.channels;
  const place = loops ? (at + left.length) % left.length : at;
  return place >= 0 && place < left.length ? (left[place] + right[place]) / 0x1_0000 : 0;
}
