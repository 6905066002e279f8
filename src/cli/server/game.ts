/** Serves one game on the real disk, until the player quits it. src/pages/served/protocol.ts has the routes. */
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { CHANGED_MEANWHILE, type GameAttributes, NO_CONTENT, PATH_HEADER } from '../../pages/served/protocol.ts';
import { messageOf } from '../../system/errors.ts';
import type { DiskLayout } from '../disk/layout.ts';
import { RealDisk, versionOf } from '../disk/real-disk.ts';
import { complain, print } from '../terminal.ts';
import { readBody, type Routes, sendJson } from './http.ts';
import type { ServerOptions } from './options.ts';
import { startServer } from './page-server.ts';
import { pictureAttributes } from './picture.ts';
import { visit } from './visit.ts';

const USUAL_PORT = 1991;

/** How long a page that does not answer may hold up the end of the command. */
const LAST_SAVES_MS = 5000;

export interface ServedGame {
  readonly game: string;
  readonly args: string;
  /** Gives the disk's layout whenever the page loads, so that a reload follows an edited icon, `.dac` or `rc`. */
  readonly layout: () => DiskLayout;
}

export async function serveGame({ game, args, layout }: ServedGame, options: ServerOptions): Promise<number> {
  const launch: GameAttributes = { game, args, ...pictureAttributes(options) };
  const disk = new RealDisk(layout());
  const pages = new Set<ServerResponse>();
  let finish: () => void;
  const finished = new Promise<void>((resolve) => (finish = resolve));

  const routes: Routes = {
    ...diskRoutes(disk, layout),
    'GET launch'(_, response) {
      disk.layout = layout();
      sendJson(response, launch);
    },
    'GET ending'(_, response) {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
      pages.add(response.on('close', () => pages.delete(response)));
    },
    async 'POST exit'(request, response) {
      const output = String(await readBody(request, 'the output')).trimEnd();
      if (output) print(output.split('\n'));
      response.writeHead(NO_CONTENT).end(finish);
    },
  };
  const server = await startServer(
    { folder: 'served', usualPort: USUAL_PORT, keptByPort: 'your games in progress', routes },
    options.port,
  );
  void disk.removeLeftovers();
  await visit(
    server.address,
    options,
    'The game is at that address. Quitting it, or Ctrl-C, ends this command.',
    finished,
  );

  // Each page closes its stream once it has saved everything.
  for (const page of pages) page.write('data: ending\n\n');
  const closed = Promise.allSettled(Array.from(pages, (page) => once(page, 'close')));
  await Promise.race([closed, setTimeout(LAST_SAVES_MS, undefined, { ref: false })]);
  server.close();
  return 0;
}

export function diskRoutes(disk: RealDisk, layout: () => DiskLayout): Routes {
  let lastFailure = '';
  return {
    'GET files': (_, response) => sendJson(response, disk.paths()),
    'GET file'(_, response, query) {
      const file = disk.read(query.get('path') ?? '');
      const headers = { 'Content-Type': 'application/octet-stream', ETag: versionOf(file?.bytes) };
      if (file) response.writeHead(200, { ...headers, [PATH_HEADER]: encodeURIComponent(file.path) }).end(file.bytes);
      else response.writeHead(NO_CONTENT, headers).end();
    },
    async 'PUT file'(request, response, query) {
      const path = query.get('path') ?? '';
      const bytes = await readBody(request, path);
      try {
        const isSaved = await disk.replace(path, request.headers['if-match'] ?? '', bytes);
        // A saved icon may name other files.
        if (/\.info$/i.test(path)) disk.layout = layout();
        response.writeHead(isSaved ? NO_CONTENT : CHANGED_MEANWHILE, { ETag: versionOf(bytes) }).end();
      } catch (error) {
        // The page reports a failed save too, but it may be closing.
        if (messageOf(error) !== lastFailure) complain('warning', `could not save ${messageOf(error)}`);
        lastFailure = messageOf(error);
        throw error;
      }
    },
  };
}
