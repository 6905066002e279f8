/** The two ADPCM codings of WAV files. Each block has a header for each channel, and then four bits a sample. */
import { viewOf } from '../bytes.ts';

export interface Adpcm {
  /** The size of one channel's header in a block. */
  readonly headerBytes: number;
  /** The samples of one channel that a block of this size holds. */
  sampleCount(blockBytes: number, channelCount: number): number;
  /** Fills `samples` with one channel of a block. */
  decode(block: Uint8Array, channel: number, channelCount: number, samples: Int16Array): void;
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const IMA_INDEX_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** A header has the first sample and a step index. The channels then take turns by four bytes, low nibble first. */
export const IMA_ADPCM: Adpcm = {
  headerBytes: 4,
  sampleCount: (blockBytes, channelCount) => 8 * Math.floor(blockBytes / (4 * channelCount)) - 7,
  decode(block, channel, channelCount, samples) {
    let level = (samples[0] = viewOf(block).getInt16(4 * channel, true));
    let index = block[4 * channel + 2];
    for (let at = 0; at < samples.length - 1; at++) {
      const byte = block[4 * ((1 + (at >> 3)) * channelCount + channel) + ((at & 7) >> 1)];
      const code = at % 2 === 0 ? byte & 15 : byte >> 4;
      index = clamp(index, 0, IMA_STEPS.length - 1);
      const step = IMA_STEPS[index];
      const change = (step >> 3) + (code & 4 ? step : 0) + (code & 2 ? step >> 1 : 0) + (code & 1 ? step >> 2 : 0);
      level = samples[at + 1] = clamp(code & 8 ? level - change : level + change, -0x8000, 0x7fff);
      index += IMA_INDEX_CHANGES[code & 7];
    }
  },
};

/** What each size of code multiplies the step by, in 256ths. */
const MICROSOFT_STEP_FACTORS = [230, 230, 230, 230, 307, 409, 512, 614, 768];

/**
 * A header has a predictor's number, a step and the first two samples, the later one first. The channels take turns by
 * field, and then by nibble, high nibble first. `predictors` holds two 16-bit weights for each, in 256ths.
 */
export function microsoftAdpcm(predictors: Uint8Array): Adpcm {
  const weights = viewOf(predictors);
  return {
    headerBytes: 7,
    sampleCount: (blockBytes, channelCount) => Math.floor((2 * blockBytes) / channelCount) - 12,
    decode(block, channel, channelCount, samples) {
      const field = (index: number): number =>
        viewOf(block).getInt16((1 + 2 * index) * channelCount + 2 * channel, true);
      const [near, far] = [0, 2].map((offset) => weights.getInt16(4 * block[channel] + offset, true));
      let step = field(0);
      samples.set([field(2), field(1)]);
      for (let at = 2; at < samples.length; at++) {
        const nibble = (12 + at) * channelCount + channel;
        const code = (block[nibble >> 1] << (nibble % 2 === 0 ? 24 : 28)) >> 28;
        const predicted = (samples[at - 1] * near + samples[at - 2] * far) >> 8;
        samples[at] = clamp(predicted + code * step, -0x8000, 0x7fff);
        step = clamp((step * MICROSOFT_STEP_FACTORS[Math.abs(code)]) >> 8, 16, 0x10_0000);
      }
    },
  };
}

/** Decodes one or two channels. A last block that is cut short gives what it holds. */
export function decodeAdpcm(coding: Adpcm, data: Uint8Array, blockBytes: number, channelCount: number): Int16Array[] {
  const countIn = (bytes: number): number =>
    bytes < coding.headerBytes * channelCount ? 0 : coding.sampleCount(bytes, channelCount);
  const perBlock = countIn(blockBytes);
  if (perBlock === 0) throw new Error('its ADPCM blocks are too short for their headers');
  const length = Math.floor(data.length / blockBytes) * perBlock + countIn(data.length % blockBytes);
  return Array.from({ length: channelCount }, (_, channel) => {
    const samples = new Int16Array(length);
    for (let [from, to] = [0, 0]; to < length; from += blockBytes, to += perBlock) {
      coding.decode(data.subarray(from, from + blockBytes), channel, channelCount, samples.subarray(to, to + perBlock));
    }
    return samples;
  });
}
