import { unzipSync } from 'fflate';
import { FILE_LIMIT_BYTES } from './bytes.ts';
import { messageOf } from './errors.ts';

export const ZIP_LIMIT_BYTES = 128 << 20;
const MOST_ENTRIES = 5000;

export interface ZipEntry {
  readonly name: string;
  /** Outermost first. */
  readonly folders: readonly string[];
  readonly bytes: Uint8Array;
}

/** Without folders, hidden files and macOS's extras. Throws the cause, before unpacking if it is one of the limits. */
export function readZip(bytes: Uint8Array, keepsHidden = false): ZipEntry[] {
  const partsOf = (path: string): string[] => path.split(/[\\/]/).filter((part) => part !== '.' && part !== '..');
  const isWanted = (path: string): boolean =>
    partsOf(path).at(-1) !== '' &&
    (keepsHidden || !partsOf(path).some((part) => part.startsWith('.') || part === '__MACOSX'));
  let [count, total] = [0, 0];
  let refusal: string | undefined;
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        total += Math.max(size, originalSize);
        if (++count > MOST_ENTRIES) refusal = 'it is over the limit of 5,000 entries';
        else if (total > ZIP_LIMIT_BYTES) refusal = 'it is over the limit of 128 MB unpacked';
        else if (originalSize > FILE_LIMIT_BYTES) refusal = `${name} in it is larger than the 16 MB limit`;
        if (refusal) throw new RangeError(refusal);
        return false;
      },
    });
    return Object.entries(unzipSync(bytes, { filter: ({ name }) => isWanted(name) })).map(([path, contents]) => {
      const parts = partsOf(path).filter(Boolean);
      return { name: parts.at(-1) ?? 'unnamed', folders: parts.slice(0, -1), bytes: contents };
    });
  } catch (error) {
    throw new Error(refusal ?? `it is not a zip file that can be read (${messageOf(error)})`, { cause: error });
  }
}
