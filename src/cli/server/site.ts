import { complain } from '../terminal.ts';
import type { ServerOptions } from './options.ts';
import { startServer } from './page-server.ts';
import { pictureAttributes } from './picture.ts';
import { visit } from './visit.ts';

const USUAL_PORT = 1990;

/** Runs `overscan` with no arguments. The site keeps its files in the browser, as it does anywhere. */
export async function serveSite(options: ServerOptions): Promise<number> {
  const query = new URLSearchParams(pictureAttributes(options));
  const server = await startServer({ folder: 'site', usualPort: USUAL_PORT }, options.port);
  const { address } = server;
  if (options.port === undefined && Number(address.port) !== USUAL_PORT) {
    complain('warning', `port ${USUAL_PORT} is in use, so the site will not show what you saved there`);
  }
  address.search = query.toString();
  await visit(address, options, 'The site is at that address. Ctrl-C ends this command.');
  server.close();
  return 0;
}
