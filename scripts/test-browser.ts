/** How the tests start their browser, so that a machine without a GPU does no work that they do not look at. */
import type { LaunchOptions } from 'playwright-core';
import { chromiumPath, findHeadlessShell } from './chromium.ts';

/** Chromium heeds only the last `--disable-features`, so this list replaces Playwright's. */
const UNWANTED_FEATURES = [
  // Each of these starts a renderer for every new window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // Those of Playwright's that change how a page behaves, or use the network.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
  'msForceBrowserSignIn',
];

const COMMON_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];

export interface BrowserNeeds {
  /** Only for tests of the shaders, which make every frame slow. */
  readonly webgl?: boolean;
  /** For what the headless shell lacks, such as installing an app. */
  readonly wholeBrowser?: boolean;
  readonly flags?: readonly string[];
}

export function launchOptions({ webgl = false, wholeBrowser = false, flags = [] }: BrowserNeeds = {}): LaunchOptions {
  return {
    // Asked only at the launch, since a run may first install a browser, or may need none.
    get executablePath(): string {
      return (!wholeBrowser && findHeadlessShell()) || chromiumPath();
    },
    args: [...COMMON_FLAGS, ...(webgl ? [] : ['--disable-3d-apis']), ...flags],
  };
}
