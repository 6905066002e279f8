/** Level data and `.dac` files from elsewhere. */
import { pathKey, readLegacyLines, writeLines } from '../../../system/index.ts';
import type { Batch, ImportAction, Importer, IncomingFile } from '../../../system/index.ts';
import { readConfiguration } from '../files/configuration.ts';
import { baseName, readLevelSet } from '../files/level-set.ts';
import { foldersOf } from '../library/folders.ts';
import { findSets, holdsLevels } from '../library/installed-sets.ts';
import { placeWaiting } from './solutions.ts';

export const setImporter: Importer = { keepsNamesakes: true, add, finish };

export const unplayableImporter: Importer = {
  add: () => Promise.reject(new Error("it is for Chip's Challenge 2, whose levels Tile World cannot play")),
};

/** Throws an error that names the file if it is neither level data nor a configuration file. */
async function add({ name, bytes, path, renamed }: IncomingFile): Promise<ImportAction> {
  if (holdsLevels(name, bytes)) {
    const [first, ...others] = readLevelSet(bytes, name).warnings;
    return { type: 'copy', path, note: first && `${first}${others.length > 0 ? ` (and ${others.length} more)` : ''}.` };
  }
  const { dataFiles } = readConfiguration(bytes, name);
  const newName = dataFiles.map((file) => renamed.get(baseName(file).toLowerCase())).find(Boolean);
  if (!newName) return { type: 'copy', path };
  const lines = readLegacyLines(name, bytes).map((line) => (/^\s*file\s*=/i.test(line) ? `file=${newName}` : line));
  return { type: 'copy', path, bytes: writeLines(lines) };
}

/** Says which of the new files cannot be played yet, and gives the new sets the solutions that came before them. */
async function finish(batch: Batch, paths: readonly string[]): Promise<string[]> {
  const [before, { sets, unusable }] = await Promise.all(
    [batch.diskBefore, batch.disk].map((disk) => findSets(disk, foldersOf())),
  );
  const names = new Set(paths.map((path) => pathKey(baseName(path))));
  const problems = unusable.filter(({ fileName }) => names.has(pathKey(fileName))).map(({ problem }) => `${problem}.`);
  return [...problems, ...(await placeWaiting(batch, sets, before.sets))];
}
