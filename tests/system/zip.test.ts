import { crc32 } from 'node:zlib';
import { deflateSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip } from '../../src/system/zip.ts';
import { latin1, u16, u32, utf8 } from '../tworld/support/files.ts';

const MB = 2 ** 20;
const TEXT = utf8('file = A.dat\n'.repeat(50));

/** The extra field that gives `name` in UTF-8, as it was when the plain name was `plain`. */
const unicodeName = (name, plain) => [
  ...u16(0x7075),
  ...u16(5 + utf8(name).length),
  1,
  ...u32(crc32(plain)),
  ...utf8(name),
];

/** One file's data, listed `copies` times under whatever its directory is told to claim. */
function zipOf(
  data: Uint8Array,
  { size = TEXT.length, name = 'a.dat', method = 8, flags = 0, copies = 1, wide = false, unicode = [] },
) {
  const header = [...u32(0x0403_4b50), ...Array(26).fill(0)];
  const extra = wide ? [...u16(1), ...u16(16), ...[size, 0, data.length, 0].flatMap(u32)] : unicode;
  const sizes = wide ? [-1, -1] : [data.length, size];
  const listing = [
    ...[0x0201_4b50, 0].flatMap(u32),
    ...[flags, method].flatMap(u16),
    ...[0, crc32(TEXT), ...sizes].flatMap(u32),
    ...[name.length, extra.length, 0, 0, 0, 0, 0, 0, 0].flatMap(u16),
    ...latin1(name),
    ...extra,
  ];
  const start = header.length + data.length;
  const end64 = [0x0606_4b50, 44, 0, 0, 0, 0, copies, 0, copies, 0, copies * listing.length, 0, start, 0];
  const locator = [0x0706_4b50, 0, start + copies * listing.length, 0, 1];
  const end = [0x0605_4b50, 0, wide ? -1 : copies * 0x1_0001, copies * listing.length, wide ? -1 : start];
  const tail = [...(wide ? [...end64, ...locator] : []), ...end].flatMap(u32);
  return Buffer.concat(
    [header, data, Array(copies).fill(listing).flat(), tail, [0, 0]].map((part) => new Uint8Array(part)),
  );
}

test.each([0, 1, 9] as const)('files come out whole at level %i, without folders and hidden files', (level) => {
  let state = 1;
  const noise = new Uint8Array(300_000).map(() => (state = (state * 48_271) % 0x7fff_ffff) >> 8);
  const zip = zipSync(
    { 'a/b/Zoë.dat': noise, '../c': TEXT, 'd/': {}, '.e': TEXT, empty: new Uint8Array(0) },
    { level },
  );
  expect(readZip(zip).map(({ name, folders, bytes }) => [name, folders, Buffer.from(bytes).toString('hex')])).toEqual([
    ['Zoë.dat', ['a', 'b'], Buffer.from(noise).toString('hex')],
    ['c', [], Buffer.from(TEXT).toString('hex')],
    ['empty', [], ''],
  ]);
});

test.each([
  ['Zip64', { wide: true }, 'a.dat'],
  ["a name in DOS's characters", { name: 'M\x81ller.dat' }, 'Müller.dat'],
  ['a name in UTF-8 without its flag', { name: 'M\xc3\xbcller.dat' }, 'Müller.dat'],
  ['a name in the Unicode field', { name: 'S?.dat', unicode: unicodeName('Sø.dat', 'S?.dat') }, 'Sø.dat'],
  ['a name whose Unicode field is out of date', { unicode: unicodeName('Sø.dat', 'S?.dat') }, 'a.dat'],
  ["a Shift-JIS name that ends in a backslash's byte", { name: '\x95\\.dat' }, 'ò_.dat'],
])('%s is read', (_, claims, name) => {
  expect(readZip(zipOf(deflateSync(TEXT), claims))).toEqual([{ name, folders: [], bytes: TEXT }]);
});

test.each([false, true])('a zip with bytes in front opens (Zip64: %s)', (wide) => {
  const zip = Buffer.concat([Buffer.alloc(1000, 'MZ'), zipOf(deflateSync(TEXT), { wide })]);
  expect(readZip(zip)).toEqual([{ name: 'a.dat', folders: [], bytes: TEXT }]);
});

test.each([
  [{ copies: 5001 }, 'it is over the limit of 5,000 entries'],
  [{ size: 15 * MB, copies: 9 }, 'it is over the limit of 128 MB unpacked'],
  [{ size: 2 ** 32 - 2 }, 'it is over the limit of 128 MB unpacked'],
  [{ size: 16 * MB + 1 }, 'a.dat: larger than the 16 MB limit for a file'],
  [{ size: 10 }, 'a.dat in it is damaged, or is not the 10 bytes that it claims'],
  [{ size: 651 }, 'a.dat in it is damaged, or is not the 651 bytes that it claims'],
  [{ method: 0 }, 'a.dat in it is damaged, or is not the 650 bytes that it claims'],
  [{ method: 14 }, 'a.dat in it is packed by method 14, and only deflate can be read'],
  [{ flags: 1 }, 'a.dat in it is locked with a password'],
])('%o is refused', (claims, cause) => expect(() => readZip(zipOf(deflateSync(TEXT), claims))).toThrow(cause));

test('a file with one byte changed is refused by its checksum', () => {
  const zip = Buffer.from(zipSync({ 'a.tws': new TextEncoder().encode('precious') }, { level: 0 }));
  zip[zip.indexOf('precious')] ^= 1;
  expect(() => readZip(zip)).toThrow('a.tws in it is damaged: its checksum is wrong');
});
