/** A server on loopback that answers only its own page: other sites, and other users, lack the token in its path. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf } from '../../system/errors.ts';
import { causeOf, codeOf, exists } from '../files.ts';
import { complain } from '../terminal.ts';
import { type Routes, sendText } from './http.ts';
import { staticFiles } from './static-files.ts';

const LOOPBACK = '127.0.0.1';
const HIGHEST_PORT = 65_535;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
};

export interface Page {
  /** The page's folder in `dist/`. */
  readonly folder: string;
  /** The port to use whenever it is free, since a browser keeps settings by port. */
  readonly usualPort: number;
  /** What the browser keeps by port for this page, to be named in a warning. */
  readonly keptByPort: string;
  readonly routes?: Routes;
}

export interface PageServer {
  readonly address: URL;
  close(): void;
}

export async function startServer(
  { folder, usualPort, keptByPort, routes = {} }: Page,
  port?: string,
): Promise<PageServer> {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT)) {
    throw new Error(`--port ${port}: use a whole number up to ${HIGHEST_PORT}`);
  }
  const directory = join(__dirname, '..', folder);
  if (!exists(directory)) throw new Error(`${directory} is missing: 'npm run build' writes it`);
  const sendFile = staticFiles(directory);
  const root = `/${randomBytes(16).toString('hex')}/`;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    const refusal = whyRefused(request, root);
    if (refusal) return sendText(response, 403, refusal);
    request.url = request.url!.slice(root.length - 1);
    const [name, query] = request.url.slice(1).split(/\?(.*)/s);
    const route = routes[`${request.method} ${name}`];
    if (route) return route(request, response, new URLSearchParams(query));
    return isReading(request) ? sendFile(request, response) : sendText(response, 405, 'That cannot be changed.');
  }
  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) =>
      response.headersSent ? response.destroy() : sendText(response, 400, messageOf(error)),
    );
  });
  await listen(server, Number(port ?? usualPort)).catch(async (error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : causeOf(error);
    if (port !== undefined) throw new Error(`--port ${port}: ${cause}`);
    await listen(server, 0);
    complain(
      'warning',
      `port ${usualPort}: ${cause}, so ${keptByPort} will not show here. Use --port ${portOf(server)} to get back to this run's`,
    );
  });
  return {
    address: new URL(`http://${LOOPBACK}:${portOf(server)}${root}`),
    close: () => server.close().closeAllConnections(),
  };
}

function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening');
}

function whyRefused(request: IncomingMessage, root: string): string | undefined {
  const { host, origin } = request.headers;
  // Any other host name that leads here is someone else's site, whose scripts the browser would take for ours.
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${request.socket.localPort}`).host);
  if (!hosts.includes(host ?? '')) return 'This server answers only to its own address.';
  if (origin === undefined ? !isReading(request) : origin !== `http://${host}`)
    return 'This server answers only its own page.';
  const given = Buffer.from(request.url ?? '').subarray(0, root.length);
  const hasToken = given.length === root.length && timingSafeEqual(given, Buffer.from(root));
  return hasToken ? undefined : 'Use the whole address that the overscan command printed. It is new each time.';
}

function isReading({ method }: IncomingMessage): boolean {
  return method === 'GET' || method === 'HEAD';
}
