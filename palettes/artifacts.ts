import { listedPalette, type Palette, type Rgb } from './palette.ts';

/** What a composite monitor makes of four white or black dots of CGA's mode 6. The index's bit 3 is the first dot. */
export const ARTIFACT_COLOURS: readonly Rgb[] = [
  0x000000, 0x00641a, 0x2728bc, 0x1299de, 0x820d57, 0x717171, 0xb238ff, 0x9ca9ff, 0x4a4900, 0x3fb900, 0x717171,
  0x62ee86, 0xdf5813, 0xd4c81f, 0xff83eb, 0xffffff,
];

export const ARTIFACTS: Palette = listedPalette(ARTIFACT_COLOURS);
