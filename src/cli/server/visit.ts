import { advise, print } from '../terminal.ts';
import { openBrowser } from './open-browser.ts';
import type { ServerOptions } from './options.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Sends the user to an address. Resolves when they interrupt the command, or when it is `finished` anyway. */
export async function visit(
  address: URL,
  { open }: ServerOptions,
  advice: string,
  finished?: Promise<void>,
): Promise<void> {
  await new Promise<void>((resolve) => {
    // The handlers stay, since a signal often comes twice: from the terminal, and passed on by npx.
    for (const signal of SIGNALS) process.on(signal, () => resolve());
    void finished?.then(resolve);
    print([address.href]);
    advise(advice);
    if (open) openBrowser(address.href);
  });
}
