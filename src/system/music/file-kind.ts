import type { FileKind } from '../file-kind.ts';

/** On the Amiga a module's name began with `mod.`, and elsewhere it ends with `.mod`. */
export const MODULE_FILE_KIND: FileKind = {
  pattern: /\.mod$|^mod\.(?!.*\.bak$)/i,
  folder: 'music',
  loadImporter: () => import('./module-import.ts'),
};
