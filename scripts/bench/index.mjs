// Prints the performance figures beside the peers': `npm run bench [NAME...]`. See docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { importBundled } from './bundle.mjs';

const PACKS = join(import.meta.dirname, '../../../shared/tile-world');

const bundled = (name) => async () => ({ run: async (scratch) => (await importBundled(name, scratch)).run(PACKS) });

/** Each module's `run(scratchFolder)` prints its figures. */
const BENCHMARKS = new Map([
  ['frames', () => import('./frames.mjs')],
  ['long-runs', bundled('long-runs.mjs')],
  ['replays', bundled('replays.mjs')],
  ['response', () => import('./response.mjs')],
  ['weights', () => import('./weights.mjs')],
  ['embed', () => import('./embed.mjs')],
  ['monitor', () => import('./monitor.mjs')],
  ['rest', () => import('./rest.mjs')],
  ['mirrors', () => import('./mirrors.mjs')],
  ['workshop', () => import('./workshop.mjs')],
  ['tile-world', () => import('./tile-world.mjs')],
  ['short-cuts', bundled('short-cuts.mjs')],
]);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of chosen) {
  const scratch = mkdtempSync(join(tmpdir(), 'overscan-bench-'));
  try {
    if (!BENCHMARKS.has(name)) throw new Error(`no such benchmark (known: ${[...BENCHMARKS.keys()].join(', ')})`);
    const { run } = await BENCHMARKS.get(name)();
    await run(scratch);
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
