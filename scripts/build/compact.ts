import type { Plugin } from 'vite';
import { gameIn } from './chunks.ts';

/**
 * Has SWC compress the chunks of a first frame, since it inlines and folds more than Rolldown does. Rolldown then
 * chooses the short names, since its choice gzips better.
 */
export const compact: Plugin = {
  name: 'compact',
  async renderChunk(code, chunk, { format }) {
    if (!chunk.isEntry && !gameIn(chunk)) return undefined;
    const { minify } = await import('@swc/core');
    return (await minify(code, { module: format === 'es', ecma: 2022, mangle: false, compress: { passes: 3 } })).code;
  },
};
