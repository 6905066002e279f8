/** Loads each of Tile World's importers. The manifest names only this module, which keeps the first download small. */
import type { Importer } from '../../../system/index.ts';

export const LOADERS = {
  sets: async (): Promise<Importer> => (await import('./sets.ts')).setImporter,
  unplayable: async (): Promise<Importer> => (await import('./sets.ts')).unplayableImporter,
  solutions: async (): Promise<Importer> => (await import('./solutions.ts')).solutionImporter,
  bitmaps: async (): Promise<Importer> => (await import('./bitmaps.ts')).bitmapImporter,
};
