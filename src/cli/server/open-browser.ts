import { spawn } from 'node:child_process';
import { complain } from '../terminal.ts';

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Opens an address in the browser that `BROWSER` names, or else in the system's. The browser outlives the command. */
export function openBrowser(address: string): void {
  const { BROWSER } = process.env;
  const [program, ...words] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? ['xdg-open']);
  const failed = (): void => complain('warning', `${program} could not open a browser, so open the address yourself`);
  spawn(program, [...words, address], { stdio: 'ignore', detached: true })
    .on('error', failed)
    .on('exit', (code) => code && failed())
    .unref();
}
