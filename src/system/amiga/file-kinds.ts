import type { FileKind } from '../file-kind.ts';
import { LIMITS } from '../limits.ts';

/** Workbench's own kinds of file: icons, and disk fonts with their sizes. */
export const AMIGA_FILE_KINDS: readonly FileKind[] = [
  { pattern: /\.info$/i, limit: LIMITS.icon, namesOthers: true },
  { pattern: /\.font$/i, folder: 'fonts' },
  {
    pattern: /^\d{1,3}$/,
    folder: 'fonts',
    needsParent: true,
    isImportedLast: true,
    loadImporter: () => import('./font-size-import.ts'),
  },
];
