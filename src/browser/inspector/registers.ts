/** The registers besides the colours that shape a mode's picture, by their real names, and what each now does. */
import type { GraphicsMode } from '../../../display-modes/index.ts';
import { addressIn, BPL1MOD, BPL1PTH, BPL2MOD, BPLCON1, COP1LCH } from '../../hardware/amiga-registers.ts';
import { DDFSTRT, SPR0PTH, USUAL_FETCH } from '../../hardware/amiga-registers.ts';
import { timeOfLine } from '../../hardware/beam.ts';
import { Copper } from '../../hardware/copper.ts';
import { addressUnit, BLACK_AND_WHITE, BRIGHT_SET, NO_CURSOR, PICTURE_ON, type Video } from '../../hardware/video.ts';
import { SECOND_PALETTE } from '../../hardware/video.ts';
import { customAddress, marked, range } from './notation.ts';

export type Register = readonly [name: string, place: string, value: string, meaning: string];

/** On the Amiga they are as the copper has left them by line `y`. */
export function registersOf(video: Video, y: number): Register[] {
  const { mode, custom } = video;
  if (mode.kind === 'text') return [...portRegisters(video), cursorRegister(video, mode.columns), ...border(video)];
  if (custom) return amigaRegisters(video.memory, custom, mode, y);
  return [...portRegisters(video), ...crtcRegisters(video, mode), ...border(video)];
}

const crtc = ({ mode }: Video, index: string): string => `${mode.adapter === 'hercules' ? '3B4h' : '3D4h'}:${index}`;
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function portRegisters({ mode, modeControl, colorSelect }: Video): Register[] {
  if (mode.modeControl === undefined) return [];
  const picture = `The picture is ${modeControl & PICTURE_ON ? 'on' : 'off'}`;
  if (mode.adapter === 'hercules') return [['Mode Control', '3B8h', marked(mode, modeControl, 2), `${picture}.`]];
  const burst = `${picture}, and the composite colour burst is ${modeControl & BLACK_AND_WHITE ? 'off' : 'on'}.`;
  const colour = `RGBI colour ${colorSelect & 15}`;
  const set =
    modeControl & BLACK_AND_WHITE
      ? 'cyan, red, white'
      : colorSelect & SECOND_PALETTE
        ? 'cyan, magenta, white'
        : 'green, red, brown';
  const chosen =
    mode.kind === 'text'
      ? `The border is ${colour}.`
      : mode.bitsPerPixel === 1
        ? `A lit dot is ${colour}.`
        : `The background is ${colour}, with the ${colorSelect & BRIGHT_SET ? 'bright' : 'dim'} set of ${set}.`;
  return [
    ['Mode Control', '3D8h', marked(mode, modeControl, 2), burst],
    ['Color Select', '3D9h', marked(mode, colorSelect, 2), chosen],
  ];
}

function cursorRegister(video: Video, columns: number): Register {
  const { cursor, mode } = video;
  const place = crtc(video, '0Eh, 0Fh');
  if (cursor === NO_CURSOR) return ['Cursor Location', place, 'none', 'The cursor is hidden.'];
  const meaning = `The cursor blinks at row ${Math.floor(cursor / columns)}, column ${cursor % columns}.`;
  return ['Cursor Location', place, marked(mode, cursor, 4), meaning];
}

function crtcRegisters(video: Video, mode: GraphicsMode): Register[] {
  const { startAddress, offset, pelPanning, lineCompare } = video;
  const [unit, scans] = [addressUnit(mode), mode.isDoubleScanned ? 2 : 1];
  const begins = `The picture begins at byte ${unit * startAddress}${mode.banks > 1 ? ' of each bank' : ''}.`;
  const start: Register = ['Start Address', crtc(video, '0Ch, 0Dh'), marked(mode, startAddress, 4), begins];
  if (mode.banks > 1) return [start];
  const split = Math.ceil((lineCompare + 1) / scans);
  const splits =
    split < mode.height
      ? `From line ${split} down, the picture begins again at byte 0.`
      : 'It is below the picture, so the screen is not split.';
  const panned = `The picture is moved ${counted(Math.floor(pelPanning / scans), 'pixel')} to the left.`;
  return [
    start,
    [
      'Offset',
      crtc(video, '13h'),
      marked(mode, offset, 2),
      `Each line begins ${2 * unit * offset} bytes after the last.`,
    ],
    ['Horizontal Pel Panning', '3C0h:13h', marked(mode, pelPanning, 2), panned],
    // EGA's register has nine bits, and VGA's ten.
    [
      'Line Compare',
      crtc(video, '18h'),
      marked(mode, lineCompare & (mode.adapter === 'ega' ? 0x1ff : 0x3ff), 3),
      splits,
    ],
  ];
}

function border({ mode, overscanColor, registers }: Video): Register[] {
  const meaning = 'The colour of the border round the picture.';
  if (mode.adapter === 'tandy') return [['Border Color', '3DAh:02h', marked(mode, overscanColor, 2), meaning]];
  if (mode.adapter === 'ega') return [['Overscan Color', '3C0h:11h', marked(mode, overscanColor, 2), meaning]];
  // VGA's register names a DAC entry, where the model keeps the colour itself.
  const entry = mode.borderPen ?? registers.indexOf(overscanColor);
  if (mode.adapter !== 'vga' || entry < 0) return [];
  return [['Overscan Color', '3C0h:11h', marked(mode, entry, 2), `The border has the colour of DAC entry ${entry}.`]];
}

function amigaRegisters(chip: Uint8Array, atTop: Uint16Array, mode: GraphicsMode, y: number): Register[] {
  const copper = new Copper(chip, atTop);
  copper.runUntil(timeOfLine(y));
  const { custom } = copper;
  const pointer = (name: string, register: number, meaning: string): Register => {
    return [name, customAddress(register), marked(mode, addressIn(custom, register), 6), meaning];
  };
  const word = (name: string, register: number, meaning: (value: number) => string): Register => {
    return [name, customAddress(register), marked(mode, custom[register / 2], 4), meaning(custom[register / 2])];
  };
  const skipped = (planes: string) => (value: number) =>
    `The ${planes} planes skip ${(value << 16) >> 16} bytes after each line.`;
  return [
    pointer('COP1LC', COP1LCH, 'The copper’s list is here.'),
    ...range(mode.planes, 1).map((n) =>
      pointer(`BPL${n}PT`, BPL1PTH + 4 * (n - 1), `Plane ${n} is read from here on.`),
    ),
    word('BPL1MOD', BPL1MOD, skipped('odd')),
    word('BPL2MOD', BPL2MOD, skipped('even')),
    word(
      'BPLCON1',
      BPLCON1,
      (value) => `The picture is moved ${counted(((value & 15) * mode.width) / 320, 'pixel')} to the right.`,
    ),
    word(
      'DDFSTRT',
      DDFSTRT,
      (value) =>
        `Reading starts ${value < USUAL_FETCH ? 'early, to allow for scrolling' : 'at the usual point'} on each line.`,
    ),
    pointer('SPR0PT', SPR0PTH, 'Sprite 0, the mouse pointer, is here.'),
  ];
}
