/** How much of a stranger's input is taken. docs/limits.md lists these, and those that belong to one format. */

export interface Limit {
  readonly megabytes: number;
  readonly of: string;
}

export const LIMITS = {
  file: { megabytes: 16, of: 'a file' },
  text: { megabytes: 1, of: 'a text file' },
  icon: { megabytes: 1, of: 'an icon' },
  /** Room for tiles of 512 pixels in true colour. */
  bitmap: { megabytes: 128, of: 'a bitmap' },
  zip: { megabytes: 128, of: 'a zip file' },
} as const satisfies Record<string, Limit>;

/** In characters. */
export const COMMAND_LINE_LIMIT = 8192;

/** For a file that has not been read yet, and so is known only by its name or path. */
export function limitFor(name: string): Limit {
  if (/\.zip$/i.test(name)) return LIMITS.zip;
  if (/\.info$/i.test(name)) return LIMITS.icon;
  if (/\.bmp$/i.test(name)) return LIMITS.bitmap;
  return /\.(dac|txt|his|scores)$|(^|\/)(rc|init)$/i.test(name) ? LIMITS.text : LIMITS.file;
}

/** For a file that is only passed on. It may be a long text that no game will read, so a reader has the last word. */
export function outerLimitFor(name: string): Limit {
  return limitFor(name) === LIMITS.bitmap ? LIMITS.bitmap : LIMITS.file;
}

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
