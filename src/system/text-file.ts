import { CODE_PAGE_437 } from '../hardware/character-sets.ts';
import { latin1 } from './bytes.ts';
import { checkSize, LIMITS } from './limits.ts';

/** Where Windows code page 1252 differs from Latin-1. Node 20's `TextDecoder` gets this range wrong. */
const WINDOWS_80_TO_9F = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

const CTRL_Z = '\x1a';
const UTF_8 = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * The lines of a text file as people save it: UTF-8, UTF-16, Windows or DOS characters, with any line ends,
 * byte-order mark or DOS end-of-file mark. Line n of the file is at index n - 1.
 * Throws an error that names the file if it is too large, or is not text.
 */
export function readLines(fileName: string, bytes: Uint8Array): string[] {
  checkSize(bytes.length, LIMITS.text, fileName);
  const utf16 = utf16Encoding(bytes);
  const lines = utf16 ? splitLines(new TextDecoder(utf16).decode(bytes)) : eightBitLines(bytes);
  if (lines.some((line) => line.includes('\0'))) throw new Error(`${fileName}: not a text file`);
  // Joining two files leaves their marks in the middle, where they end a line that had no end of its own.
  if (!lines.some((line) => line.includes('\ufeff') || line.includes(CTRL_Z))) return lines;
  return lines.flatMap((line) => {
    const parts = line.replaceAll('\ufeff', CTRL_Z).split(CTRL_Z).filter(Boolean);
    return parts.length > 0 ? parts : '';
  });
}

/**
 * The parts of a `key = value` line. The key is empty if there is no sign. The value loses any quotes round it, which
 * Windows puts on a copied path, and any comment after it.
 */
export function splitSetting(line: string): { key: string; value: string } {
  const equals = line.indexOf('=');
  const rest = line.slice(equals + 1).trim();
  const value = /^"([^"]*)"(?:\s|$)/.exec(rest)?.[1] ?? rest.split(/\s#\s/, 1)[0].trim();
  return { key: line.slice(0, Math.max(equals, 0)).trim(), value };
}

/** UTF-8 with DOS line ends, which every editor opens. */
export function writeLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.map((line) => `${line}\r\n`).join(''));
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

/** Each line is tried as UTF-8 by itself, so that one line added in an old editor does not spoil the others. */
function eightBitLines(bytes: Uint8Array): string[] {
  const text = latin1(bytes).replace(/^\xef\xbb\xbf/, '');
  const raw = splitLines(text);
  if (!/[\x80-\xff]/.test(text)) return raw;
  const decoded = raw.map(fromUtf8);
  const legacy = looksLikeDos(raw.filter((_, index) => decoded[index] === undefined).join('\n')) ? dos : windows;
  return raw.map((line, index) => decoded[index] ?? line.replace(/[\x80-\xff]/g, (byte) => legacy(byte.charCodeAt(0))));
}

function fromUtf8(raw: string): string | undefined {
  if (!/[\x80-\xff]/.test(raw)) return raw;
  // A decoder that throws would take seconds over a file of short lines.
  const text = UTF_8.decode(Uint8Array.from(raw, (byte) => byte.charCodeAt(0)));
  return text.includes('\ufffd') && !raw.includes('\xef\xbf\xbd') ? undefined : text;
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

function dos(byte: number): string {
  return CODE_PAGE_437[byte];
}

function windows(byte: number): string {
  return WINDOWS_80_TO_9F[byte - 0x80] ?? String.fromCharCode(byte);
}

/** For text inside a binary file that is known to be in Windows' characters. */
export function decodeWindows1252(bytes: Uint8Array): string {
  return latin1(bytes).replace(/[\x80-\x9f]/g, (byte) => windows(byte.charCodeAt(0)));
}

/** A name in a zip file, which is in UTF-8 or else in DOS's characters. */
export function decodeName(bytes: Uint8Array): string {
  const raw = latin1(bytes);
  return fromUtf8(raw) ?? raw.replace(/[\x80-\xff]/g, (byte) => dos(byte.charCodeAt(0)));
}
