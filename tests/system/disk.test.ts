import { expect, test } from 'vitest';
import { memoryStore, openDisk } from '../../src/system/disk.ts';

const bytes = (...values) => Uint8Array.from(values);

test('paths ignore case, and keep their first spelling', async () => {
  const disk = openDisk();
  await disk.write('Fonts/Topaz.font', bytes(1));
  await disk.write('\\FONTS\\topaz.FONT', bytes(2));
  expect(await disk.list()).toEqual(['Fonts/Topaz.font']);
  expect(await disk.read('./fonts/topaz.font')).toEqual(bytes(2));
  await disk.remove('FONTS/TOPAZ.FONT');
  expect(await disk.read('Fonts/Topaz.font')).toBeUndefined();
});

test('supplied files lie read-only beneath saved ones', async () => {
  const store = memoryStore();
  const disk = openDisk(store, [{ path: 'A.DAT', bytes: bytes(1) }]);
  await disk.update('a.dat', (old) => bytes(...old, 2));
  expect([await disk.list(), await disk.read('a.dat')]).toEqual([['A.DAT'], bytes(1, 2)]);
  await disk.remove('a.dat');
  expect([await store.paths(), await disk.read('a.dat')]).toEqual([[], bytes(1)]);
});

test('a caller cannot change a file through the bytes that it wrote or read', async () => {
  const disk = openDisk();
  const written = Buffer.from([1]);
  await disk.write('a', written);
  written[0] = 2;
  (await disk.read('a'))[0] = 3;
  expect(await disk.read('a')).toEqual(bytes(1));
});

test('bad paths and contents are refused by name', async () => {
  await expect(openDisk().write('../up', bytes())).rejects.toThrow('"../up" is not a path on the disk');
  await expect(openDisk().write('a.txt', 'text')).rejects.toThrow('a.txt: the contents must be a Uint8Array');
});
