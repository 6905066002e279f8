/** The `overscan` command serves pages under a token that is new each time. This is the page's path below it, if any. */
export const PATH_UNDER_TOKEN =
  location.hostname === '127.0.0.1' ? /^\/[\da-f]{32}\/(.*)/.exec(location.pathname)?.[1] : undefined;
