import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.ts';

const OS_RELEASE = '/etc/os-release';
const DEBIAN_PACKAGES = 'chromium chromium-headless-shell mesa-vulkan-drivers';

const isRoot = process.getuid?.() === 0;
const isDebian = existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8'));

/**
 * The command that installs Chromium on this machine, and where it puts it. Debian's package needs only the machine's
 * own mirror. Ubuntu's is a snap, which does not run in a container.
 */
export const INSTALLER =
  isRoot && isDebian
    ? {
        command: `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${DEBIAN_PACKAGES}`,
        path: '/usr/bin/chromium',
      }
    : {
        command: `npx playwright-core install chromium --no-shell${isRoot ? ' --with-deps' : ''}`,
        path: chromium.executablePath(),
      };

/** Installs Chromium, unless the machine already has a browser for the tests. */
export default function installBrowser(): void {
  if (findChromium()) return;
  console.log(`The tests found no Chrome, Chromium or Edge. Running: ${INSTALLER.command}`);
  execSync(INSTALLER.command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
