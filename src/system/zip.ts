/** Zip files. fflate's own reader believes the sizes that a zip states, so it is given only the inflating to do. */
import { Inflate } from 'fflate';
import { viewOf, withinFile } from './bytes.ts';
import { bytesIn, checkSize, LIMITS, type Limit } from './limits.ts';
import { decodeName } from './legacy-text.ts';

export interface ZipEntry {
  readonly name: string;
  /** The folders that the file is in, outermost first. */
  readonly folders: readonly string[];
  readonly bytes: Uint8Array;
}

export interface ZipOptions {
  /** The size limit of the entry with a path. The default is `LIMITS.file` for all. */
  readonly limitFor?: (path: string) => Limit;
  readonly keepsHidden?: boolean;
  /** An entry that is not wanted is not unpacked, and its size does not count. */
  readonly wants?: (name: string, size: number) => boolean;
  readonly allowance?: Allowance;
}

/** What is left of the limits on a zip. The zips inside one share its allowance. */
export interface Allowance {
  entries: number;
  bytes: number;
}

/** What a zip's directory says of one file. */
interface DirectoryRecord {
  readonly path: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly start: number;
}

const MOST_ENTRIES = 5000;
const SIGNATURE = { record: 0x0201_4b50, end: 0x0605_4b50, end64: 0x0606_4b50, zip64Locator: 0x0706_4b50 };
const METHOD = { stored: 0, deflated: 8 };
const EXTRA = { zip64: 1, unicodeName: 0x7075 };
const END_BYTES = 22;
/** Zip64's own end record and its locator, which come just before the plain end record. */
const END_64_BYTES = 56 + 20;
const LONGEST_COMMENT = 0xffff;
const IN_ZIP64_FIELD = 0xffff_ffff;

/** Data is inflated in slices. Deflate expands a thousandfold at most, so a false size is found within 16 MB. */
const SLICE_BYTES = 1 << 14;
/** A stored block of 64 KB gives nothing until it is whole. Any longer silence is padding after the end. */
const MOST_SILENT_SLICES = 5;

export function newAllowance(): Allowance {
  return { entries: MOST_ENTRIES, bytes: bytesIn(LIMITS.zip) };
}

/** A zip's files, without hidden ones and macOS's extras. Throws the cause, before unpacking if a limit is passed. */
export function readZip(
  bytes: Uint8Array,
  {
    limitFor = () => LIMITS.file,
    keepsHidden = false,
    wants = () => true,
    allowance = newAllowance(),
  }: ZipOptions = {},
): ZipEntry[] {
  checkSize(bytes.length, LIMITS.zip);
  return withinFile(() => {
    const wanted = readDirectory(bytes, allowance).filter(
      ({ path, size }) => isShown(partsOf(path), keepsHidden) && wants(partsOf(path).at(-1)!, size),
    );
    const total = wanted.reduce((sum, { size, packedSize }) => sum + Math.max(size, packedSize), 0);
    if (total > allowance.bytes) throw new Error('it is over the limit of 128 MB unpacked');
    allowance.bytes -= total;
    for (const { path, size } of wanted) checkSize(size, limitFor(path), path);
    return wanted.map((record) => {
      const parts = partsOf(record.path).filter(Boolean);
      return { name: parts.at(-1)!, folders: parts.slice(0, -1), bytes: unpack(bytes, record) };
    });
  });
}

function partsOf(path: string): string[] {
  // In Shift-JIS a letter's second byte may be a backslash's. Before an extension, that would hide the file.
  return path
    .replace(/(?<=\P{ASCII})\\(?=\.\w+$)/u, '_')
    .split(/[\\/]/)
    .filter((part) => part !== '.' && part !== '..');
}

function isShown(parts: readonly string[], keepsHidden: boolean): boolean {
  return Boolean(parts.at(-1)) && (keepsHidden || !parts.some((part) => part.startsWith('.') || part === '__MACOSX'));
}

function readDirectory(bytes: Uint8Array, allowance: Allowance): DirectoryRecord[] {
  const view = viewOf(bytes);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  const earliest = Math.max(bytes.length - END_BYTES - LONGEST_COMMENT, 0);
  let end = bytes.length - END_BYTES;
  while (end >= earliest && u32(end) !== SIGNATURE.end) end--;
  if (end < earliest) throw new Error('it is not a zip file, or is cut short');
  const findEnd64 = (): number => (u32(end - END_64_BYTES) === SIGNATURE.end64 ? end - END_64_BYTES : u64(end - 12));
  const end64 = end >= 20 && u32(end - 20) === SIGNATURE.zip64Locator ? findEnd64() : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  if (count > allowance.entries) throw new Error('it is over the limit of 5,000 entries');
  allowance.entries -= count;

  // Bytes in front, such as a self-extractor's, move everything from where the zip says that it is.
  const [length, stated] = end64 === undefined ? [u32(end + 12), u32(end + 16)] : [u64(end64 + 40), u64(end64 + 48)];
  const shift = u32(stated) === SIGNATURE.record ? 0 : (end64 ?? end) - length - stated;
  let next = stated + shift;
  return Array.from({ length: count }, () => {
    const at = next;
    if (u32(at) !== SIGNATURE.record) throw new RangeError();
    const nameEnd = at + 46 + u16(at + 28);
    const extrasEnd = nameEnd + u16(at + 30);
    next = extrasEnd + u16(at + 32);
    const findExtra = (id: number): number | undefined => {
      let extra = nameEnd;
      while (extra < extrasEnd && u16(extra) !== id) extra += 4 + u16(extra + 2);
      return extra < extrasEnd ? extra : undefined;
    };
    // Zip64's extra field holds, in this order, whichever numbers are too large.
    const zip64 = findExtra(EXTRA.zip64);
    let wide = (zip64 ?? 0) - 4;
    const [size, packedSize, offset] = [24, 20, 42]
      .map((field) => u32(at + field))
      .map((value) => (value === IN_ZIP64_FIELD && zip64 ? u64((wide += 8)) : value));
    const header = offset + shift;
    // The name in UTF-8 follows a version and the checksum of the plain name, which shows that it is not out of date.
    const [name, unicode] = [bytes.subarray(at + 46, nameEnd), findExtra(EXTRA.unicodeName)];
    const hasUnicode = unicode && u16(unicode + 2) > 5 && u32(unicode + 5) === crc32(name);
    return {
      path: decodeName(hasUnicode ? bytes.subarray(unicode + 9, unicode + 4 + u16(unicode + 2)) : name),
      isEncrypted: (u16(at + 8) & 1) === 1,
      method: u16(at + 10),
      checksum: u32(at + 16),
      size,
      packedSize,
      start: header + 30 + u16(header + 26) + u16(header + 28),
    };
  });
}

function unpack(
  zip: Uint8Array,
  { path, isEncrypted, method, checksum, size, packedSize, start }: DirectoryRecord,
): Uint8Array {
  if (isEncrypted) throw new Error(`${path} in it is locked with a password`);
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    throw new Error(`${path} in it is packed by method ${method}, and only deflate can be read`);
  }
  const packed = zip.subarray(start, start + packedSize);
  const bytes = method === METHOD.stored ? new Uint8Array(packed) : inflate(packed, size);
  if (bytes?.length !== size) throw new Error(`${path} in it is damaged, or is not the ${size} bytes that it claims`);
  if (crc32(bytes) !== checksum) throw new Error(`${path} in it is damaged: its checksum is wrong`);
  return bytes;
}

const CRC_TABLE = new Int32Array(256).map((_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb8_8320 : 0);
  return byte;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Returns undefined if the data is damaged, or as soon as it outgrows `size`. */
function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  if (size > 1032 * packed.length) return undefined;
  const bytes = new Uint8Array(size);
  let [length, silentSlices] = [0, 0];
  const stream = new Inflate((piece) => {
    bytes.set(piece, length);
    length += piece.length;
    silentSlices = piece.length > 0 ? 0 : silentSlices + 1;
  });
  try {
    for (let at = 0; at < packed.length && silentSlices <= MOST_SILENT_SLICES; at += SLICE_BYTES) {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch {
    return undefined;
  }
  return bytes.subarray(0, length);
}
