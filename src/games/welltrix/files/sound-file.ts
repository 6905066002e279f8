/** IFF 8SVX, WAV and raw samples, as Paula can play them. */
import {
  checkSize,
  chunksOf,
  FULL_VOLUME,
  isWav,
  latin1,
  LIMITS,
  LONGEST_BUFFER,
  otherFormatOf,
  PAULA_NTSC_CLOCK_HZ,
  readWav,
  required,
  SHORTEST_PERIOD,
  viewOf,
  withinFile,
} from '../../../system/index.ts';
import type { Sample } from '../../../system/index.ts';

/** Period 428, for files that do not say. */
const RAW_RATE_HZ = 8363;
const FIBONACCI_STEPS = [-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21];
const STEREO = 6;

/** Throws the cause if the file cannot be played. */
export function readSound(bytes: Uint8Array): Sample {
  checkSize(bytes.length, LIMITS.file);
  const isIff = /^FORM.{4}8SVX/s.test(latin1(bytes.subarray(0, 12)));
  // Any other file counts as raw, but one of a known format would be a blast of noise.
  const other = isIff || isWav(bytes) ? undefined : otherFormatOf(bytes);
  if (other) throw new Error(`it is ${other}, not 8SVX, WAV or raw`);
  const raw = (): Sample => ({ channels: [signed(bytes)], rateHz: RAW_RATE_HZ, volume: FULL_VOLUME });
  const sample = withinFile(() => (isIff ? read8svx(bytes) : isWav(bytes) ? eightBitWav(bytes) : raw()));
  if (sample.channels[0].length === 0) throw new Error('it holds no sound');
  return withinPaulasReach(sample);
}

function signed(bytes: Uint8Array): Int8Array {
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

function read8svx(bytes: Uint8Array): Sample {
  const chunk = chunksOf(bytes, false);
  const [header, body, placement] = [viewOf(required(chunk, 'VHDR')), required(chunk, 'BODY'), chunk('CHAN')];
  const [octaves, compression, volume] = [header.getUint8(14), header.getUint8(15), header.getUint32(16) >>> 10];
  if (compression > 1) throw new Error(`it uses compression method ${compression}`);
  const half = body.length >> 1;
  const isStereo = placement && viewOf(placement).getUint32(0) === STEREO;
  const firstOctave = header.getUint32(0) + header.getUint32(4);
  const channels = (isStereo ? [body.subarray(0, half), body.subarray(half, 2 * half)] : [body]).map((packed) => {
    const samples = compression ? unpackFibonacci(packed) : signed(packed);
    // Each octave is twice as long as the one before, and the last has the most detail.
    const start = firstOctave * (2 ** (octaves - 1) - 1);
    return start > 0 && start < samples.length ? samples.subarray(start, 2 * start + firstOctave) : samples;
  });
  return {
    channels,
    rateHz: header.getUint16(12) || RAW_RATE_HZ,
    volume: Math.min(volume || FULL_VOLUME, FULL_VOLUME),
  };
}

/** After a pad byte and the start value, each nibble is a step, high nibble first. The sum wraps. */
function unpackFibonacci(packed: Uint8Array): Int8Array {
  const samples = new Int8Array(2 * Math.max(packed.length - 2, 0));
  for (let at = 0, value = packed[1]; at < samples.length; at++) {
    value = samples[at] = (value + FIBONACCI_STEPS[(packed[2 + (at >> 1)] >> (at % 2 ? 0 : 4)) & 15]) & 255;
  }
  return samples;
}

function eightBitWav(bytes: Uint8Array): Sample {
  const { channels, rateHz } = readWav(bytes);
  const topBytes = channels.map((levels) => new Int8Array(levels.map((level) => level >> 8)));
  return { channels: topBytes, rateHz: rateHz || RAW_RATE_HZ, volume: FULL_VOLUME };
}

/** Averages a rate that is too high down by a whole factor, and cuts the sound to one of Paula's buffers. */
function withinPaulasReach({ channels, rateHz, volume }: Sample): Sample {
  const factor = Math.ceil(rateHz / (PAULA_NTSC_CLOCK_HZ / SHORTEST_PERIOD));
  const length = Math.min(Math.ceil(channels[0].length / factor), LONGEST_BUFFER);
  const mean = (samples: Int8Array, at: number): number =>
    Math.round(samples.subarray(at * factor, (at + 1) * factor).reduce((sum, level) => sum + level, 0) / factor);
  return {
    channels: channels.map((samples) => new Int8Array(length).map((_, at) => mean(samples, at))),
    rateHz: rateHz / factor,
    volume,
  };
}
