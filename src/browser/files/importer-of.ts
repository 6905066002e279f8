import { kindOf } from '../../games/file-kinds.ts';
import type { Importer } from '../../system/file-kind.ts';
import { unnamedScoreImporter } from '../../system/scores/score-import.ts';

/** Loads the importer for the file at a path. */
export async function importerOf(path: string): Promise<Importer> {
  return (await kindOf(path)?.loadImporter?.()) ?? unnamedScoreImporter;
}
