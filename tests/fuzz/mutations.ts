/** Damages valid samples a little, so that most inputs get past a reader's first check. */
import type { Dice } from './dice.ts';

const EDGES = [0, 1, 2, 3, 4, 8, 16, 31, 32, 127, 128, 255, 256, 8192, 8193, 0x7fff, 0x8000, 0xffff];
const NUMBERS = [...EDGES, 2 ** 23 - 1, 2 ** 24, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];
const MARKS = Array.from(' \t\n\r=:#[]()"\'/\\.-+0\0\x1a\x1b\x9b\ufeff\u2028\u202eéß😀\ud800');
const WORDS = ['..', '../', '( ', '\r\n', '\x1b[2J', '__proto__', 'constructor', '1e999', '9'.repeat(400), '<b>'];
const VALUES = [null, true, '', 'over', -1, 0.5, 2 ** 53 - 1, [], {}, [[]]];

/** Changes in place, which keep a format's lengths right, are the likeliest. */
export function mutateBytes(dice: Dice, sample: Uint8Array): Uint8Array {
  let bytes = new Uint8Array(sample);
  for (let left = dice.size(8); left > 0; left--) {
    // Headers are at the start, and a zip's directory at the end.
    const reach = dice.size(bytes.length + 1) - 1;
    const at = dice.pick([reach, bytes.length - reach, dice.below(bytes.length), dice.below(bytes.length)]);
    const kind = dice.below(20);
    if (kind < 6) bytes[at] = dice.below(256);
    else if (kind < 10) bytes[at] ^= 1 << dice.below(8);
    else if (kind < 16) putNumber(dice, bytes, at);
    else if (kind < 17) bytes.copyWithin(dice.below(bytes.length), at, at + dice.size(256));
    else if (kind < 18) bytes = bytes.slice(0, at);
    else {
      const piece = bytes.subarray(at, at + dice.size(64));
      const copies = Buffer.alloc(piece.length * (dice.size(1000) - 1), piece.length > 0 ? piece : 0);
      bytes = new Uint8Array(Buffer.concat([bytes.subarray(0, at), copies, bytes.subarray(at + piece.length)]));
    }
  }
  return bytes;
}

function putNumber(dice: Dice, bytes: Uint8Array, at: number): void {
  const [value, width, isBigEndian] = [dice.pick(NUMBERS), dice.pick([1, 2, 4]), dice.oneIn(2)];
  for (let byte = 0; byte < width; byte++) bytes[at + (isBigEndian ? width - 1 - byte : byte)] = value >>> (8 * byte);
}

/** Now and then a piece is repeated up to `longest` characters, which shows up a slow regular expression. */
export function mutateText(dice: Dice, sample: string, longest: number): string {
  let text = sample;
  for (let left = dice.size(6); left > 0; left--) {
    const [at, from] = [dice.below(text.length + 1), dice.below(sample.length)];
    const own = sample.slice(from, from + dice.size(30));
    const piece = dice.pick([dice.pick(MARKS), dice.pick(WORDS), String(dice.pick(NUMBERS)), own, '']);
    const room = Math.max(longest - text.length, 0) / (piece.length || 1);
    const copies = dice.oneIn(5000) ? room : dice.oneIn(20) ? Math.min(dice.size(300), room) : 1;
    text = text.slice(0, at) + piece.repeat(copies) + text.slice(at + dice.size(12) - 1);
  }
  return text;
}

/** In one of the encodings that editors use, and sometimes damaged after that. */
export function mutateTextFile(dice: Dice, sample: string): Uint8Array {
  const text = dice.pick(['', '', '\ufeff']) + mutateText(dice, sample, 1_000_000);
  const encoding = dice.pick(['utf8', 'utf8', 'latin1', 'utf16le'] as const);
  const bytes = new Uint8Array(Buffer.from(text, encoding));
  return dice.oneIn(8) ? mutateBytes(dice, bytes) : bytes;
}

/** For JSON. Most changes keep a value's type, so that they pass the check of its shape and reach the rules. */
export function mutateData(dice: Dice, sample: unknown): unknown {
  let data: unknown = JSON.parse(JSON.stringify(sample));
  for (let left = dice.size(4); left > 0; left--) data = changed(dice, data);
  return data;
}

function changed(dice: Dice, value: unknown): unknown {
  if (dice.oneIn(40)) return structuredClone(dice.pick(VALUES));
  if (typeof value === 'number') return dice.pick([value + 1, value - 1, -value, dice.below(20), dice.pick(NUMBERS)]);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return dice.pick(['settled', 'trapped', 'fragment', 'split', 'collapsing', 'over']);
  if (Array.isArray(value)) {
    const at = dice.below(value.length);
    if (dice.oneIn(3)) return value.toSpliced(at, dice.below(3), ...value.slice(0, dice.size(16) - 1));
    return value.map((item, index) => (index === at ? changed(dice, item) : item));
  }
  const entries = Object.entries(value ?? {});
  // A field with parts of its own has more to go wrong.
  const likely = entries.flatMap(([key, part]) => Array<string>(typeof part === 'object' ? 4 : 1).fill(key));
  const chosen = dice.pick(likely);
  return Object.fromEntries(entries.map(([key, part]) => [key, key === chosen ? changed(dice, part) : part]));
}
