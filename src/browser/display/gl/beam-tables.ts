/** What the beam meets on each line, as small textures for the scan-out shaders. */
import type { GraphicsMode } from '../../../../display-modes/index.ts';
import type { Beam } from '../../../hardware/video.ts';
import type { ColourWrite } from '../../../hardware/copper.ts';
import type { PixelOf } from '../../../hardware/scan-out.ts';
import { SPRITE_COLUMNS } from '../../../hardware/amiga-registers.ts';
import type { Video } from '../../../hardware/video.ts';
import { pixelsDrawnBy, type Raster } from '../geometry.ts';

export interface Table {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly format?: 'luminance';
}

/**
 * A row for each line of the raster, or one for all if the copper changes nothing. It holds each register's colour as
 * the line begins, and the border's. Then each change along the line takes two texels: its place, with its pen in the
 * high byte, and its colour. Zeros end the row.
 */
export function colourTable(video: Video, writes: readonly ColourWrite[], raster: Raster, pixelOf: PixelOf): Table {
  const [across, down] = raster.size;
  const colours = Uint32Array.from([...video.registers, video.border], pixelOf);
  const rows: number[][] = [];
  let next = 0;
  while (rows.length < (writes.length > 0 ? down : 1)) {
    const start = rows.length * across;
    const placeOfNext = (): number =>
      next < writes.length ? pixelsDrawnBy(writes[next].time, raster) - start : across;
    for (; placeOfNext() <= 0; next++) colours[writes[next].pen] = pixelOf(writes[next].value);
    const row = Array.from(colours);
    for (; placeOfNext() < across; next++) {
      const { pen, value } = writes[next];
      colours[pen] = pixelOf(value);
      row.push(placeOfNext() | (pen << 24), colours[pen]);
    }
    rows.push(row);
  }
  const width = 1 + Math.max(...rows.map(({ length }) => length));
  const texels = new Uint32Array(width * rows.length);
  rows.forEach((row, y) => texels.set(row, y * width));
  return { width, height: rows.length, data: new Uint8Array(texels.buffer) };
}

/**
 * A row for each line of the picture. It holds each plane's first byte, with the bits to skip in the high byte, and
 * then the line's row in the sprite table.
 */
export function fetchTable({ planes, height }: GraphicsMode, { starts, sprites }: Beam): Table {
  const width = planes + 1;
  const texels = new Uint32Array(width * height);
  starts.forEach((start, at) => (texels[at + Math.floor(at / planes)] = (start >> 3) | ((start & 7) << 24)));
  Array.from(sprites.keys()).forEach((y, row) => (texels[y * width + planes] = row + 1));
  return { width, height, data: new Uint8Array(texels.buffer) };
}

/** The sprites' pens: an empty row, and then one for each line that has any. */
export function spriteTable({ sprites }: Beam): Table {
  const height = sprites.size + 1;
  const data = new Uint8Array(SPRITE_COLUMNS * height);
  Array.from(sprites.values()).forEach((pens, row) => data.set(pens, SPRITE_COLUMNS * (row + 1)));
  return { width: SPRITE_COLUMNS, height, data, format: 'luminance' };
}
