import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';

const OS_RELEASE = '/etc/os-release';

/** Installs Chromium, unless the machine already has a browser for the tests. */
export default function installBrowser(): void {
  if (findChromium()) return;
  const command = installCommand();
  console.log(`The tests found no Chrome, Chromium or Edge. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function installCommand(): string {
  const download = 'npx playwright-core install chromium --no-shell';
  if (process.getuid?.() !== 0) return download;
  // Debian's package needs only the machine's own mirror. Ubuntu's is a snap, which does not run in a container.
  const isDebian = existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8'));
  return isDebian
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell'
    : `${download} --with-deps`;
}
