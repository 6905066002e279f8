import { join } from 'node:path';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { plainExports } from './scripts/plain-exports.ts';
import { launchOptions } from './scripts/test-browser.ts';
import { SlowFirst } from './scripts/test-run.ts';
import { worklet } from './vite.config.ts';

const INSTALL_BROWSER = 'scripts/install-browser.ts';

/**
 * Left to itself, V8 spends a quarter of the time optimising code that a test has nearly done with. The tests also make
 * much short-lived garbage, which no spare core is there to collect, and come back to code that V8 would have dropped.
 * Later versions of Node have other flags.
 */
const V8_FLAGS = process.version.startsWith('v20.')
  ? [
      '--interrupt-budget=500000',
      '--min-semi-space-size=32',
      '--max-semi-space-size=32',
      '--initial-old-space-size=512',
      '--no-flush-bytecode',
      '--single-threaded-gc',
    ]
  : [];

export default defineConfig({
  resolve: { alias: { 'overscan/machine': join(import.meta.dirname, 'src/system/authoring/index.ts') } },
  test: {
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    execArgv: V8_FLAGS,
    // A worker's files share their modules, and the code that V8 has compiled for them.
    isolate: false,
    globalSetup: 'scripts/test-run.ts',
    sequence: { sequencer: SlowFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // On a busy machine, a page may take many times the usual second.
    expect: { poll: { timeout: 20_000, interval: 20 } },
    // `browser` goes first, while the site is built. The others share a group, so that no worker waits between them.
    projects: [
      {
        extends: true,
        plugins: [plainExports],
        test: {
          name: 'node',
          sequence: { groupOrder: 2 },
          setupFiles: ['tests/support/equal-bytes.ts', 'tests/support/settle-imports.ts'],
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,pages}/**'],
        },
      },
      {
        extends: true,
        plugins: [worklet],
        // Found late, these would make Vite reload the page in mid-test.
        optimizeDeps: { entries: ['tests/browser/*.test.ts', 'src/browser/**/*.ts'] },
        test: {
          name: 'browser',
          sequence: { groupOrder: 1 },
          include: ['tests/browser/*.test.ts'],
          setupFiles: 'tests/support/empty-storage.ts',
          globalSetup: INSTALL_BROWSER,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: launchOptions({ webgl: true }) }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      {
        extends: true,
        plugins: [plainExports],
        test: {
          name: 'pages',
          sequence: { groupOrder: 2 },
          include: ['tests/pages/*.test.ts'],
          globalSetup: [INSTALL_BROWSER, 'tests/pages/serve.ts'],
        },
      },
    ],
  },
});
