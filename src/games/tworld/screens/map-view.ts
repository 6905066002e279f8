/** The map: nine cells each way round Chip, or all of it. */
import { Bitmap, inset, wholeScreen, type PixelSurface, type TextSurface } from '../../../system/index.ts';
import { mapColour } from '../art/index.ts';
import type { Sprite, TileSet } from '../art/tile-set.ts';
import { isInExit, placeBetween, placeOf, type Moment, type Place } from '../play/motion.ts';
import type { ActorView, GameView } from '../rules/game.ts';
import { CELL_COUNT, column, Direction, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Ruleset } from '../rules/level.ts';
import { figureTile, isChipTile, Tile } from '../rules/tiles.ts';
import type { Canvas, Target } from './canvas.ts';
import { VIEW_SIDE, viewportOf, type Viewport } from './layout.ts';
import { WHOLE_MAP, type Region } from './overview.ts';
import { drawSprite, drawTextTile, TEXT_INKS } from './sprites.ts';

export interface MapOptions {
  readonly ruleset: Ruleset;
  /** What to show, in place of the cells round Chip. */
  readonly overview?: Region;
  /** Shows only the frame. */
  readonly hidden?: boolean;
}

/** What is in sight. */
interface Shot {
  readonly viewport: Viewport;
  /** The place at the viewport's top left. */
  readonly corner: Place;
  readonly focus: Place;
  readonly cells: readonly number[];
  readonly lower: Uint8Array;
  readonly upperAt: (cell: number) => Tile;
  /** Under MS there are none: they are tiles. */
  readonly actors: readonly { readonly actor: ActorView; readonly place: Place; readonly pushing: boolean }[];
  /** What Lynx animates the tiles by. */
  readonly tick: number | undefined;
}

/** Returns how far down the viewport Chip is, from 0 to 1. */
export function drawMap(canvas: Canvas, moment: Moment, options: MapOptions): number {
  const { surface } = canvas;
  const overview = options.overview && surface.kind === 'text' ? WHOLE_MAP : options.overview;
  const viewport = viewportOf(surface, overview?.side ?? VIEW_SIDE);
  drawFrame(canvas, viewport);
  if (options.hidden) return 0.5;
  const shot = shotOf(moment, viewport, { ...options, overview }, surface.reducedMotion);
  if (surface.kind === 'pixels') {
    const { width, height, side } = viewport;
    drawPixels(surface, canvas.skin.tiles(surface, width / side, height / side), shot);
    if (overview) markPlayer(canvas, surface, shot);
  } else if (overview) drawHalfBlocks(surface, shot);
  else drawCharacters(surface, shot);

  const { corner } = shot;
  const screen = surface.kind === 'text' ? wholeScreen(surface) : surface;
  surface.hotspots.add(viewport, screen, { kind: 'map', corner, side: viewport.side } satisfies Target);
  return (row(moment.view.player.cell) + 0.5 - corner.y) / viewport.side;
}

function drawFrame(canvas: Canvas, viewport: Viewport): void {
  const { surface, inks } = canvas;
  if (surface.kind === 'text') return canvas.card(inset(viewport, -1), inks.edge);
  const line = canvas.isNarrow ? 1 : 2;
  const gap = inset(viewport, -line, -surface.lines(line));
  surface.outline(inset(gap, -line, -surface.lines(line)), inks.edge, line, surface.lines(line));
}

/** Chip is in the middle. An overview stays still, unless he would walk out of it. */
function cornerFor(focus: Place, overview: Region | undefined): Place {
  const side = overview?.side ?? VIEW_SIDE;
  const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
  const start = (axis: 'x' | 'y'): number =>
    clamp(
      overview ? clamp(overview[axis], focus[axis] + 1 - side, focus[axis]) : focus[axis] - (side >> 1),
      0,
      MAP_SIDE - side,
    );
  return { x: start('x'), y: start('y') };
}

function shotOf(
  { view, position, before, fraction = 1 }: Moment,
  viewport: Viewport,
  { ruleset, overview }: MapOptions,
  reducedMotion: boolean,
): Shot {
  const { side } = viewport;
  const isLynx = ruleset === 'lynx';
  const { player } = view;
  const focus = before && isLynx ? placeBetween(player, [before.player], fraction) : placeOf(player);
  const corner = cornerFor(focus, overview);
  // An effect may reach into the cells beside its own, and an actor may be a cell from its own.
  const isNear = ({ cell }: ActorView): boolean =>
    [column(cell) - corner.x, row(cell) - corner.y].every((offset) => offset > -3 && offset < side + 2);
  const earlier = (isLynx && side < MAP_SIDE && before?.actors.filter(isNear)) || [];
  const actors = (isLynx ? view.actors.filter(isNear) : []).map((actor) => ({
    actor,
    place: placeBetween(actor, earlier, fraction),
    pushing: view.pushing && actor.kind === Tile.Chip,
  }));

  const cells: number[] = [];
  for (let y = Math.floor(corner.y); y < corner.y + side; y++) {
    for (let x = Math.floor(corner.x); x < corner.x + side; x++) cells.push(y * MAP_SIDE + x);
  }
  const fate = pictureOfFate(view, isLynx);
  const upperAt = (cell: number): Tile => (fate && cell === player.cell ? fate : view.upper[cell]);
  const tick = isLynx && !reducedMotion && side === VIEW_SIDE ? position - 1 : undefined;
  return { viewport, corner, focus, cells, lower: view.lower, upperAt, actors, tick };
}

const REMAINS: Readonly<Partial<Record<Tile, Tile>>> = {
  [Tile.Water]: Tile.DrownedChip,
  [Tile.Fire]: Tile.BurnedChip,
  [Tile.Floor]: Tile.CharredChip,
};

/** What shows where the game ended, if the rules leave nothing there to tell of it. */
function pictureOfFate(view: GameView, isLynx: boolean): Tile | undefined {
  const { upper, lower, player, actors, clock, killer } = view;
  const { cell, kind } = player;
  if (!isLynx) {
    const hasWon = clock >= 0 && !killer && lower[cell] === Tile.Exit && isChipTile(upper[cell]);
    return hasWon ? Tile.ChipInExit : undefined;
  }
  if (isInExit(view)) return Tile.ChipInExit;
  const hasVanished = kind !== Tile.Chip && !actors.some((actor) => actor.cell === cell);
  return hasVanished ? REMAINS[upper[cell] as Tile] : undefined;
}

/** The whole map's ground, in which a cell is painted again only when it is in sight and has changed. */
interface Ground {
  readonly bitmap: Bitmap;
  readonly uppers: (Sprite | undefined)[];
  readonly lowers: (Sprite | undefined)[];
}

const grounds = new WeakMap<TileSet, Ground>();

function drawPixels(surface: PixelSurface, tiles: TileSet, shot: Shot): void {
  const { width, height } = tiles;
  const { viewport, corner, tick } = shot;
  const { bitmap, uppers, lowers } = grounds.get(tiles) ?? newGround(surface, tiles);
  for (const cell of shot.cells) {
    const upper = tiles.tile(shot.upperAt(cell), tick, shot.lower[cell] === Tile.Floor);
    const lower = upper.mask && tiles.tile(shot.lower[cell], tick, true);
    if (upper === uppers[cell] && lower === lowers[cell]) continue;
    [uppers[cell], lowers[cell]] = [upper, lower];
    const area = { x: column(cell) * width, y: row(cell) * height, width, height };
    for (const sprite of [lower?.mask && tiles.tile(Tile.Floor), lower, upper]) {
      if (sprite) drawSprite(bitmap, sprite, area.x, area.y, area);
    }
  }

  const [x, y] = [viewport.x - Math.round(corner.x * width), viewport.y - Math.round(corner.y * height)];
  drawSprite(
    surface,
    { width: bitmap.width, height: bitmap.height, pens: bitmap.pens, left: 0, top: 0 },
    x,
    y,
    viewport,
  );
  for (const { actor, place, pushing } of shot.actors) {
    const sprite = tiles.actor(actor, pushing);
    const at = sprite.showsMovement ? { x: column(actor.cell), y: row(actor.cell) } : place;
    drawSprite(surface, sprite, x + Math.round(at.x * width), y + Math.round(at.y * height), viewport);
  }
}

function newGround(surface: PixelSurface, tiles: TileSet): Ground {
  const bitmap = new Bitmap(MAP_SIDE * tiles.width, MAP_SIDE * tiles.height, surface.brushFor);
  const none = (): undefined[] => Array.from({ length: CELL_COUNT }, () => undefined);
  const ground = { bitmap, uppers: none(), lowers: none() };
  grounds.set(tiles, ground);
  return ground;
}

/** Chip is small on the whole map, so he has a frame round him. */
function markPlayer({ inks }: Canvas, surface: PixelSurface, { viewport, corner, focus }: Shot): void {
  const [width, height] = [viewport.width / viewport.side, viewport.height / viewport.side];
  const [x, y] = [Math.round((focus.x - corner.x) * width), Math.round((focus.y - corner.y) * height)];
  const [across, down] = [surface.across(2), surface.down(2)];
  const frame = inset({ x: viewport.x + x, y: viewport.y + y, width, height }, -across, -down);
  surface.outline(frame, inks.bold, across, down);
  surface.outline(inset(frame, -across, -down), inks.paper, across, down);
}

function codeOf({ kind, facing }: ActorView): Tile {
  return kind === Tile.Block || kind >= Tile.Splash ? kind : figureTile(kind, facing || Direction.South);
}

function drawCharacters(surface: TextSurface, { viewport, corner, cells, lower, upperAt, actors }: Shot): void {
  const [across, down] = [viewport.width / VIEW_SIDE, viewport.height / VIEW_SIDE];
  const draw = (code: Tile, beneath: Tile, { x, y }: Place): void => {
    const left = viewport.x + Math.round(x * across) - Math.round(corner.x * across);
    drawTextTile(
      surface,
      code,
      beneath,
      left,
      viewport.y + Math.round(y * down) - Math.round(corner.y * down),
      viewport,
    );
  };
  for (const cell of cells) draw(upperAt(cell), lower[cell], { x: column(cell), y: row(cell) });
  for (const { actor, place } of actors) draw(codeOf(actor), upperAt(actor.cell), place);
}

function drawHalfBlocks(surface: TextSurface, { viewport, cells, upperAt, actors }: Shot): void {
  const codes = cells.map(upperAt);
  for (const { actor } of actors) codes[actor.cell] = codeOf(actor);
  for (const cell of cells.filter((each) => row(each) % 2 === 0)) {
    const [top, bottom] = [codes[cell], codes[cell + MAP_SIDE]].map((code) => TEXT_INKS[mapColour(code)]);
    surface.put(viewport.x + column(cell), viewport.y + row(cell) / 2, '▀', top, bottom);
  }
}
