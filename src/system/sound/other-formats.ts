/** Knows files that no game plays, so that they are refused by name and never taken for raw samples. */
// oxlint-disable no-control-regex -- Signatures are binary.
import { latin1 } from '../bytes.ts';

/** Each signature is long enough that raw samples will not start with it by chance. The first that matches counts. */
const SIGNATURES: readonly (readonly [signature: RegExp, name: string])[] = [
  [/^FORM.{4}AIF[FC]/s, 'AIFF'],
  [/^FORM.{4}8SVX/s, 'IFF 8SVX'],
  [/^FORM/, 'another kind of IFF file'],
  [/^(RF64|BW64|riff\.\x91)/, 'RF64 or Wave64'],
  [/^RIF[FX]/, 'another kind of RIFF file'],
  [/^(\.snd|dns\.|\.sd\0|\0ds\.)/, 'Sun .au'],
  [/^Creative Voice File/, 'Creative .voc'],
  [/^OggS/, 'Ogg'],
  [/^fLaC/, 'FLAC'],
  [/^ID3/, 'MP3'],
  [/^.{4}ftyp/s, 'MP4'],
  [/^caff/, 'Core Audio .caf'],
  [/^\x1aE\xdf\xa3/, 'WebM or Matroska'],
  [/^0&\xb2u/, 'Windows Media'],
  [/^wvpk/, 'WavPack'],
  [/^MAC /, "Monkey's Audio"],
  [/^TTA1/, 'True Audio'],
  [/^#!AMR/, 'AMR'],
  [/^\.(RMF|ra\xfd)/, 'RealAudio'],
  [/^NIST_1A/, 'NIST SPHERE'],
  [/^2BIT/, 'Atari .avr'],
  [/^(d\xa3[\x01-\x04]\0|\0[\x01-\x04]\xa3d)/, 'IRCAM'],
  [/^(\.SoX|XoS\.)/, "SoX's own format"],
  [/^MThd/, 'MIDI'],
  [/^(Extended Module|IMPM|MMD[0-3]|.{44}SCRM|.{1080}(M[.!]K[.!]|FLT[48]|[468]CHN))/s, 'a tracker module'],
  [/^(PK\x03\x04|\x1f\x8b\x08|..-lh\w-|Rar!|7z\xbc\xaf|PP20|XPKF)/s, 'an archive or a packed file'],
  [/^(\x89PNG|\xff\xd8\xff[\xdb-\xee]|GIF8|BM.{4}\0{4})/s, 'a picture'],
  [/^\xe3\x10\0\x01/, 'an icon'],
  [/^(%PDF|(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml))/i, 'a document'],
];

/** As far as the last signature, a tracker module's. */
const HEAD_BYTES = 1084;

/** What a file is, in words that follow "it is", or undefined if it is of no known format. */
export function otherFormatOf(bytes: Uint8Array): string | undefined {
  const head = latin1(bytes.subarray(0, HEAD_BYTES));
  const signed = SIGNATURES.find(([signature]) => signature.test(head));
  return signed?.[1] ?? STREAMS.find(([frameBytes]) => holdsFrames(bytes, frameBytes))?.[1];
}

/** The length of the frame that starts with these bytes, or 0 if none does. */
type FrameBytes = (header: Uint8Array) => number;

/** Formats with no signature but the short one that starts each frame. */
const STREAMS: readonly (readonly [FrameBytes, name: string])[] = [
  [mpegFrameBytes, 'MP3 or other MPEG audio'],
  [aacFrameBytes, 'AAC'],
  [ac3FrameBytes, 'AC-3'],
];

/** A stream that was cut or padded has its first frame within this many bytes. */
const FIRST_FRAME_WITHIN = 2048;
const FRAMES_FOR_PROOF = 8;

/**
 * Whether frames follow each other. Quiet raw samples often look like one header, and a steady tone like many, so the
 * frames must also jump about as packed data does.
 */
function holdsFrames(bytes: Uint8Array, frameBytes: FrameBytes): boolean {
  for (let start = 0; start < Math.min(FIRST_FRAME_WITHIN, bytes.length); start++) {
    let [at, count] = [start, 0];
    for (; count < FRAMES_FOR_PROOF && at + 6 <= bytes.length; count++) {
      const length = frameBytes(bytes.subarray(at, at + 6));
      if (length === 0) break;
      at += length;
    }
    const isProven = count === FRAMES_FOR_PROOF || (start === 0 && count > 1 && at === bytes.length);
    if (isProven && hasJump(bytes.subarray(start, at))) return true;
  }
  return false;
}

/** Whether the bytes, as samples, jump by more than half their range anywhere. */
function hasJump(bytes: Uint8Array): boolean {
  const samples = Int8Array.from(bytes);
  return samples.some((sample, at) => at > 0 && Math.abs(sample - samples[at - 1]) > 128);
}

const MPEG_RATES_HZ = [44_100, 48_000, 32_000];

/** Bit rates in kbit/s for the indices from 1 to 14. */
const MPEG_BIT_RATES = {
  layer3: [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  layer2: [32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  lowRates: [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};

/** Layers II and III. Version 3 is MPEG-1, and versions 2 and 0 have a half and a quarter of its sample rates. */
function mpegFrameBytes([sync, kind, rates]: Uint8Array): number {
  const [version, layer] = [(kind >> 3) & 3, 4 - ((kind >> 1) & 3)];
  if (sync !== 0xff || kind < 0xe0 || version === 1 || (layer !== 2 && layer !== 3)) return 0;
  const kilobits = MPEG_BIT_RATES[version === 3 ? (`layer${layer}` as const) : 'lowRates'][(rates >> 4) - 1];
  const rateHz = MPEG_RATES_HZ[(rates >> 2) & 3] / (4 - version);
  const samples = layer === 3 && version !== 3 ? 576 : 1152;
  return Math.floor((125 * samples * kilobits) / rateHz) + ((rates >> 1) & 1) || 0;
}

/** AAC in ADTS frames, which give their own length. */
function aacFrameBytes([sync, kind, rates, high, middle, low]: Uint8Array): number {
  const isHeader = sync === 0xff && (kind & 0xf6) === 0xf0 && ((rates >> 2) & 15) < 13;
  return isHeader ? ((high & 3) << 11) | (middle << 3) | (low >> 5) : 0;
}

const AC3_RATES_HZ = [48_000, 44_100, 32_000];
const AC3_BIT_RATES = [...MPEG_BIT_RATES.layer3, 384, 448, 512, 576, 640];

function ac3FrameBytes([first, second, , , rates]: Uint8Array): number {
  if (first !== 0x0b || second !== 0x77) return 0;
  const rateHz = AC3_RATES_HZ[rates >> 6];
  const words = Math.floor((96_000 * AC3_BIT_RATES[(rates & 63) >> 1]) / rateHz);
  return 2 * (words + (rateHz === 44_100 ? rates & 1 : 0)) || 0;
}
