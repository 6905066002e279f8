/** Reads a module of four channels: ProTracker's, with 31 samples, or Soundtracker's, with 15. */
import { FULL_VOLUME } from '../../hardware/paula-limits.ts';
import { latin1, viewOf } from '../bytes.ts';
import { messageOf } from '../errors.ts';
import { checkSize, LIMITS } from '../limits.ts';
import { CELL_BYTES, cellAt, cellBytes, MOST_ORDERS, PATTERN_BYTES, SAMPLE_HEAD_BYTES } from './module.ts';
import { SAMPLE_SLOTS, SIGNATURE_AT, tickAt, TITLE_BYTES } from './module.ts';
import type { Cell, Module, ModuleSample } from './module.ts';
import { LOWEST_NOTE } from './periods.ts';

const OLD_SAMPLE_SLOTS = 15;
const NOT_A_MODULE = 'it is not a ProTracker module, or its start is damaged';

/** What is often given the name `.mod`, by a mark and its place. */
const OTHER_FORMATS = [
  ['Extended Module', 0, 'a FastTracker 2 module (XM)'],
  ['IMPM', 0, 'an Impulse Tracker module'],
  ['SCRM', 44, 'a Scream Tracker 3 module'],
  ['MMD', 0, 'an OctaMED module'],
  ['PP20', 0, 'packed with PowerPacker'],
  ['PK\x03\x04', 0, 'a zip file'],
] as const;

/** A sample's header, with its lengths in bytes. */
interface SampleHead {
  readonly length: number;
  readonly finetune: number;
  readonly volume: number;
  readonly loopStart: number;
  readonly loopLength: number;
}

/** Throws an error that names the file and the cause. */
export function readModule(bytes: Uint8Array, fileName: string): Module {
  checkSize(bytes.length, LIMITS.file, fileName);
  try {
    return read(bytes, !hasSignature(bytes));
  } catch (error) {
    throw new Error(`${fileName}: ${messageOf(error)}`, { cause: error });
  }
}

/** Throws if the file says that it is of some other kind. */
function hasSignature(bytes: Uint8Array): boolean {
  const textAt = (at: number, length: number): string => latin1(bytes.subarray(at, at + length));
  const signature = textAt(SIGNATURE_AT, 4);
  if (/^(M\.K\.|M!K!|FLT4|4CHN)$/.test(signature)) return true;
  const count = /^(?:(\d)CHN|(\d\d)C[HN]|(?:FLT|TDZ|CD)(\d)1?)$/.exec(signature.replace(/O[CK]TA/, '8CHN'))?.slice(1);
  if (count) throw new Error(`it has ${Number(count.join(''))} channels, and Paula plays modules of 4`);
  const other = OTHER_FORMATS.find(([mark, at]) => textAt(at, mark.length) === mark);
  if (other) throw new Error(`it is ${other[2]}, not a ProTracker module`);
  return false;
}

function read(bytes: Uint8Array, isOld: boolean): Module {
  const slots = isOld ? OLD_SAMPLE_SLOTS : SAMPLE_SLOTS;
  const songAt = TITLE_BYTES + slots * SAMPLE_HEAD_BYTES;
  const cellsAt = songAt + 2 + MOST_ORDERS + (isOld ? 0 : 4);
  // With no signature, any fault is as likely to mean that the file is something else.
  const fail = (cause: string): never => {
    throw new Error(isOld ? NOT_A_MODULE : cause);
  };
  if (bytes.length < cellsAt) fail(NOT_A_MODULE);
  const [orderCount, tempo] = bytes.subarray(songAt);
  if (orderCount < 1 || orderCount > MOST_ORDERS) fail(`it is damaged: its song has ${orderCount} positions`);
  const orders = Array.from(bytes.subarray(songAt + 2, songAt + 2 + MOST_ORDERS));
  let at = cellsAt + (Math.max(...orders) + 1) * PATTERN_BYTES;
  if (at > bytes.length) fail('it is cut short or damaged: some of its patterns are missing');
  const cells = Uint8Array.from(bytes.subarray(cellsAt, at));
  const heads = Array.from({ length: slots }, (_, slot) => headAt(bytes, TITLE_BYTES + slot * SAMPLE_HEAD_BYTES));
  if (isOld && (tempo > 220 || heads.some(({ volume }) => volume > FULL_VOLUME) || !allCells(cells).every(isOldCell)))
    fail(NOT_A_MODULE);

  const samples = heads.map((head) => sampleOf(head, bytes.subarray(at, (at += head.length)), isOld));
  const title = latin1(bytes.subarray(0, TITLE_BYTES)).replace(/\p{Cc}.*/su, '');
  const module = {
    title: title.trim(),
    samples,
    orders: orders.slice(0, orderCount),
    cells,
    missingBytes: Math.max(at - bytes.length, 0),
  };
  if (!isOld) return module;
  const fixedTick = tempo === 0 || tempo === 120 ? tickAt(125) : 122 * (240 - tempo) + 1;
  return { ...module, fixedTick, cells: withLaterEffects(allCells(cells), heads) };
}

function headAt(bytes: Uint8Array, at: number): SampleHead {
  const [length, loopStart, loopLength] = [22, 26, 28].map((offset) => 2 * viewOf(bytes).getUint16(at + offset));
  return { length, loopStart, loopLength, finetune: bytes[at + 24] & 15, volume: bytes[at + 25] };
}

function sampleOf(head: SampleHead, stored: Uint8Array, isOld: boolean): ModuleSample {
  const loopLength = Math.max(head.loopLength, 2);
  // Soundtracker counted the loop's start in bytes, and some later files still do.
  const overruns = (start: number): boolean => start + loopLength > head.length;
  const isInBytes = isOld || (overruns(head.loopStart) && !overruns(head.loopStart / 2));
  const loopStart = isInBytes ? head.loopStart / 2 : head.loopStart;
  const data = new Int8Array(Math.max(head.length, loopStart + loopLength));
  data.set(stored);
  const isLooped = loopStart > 0 || loopLength > 2;
  if (!isLooped) data.fill(0, 0, 2);
  const loop = data.subarray(loopStart, loopStart + loopLength);
  const firstPass = isOld && isLooped ? loop : loopStart > 0 ? data.subarray(0, loopStart + loopLength) : data;
  return { volume: Math.min(head.volume, FULL_VOLUME), finetune: isOld ? 0 : head.finetune, firstPass, loop };
}

function allCells(cells: Uint8Array): Cell[] {
  return Array.from({ length: cells.length / CELL_BYTES }, (_, index) => cellAt(cells, index));
}

function isOldCell({ sample, period }: Cell): boolean {
  return sample <= OLD_SAMPLE_SLOTS && period <= LOWEST_NOTE;
}

/** The trackers before ProTracker numbered some effects otherwise. Which one made a file shows in those that it uses. */
function withLaterEffects(cells: readonly Cell[], heads: readonly SampleHead[]): Uint8Array {
  const isFirstTracker = cells.every(({ effect }) => effect < 0xc) && heads.every(({ length }) => length <= 9999);
  const hasBreaks = cells.some(({ effect }) => effect === 0xf);
  function change({ effect, parameter }: Cell): Partial<Cell> {
    if (isFirstTracker && effect === 1) return { effect: 0 };
    if (isFirstTracker && effect === 2) return parameter > 15 ? { parameter: parameter >> 4 } : { effect: 1 };
    if (effect === 0xd) return hasBreaks ? { parameter: 0 } : { effect: 0xa };
    return {};
  }
  return Uint8Array.from(cells.flatMap((cell) => cellBytes({ ...cell, ...change(cell) })));
}
