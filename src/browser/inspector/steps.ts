/** How a pixel gets its colour, in words: where it is, what is there, and what that stands for. */
import type { DisplayMode, TextMode } from '../../../display-modes/index.ts';
import { CODE_PAGE_437 } from '../../hardware/character-sets.ts';
import type { Video } from '../../hardware/video.ts';
import { pixelTerms, textTerms, type Term } from './arithmetic.ts';
import { addressOf, binary, hasColourRegisters, listed, marked, penMeaning, penName, spelled } from './notation.ts';
import { artifactsOf, dotsAt, pixelAt, type GraphicsFrame, type Pixel } from './pixel.ts';
import type { TextCell } from './text-cell.ts';

export interface Steps {
  readonly terms: readonly Term[];
  readonly offset: number;
  readonly address: string;
  readonly bits: string;
  readonly colour: string;
}

// prettier-ignore
const ARTIFACT_NAMES = [
  'black', 'dark green', 'blue', 'sky blue', 'crimson', 'grey', 'violet', 'pale blue',
  'olive', 'green', 'grey', 'mint green', 'orange', 'yellow', 'pink', 'white',
];

export function graphicsSteps(frame: GraphicsFrame, x: number, y: number): Steps {
  const { mode, video } = frame;
  const pixel = pixelAt(frame, x, y);
  const [{ offset }] = pixel.fields;
  const steps = {
    terms: pixelTerms(frame, x, y),
    offset,
    address: addressOf(mode, offset),
    bits: aboutBits(frame, pixel),
  };
  if (artifactsOf(video)) {
    const dots = dotsAt(frame, x, y);
    return {
      ...steps,
      colour: `Its group of four dots is ${binary(dots, 4)}. A composite monitor shows a run of those as ${ARTIFACT_NAMES[dots]}, and blurs it into its neighbours.`,
    };
  }
  const { pen, value, writtenOn = -1, sprite } = pixel;
  const sentences = [
    aboutPen(mode, pen, value),
    writtenOn >= 0 && `The copper set it on line ${writtenOn}.`,
    sprite && `A sprite in front shows ${penName(mode, sprite.pen)} instead.`,
  ];
  return { ...steps, colour: sentences.filter(Boolean).join(' ') };
}

export function textSteps(video: Video, mode: TextMode, cell: TextCell): Steps {
  const { offset, code, attribute, dot, line, pen } = cell;
  const character = CODE_PAGE_437[code].replace('\0', '').trim();
  const layer = cell.lit[line][dot] ? 'lit, so it is foreground' : 'not lit, so it is background';
  return {
    terms: textTerms(mode, cell),
    offset,
    address: addressOf(mode, offset),
    bits: `That byte is ${marked(mode, code, 2)}, ${character ? `the character ${character}` : 'a blank'}. The next is its attribute, ${marked(mode, attribute, 2)}.`,
    colour: `Dot ${dot} of the cell’s line ${line} is ${layer}. ${aboutPen(mode, pen, video.registers[pen])}`,
  };
}

function aboutBits({ mode }: GraphicsFrame, { fields, pen }: Pixel): string {
  const [{ offset, shift, byte }, ...others] = fields;
  const { planes, bitsPerPixel } = mode;
  if (bitsPerPixel === 8) {
    const bank =
      mode.bankBytes > 0x10000
        ? ` A program sees only 64 KB at a time, and must first select bank ${offset >> 16}.`
        : '';
    return `The whole byte is the pixel: ${marked(mode, byte, 2)}, which is ${pen}.${bank}`;
  }
  const number = `${binary(pen, planes * bitsPerPixel)}, which is ${pen}`;
  if (mode.adapter === 'amiga') {
    const bit = others.every((field) => field.shift === shift) ? `Bit ${shift} of each` : 'Its bit from each';
    const addresses = listed(others.map((field) => addressOf(mode, field.offset)));
    return `The other ${planes > 2 ? 'planes’ bytes are' : 'plane’s byte is'} at ${addresses}. ${bit} makes ${number}.`;
  }
  if (planes > 1)
    return `All ${spelled(planes)} planes have a byte at that one address. Bit ${shift} of each makes ${number}.`;
  const holds = `That byte is ${binary(byte, 8)}.`;
  if (bitsPerPixel === 1) return `${holds} The pixel is its bit ${shift}, which is ${pen}.`;
  return `${holds} The pixel is its bits ${shift + bitsPerPixel - 1} ${bitsPerPixel > 2 ? 'to' : 'and'} ${shift}: ${number}.`;
}

function aboutPen(mode: DisplayMode, pen: number, value: number): string {
  if (mode.adapter === 'hercules' && mode.kind === 'graphics') return `So the beam is ${pen ? 'on' : 'off'} here.`;
  const name = penName(mode, pen).replace(/^./, (letter) => letter.toUpperCase());
  const meaning = penMeaning(mode, value);
  return hasColourRegisters(mode) ? `${name} holds ${meaning}.` : `${name} is ${meaning.split(': ').at(-1)}.`;
}
