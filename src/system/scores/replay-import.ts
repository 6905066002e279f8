/** A file of replays from elsewhere adds its new lines to the player's own, which is otherwise left byte for byte. */
import type { ImportAction, Importer, IncomingFile } from '../file-kind.ts';
import { bytesIn, LIMITS } from '../limits.ts';
import { recordMerge } from '../merges.ts';
import { withLines, writeLines } from '../text-file.ts';
import { importReport } from './import-report.ts';
import { checkReplayFile, readReplayLines, type ReplayLine } from './replay-file.ts';

const NAME = 'The file of replays';

export const replayImporter: Importer = {
  async add(file) {
    checkReplayFile(file.name, file.bytes);
    const action = await merge(file);
    if (!action) throw new Error(`with ${file.path} it would be over the ${LIMITS.file.megabytes} MB limit for a file`);
    return action;
  },
  restore: async (file) => (holdsReplays(file.bytes) ? merge(file) : undefined),
  undo: (bytes, { before, taken }) => withLines(NAME, before, textsOf(linesOnlyIn(bytes, before, taken))),
  holdsRecords: holdsReplays,
};

/** Does nothing if the two would be over the size limit together. */
async function merge(file: IncomingFile): Promise<ImportAction | undefined> {
  const { bytes, path, disk } = file;
  const before = await disk.read(path);
  if (before && !fits(before.length)) return undefined;
  const lines = linesOnlyIn(bytes, before);
  const taken = writeLines(textsOf(lines));
  if (before && !fits(before.length + '\r\n'.length + taken.length)) return undefined;
  if (before && lines.length > 0) await recordMerge(disk, path, { before, taken });
  await disk.update(path, (now) => {
    if (!now) return bytes;
    const missing = linesOnlyIn(bytes, now);
    return missing.length > 0 ? withLines(path, now, textsOf(missing)) : undefined;
  });
  const entries = lines.filter(({ entry }) => entry).length;
  const tally = { isMerge: before !== undefined, entries, unread: lines.length - entries };
  return importReport(file, { noun: 'replay', form: 'a score, a replay and a name' }, tally);
}

function fits(byteCount: number): boolean {
  return byteCount <= bytesIn(LIMITS.file);
}

function holdsReplays(bytes: Uint8Array): boolean {
  return fits(bytes.length) && readReplayLines(bytes, NAME).some(({ entry }) => entry);
}

/** The lines of a file that none of the others has, each once. */
function linesOnlyIn(bytes: Uint8Array, ...others: (Uint8Array | undefined)[]): ReplayLine[] {
  const seen = new Set(others.flatMap((other) => textsOf(readReplayLines(other, NAME))));
  return readReplayLines(bytes, NAME).filter(({ text }) => !seen.has(text) && seen.add(text));
}

function textsOf(lines: readonly ReplayLine[]): string[] {
  return lines.map(({ text }) => text);
}
