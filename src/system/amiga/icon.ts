/** Workbench icons, `Name.info`. When the tooltypes are changed, everything else in the file is kept byte for byte. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { latin1, viewOf, withinFile } from '../bytes.ts';
import { checkSize, LIMITS } from '../limits.ts';
import { nameOf } from '../tooltypes.ts';

/** One option that a program takes from its icon. */
export interface Tooltype<Value = unknown> {
  /** The default, as it would be written. */
  readonly fallback: string;
  /** The values that the tooltype takes, in words. */
  readonly range: string;
  /** The values that the tooltype takes, where they are few. */
  readonly choices?: readonly string[];
  /** Returns undefined for a bad value. */
  read(text: string): Value | undefined;
}

/** An icon's picture, in Workbench's four pens. */
export interface IconPicture {
  readonly width: number;
  readonly height: number;
  penAt(x: number, y: number): number;
}

/** A game's description of its icon, which is all that a tooltype editor needs. */
export interface GameIcon {
  /** Where the icon is on the disk. */
  readonly path: string;
  /** The picture for a new icon, when the disk has none. */
  readonly picture: IconPicture;
  readonly tooltypes: Readonly<Record<string, Tooltype>>;
  /** What each tooltype sets, in a few words. */
  readonly help: Readonly<Record<string, string>>;
  /** The `NAME=value` entries that a command line stands for. They overrule the icon's. */
  entriesOfArgs(args: string): string[];
  /** The values for a tooltype that a disk with those files offers. */
  valuesOn(name: string, paths: readonly string[]): string[];
  /** The tooltypes that have no effect in a mode. */
  ignoredIn(mode: DisplayMode, isMonochrome: boolean): readonly string[];
}

const MAGIC = 0xe310;
const HEADER_BYTES = 78;
const DRAWER_BYTES = 56;
const IMAGE_HEAD_BYTES = 20;
/** The most characters that a new entry may have. */
export const LONGEST_TOOLTYPE = 128;

/** Offsets of the header's fields that say whether a block is present. */
const HAS = { firstImage: 22, secondImage: 26, defaultTool: 50, tooltypes: 54, drawer: 66 };

function tooltypeBlock(bytes: Uint8Array): { start: number; end: number; entries: string[] } {
  checkSize(bytes.length, LIMITS.icon);
  const view = viewOf(bytes);
  if (bytes.length < 2 || view.getUint16(0) !== MAGIC) throw new Error('it is not a Workbench icon');
  return withinFile(() => {
    let at = HEADER_BYTES + (view.getUint32(HAS.drawer) ? DRAWER_BYTES : 0);
    const skip = (count: number): void => {
      at += count;
      if (at > bytes.length) throw new RangeError();
    };
    const string = (): string => {
      const start = at + 4;
      skip(4 + view.getUint32(at));
      return latin1(bytes.subarray(start, Math.max(start, at - 1)));
    };
    for (const image of [HAS.firstImage, HAS.secondImage]) {
      if (!view.getUint32(image)) continue;
      const [width, height, depth] = [4, 6, 8].map((field) => view.getUint16(at + field));
      skip(IMAGE_HEAD_BYTES + depth * height * 2 * Math.ceil(width / 16));
    }
    if (view.getUint32(HAS.defaultTool)) string();
    const start = at;
    const entries: string[] = [];
    if (view.getUint32(HAS.tooltypes)) {
      const count = view.getUint32(at) / 4 - 1;
      skip(4);
      while (entries.length < count) entries.push(string());
    }
    skip(0);
    return { start, end: at, entries };
  });
}

/** Every entry, comments and disabled ones too. Throws the cause if the file cannot be read. */
export function readTooltypes(icon: Uint8Array): string[] {
  return tooltypeBlock(icon).entries;
}

/** An icon's picture, and its look when selected if that is another. Throws the cause if the file cannot be read. */
export function readPictures(icon: Uint8Array): IconPicture[] {
  tooltypeBlock(icon);
  const view = viewOf(icon);
  let next = HEADER_BYTES + (view.getUint32(HAS.drawer) ? DRAWER_BYTES : 0);
  const present = [HAS.firstImage, HAS.secondImage].filter((image) => view.getUint32(image));
  const pictures = present.map((): IconPicture => {
    const [width, height, depth] = [4, 6, 8].map((field) => view.getUint16(next + field));
    const [planes, rowBytes] = [next + IMAGE_HEAD_BYTES, 2 * Math.ceil(width / 16)];
    next = planes + depth * height * rowBytes;
    const bit = (x: number, y: number, plane: number): number =>
      plane < depth ? (icon[planes + (plane * height + y) * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1 : 0;
    // Workbench's screen has two planes, and shows no more of a deeper picture.
    return { width, height, penAt: (x, y) => bit(x, y, 0) | (bit(x, y, 1) << 1) };
  });
  return pictures.slice(0, (view.getUint16(16) & 3) === 2 ? 2 : 1);
}

/** Where a NewIcons picture begins among an icon's entries. It runs to their end, and is no tooltype. */
export function hiddenFrom(entries: readonly string[]): number {
  const at = entries.findIndex((entry, each) => entry === ' ' && entries[each + 1]?.startsWith('***'));
  return at >= 0 ? at : entries.length;
}

/** A copy of an icon, with other entries. Throws the cause if the icon cannot be read, or cannot hold an entry. */
export function replaceTooltypes(old: Uint8Array, entries: readonly string[]): Uint8Array {
  const { start, end, entries: kept } = tooltypeBlock(old);
  const known = new Set(kept);
  for (const entry of entries.filter((each) => !known.has(each))) {
    if (entry.length > LONGEST_TOOLTYPE)
      throw new Error(`"${entry}" is longer than an icon's ${LONGEST_TOOLTYPE} characters`);
    if (/[^ -ÿ]/.test(entry)) throw new Error(`"${entry}" has a character that the Amiga does not`);
  }
  const u32 = (value: number): number[] => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
  const strings = entries.flatMap((entry) => [
    ...u32(entry.length + 1),
    ...Array.from(entry, (c) => c.charCodeAt(0)),
    0,
  ]);
  const bytes = Uint8Array.from([
    ...old.subarray(0, start),
    ...u32(4 * (entries.length + 1)),
    ...strings,
    ...old.subarray(end),
  ]);
  if (start === end) viewOf(bytes).setUint32(HAS.tooltypes, 1);
  return bytes;
}

/** An icon's entries with one set, or taken out if there is no value. New ones go above a NewIcons picture. */
export function withTooltype(entries: readonly string[], wanted: string, value: string | undefined): string[] {
  const others = entries.filter((entry) => nameOf(entry) !== wanted);
  if (value === undefined) return others;
  const own = entries.findIndex((entry) => nameOf(entry) === wanted);
  return others.toSpliced(own >= 0 ? own : hiddenFrom(others), 0, `${wanted}=${value}`);
}

/** A tool's icon with no tooltypes, and with its picture in two planes. */
export function newIcon(picture: IconPicture): Uint8Array {
  const { width, height } = picture;
  const rowBytes = 2 * Math.ceil(width / 16);
  const planes = HEADER_BYTES + IMAGE_HEAD_BYTES;
  const bytes = new Uint8Array(planes + 2 * height * rowBytes);
  const view = viewOf(bytes);
  const ANYWHERE = 0x8000_0000;
  const words = {
    0: MAGIC,
    2: 1,
    12: width,
    14: height,
    16: 4,
    18: 3,
    20: 1,
    48: 0x300,
    82: width,
    84: height,
    86: 2,
    92: 0x300,
  };
  const longs = { [HAS.firstImage]: 1, 58: ANYWHERE, 62: ANYWHERE, 74: 4096, 88: 1 };
  for (const [at, value] of Object.entries(words)) view.setUint16(Number(at), value);
  for (const [at, value] of Object.entries(longs)) view.setUint32(Number(at), value);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pen = picture.penAt(x, y);
      for (const plane of [0, 1])
        bytes[planes + (plane * height + y) * rowBytes + (x >> 3)] |= ((pen >> plane) & 1) << (7 - (x & 7));
    }
  }
  return bytes;
}
