import { build, defineConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import packageJson from './package.json' with { type: 'json' };

const BANNER = `/*! Overscan ${packageJson.version}, MIT licence.
 * PC character ROMs: from The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/,
 * CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/), converted to bitmaps.
 * Amiga font: from Workbench, (c) 2021 The Workbench Project Authors, SIL OFL 1.1 (https://openfontlicense.org/).
 * The licences of the bundled libraries are in licences.md. */`;

/** standardized-audio-context reloads a worklet from a blob, where imports fail. So `?worklet` gives one script. */
export const worklet: Plugin = {
  name: 'worklet',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?worklet')) return undefined;
    const lib = { entry: id.replace('?worklet', ''), formats: ['iife' as const], name: 'worklet' };
    const built = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
    return `export default ${JSON.stringify((built as Rolldown.RolldownOutput[])[0].output[0].code)}`;
  },
};

const license = { fileName: 'licences.md' };

const TARGETS: Record<string, UserConfig['build']> = {
  site: { outDir: 'dist/site', license, rolldownOptions: { output: { postBanner: BANNER } } },
  served: {
    outDir: '../../dist/served',
    emptyOutDir: true,
    license,
    rolldownOptions: { output: { postBanner: BANNER } },
  },
  embed: {
    outDir: 'dist/embed',
    license,
    lib: { entry: { overscan: 'src/browser/index.ts' }, formats: ['es'] },
    rolldownOptions: { output: { postBanner: BANNER, minify: true } },
  },
  library: {
    outDir: 'dist/lib',
    minify: false,
    lib: {
      entry: {
        index: 'src/browser/index.ts',
        columns: 'src/games/columns/index.ts',
        welltrix: 'src/games/welltrix/index.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      external: Object.keys(packageJson.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
      output: { postBanner: BANNER.replace(/\n.*licences\.md\./, '') },
    },
  },
};

export default defineConfig(({ command, mode }) => ({
  root: mode === 'served' ? 'src/served' : undefined,
  base: './',
  // So that a missing file is a 404, not the page again.
  appType: 'mpa',
  plugins: [worklet],
  // The small build of regl has no checks, so development keeps the full one.
  resolve: { alias: command === 'build' && mode !== 'library' ? { regl: 'regl/dist/regl.min.js' } : undefined },
  build: TARGETS[mode] ?? TARGETS.site,
}));
