/**
 * Frozen: never extend this file, and never use it for a new format, which is UTF-8 and needs one `TextDecoder` call.
 *
 * The first release stored users' files as they came, and guessed the encoding each time that it read one. Those files
 * must always read the same, so its guesses stay here, for its formats alone.
 */
import { CODE_PAGE_437 } from '../hardware/character-sets.ts';
import { latin1 } from './bytes.ts';
import { checkSize, LIMITS } from './limits.ts';

const CTRL_Z = '\x1a';
const UTF_8 = new TextDecoder('utf-8', { ignoreBOM: true });
const WINDOWS_1252 = new TextDecoder('windows-1252');

/**
 * The lines of a score file, `.dac`, `rc`, `init`, story or unsolvable list.
 * Throws an error that names the file if it is too large, or is not text.
 */
export function readLegacyLines(fileName: string, bytes: Uint8Array): string[] {
  checkSize(bytes.length, LIMITS.text, fileName);
  const utf16 = utf16Encoding(bytes);
  const lines = utf16 ? splitLines(new TextDecoder(utf16).decode(bytes)) : eightBitLines(bytes);
  if (lines.some((line) => line.includes('\0'))) throw new Error(`${fileName}: not a text file`);
  // Joining two files leaves a byte-order or end-of-file mark in the middle, where it ends a line.
  if (!lines.some((line) => line.includes('\ufeff') || line.includes(CTRL_Z))) return lines;
  return lines.flatMap((line) => line.replaceAll(CTRL_Z, '\ufeff').match(/[^\ufeff]+/g) ?? '');
}

/** A name in a zip file, which is in UTF-8 or else in code page 437. */
export function decodeName(bytes: Uint8Array): string {
  return fromUtf8(latin1(bytes)) ?? fromDos(latin1(bytes));
}

/** Text inside a binary file whose format is known to use Windows' characters. */
export function decodeWindows1252(bytes: Uint8Array): string {
  // Without `stream`, Node 20 decodes Latin-1 instead.
  return WINDOWS_1252.decode(bytes, { stream: true });
}

function utf16Encoding([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

function splitLines(text: string): string[] {
  // DOS programs may pad the last record after the end-of-file mark with zeros.
  const mark = text.lastIndexOf(CTRL_Z);
  const padded = mark >= 0 && text.slice(mark + 1).replaceAll('\0', '') === '';
  const lines = (padded ? text.slice(0, mark) : text).split(/\r\r\n|\r\n|\r|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/**
 * Each line is UTF-8 if it can be, and the other lines share one code page. `raw` text has a character for each byte.
 */
function eightBitLines(bytes: Uint8Array): string[] {
  const raw = splitLines(latin1(bytes).replace(/^\xef\xbb\xbf/, ''));
  const decoded = raw.map(fromUtf8);
  const isDos = looksLikeDos(raw.filter((_, index) => decoded[index] === undefined).join('\n'));
  return raw.map((line, index) => decoded[index] ?? (isDos ? fromDos(line) : decodeWindows1252(bytesOf(line))));
}

function bytesOf(raw: string): Uint8Array {
  return Uint8Array.from(raw, (byte) => byte.charCodeAt(0));
}

function fromUtf8(raw: string): string | undefined {
  // A decoder that throws would take seconds over a file of short lines.
  const text = /[\x80-\xff]/.test(raw) ? UTF_8.decode(bytesOf(raw)) : raw;
  return text.includes('\ufffd') && !raw.includes('\xef\xbf\xbd') ? undefined : text;
}

function fromDos(raw: string): string {
  return raw.replace(/[\x80-\xff]/g, (byte) => CODE_PAGE_437[byte.charCodeAt(0)]);
}

/**
 * DOS keeps its accented letters at 80h-A5h, and Windows at C0h-FFh. Two common bytes need their context:
 * E1h after a vowel is DOS's ß rather than á, and 92h after a letter is Windows' apostrophe rather than Æ.
 * Windows' quotes and dashes lie among DOS's letters, and are known by where they stand.
 */
function looksLikeDos(text: string): boolean {
  const raw = text.replace(
    /(?<![A-Za-z])(?:\x93[^\x93\x94]*\x94|\x91[^\x91\x92]*\x92)|(?<= )[\x96\x97](?= )|\x97(?=[A-Za-z])/g,
    (marked) => marked.replace(/[\x91-\x94\x96\x97]/g, '\xff'),
  );
  const count = (pattern: RegExp): number => raw.match(pattern)?.length ?? 0;
  const forDos = count(/[\x80-\x91\x93-\xa5]|(?<![A-Za-z])\x92|(?<=[aeiouAEIOU\x81\x84\x94])\xe1/g);
  const forWindows = count(/[\xc0-\xe0\xe2-\xff]|(?<=[A-Za-z])\x92|(?<![aeiouAEIOU\x81\x84\x94])\xe1/g);
  return forDos > forWindows;
}
