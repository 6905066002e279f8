/** The chosen pixel and its neighbours, magnified until their bits can be read. */
import type { TextMode } from '../../../display-modes/index.ts';
import type { Video } from '../../hardware/video.ts';
import { classes, tag, type Markup } from './markup.ts';
import { addressOf, binary, hex, marked, planeNumber, range } from './notation.ts';
import { artifactsOf, dotsAt, fieldAt, pixelAt, type GraphicsFrame } from './pixel.ts';
import { painted, swatch } from './section.ts';
import type { TextCell } from './text-cell.ts';

const [COLUMNS, ROWS] = [8, 5];

interface Square {
  readonly text?: string;
  readonly isSet?: boolean;
  readonly style?: string;
  /** It is the first pixel of a byte, or of some other group. */
  readonly starts?: boolean;
}

interface Area {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly chosen: readonly [x: number, y: number];
}

export function graphicsCloseUp(frame: GraphicsFrame, x: number, y: number): Markup {
  const { mode, video } = frame;
  const { fields, pen, colour } = pixelAt(frame, x, y);
  const { planes, bitsPerPixel } = mode;
  const perByte = 8 / bitsPerPixel;
  const ys = range(ROWS, Math.min(Math.max(y - 2, 0), mode.height - ROWS));
  /** Whole bytes, of which one holds the pixel. */
  const areaIn = (plane: number): Area => {
    const left = planes > 1 ? x - 7 + fields[plane].shift : x - (x % COLUMNS);
    return { xs: range(COLUMNS, left), ys, chosen: [x, y] };
  };
  const bitsIn = (plane: number): Markup =>
    grid(areaIn(plane), (across, down) => {
      const { bits, shift } = fieldAt(frame, plane, across, down);
      const starts = mode.artifacts ? across % 4 === 0 : perByte > 1 && shift === 8 - bitsPerPixel;
      return {
        text: bitsPerPixel === 8 ? hex(bits, 2) : binary(bits, bitsPerPixel),
        isSet: bitsPerPixel === 1 && bits > 0,
        starts,
      };
    });

  const artifacts = artifactsOf(video);
  const colours = grid(areaIn(0), (across, down) => {
    if (artifacts) return { style: painted(artifacts.toRgb(dotsAt(frame, across, down))), starts: across % 4 === 0 };
    const each = pixelAt(frame, across, down);
    return { text: `${each.pen}`, style: painted(each.colour) };
  });
  const dots = artifacts && dotsAt(frame, x, y);
  const result = artifacts ? [swatch(artifacts.toRgb(dots!))] : [`${pen}`, swatch(colour)];
  const together = column(
    'result',
    artifacts ? 'Colours' : 'Colour numbers',
    '',
    colours,
    tag('div', 'digit', ...result),
  );

  if (planes > 1) {
    const columns = fields.map(({ byte, bits }, plane) =>
      column(
        '',
        `Plane ${planeNumber(mode, plane)}`,
        marked(mode, byte, 2),
        bitsIn(plane),
        tag('div', `digit ${bits ? 'set' : ''}`, `${bits}`, tag('small', '', `× ${2 ** plane}`)),
      ),
    );
    return figure(`planar of-${planes}`, ...columns.toReversed(), together);
  }
  const addresses = ys.map((line) => [
    `line ${line}`,
    addressOf(mode, fieldAt(frame, 0, areaIn(0).xs[0], line).offset),
  ]);
  const bits = artifacts ? binary(dots!, 4) : bitsPerPixel === 8 ? marked(mode, pen, 2) : binary(pen, bitsPerPixel);
  return figure(
    `packed bits-${bitsPerPixel}`,
    column('labels', 'Address', '', labels(addresses, ys.indexOf(y))),
    column('', bitsPerPixel === 8 ? 'Bytes' : 'Bits', '', bitsIn(0), tag('div', 'digit set', bits)),
    together,
  );
}

export function textCloseUp(video: Video, mode: TextMode, cell: TextCell, x: number, y: number): Markup {
  const { code, attribute, glyph, lit, dot, line, offset } = cell;
  const [left, top] = [x - dot, y - line];
  const area = (width: number): Area => ({ xs: range(width, left), ys: range(glyph.length, top), chosen: [x, y] });
  const colourOf = (pen: number): number => mode.palette.toRgb(video.registers[pen]);
  const shape = grid(area(8), (across, down) => ({ isSet: (glyph[down - top] & (0x80 >> (across - left))) !== 0 }));
  const colours = grid(area(lit[0].length), (across, down) => ({
    style: painted(colourOf(lit[down - top][across - left] ? cell.foreground : cell.background)),
  }));
  const field = (value: number, bits: number, ...name: Markup[]): Markup =>
    tag(
      'div',
      { style: `flex:${bits}` },
      tag('div', 'bits', ...Array.from(binary(value, bits), (bit) => tag('b', bit === '1' ? 'set' : '', bit))),
      tag('small', '', ...name),
    );
  const backgroundBits = video.blinkEnabled ? 3 : 4;
  const attributeFields = [
    video.blinkEnabled && field(attribute >> 7, 1, 'blink'),
    field((attribute >> 4) % 2 ** backgroundBits, backgroundBits, swatch(colourOf(cell.background)), 'background'),
    field(attribute & 15, 4, swatch(colourOf(cell.foreground)), 'foreground'),
  ];
  const bytes = tag(
    'div',
    'bytes',
    column(
      '',
      'Character',
      addressOf(mode, offset),
      tag('div', 'fields', field(code, 8, `code ${marked(mode, code, 2)}`)),
    ),
    column('', 'Attribute', addressOf(mode, offset + 1), tag('div', 'fields', ...attributeFields)),
  );
  const romBytes = labels(
    Array.from(glyph, (byte) => [hex(byte, 2)]),
    line,
  );
  return figure(
    `cell lines-${glyph.length}`,
    bytes,
    column('', 'In the ROM', '', tag('div', 'rom', romBytes, shape)),
    column('', 'On screen', '', colours),
  );
}

/** The steps beneath it say the same in words, so a screen reader is spared the squares. */
function figure(kind: string, ...columns: Markup[]): Markup {
  return tag('div', { class: `close-up ${kind}`, 'aria-hidden': 'true' }, ...columns);
}

function column(kind: string, name: string, note: string, ...content: Markup[]): Markup {
  return tag('div', `column ${kind}`, tag('div', 'caption', tag('b', '', name), tag('span', '', note)), ...content);
}

function labels(rows: readonly string[][], chosen: number): Markup {
  return tag(
    'div',
    'rows',
    ...rows.map((words, row) =>
      tag('div', row === chosen ? 'chosen' : '', ...words.map((word) => tag('span', '', word))),
    ),
  );
}

/** A square names its pixel in `data-pixel`, so that a click can choose it. */
function grid({ xs, ys, chosen }: Area, squareAt: (x: number, y: number) => Square): Markup {
  const square = (x: number, y: number): Markup => {
    const { text, isSet, style, starts } = squareAt(x, y);
    const flags = { set: isSet, starts: starts && x > xs[0], chosen: x === chosen[0] && y === chosen[1] };
    return tag('b', { class: classes(flags), style, 'data-pixel': `${x} ${y}` }, text);
  };
  return tag(
    'div',
    'rows grid',
    ...ys.map((y) => tag('div', y === chosen[1] ? 'chosen' : '', ...xs.map((x) => square(x, y)))),
  );
}
