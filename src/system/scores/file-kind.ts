import type { FileKind } from '../file-kind.ts';
import { LIMITS } from '../limits.ts';

/** The kind of the score files whose names match `pattern`. */
export function scoreFileKind(pattern: RegExp): FileKind {
  return { pattern, limit: LIMITS.text, loadImporter: async () => (await import('./score-import.ts')).scoreImporter };
}

/** The file that keeps the replays of a score file, whatever that is called. */
export const REPLAY_FILE_KIND: FileKind = {
  pattern: /\.replays$/i,
  loadImporter: async () => (await import('./replay-import.ts')).replayImporter,
};
