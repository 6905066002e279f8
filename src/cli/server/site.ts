import type { ServerOptions } from './options.ts';
import { startServer } from './page-server.ts';
import { pictureAttributes } from './picture.ts';
import { visit } from './visit.ts';

const USUAL_PORT = 1990;

/** Runs `overscan` with no arguments. The site keeps its files in the browser, as it does anywhere. */
export async function serveSite(options: ServerOptions): Promise<number> {
  const query = new URLSearchParams(pictureAttributes(options));
  const server = await startServer({ folder: 'site', usualPort: USUAL_PORT, keptByPort: 'your files' }, options.port);
  const { address } = server;
  address.search = query.toString();
  await visit(address, options, 'The site is at that address. Ctrl-C ends this command.');
  server.close();
  return 0;
}
