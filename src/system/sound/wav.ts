import { latin1, viewOf, withinFile } from '../bytes.ts';
import { checkSize, LIMITS } from '../limits.ts';
import { decodeAdpcm, IMA_ADPCM, microsoftAdpcm } from './adpcm.ts';
import { chunksOf, required } from './chunks.ts';
import { aLawLevel, muLawLevel } from './g711.ts';
import { otherFormatOf } from './other-formats.ts';
import type { Recording } from './sound.ts';

const CODING = { integer: 1, microsoftAdpcm: 2, float: 3, aLaw: 6, muLaw: 7, imaAdpcm: 0x11, extensible: 0xfffe };
const REFUSED_CODINGS: Readonly<Partial<Record<number, string>>> = { 0x31: 'GSM', 0x50: 'MPEG', 0x55: 'MP3' };

/** Where Microsoft ADPCM's predictors start in each form of the `fmt ` chunk. */
const PREDICTORS_AT = { plain: 22, extensible: 44 };

interface Format {
  readonly coding: number;
  readonly channelCount: number;
  readonly bits: number;
  readonly littleEndian: boolean;
}

/** RIFX is a WAV file whose numbers are big-endian. */
export function isWav(bytes: Uint8Array): boolean {
  return /^RIF[FX].{4}WAVE/s.test(latin1(bytes.subarray(0, 12)));
}

/**
 * A WAV file's first two channels, in 16 bits. The rate is 0 if the file says so. Throws the cause if it cannot be
 * played.
 */
export function readWav(bytes: Uint8Array): Recording {
  checkSize(bytes.length, LIMITS.file);
  if (isWav(bytes)) return withinFile(() => readChunks(bytes));
  const other = otherFormatOf(bytes);
  throw new Error(other ? `it is ${other}, not a WAV file` : 'it is not a WAV file');
}

function readChunks(bytes: Uint8Array): Recording {
  const littleEndian = latin1(bytes.subarray(0, 4)) === 'RIFF';
  const chunk = chunksOf(bytes, littleEndian);
  const [header, data, fact] = [required(chunk, 'fmt '), required(chunk, 'data'), chunk('fact')];
  const field = (at: number): number => viewOf(header).getUint16(at, littleEndian);
  const form = field(0) === CODING.extensible ? 'extensible' : 'plain';
  // The extensible form gives the coding as 32 bits, and writers of RIFX disagree on which half has it.
  const coding = form === 'plain' ? field(0) : field(24) || field(26);
  const [channelCount, bits, rateHz] = [field(2), field(14), viewOf(header).getUint32(4, littleEndian)];
  if (channelCount === 0) throw new Error('it has no channels');
  if (coding !== CODING.imaAdpcm && coding !== CODING.microsoftAdpcm) {
    return { channels: decodeSamples(data, { coding, channelCount, bits, littleEndian }), rateHz };
  }

  if (bits !== 4 || channelCount > 2 || !littleEndian) throw new Error('its ADPCM is not 4-bit mono or stereo in RIFF');
  const adpcm = coding === CODING.imaAdpcm ? IMA_ADPCM : microsoftAdpcm(header.subarray(PREDICTORS_AT[form]));
  const channels = decodeAdpcm(adpcm, data, field(12), channelCount);
  // The last block is padded, and `fact` has the true length. It is often wrong, so it may cut no more than that block.
  const length = fact?.length === 4 ? viewOf(fact).getUint32(0, true) : Infinity;
  const isPadding = length > 0 && channels[0].length - length < adpcm.sampleCount(field(12), channelCount);
  return { channels: isPadding ? channels.map((samples) => samples.subarray(0, length)) : channels, rateHz };
}

/** Decodes the codings in which each sample stands alone. */
function decodeSamples(data: Uint8Array, format: Format): Int16Array[] {
  const { channelCount, bits } = format;
  const width = Math.ceil(bits / 8);
  const levelAt = levelReader(viewOf(data), width, format);
  const length = Math.floor(data.length / (channelCount * width));
  return [0, 1]
    .slice(0, channelCount)
    .map((side) => new Int16Array(length).map((_, at) => levelAt((at * channelCount + side) * width)));
}

/** A function that gives the 16-bit level of the sample at a byte offset. `width` is a sample's size in bytes. */
function levelReader(data: DataView, width: number, { coding, bits, littleEndian }: Format): (at: number) => number {
  const scaled = (level: number): number => Math.min(Math.max(Math.round(0x8000 * level), -0x8000), 0x7fff);
  const topBytes = littleEndian ? width - 2 : 0;
  if (coding === CODING.integer && width === 1) return (at) => (data.getUint8(at) - 128) << 8;
  if (coding === CODING.integer && width > 1) return (at) => data.getInt16(at + topBytes, littleEndian);
  if (coding === CODING.float && width === 4) return (at) => scaled(data.getFloat32(at, littleEndian));
  if (coding === CODING.float && width === 8) return (at) => scaled(data.getFloat64(at, littleEndian));
  if (coding === CODING.aLaw && width === 1) return (at) => aLawLevel(data.getUint8(at));
  if (coding === CODING.muLaw && width === 1) return (at) => muLawLevel(data.getUint8(at));
  if (Object.values(CODING).includes(coding)) throw new Error(`its coding cannot have samples of ${bits} bits`);
  throw new Error(`its coding is ${REFUSED_CODINGS[coding] ?? `number ${coding}`}, not PCM, ADPCM, A-law or mu-law`);
}
