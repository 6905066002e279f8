/** What each part of the inspector shows in a mode, in plain words. */
import type { DisplayMode } from '../../../display-modes/index.ts';
import { layoutOf, spelled } from './notation.ts';

export type Introduction = readonly [heading: string, sentence: string];

export function aboutMemory(mode: DisplayMode): Introduction {
  if (mode.kind === 'text') {
    return [
      'Characters and attributes',
      `Memory holds no pixels, only two bytes for each of the ${mode.columns} × ${mode.rows} cells: which character, and ${mode.adapter === 'hercules' ? 'how it is lit' : 'which colours'}. The card looks up each shape in its character ROM as the beam goes by.`,
    ];
  }
  const [planes, banks] = [spelled(mode.planes), spelled(mode.banks)];
  if (layoutOf(mode) === 'planes') {
    return [
      'Bit planes',
      `Memory holds ${planes} black-and-white pictures, called planes. A pixel has one bit in each, and its ${planes} bits together choose one of ${2 ** mode.planes} colours. Switch a plane off to see what it adds.`,
    ];
  }
  if (layoutOf(mode) === 'banks') {
    return [
      'Memory banks',
      `The screen’s lines are dealt out in turn to ${banks} banks of memory, like cards to ${banks} players, so each bank holds a squashed copy of the picture. Switch a bank off to see which lines are its own.`,
    ];
  }
  return [
    'One byte a pixel',
    'Memory holds one byte for each pixel, in reading order, with no planes to combine. A byte is not a colour, but the number of one of 256 colour registers.',
  ];
}

export function aboutPixel(mode: DisplayMode): string {
  if (mode.kind === 'text') return 'The character byte picks a shape from the ROM, and the attribute byte paints it.';
  if (mode.planes > 1)
    return 'Close up, each row is one byte: eight pixels of one plane. Take the same bit from every plane.';
  if (mode.artifacts) return 'Close up, each row is one byte of eight dots. The monitor takes every four for a colour.';
  if (mode.bitsPerPixel === 8) return 'Close up, each square is one byte, written in hexadecimal.';
  const bits = mode.bitsPerPixel === 1 ? 'one bit' : `${spelled(mode.bitsPerPixel)} bits`;
  return `Close up, a pixel is ${bits}, so ${spelled(8 / mode.bitsPerPixel)} share a byte. See the address leap between banks.`;
}

export function aboutColours(mode: DisplayMode, hasArtifacts: boolean): Introduction {
  const registers = (sentence: string): Introduction => ['Colour registers', sentence];
  const isText = mode.kind === 'text';
  switch (mode.adapter) {
    case 'hercules':
      return [
        'Brightness',
        `The card has no colours to choose: a dot is ${isText ? 'at one of four fixed levels' : 'dark or lit'}, and the tube’s phosphor gives the tint.`,
      ];
    case 'cga':
      if (isText)
        return ['Colours', 'CGA has no colour registers: four bits drive intensity, red, green and blue directly.'];
      if (hasArtifacts)
        return [
          'Four dots, one colour',
          'Four dots last exactly one cycle of television’s colour signal. How many are lit sets the brightness, and where they fall in the cycle sets the hue.',
        ];
      return [
        'Colours',
        mode.bitsPerPixel === 1
          ? 'CGA has no colour registers. A dot is black, or the one colour that Color Select names.'
          : 'CGA has no colour registers. Colour 0 can be chosen, but the rest come as a set.',
      ];
    case 'amiga':
      return registers('Each holds one of 4,096 colours. Stripes show the copper changing it down the screen.');
    default: {
      const choice = mode.adapter === 'vga' ? '262,144' : mode.height === 200 ? '16' : '64';
      return registers(`Each holds one of ${choice} colours. Change it, and all pixels with its number change.`);
    }
  }
}

export const ABOUT_COPPER: Introduction = [
  'Copper list',
  'The copper is a tiny processor that runs this list on every frame. It WAITs for the beam to reach a place, then MOVEs a value into a register. The picture’s line 0 is the beam’s line 44.',
];

export function aboutRegisters({ adapter }: DisplayMode): Introduction {
  return [
    'Other registers',
    adapter === 'amiga'
      ? 'These tell the chips where in memory to read. Each has the value last written before the chosen pixel’s line.'
      : 'A program sets these through the card’s ports. They change how memory is shown, and leave memory as it is.',
  ];
}

export function aboutSound({ paulaClockHz }: DisplayMode): Introduction {
  return [
    'Sound',
    paulaClockHz
      ? 'Paula plays four waves from memory. A period sets the pitch, and a volume the height.'
      : 'The PC speaker is either in or out. A timer flips it, at 1,193,182 Hz over a divisor.',
  ];
}
