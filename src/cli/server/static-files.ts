import type { RequestListener } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

/** Serves the files in a directory, always whole. */
export function staticFiles(directory: string): RequestListener {
  const send = sirv(directory);
  return (request, response) => {
    // HTTP lets a server ignore a range. No page asks for one, and sirv misreads several kinds.
    delete request.headers.range;
    // sirv only pipes a file, so a failed read would end the process and a reader that left would keep the file open.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    send(request, response);
  };
}
