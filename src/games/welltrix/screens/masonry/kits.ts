/** The colours that each kind of machine paints the well in. */
import { ARTIFACT_COLOURS, RGBI_COLOURS, type GraphicsMode, type Rgb } from '../../../../system/index.ts';

export type Material = 'stone' | 'gold' | 'fire' | 'moss' | 'sky';

export interface Kit {
  /** Pens 0 to 3 while COLOR0 to COLOR3 have their defaults, where the nearest colours would not do. */
  readonly roles?: readonly Rgb[];
  /** Each material's colours, from dark to light. The sky's run from overhead to the horizon. */
  readonly ramps: Readonly<Record<Material, readonly Rgb[]>>;
  /** The colours that take turns in a full line and in the stars. */
  readonly glints: readonly Rgb[];
  /** How many pens each step of a ramp is spread over. With more than one, light falls smoothly. */
  readonly fineness: number;
  /** How much of a step between two colours is shown as a chequer of both. */
  readonly chequer: number;
  /** How strongly the marks of a stone show. */
  readonly grain: number;
  /** Its ramps have room for soft shadows, for moss and for letters that shine. */
  readonly isRich?: boolean;
}

const twelveBit = (digits: string): Rgb[] => digits.split(' ').map((each) => parseInt(each.replace(/./g, '$&$&'), 16));
const from = (colours: readonly Rgb[], digits: string): Rgb[] =>
  Array.from(digits, (digit) => colours[parseInt(digit, 16)]);

const AMIGA: Kit = {
  ramps: {
    stone: twelveBit('000 112 124 235 347 469 58b 8bd cef fff'),
    gold: twelveBit('000 310 630 950 c70 ea1 fc2 fe8 fff'),
    fire: twelveBit('000 301 601 900 c10 f00 f85'),
    moss: twelveBit('000 143 4a5 cef'),
    sky: twelveBit('002 004 116 228 529 938 d56 f94 fd6'),
  },
  glints: twelveBit('fff 8ef 48f'),
  fineness: 1,
  chequer: 0.2,
  grain: 1,
  isRich: true,
};

const VGA: Kit = {
  ramps: {
    stone: [0, 0x080c1c, 0x141e38, 0x243458, 0x364c78, 0x4c6898, 0x6888b4, 0x90b0d4, 0xc4dcf0, 0xffffff],
    gold: [0, 0x301004, 0x642c08, 0x985010, 0xc87814, 0xeca418, 0xffcc22, 0xffec88, 0xffffff],
    fire: [0, 0x2c0410, 0x5c0814, 0x900c10, 0xc81808, 0xf02810, 0xff6c48],
    moss: [0, 0x184830, 0x48a050, 0xd0f0b8],
    sky: [0x020210, 0x040828, 0x0c1448, 0x182468, 0x303080, 0x603c88, 0xa05078, 0xe07858, 0xffc070],
  },
  glints: [0xffffff, 0xe0f8ff, 0xb0e8ff, 0x78c8ff, 0x4898f8, 0x78c8ff, 0xb0e8ff, 0xe0f8ff],
  fineness: 6,
  chequer: 0,
  grain: 1,
  isRich: true,
};

/** Sixteen chosen colours, with fine chequers between them. */
const VGA_16: Kit = {
  ramps: {
    stone: twelveBit('000 124 124 347 347 57a 6af 6af fff'),
    gold: twelveBit('000 630 630 b71 b71 fc2 fc2 fc2 fff'),
    fire: twelveBit('000 000 801 801 f00 f00 f65'),
    moss: twelveBit('000 384 384 fff'),
    sky: twelveBit('000 124 124 347 738 b71 fc2'),
  },
  glints: twelveBit('fff 48f'),
  fineness: 1,
  chequer: 0.6,
  grain: 0.9,
};

/** Sixteen of the 64 colours that EGA has at 350 lines. */
const EGA_64: Kit = {
  roles: twelveBit('000 5af ff5 f00'),
  ramps: {
    stone: twelveBit('000 005 005 05a 05a 55a 5af 5af fff'),
    gold: twelveBit('000 500 a50 a50 fa0 fa0 ff5 ff5 fff'),
    fire: twelveBit('000 000 500 500 f00 f00 f55'),
    moss: twelveBit('000 0a5 0a5 fff'),
    sky: twelveBit('000 005 005 55a a5a fa0 ff5'),
  },
  glints: twelveBit('fff 5ff'),
  fineness: 1,
  chequer: 0.6,
  grain: 0.9,
};

const EGA: Kit = {
  roles: from(RGBI_COLOURS, '0bec'),
  ramps: {
    stone: from(RGBI_COLOURS, '0011199bf'),
    gold: from(RGBI_COLOURS, '00466eeef'),
    fire: from(RGBI_COLOURS, '00444cc'),
    moss: from(RGBI_COLOURS, '022a'),
    sky: from(RGBI_COLOURS, '001115ce'),
  },
  glints: from(RGBI_COLOURS, 'fb9'),
  fineness: 1,
  chequer: 0.7,
  grain: 0.7,
};

/** The same sixteen colours, but a well of grey stone. */
const TANDY: Kit = { ...EGA, ramps: { ...EGA.ramps, stone: from(RGBI_COLOURS, '00888777f') } };

/** Words are white, which is the one colour that has no fringes. */
const COMPOSITE: Kit = {
  roles: from(ARTIFACT_COLOURS, '0fdc'),
  ramps: {
    stone: from(ARTIFACT_COLOURS, '00222237f'),
    gold: from(ARTIFACT_COLOURS, '008ccdddf'),
    fire: from(ARTIFACT_COLOURS, '00444cc'),
    moss: from(ARTIFACT_COLOURS, '019b'),
    sky: from(ARTIFACT_COLOURS, '002226ecd'),
  },
  glints: from(ARTIFACT_COLOURS, 'f'),
  fineness: 1,
  chequer: 0,
  grain: 0.5,
};

export function kitFor({ adapter, artifacts, width, registers }: GraphicsMode): Kit {
  if (artifacts) return COMPOSITE;
  if (adapter === 'vga') return registers.length > 16 ? VGA : VGA_16;
  if (adapter === 'ega') return width > 320 ? EGA_64 : EGA;
  return adapter === 'tandy' ? TANDY : AMIGA;
}
