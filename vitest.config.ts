import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumPath } from './scripts/chromium.ts';
import { worklet } from './vite.config.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: ['tests/{browser,pages}/**'] } },
      {
        extends: true,
        plugins: [worklet],
        // Found late, these would make Vite reload the page in mid-test.
        optimizeDeps: { entries: ['tests/browser/*.test.ts', 'src/browser/**/*.ts'] },
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.ts'],
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath: chromiumPath() } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      {
        extends: true,
        test: { name: 'pages', include: ['tests/pages/*.test.ts'], globalSetup: 'tests/pages/serve.ts' },
      },
    ],
  },
});
