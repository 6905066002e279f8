import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { CHARACTER_ROMS } from '../../src/hardware/character-rom.ts';

// The checksums are those of the ROM images in MartyPC and DOSBox Staging.
test.each([
  ['cga', 8, 0xa362ffe6],
  ['mda', 14, 0x2e74d83e],
  ['ega', 14, 0xd8a8bf28],
  ['vga', 16, 0x818760cf],
  ['vga-9', 16, 0x3c0aa3ee],
])('the %s ROM equals the real one byte for byte', (name, height, checksum) => {
  const rom = CHARACTER_ROMS[name];
  expect(rom.height).toBe(height);
  expect(rom.bytes).toHaveLength(256 * height);
  expect(crc32(rom.bytes)).toBe(checksum);
});

test("the Amiga's font unpacks whole, with the PC's pictures below 20h", () => {
  const { cga, topaz } = CHARACTER_ROMS;
  expect(topaz.bytes.subarray(0, 256)).toEqual(cga.bytes.subarray(0, 256));
  expect(crc32(topaz.bytes)).toBe(0xcb478335);
});
