/**
 * What the `overscan` command and its page say to each other. Routes are relative to the page, whose own path is the
 * token. A failure has its message as its body.
 *
 *     GET  launch           the element's attributes
 *     GET  files            the paths on the disk
 *     GET  file?path=...    the bytes, with their version as the ETag, or 204 if there is no such file
 *     PUT  file?path=...    replaces the version in If-Match, or gives 412 if the file has another by now
 *     POST exit             the program has ended, and the body is its output
 *     GET  ending           an event stream, with one message when the command wants to end
 */

/** The attributes that the page gives its element. */
export type GameAttributes = Readonly<Record<string, string>>;

/** The version of a file that is not there. */
export const NO_FILE = '"none"';

/** The header that comes with a file, and gives its path as it is really spelled, URI-encoded. */
export const PATH_HEADER = 'Overscan-Path';

export const NO_CONTENT = 204;
export const CHANGED_MEANWHILE = 412;
