import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { plainExports } from './scripts/plain-exports.ts';
import { launchOptions } from './scripts/test-browser.ts';
import { worklet } from './vite.config.ts';

const INSTALL_BROWSER = 'scripts/install-browser.ts';

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // On a busy machine, a page may take many times the usual second.
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        plugins: [plainExports],
        test: {
          name: 'node',
          isolate: false,
          setupFiles: 'tests/support/equal-bytes.ts',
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
          include: ['tests/browser/*.test.ts'],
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
          isolate: false,
          include: ['tests/pages/*.test.ts'],
          globalSetup: [INSTALL_BROWSER, 'tests/pages/serve.ts'],
        },
      },
    ],
  },
});
