import type { IncomingMessage, ServerResponse } from 'node:http';
import { outerLimitFor } from '../../games/file-kinds.ts';
import { bytesIn, checkSize } from '../../system/limits.ts';

export type Handler = (request: IncomingMessage, response: ServerResponse, query: URLSearchParams) => unknown;

/** Request handlers, keyed by method and name, as in `GET files`. */
export type Routes = Readonly<Partial<Record<string, Handler>>>;

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

export function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(value));
}

/** A request's body. Rejects if it is cut off. `name` is what the error calls a body that is too large. */
export async function readBody(request: IncomingMessage, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const limit = outerLimitFor(name);
  let size = 0;
  // The rest is drained, since a browser reads no answer until it has sent everything.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= bytesIn(limit)) chunks.push(chunk);
  }
  checkSize(size, limit, name);
  return Buffer.concat(chunks);
}
