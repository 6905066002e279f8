import { expect, test } from 'vitest';
import { decodeWindows1252, readLegacyLines } from '../../src/system/legacy-text.ts';
import { splitSetting } from '../../src/system/settings-line.ts';

const TEXT = 'Zoë Müller\nJosé';
const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8', Buffer.from(`${TEXT}\n`)],
  ['no final line end', Buffer.from(TEXT)],
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${TEXT.replace('\n', '\r\n')}\r\n`)],
  ['old Mac line ends', Buffer.from(TEXT.replace('\n', '\r'))],
  ['a final Ctrl-Z', Buffer.from(`${TEXT}\r\n\x1a`)],
  ['a final Ctrl-Z and padding', Buffer.from(`${TEXT}\x1a\0\0\0`)],
  ['two DOS files joined', Buffer.from(TEXT.replace('\n', '\x1a'))],
  ['two Windows files joined', Buffer.from(`\ufeff${TEXT.replace('\n', '\ufeff')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['code page 1252', latin1(TEXT)],
  ['code page 437', latin1('Zo\x89 M\x81ller\nJos\x82')],
  ['UTF-8 with a line added in 1252', Buffer.concat([Buffer.from('Zoë Müller\n'), latin1('José')])],
])('%s', (_, bytes) => {
  expect(readLegacyLines('a.txt', bytes)).toEqual(['Zoë Müller', 'José']);
});

test.each([
  ['Stra\xe1e', 'Straße'],
  ['S\xe1nchez', 'Sánchez'],
  ['O\x92Brien', 'O’Brien'],
  ['\x92sop', 'Æsop'],
])('a byte that both code pages use is read by its context: %s', (raw, text) => {
  expect(readLegacyLines('a.txt', latin1(raw))).toEqual([text]);
});

test("code page 1252 has Windows' characters where Latin-1 has control codes", () => {
  expect(decodeWindows1252(Uint8Array.from({ length: 32 }, (_, at) => 0x80 + at))).toBe(
    '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ',
  );
});

test('what is not text, or is too large, is refused by name', () => {
  expect(() => readLegacyLines('a.txt', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0))).toThrow('a.txt: not a text file');
  expect(() => readLegacyLines('a.txt', new Uint8Array(2 ** 20 + 1))).toThrow('a.txt: larger than the 1 MB limit');
});

test.each([
  ['\x93Run\x94, he said \x96 twice\x85', '“Run”, he said – twice…'],
  ['\x91Run\x92\x97now', '‘Run’—now'],
  ['O\x97 est l\x85 le c\x93t\x82 sch\x94n', 'Où est là le côté schön'],
])("Windows' quotes and dashes are told from DOS's letters in %j", (raw, text) => {
  expect(readLegacyLines('a.txt', Buffer.from(raw, 'latin1'))).toEqual([text]);
});

test.each([
  ['File = "My levels.dat"', 'My levels.dat'],
  ['File = "a # b.dat"  # mine', 'a # b.dat'],
  ['File=My levels.dat  # checked', 'My levels.dat'],
  ['File = Set #2=b.dat', 'Set #2=b.dat'],
  ['File = #CCCCCC', '#CCCCCC'],
])('the setting %s', (line, value) => expect(splitSetting(line)).toEqual({ key: 'File', value }));
