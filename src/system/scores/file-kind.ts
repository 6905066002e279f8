import type { FileKind } from '../file-kind.ts';
import { LIMITS } from '../limits.ts';

/** The kind of the score files whose names match `pattern`. */
export function scoreFileKind(pattern: RegExp): FileKind {
  return { pattern, limit: LIMITS.text, loadImporter: async () => (await import('./score-import.ts')).scoreImporter };
}
