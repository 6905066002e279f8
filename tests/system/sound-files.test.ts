import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { otherFormatOf } from '../../src/system/sound/other-formats.ts';
import { readWav } from '../../src/system/sound/wav.ts';
import { soundFile } from '../support/sound-files.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');

/** The length, and the CRC of the samples as `sox FILE -t raw -L -e signed -b 16 -` writes them. */
function summary(bytes) {
  const { channels } = readWav(bytes);
  const interleaved = Int16Array.from([...channels[0].keys()].flatMap((at) => channels.map((samples) => samples[at])));
  return [channels[0].length, crc32(interleaved)];
}

function changed(name, change) {
  const bytes = Buffer.from(soundFile(name));
  change(bytes);
  return bytes;
}

describe('WAV', () => {
  test.each([
    ['ima-mono.wav', 600, 0xe8e09b21],
    ['ima-stereo.wav', 600, 0x1ef44e37],
    ['microsoft-mono.wav', 600, 0x9838ace1],
    ['microsoft-stereo.wav', 600, 0x16835093],
    // SoX cannot read this one, so its CRC is FFmpeg's.
    ['microsoft-extensible.wav', 732, 0xf71359ba],
    ['rifx-24.wav', 40, 0xd4130aea],
    ['float-64.wav', 20, 0x08cfdc65],
  ])('%s gives the samples that SoX does, without the padding', (name, length, crc) => {
    expect(summary(soundFile(name))).toEqual([length, crc]);
  });

  test.each([
    ['A-law', 6, 0x9d764657],
    ['mu-law', 7, 0x0c847a9f],
  ])('every %s byte gives the level that SoX does', (_, coding, crc) => {
    const header = latin1('RIFF....WAVEfmt \x10\0\0\0?\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\0\x01\0\0');
    expect(summary(Uint8Array.of(...header.with(20, coding), ...Array(256).keys()))).toEqual([256, crc]);
  });

  test.each([
    ['ima-stereo.wav', 505 + 9],
    ['microsoft-stereo.wav', 500 + 8],
  ])('%s, cut short in a block, gives what is left', (name, length) => {
    const { channels, rateHz } = readWav(soundFile(name));
    const cut = readWav(soundFile(name).subarray(0, 20 - 512));
    expect(cut).toEqual({ channels: channels.map((samples) => samples.subarray(0, length)), rateHz });
  });

  test('a wrong length in the fact chunk loses no sound', () => {
    const bytes = changed('ima-mono.wav', (file) => file.writeUInt32LE(300, file.indexOf('fact') + 8));
    expect(readWav(bytes).channels[0].length).toBe(2 * 505);
  });

  test.each([
    [20, 0x55, 'its coding is MP3, not PCM, ADPCM, A-law or mu-law'],
    [20, 0x99, 'its coding is number 153'],
    [20, 3, 'its coding cannot have samples of 4 bits'],
    [22, 0, 'it has no channels'],
    [22, 3, 'its ADPCM is not 4-bit mono or stereo'],
    [32, 0, 'its ADPCM blocks are too short'],
    [34, 3, 'its ADPCM is not 4-bit mono or stereo'],
  ])('with the field at %i set to %i, it is refused', (at, value, cause) => {
    expect(() => readWav(changed('ima-mono.wav', (file) => file.writeUInt16LE(value, at)))).toThrow(cause);
  });
});

describe('other formats', () => {
  const mp3 = soundFile('untagged.mp3');

  test.each([
    ['Sun .au', latin1('.snd\0\0\0\x18')],
    ['Creative .voc', latin1('Creative Voice File\x1a')],
    ['AIFF', latin1('FORM\0\0\0\x04AIFC')],
    ['RF64 or Wave64', latin1('RF64\xff\xff\xff\xffWAVE')],
    ['Core Audio .caf', latin1('caff\0\x01')],
    ['MIDI', latin1('MThd\0\0\0\x06')],
    ['a tracker module', latin1('M.K.'.padStart(1084, '\0'))],
    ['an archive or a packed file', latin1('$\x91-lh5-')],
    ['MP3 or other MPEG audio', mp3],
    ['MP3 or other MPEG audio', Buffer.concat([Buffer.alloc(300), mp3.subarray(9), mp3, mp3, mp3])],
    ['MP3 or other MPEG audio', soundFile('sound.mp2')],
    ['AAC', soundFile('adts.aac')],
    ['AC-3', soundFile('sound.ac3')],
  ])('%s is refused by name (%#)', (name, bytes) => {
    expect(() => readWav(bytes)).toThrow(`it is ${name}, not a WAV file`);
  });

  test('raw samples that look like the frames of an MP3 are not taken for one', () => {
    // At 128 kbit/s and 48 kHz, this header recurs every 384 bytes, as it does in the tone.
    const tone = Uint8Array.from({ length: 8000 }, (_, at) => [0xff, 0xfb, 0x94, 0xc0][at % 4]);
    expect(otherFormatOf(tone)).toBeUndefined();
    expect(otherFormatOf(Buffer.concat([mp3.subarray(0, 60), Buffer.alloc(4000, 3)]))).toBeUndefined();
  });
});
