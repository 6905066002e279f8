import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eachDot, textWidth } from '../../src/system/ui/font.ts';
import {
  readDiskFont,
  readFontContents,
  readSound,
  readTooltypes,
  writeTooltypes,
} from '../../src/games/welltrix/index.ts';
import { withTooltype } from '../../src/system/amiga/icon.ts';
import { readWav } from '../../src/system/sound/wav.ts';
import { findTooltype } from '../../src/system/tooltypes.ts';
import { diskFont } from '../support/amiga-font.ts';
import { hasSamples, sample } from '../support/amiga-samples.ts';
import { soundFile } from '../support/sound-files.ts';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const levels = (bytes) => readSound(bytes).channels.map((channel) => Array.from(channel));

const STEREO = hex(
  '464f524d 0000003c 38535658 56484452 00000014 00000004 00000000 00000000 20ab0100 00010000 4348414e 00000004 00000006 424f4459 00000008 01020304 fffefdfc',
);
const OCTAVES = hex(
  '464f524d 00000034 38535658 56484452 00000014 00000002 00000002 00000002 20ab0200 00008000 424f4459 0000000c 01020304 05060708 090a0b0c',
);
const FIBONACCI = hex(
  '464f524d 0000002c 38535658 56484452 00000014 00000004 00000000 00000000 20ab0101 00010000 424f4459 00000004 0078f908',
);

function wav({ coding = 1, channels = 1, rate = 11025, bits }, data) {
  const file = Buffer.concat([
    Buffer.from('RIFF....WAVEfmt \x10\0\0\0'),
    Buffer.alloc(16),
    Buffer.from('LIST\x01\0\0\0x\0data\0\0\0\0'),
    data,
  ]);
  file.writeUInt16LE(coding, 20);
  file.writeUInt16LE(channels, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt16LE(bits, 34);
  return file;
}

describe('sounds', () => {
  test('8SVX: stereo, the last of several octaves, and Fibonacci packing that wraps', () => {
    expect(levels(STEREO)).toEqual([
      [1, 2, 3, 4],
      [-1, -2, -3, -4],
    ]);
    expect([levels(OCTAVES), readSound(OCTAVES).volume]).toEqual([[[5, 6, 7, 8, 9, 10, 11, 12]], 32]);
    expect(levels(FIBONACCI)).toEqual([[-115, -114, 108, 108]]);
  });

  test('8SVX with a missing pad byte, and a BODY size of 0', () => {
    const damaged = Buffer.concat([
      FIBONACCI.subarray(0, 40),
      Buffer.from('NAME\0\0\0\x01xBODY\0\0\0\0'),
      hex('0078f908'),
    ]);
    expect(levels(damaged)).toEqual([[-115, -114, 108, 108]]);
  });

  test('WAV of 8, 16, 24 and 32 bits, and too fast for Paula', () => {
    expect(levels(wav({ bits: 8 }, hex('00 80 ff')))).toEqual([[-128, 0, 127]]);
    expect(levels(wav({ bits: 16, channels: 2 }, hex('0040 00c0')))).toEqual([[64], [-64]]);
    expect(levels(wav({ bits: 24 }, hex('000020')))).toEqual([[32]]);
    expect(levels(wav({ bits: 32, coding: 3 }, Buffer.from(Float32Array.of(0.5, -2).buffer)))).toEqual([[64, -128]]);
    expect(readSound(wav({ bits: 8, rate: 44100 }, hex('82 84 86 88')))).toMatchObject({
      channels: [Int8Array.of(3, 7)],
      rateHz: 22050,
    });
  });

  test.each(['rifx-24.wav', 'ima-stereo.wav', 'microsoft-mono.wav'])('%s is decoded, and cut to 8 bits', (name) => {
    const { channels } = readWav(soundFile(name));
    expect(levels(soundFile(name))).toEqual(channels.map((samples) => Array.from(samples, (level) => level >> 8)));
  });

  test('anything else is raw, at period 428', () => {
    expect(readSound(hex('01 ff'))).toEqual({ channels: [Int8Array.of(1, -1)], rateHz: 8363, volume: 64 });
  });

  test.each([
    [Buffer.from('OggS....'), 'not 8SVX, WAV or raw'],
    [STEREO.subarray(0, 40), 'no BODY chunk'],
    [Buffer.from('.snd\0\0\0\x18'), 'it is Sun .au, not 8SVX, WAV or raw'],
    [Buffer.from('Creative Voice File\x1a'), 'it is Creative .voc, not 8SVX, WAV or raw'],
    [soundFile('untagged.mp3'), 'it is MP3 or other MPEG audio, not 8SVX, WAV or raw'],
    [wav({ bits: 4, coding: 17 }, hex('00')), 'its ADPCM blocks are too short'],
    [wav({ bits: 0, coding: 0x31 }, hex('00')), 'its coding is GSM'],
    [Buffer.alloc(0), 'holds no sound'],
  ])('%# is refused with its cause', (bytes, cause) => {
    expect(() => readSound(bytes)).toThrow(cause);
  });
});

describe('icons', () => {
  test('a new one has the header of a tool, and reads back', () => {
    const icon = Buffer.from(writeTooltypes(undefined, ['LEVEL=2', 'SCOREFILE=Zoë']));
    expect([icon.readUInt32BE(0), icon[48], icon.readUInt32BE(54), icon.readUInt32BE(98 + 288)]).toEqual([
      0xe310_0001, 3, 1, 12,
    ]);
    expect(readTooltypes(icon)).toEqual(['LEVEL=2', 'SCOREFILE=Zoë']);
  });

  test('what an icon cannot hold is refused', () => {
    expect(() => writeTooltypes(undefined, ['FONT=語'])).toThrow('a character that the Amiga does not');
    expect(() => writeTooltypes(undefined, ['x'.repeat(129)])).toThrow('128 characters');
    expect(() => readTooltypes(writeTooltypes(undefined, ['A']).slice(0, -1))).toThrow('cut short');
  });
});

test("an outline font's .font file lists its bitmap sizes", () => {
  const contents = Uint8Array.from(diskFont('F')['fonts/F.font']).with(1, 0x03);
  expect(readFontContents(contents)).toEqual([{ height: 8, path: 'F/8' }]);
  expect(() => readFontContents(contents.with(1, 0x04))).toThrow('it does not list bitmap fonts');
});

test('damaged files give a result or a plain error', () => {
  const readers = [
    [readSound, STEREO],
    [readSound, FIBONACCI],
    [readSound, wav({ bits: 16 }, hex('00400040'))],
    [readTooltypes, writeTooltypes(undefined, ['A=1', 'B'])],
    [readFontContents, diskFont('F')['fonts/F.font']],
    [(bytes) => eachDot(readDiskFont(bytes), 'Score é', () => {}), diskFont('F')['fonts/F/8']],
  ];
  const damage = fc.array(fc.tuple(fc.nat(450), fc.nat(255)), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.constantFrom(...readers), damage, fc.nat(4000), ([read, file], changes, length) => {
    const bytes = Uint8Array.from(file);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    try {
      read(bytes.slice(0, length));
      return true;
    } catch (error) {
      return error.constructor === Error;
    }
  });
  expect(fc.check(property, { seed: 1990, numRuns: 20_000 }).counterexample).toBeNull();
});

describe.skipIf(!hasSamples)('real files', () => {
  test.each([
    ['noammo', 8363, 2200, 0xff8ba57c, 64],
    ['reload', 14019, 4818, 0x1d65b85c, 63],
    ['ow-sound', 16726, 11019, 0x08341ba1, 64],
    ['dragon-roar', 16726, 19606, 0xf32a4c91, 64],
    ['peking_stopped', 12886, 1312, 0x8db94051, 64],
  ])('%s.8svx', (name, rateHz, length, checksum, volume) => {
    const { channels, ...rest } = readSound(sample(`sounds/${name}.8svx`));
    expect([rest, channels.map((samples) => [samples.length, crc32(samples)])]).toEqual([
      { rateHz, volume },
      [[length, checksum]],
    ]);
  });

  test.each([
    ['Install.deutsch', 6, 'LANGUAGE', 'deutsch'],
    ['AB3AutodocViewer', 6, 'WINX', '20'],
    ['AB3AutodocViewer', 6, 'WIN', undefined],
    ['AB3AutodocViewer', 6, 'AUTOSCANOFF', undefined],
    ['AB2FDConvert.guide', 1, 'FILETYPE', 'TEXT|ASCII|AMIGAGUIDE'],
    ['Apps', 14, 'LEVEL', undefined],
  ])('%s.info has %i entries, gives %s as %s, and is written back exactly', (name, count, wanted, value) => {
    const icon = sample(`icons/${name}.info`);
    const entries = readTooltypes(icon);
    expect([entries.length, findTooltype(entries, wanted), writeTooltypes(icon, entries)]).toEqual([
      count,
      value,
      icon,
    ]);
  });

  test('a new entry goes above a NewIcons picture', () => {
    const icon = sample('icons/Apps.info');
    const changed = writeTooltypes(icon, withTooltype(readTooltypes(icon), 'LEVEL', '2'));
    expect(readTooltypes(changed)).toEqual(['LEVEL=2', ...readTooltypes(icon)]);
  });

  test.each([
    ['Trinomic', 6, [6], 30, 2, '.###..#.....#...#.####..###...'],
    ['Jubilee', 13, [24, 15, 14, 21, 18, 34, 13], 31, 6, '....#..#.....#....#.#....#####.'],
  ])('the font %s/%i', (name, height, sizes, width, line, dots) => {
    const font = readDiskFont(sample(`fonts/${name}/${height}`));
    const drawn = Array(width).fill('.');
    eachDot(font, 'Score', (x, y) => y === line && (drawn[x] = '#'));
    expect(readFontContents(sample(`fonts/${name}.font`)).map((record) => record.height)).toEqual(sizes);
    expect([font.height, textWidth(font, 'Score'), drawn.join('')]).toEqual([height, width, dots]);
  });
});
