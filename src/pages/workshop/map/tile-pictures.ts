/** The game's own tiles in 256 colours, at any size, with marks for what a player is not meant to see. */
import { TileCanvas } from '../../../games/tworld/art/drawing/canvas.ts';
import { SHADED } from '../../../games/tworld/art/drawing/colours.ts';
import { paintTile } from '../../../games/tworld/art/pictures/index.ts';
import { directionIndex } from '../../../games/tworld/rules/geometry.ts';
import { figureFacing, isFigure, Tile, TILE_COUNT } from '../../../games/tworld/rules/tiles.ts';
import { channels } from '../../../../palettes/palette.ts';

type Context = OffscreenCanvasRenderingContext2D;

/** Tiles that look like others in play. */
const SECRETS: Readonly<Partial<Record<number, string>>> = {
  [Tile.InvisibleWall]: 'I',
  [Tile.HiddenWall]: 'H',
  [Tile.FakeBlueWall]: 'F',
};
const SIZES_KEPT = 4;

const pictures = new Map<number, Map<number, OffscreenCanvas>>();

export function tilePicture(code: number, side: number, showsSecrets = true): OffscreenCanvas {
  const ofSize = pictures.get(side) ?? new Map<number, OffscreenCanvas>();
  pictures.delete(side);
  pictures.set(side, ofSize);
  if (pictures.size > SIZES_KEPT) pictures.delete(pictures.keys().next().value!);
  const key = showsSecrets ? code : ~code;
  if (!ofSize.has(key)) ofSize.set(key, paint(code, side, showsSecrets));
  return ofSize.get(key)!;
}

function paint(code: number, side: number, showsSecrets: boolean): OffscreenCanvas {
  const tiles = new TileCanvas(side, side, 256);
  paintTile(tiles, code < TILE_COUNT ? code : Tile.Wall, 0, false);
  const { pens, mask } = tiles.sprite(1);
  const image = new ImageData(side, side);
  pens.forEach((pen, at) => image.data.set([...channels(SHADED.colours[pen]), mask?.[at] === 0 ? 0 : 255], 4 * at));
  const picture = new OffscreenCanvas(side, side);
  const context = picture.getContext('2d')!;
  context.putImageData(image, 0, 0);
  if (!showsSecrets) return picture;
  context.scale(side, side);
  const isUnused = code >= TILE_COUNT || (code >= Tile.FirstSpare && code <= Tile.LastSpare);
  const label = isUnused ? code.toString(16).toUpperCase() : SECRETS[code];
  if (label) drawLabel(context, label);
  if (isFigure(code) && code < Tile.Chip) drawFacing(context, directionIndex(figureFacing(code)));
  return picture;
}

function drawLabel(context: Context, label: string): void {
  context.scale(0.01, 0.01);
  Object.assign(context, { strokeStyle: '#fff', fillStyle: '#fff', lineWidth: 6, font: '600 56px sans-serif' });
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  context.fillText(label, 50, 54);
  context.setLineDash([14, 10]);
  context.strokeRect(9, 9, 82, 82);
}

function drawFacing(context: Context, quarterTurnsLeft: number): void {
  context.translate(0.5, 0.5);
  context.rotate((-quarterTurnsLeft * Math.PI) / 2);
  Object.assign(context, { strokeStyle: '#000', fillStyle: '#fff', lineWidth: 0.08 });
  const arrow = new Path2D('M0 -.48l.16 .2h-.32z');
  context.stroke(arrow);
  context.fill(arrow);
}
