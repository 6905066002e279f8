import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, defineConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import packageJson from './package.json' with { type: 'json' };
import {
  chunkName,
  hasSideEffects,
  oneHash,
  parallelChunks,
  stampedName,
  systemChunks,
} from './scripts/build/chunks.ts';
import { asciiFonts } from './scripts/build/ascii-fonts.ts';
import { BYTE_ORDER_MARK, CLASSIC_OUTPUT } from './scripts/build/classic-script.ts';
import { arrange, compress, ownNames } from './scripts/build/compact.ts';
import { customElements } from './scripts/build/custom-elements.ts';
import { gameChunks } from './scripts/build/game-chunks.ts';
import { buildServiceWorker } from './scripts/build/offline.ts';

/** The README names these too. tests/pages/old-browsers.test.ts takes away what they lack. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

const BANNER = `/*! Overscan ${packageJson.version}, MIT licence.
 * PC ROMs: bitmaps made from The Ultimate Oldschool PC Font Pack, (c) VileR, int10h.org/oldschool-pc-fonts,
 * CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0
 * Amiga font: from Workbench, (c) 2021 The Workbench Project Authors, SIL OFL 1.1, openfontlicense.org
 * For the libraries, see licences.md. */`;

/** The fonts' credits go in the entry and wherever the fonts are. Any other chunk only points to the licences. */
function chunkBanner({ isEntry, moduleIds }: Rolldown.RenderedChunk): string {
  const needsCredits = isEntry || moduleIds.some((id) => id.includes('character-roms'));
  return needsCredits ? BANNER : '/*! See licences.md */';
}

/** standardized-audio-context reloads a worklet from a blob, where imports fail. So `?worklet` gives one script. */
export const worklet: Plugin = {
  name: 'worklet',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?worklet')) return undefined;
    const lib = { entry: id.replace('?worklet', ''), formats: ['iife' as const], name: 'worklet' };
    const built = await build({
      configFile: false,
      logLevel: 'warn',
      build: { write: false, lib, target: OLDEST_BROWSERS },
    });
    return `export default ${JSON.stringify((built as Rolldown.RolldownOutput[])[0].output[0].code)}`;
  },
};

/** A library's build would keep the comments that guide bundlers. */
const MINIFIED = { minify: true, comments: false };

const license = { fileName: 'licences.md' };

/** Builds that belong in another's folder follow it. The site has the Workshop, and an embed for its snippets. */
function companions(mode: string): Plugin {
  const also = (other: string, outDir: string): Promise<unknown> =>
    build({ mode: other, logLevel: 'warn', build: { outDir: resolve(outDir), emptyOutDir: false } });
  return {
    name: 'companions',
    async writeBundle({ dir = '.' }) {
      if (mode === 'embed') {
        copyFileSync('src/pages/iframe/iframe.html', join(dir, 'iframe.html'));
        await Promise.all([also('classic', dir), also('iframe', dir), also('machine', dir)]);
      } else if (isSite(mode)) {
        await buildServiceWorker(dir);
        await Promise.all([also('embed', join(dir, 'embed')), also('workshop', join(dir, 'workshop'))]);
      } else if (mode === 'workshop') await buildServiceWorker(dir);
    },
  };
}

const TARGETS: Record<string, UserConfig['build']> = {
  site: {
    outDir: 'dist/site',
    license,
    rolldownOptions: {
      // The worker and the embed are built inside plugins, so those are meant to take most of the time.
      checks: { bundlerTimings: false },
      plugins: [systemChunks],
      output: { postBanner: chunkBanner, chunkFileNames: (chunk) => `assets/${chunkName(chunk)}.js` },
    },
  },
  served: {
    outDir: '../../../dist/served',
    emptyOutDir: true,
    license,
    rolldownOptions: { treeshake: { moduleSideEffects: hasSideEffects }, output: { postBanner: BANNER } },
  },
  workshop: {
    outDir: '../../../dist/site/workshop',
    emptyOutDir: true,
    license,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      treeshake: { moduleSideEffects: hasSideEffects },
      output: { postBanner: chunkBanner },
    },
  },
  embed: {
    outDir: 'dist/embed',
    license,
    lib: { entry: { overscan: 'src/browser/index.ts' }, formats: ['es'] },
    rolldownOptions: {
      plugins: [arrange, parallelChunks, compress, ownNames, oneHash],
      treeshake: { moduleSideEffects: hasSideEffects },
      preserveEntrySignatures: 'allow-extension',
      output: { postBanner: chunkBanner, ...MINIFIED, chunkFileNames: (chunk) => `${stampedName(chunk)}.js` },
    },
  },
  classic: {
    lib: { entry: { overscan: 'src/browser/index.ts' }, formats: ['cjs'] },
    rolldownOptions: {
      plugins: [arrange, parallelChunks, compress, oneHash],
      treeshake: { moduleSideEffects: hasSideEffects },
      preserveEntrySignatures: 'allow-extension',
      output: { postBanner: (chunk) => BYTE_ORDER_MARK + chunkBanner(chunk), ...MINIFIED, ...CLASSIC_OUTPUT },
    },
  },
  iframe: {
    lib: { entry: { iframe: 'src/pages/iframe/main.ts' }, formats: ['es'] },
    rolldownOptions: {
      external: /browser\/index\.ts$/,
      makeAbsoluteExternalsRelative: false,
      output: { paths: () => './overscan.js', ...MINIFIED },
    },
  },
  machine: {
    lib: { entry: { machine: 'src/system/authoring/index.ts' }, formats: ['es'] },
    rolldownOptions: {
      treeshake: { moduleSideEffects: hasSideEffects },
      output: { postBanner: chunkBanner, ...MINIFIED, chunkFileNames: 'machine-[name]-[hash].js' },
    },
  },
  library: {
    outDir: 'dist/lib',
    minify: false,
    lib: {
      entry: {
        index: 'src/browser/index.ts',
        columns: 'src/games/columns/index.ts',
        welltrix: 'src/games/welltrix/index.ts',
        machine: 'src/system/authoring/index.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      plugins: [customElements],
      treeshake: { moduleSideEffects: hasSideEffects },
      external: Object.keys(packageJson.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
      output: { postBanner: BANNER.replace(/\n.*licences\.md\./, '') },
    },
  },
};

const isSite = (mode: string): boolean => mode === 'site' || !(mode in TARGETS);

export default defineConfig(({ command, mode }) => ({
  root: ['served', 'workshop'].includes(mode) ? `src/pages/${mode}` : undefined,
  base: './',
  // So that a missing file is a 404, not the page again.
  appType: 'mpa',
  // The iframe page names a script that only its build makes, which would stop the search for dependencies.
  optimizeDeps: { entries: ['index.html'] },
  publicDir: isSite(mode) && 'public',
  // Rolldown then compiles the TypeScript itself, and inlines const enums across modules.
  oxc: command === 'build' ? false : undefined,
  plugins: [worklet, asciiFonts, companions(mode), ['embed', 'classic'].includes(mode) && gameChunks()],
  // As a module, the site's worker can fetch one game and one mode's art at a time.
  worker: {
    format: 'es',
    rolldownOptions: {
      treeshake: { moduleSideEffects: hasSideEffects },
      output: { postBanner: chunkBanner, chunkFileNames: (chunk) => `assets/twin-${chunkName(chunk)}.js` },
    },
  },
  // The small build of regl has no checks, so development keeps the full one.
  resolve: { alias: command === 'build' && mode !== 'library' ? { regl: 'regl/dist/regl.min.js' } : undefined },
  build: { target: OLDEST_BROWSERS, ...(TARGETS[mode] ?? TARGETS.site) },
}));
