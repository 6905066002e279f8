/** Finds the browser for tests, pictures and benchmarks. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const {
  CHROMIUM,
  PATH = '',
  HOME = '',
  LOCALAPPDATA,
  PROGRAMFILES,
  'PROGRAMFILES(X86)': PROGRAMFILES_X86,
} = process.env;

/** Each file in each of the folders that is set. */
const within = (folders: (string | undefined)[], files: string[]): string[] =>
  files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));

const PLACES = [
  ...within(PATH.split(delimiter), [
    'chromium',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    'chromium-browser',
    'chrome.exe',
  ]),
  ...within(
    ['/Applications', join(HOME, 'Applications')],
    ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
  ),
  ...within(
    [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA],
    [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  ),
  chromium.executablePath(),
];

/** `CHROMIUM` if it is set, or else an installed Chrome, Chromium or Edge, or else Playwright's own download. */
export function findChromium(): string | undefined {
  return CHROMIUM || PLACES.find((path) => existsSync(path));
}

export function chromiumPath(): string {
  const found = findChromium();
  if (found) return found;
  throw new Error('No browser was found. Install Chrome, Chromium or Edge, or set CHROMIUM to its path.');
}

/** Debian's Chromium without its windows, which opens a page for less than half the work. `CHROMIUM` rules it out. */
export function findHeadlessShell(): string | undefined {
  return CHROMIUM
    ? undefined
    : within(PATH.split(delimiter), ['chromium-headless-shell']).find((path) => existsSync(path));
}
