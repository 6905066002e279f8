import { latin1, viewOf, withinFile } from '../bytes.ts';
import { checkSize, LIMITS } from '../limits.ts';
import { chunksOf, required } from './chunks.ts';
import type { Recording } from './sound.ts';

const CODING = { integer: 1, float: 3, extensible: 0xfffe };

export function isWav(bytes: Uint8Array): boolean {
  return /^RIFF.{4}WAVE/s.test(latin1(bytes.subarray(0, 12)));
}

/**
 * A WAV file's first two channels, in 16 bits. The rate is 0 if the file says so. Throws the cause if it cannot be
 * played.
 */
export function readWav(bytes: Uint8Array): Recording {
  checkSize(bytes.length, LIMITS.file);
  if (!isWav(bytes)) throw new Error('it is not a WAV file');
  return withinFile(() => readChunks(bytes));
}

function readChunks(bytes: Uint8Array): Recording {
  const chunk = chunksOf(bytes, true);
  const [format, data] = [viewOf(required(chunk, 'fmt ')), viewOf(required(chunk, 'data'))];
  const coding = format.getUint16(format.getUint16(0, true) === CODING.extensible ? 24 : 0, true);
  const [channelCount, width] = [format.getUint16(2, true), Math.ceil(format.getUint16(14, true) / 8)];
  const isFloat = coding === CODING.float && width === 4;
  if ((coding !== CODING.integer && !isFloat) || channelCount * width === 0) {
    throw new Error('it is not a plain PCM WAV');
  }
  const levelAt = (at: number): number => {
    if (isFloat) return Math.min(Math.max(Math.round(0x8000 * data.getFloat32(at, true)), -0x8000), 0x7fff);
    return width === 1 ? (data.getUint8(at) - 128) << 8 : data.getInt16(at + width - 2, true);
  };
  const length = Math.floor(data.byteLength / (channelCount * width));
  const channels = [0, 1]
    .slice(0, channelCount)
    .map((side) => new Int16Array(length).map((_, at) => levelAt((at * channelCount + side) * width)));
  return { channels, rateHz: format.getUint32(4, true) };
}
