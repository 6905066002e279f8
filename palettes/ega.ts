import { listedPalette, rgb, type Palette } from './palette.ts';
import { RGBI, RGBI_DEFAULTS } from './rgbi.ts';

/** Register bits 5..0 are r g b R G B: a capital gives two thirds of a gun's drive, and a small letter one third. */
export const EGA: Palette = listedPalette(
  Array.from({ length: 64 }, (_, register) => {
    const gun = (bit: number): number => 0xaa * ((register >> bit) & 1) + 0x55 * ((register >> (bit + 3)) & 1);
    return rgb(gun(2), gun(1), gun(0));
  }),
);

/** The registers that the BIOS loads in 350-line modes, which give the sixteen RGBI colours. */
export const EGA_DEFAULTS: readonly number[] = [
  0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x14, 0x07, 0x38, 0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f,
];

/** At 200 lines the monitor takes EGA for CGA: it reads bit 4 as the intensity, and ignores bits 3 and 5. */
export const EGA_200_LINES: Palette = {
  toRgb: (register) => RGBI.toRgb((register & 7) | ((register & 0x10) >> 1)),
  fromRgb: (colour) => EGA_200_LINE_DEFAULTS[RGBI.fromRgb(colour)],
};

export const EGA_200_LINE_DEFAULTS: readonly number[] = RGBI_DEFAULTS.map((index) => (index & 7) | ((index & 8) << 1));
