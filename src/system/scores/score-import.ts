/** A score file from elsewhere is merged into the player's own, which loses no entry even if it grows beyond ten. */
import type { ImportAction, Importer, IncomingFile } from '../file-kind.ts';
import { recordMerge } from '../merges.ts';
import { importReport } from './import-report.ts';
import { ranked, readScores, writeScores, type Scores } from './score-file.ts';

export const scoreImporter: Importer = {
  add: merge,
  restore: async (file) => (readIfText(file.bytes) ? merge(file) : undefined),
  undo(bytes, { before, taken }) {
    return writeScores(union(without(readScores(bytes), readScores(taken)), readScores(before)));
  },
  holdsRecords: (bytes) => Boolean(readIfText(bytes)?.entries.length),
};

/** For files of no known kind, since a game's options can give its score file any name. */
export const unnamedScoreImporter: Importer = {
  async restore(file) {
    const old = await file.disk.read(file.path);
    return old && holdsOnlyScores(old) && holdsOnlyScores(file.bytes) ? merge(file) : undefined;
  },
  undo: scoreImporter.undo,
  holdsRecords: holdsOnlyScores,
};

async function merge(file: IncomingFile): Promise<ImportAction | undefined> {
  const { name, bytes, path, disk } = file;
  const arriving = readScores(bytes, name);
  const before = await disk.read(path);
  const own = readIfText(before);
  if (!own) return undefined;
  const taken = without(arriving, own);
  if (before && taken.entries.length + taken.unread.length > 0) {
    await recordMerge(disk, path, { before, taken: writeScores(taken) });
  }
  await disk.update(path, (old) => {
    if (!old) return bytes;
    const now = readScores(old, path);
    const { entries, unread } = without(arriving, now);
    return entries.length + unread.length > 0 ? writeScores(union(now, arriving)) : undefined;
  });
  const tally = { isMerge: before !== undefined, entries: taken.entries.length, unread: taken.unread.length };
  return importReport(file, { noun: 'score', form: 'a score and a name' }, tally);
}

function readIfText(bytes: Uint8Array | undefined): Scores | undefined {
  try {
    return readScores(bytes);
  } catch {
    return undefined;
  }
}

function holdsOnlyScores(bytes: Uint8Array): boolean {
  const scores = readIfText(bytes);
  return scores !== undefined && scores.entries.length > 0 && scores.unread.length === 0;
}

/** An entry that is in both files counts once, but one that a file has twice stays twice. */
function union(one: Scores, other: Scores): Scores {
  const { entries, unread } = without(other, one);
  return { entries: ranked([...one.entries, ...entries]), unread: [...one.unread, ...unread] };
}

function without(scores: Scores, others: Scores): Scores {
  return {
    entries: subtract(scores.entries, others.entries, ({ score, name }) => `${score} ${name}`),
    unread: subtract(scores.unread, others.unread, ({ text }) => text),
  };
}

/** Each of `others` cancels one item with the same key. */
function subtract<Item>(items: readonly Item[], others: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), count - 1);
    return count <= 0;
  });
}
