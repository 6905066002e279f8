/** Size limits on input that cannot be trusted. docs/limits.md lists these, and those that belong to one format. */

export interface Limit {
  readonly megabytes: number;
  /** What the limit applies to, as a message names it: "a text file". */
  readonly of: string;
}

export const LIMITS = {
  file: { megabytes: 16, of: 'a file' },
  text: { megabytes: 1, of: 'a text file' },
  icon: { megabytes: 1, of: 'an icon' },
  /** Room for a sheet of 512-pixel pictures in true colour. */
  bitmap: { megabytes: 128, of: 'a bitmap' },
  zip: { megabytes: 128, of: 'a zip file' },
} as const satisfies Record<string, Limit>;

/** The longest command line, in characters. */
export const COMMAND_LINE_LIMIT = 8192;

export function bytesIn({ megabytes }: Limit): number {
  return megabytes * 2 ** 20;
}

/** Throws an error that names the limit, and the file unless the caller will. */
export function checkSize(byteCount: number, limit: Limit, fileName?: string): void {
  if (byteCount <= bytesIn(limit)) return;
  const { megabytes, of } = limit;
  throw new Error(
    `${fileName === undefined ? 'it is' : `${fileName}:`} larger than the ${megabytes} MB limit for ${of}`,
  );
}
