/** How the tests start their browser, so that a machine without a GPU does no work that they do not look at. */
import { existsSync } from 'node:fs';
import type { LaunchOptions } from 'playwright-core';
import { findChromium, findHeadlessShell } from './chromium.ts';
import { INSTALLER } from './install-browser.ts';

/** Chromium heeds only the last `--disable-features`, so this list replaces Playwright's. */
const UNWANTED_FEATURES = [
  // Each of these starts a renderer for every new window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // These give each navigation a new frame, and each fetch and script another thread.
  'RenderDocument',
  'BackgroundResourceFetch',
  'ScriptStreaming',
  // Those of Playwright's that change how a page behaves, or use the network. Its ThirdPartyStoragePartitioning is left
  // out, or a whole Chromium would refuse storage to another site's frame.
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
  'msForceBrowserSignIn',
];

const WANTED_FEATURES = [
  // These spare each request its trips to another process.
  'NetworkServiceInProcess2',
  'MemoryCacheStrongReference',
  // Playwright's, whose list this replaces.
  'CDPScreenshotNewSurface',
  'SkipListAccountsWithoutGaiaCookies',
];

const COMMON_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  `--enable-features=${WANTED_FEATURES.join()}`,
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  // A few wide tiles take less work to paint than many small ones.
  '--default-tile-width=1280',
  '--default-tile-height=512',
  // Chromium drops a key's scroll that comes just as a smooth scroll ends.
  '--disable-smooth-scrolling',
];

/** With no shaders to run, the GPU's own process would only pass frames along. */
const NO_WEBGL_FLAGS = ['--disable-3d-apis', '--in-process-gpu'];

/** Mesa's software Vulkan driver, which runs shaders for less work than Chromium's own SwiftShader. */
const LAVAPIPE = '/usr/share/vulkan/icd.d/lvp_icd.x86_64.json';
const LAVAPIPE_FLAGS = ['--use-gl=angle', '--use-angle=vulkan', '--ignore-gpu-blocklist', '--enable-gpu'];

export interface BrowserNeeds {
  /** Only for tests of the shaders, which make every frame slow. */
  readonly webgl?: boolean;
  /** For what the headless shell lacks, such as installing an app. */
  readonly wholeBrowser?: boolean;
  readonly flags?: readonly string[];
}

export function launchOptions({ webgl = false, wholeBrowser = false, flags = [] }: BrowserNeeds = {}): LaunchOptions {
  const hasLavapipe = existsSync(LAVAPIPE);
  const webglFlags = hasLavapipe ? LAVAPIPE_FLAGS : [];
  return {
    // Vitest asks for these options before a missing browser has been installed.
    executablePath: (!wholeBrowser && findHeadlessShell()) || findChromium() || INSTALLER.path,
    args: [...COMMON_FLAGS, ...(webgl ? webglFlags : NO_WEBGL_FLAGS), ...flags],
    // Keeps Vulkan off a real GPU, whose pixels may differ.
    env: hasLavapipe ? { ...process.env, VK_ICD_FILENAMES: LAVAPIPE } : undefined,
  };
}
