/** The map: nine cells each way round Chip, or all of it. */
import {
  inset,
  LazyArt,
  wholeScreen,
  type PixelSurface,
  type Rect,
  type Surface,
  type TextSurface,
} from '../../../system/index.ts';
import { mapColour } from '../art/index.ts';
import type { TileSet } from '../art/tile-set.ts';
import { isInExit, placeBetween, placeOf, type Moment, type Place } from '../play/motion.ts';
import { TICK_MS } from '../play/pace.ts';
import type { ActorView, GameView } from '../rules/game.ts';
import { column, Direction, MAP_SIDE, row } from '../rules/geometry.ts';
import type { Level, Ruleset } from '../rules/level.ts';
import { figureTile, isChipTile, Tile } from '../rules/tiles.ts';
import type { Canvas, Target } from './canvas.ts';
import { groundOf } from './ground.ts';
import { colourWidth, VIEW_SIDE, viewportOf, type Viewport } from './layout.ts';
import type { Signs } from './look.ts';
import { WHOLE_MAP, type MapNotes, type Region } from './overview.ts';
import { drawSprite, drawTextTile, TEXT_INKS } from './sprites.ts';

export const NOTES = new LazyArt(() => import('./map-notes.ts'));

export interface MapOptions {
  readonly level: Level;
  readonly ruleset: Ruleset;
  /** What to show, in place of the cells round Chip. */
  readonly overview?: Region;
  readonly notes?: MapNotes;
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
  const { surface, look } = canvas;
  const overview = options.overview && surface.kind === 'text' && !look.signs ? WHOLE_MAP : options.overview;
  const viewport = viewportOf(surface, look, overview?.side ?? VIEW_SIDE);
  drawFrame(canvas, viewport);
  if (options.hidden) return 0.5;
  const shot = shotOf(moment, viewport, { ...options, overview }, surface);
  if (surface.kind === 'pixels') {
    const { width, height, side } = viewport;
    drawPixels(surface, canvas.tiles(surface, width / side, height / side), shot);
    if (overview) markPlayer(canvas, surface, shot);
  } else if (!overview) drawCharacters(surface, look.signs, shot);
  else if (look.signs) look.signs.overview(surface, viewport, codesOf(shot));
  else drawHalfBlocks(surface, viewport, codesOf(shot));

  const { corner } = shot;
  if (options.notes) NOTES.loaded?.drawMapNotes(canvas, options.notes, options.level, moment.view, viewport, corner);
  const screen = surface.kind === 'text' ? wholeScreen(surface) : surface;
  surface.hotspots.add(viewport, screen, { kind: 'map', corner, side: viewport.side } satisfies Target);
  return (row(moment.view.player.cell) + 0.5 - corner.y) / viewport.side;
}

function drawFrame(canvas: Canvas, viewport: Viewport): void {
  const { surface, inks } = canvas;
  if (surface.kind === 'text') return canvas.card(inset(viewport, -1), inks.edge);
  if (canvas.look.decor) return canvas.look.decor.frame(surface, viewport);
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
  { ruleset, overview, notes }: MapOptions,
  { kind, reducedMotion }: Surface,
): Shot {
  const { side } = viewport;
  const isLynx = ruleset === 'lynx';
  const { player } = view;
  const focus = before && isLynx ? placeBetween(player, [before.player], fraction) : placeOf(player);
  // In text, the whole map moves by whole cells.
  const corner = cornerFor(
    overview && kind === 'text' ? { x: column(player.cell), y: row(player.cell) } : focus,
    overview,
  );
  // An effect may reach into the cells beside its own, and an actor may be a cell from its own.
  const isNear = ({ cell }: ActorView): boolean =>
    [column(cell) - corner.x, row(cell) - corner.y].every((offset) => offset > -3 && offset < side + 2);
  const earlier = (isLynx && side < MAP_SIDE && before?.actors.filter(isNear)) || [];
  const showsBuried = notes === 'buried tiles';
  const actors = (isLynx && !showsBuried ? view.actors.filter(isNear) : []).map((actor) => ({
    actor,
    place: placeBetween(actor, earlier, fraction),
    pushing: view.pushing && actor.kind === Tile.Chip,
  }));

  const cells: number[] = [];
  for (let y = Math.floor(corner.y); y < corner.y + side; y++) {
    for (let x = Math.floor(corner.x); x < corner.x + side; x++) cells.push(y * MAP_SIDE + x);
  }
  const fate = pictureOfFate(view, isLynx);
  const upperAt = (cell: number): Tile =>
    (showsBuried && view.lower[cell]) || (fate && cell === player.cell ? fate : view.upper[cell]);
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

function drawPixels(surface: PixelSurface, tiles: TileSet, shot: Shot): void {
  const [{ width, height }, { viewport, corner, tick }] = [tiles, shot];
  const clockTick = viewport.side === VIEW_SIDE ? Math.floor(surface.effects.moment.timeMs / TICK_MS.ms) : 0;
  const tickFor = (code: Tile): number | undefined => tick ?? (tiles.redrawn?.includes(code) ? clockTick : undefined);
  const ground = groundOf(tiles, surface);
  for (const cell of shot.cells) ground.update(cell, shot, tickFor);

  const step = colourWidth(surface);
  const across = (cells: number): number => step * Math.round((cells * width) / step);
  const [x, y] = [viewport.x - across(corner.x), viewport.y - Math.round(corner.y * height)];
  drawSprite(surface, ground.picture, x, y, viewport);
  for (const { actor, place, pushing } of shot.actors) {
    const sprite = tiles.actor(actor, pushing);
    const at = sprite.showsMovement ? { x: column(actor.cell), y: row(actor.cell) } : place;
    drawSprite(surface, sprite, x + across(at.x), y + Math.round(at.y * height), viewport);
  }
}

/** Chip is small on the whole map, so he has a frame round him. */
function markPlayer({ inks }: Canvas, surface: PixelSurface, { viewport, corner, focus }: Shot): void {
  const [width, height] = [viewport.width / viewport.side, viewport.height / viewport.side];
  const [x, y] = [Math.round((focus.x - corner.x) * width), Math.round((focus.y - corner.y) * height)];
  const [across, down] = [Math.max(surface.across(2), colourWidth(surface)), surface.down(2)];
  const frame = inset({ x: viewport.x + x, y: viewport.y + y, width, height }, -across, -down);
  surface.outline(frame, inks.bold, across, down);
  surface.outline(inset(frame, -across, -down), inks.paper, across, down);
}

function codeOf({ kind, facing }: ActorView): Tile {
  return kind === Tile.Block || kind >= Tile.Splash ? kind : figureTile(kind, facing || Direction.South);
}

function drawCharacters(
  surface: TextSurface,
  signs: Signs | undefined,
  { viewport, corner, cells, lower, upperAt, actors }: Shot,
): void {
  const [across, down] = [viewport.width / VIEW_SIDE, viewport.height / VIEW_SIDE];
  const draw = (code: Tile, beneath: Tile, { x, y }: Place): void => {
    const left = viewport.x + Math.round(x * across) - Math.round(corner.x * across);
    drawTextTile(
      surface,
      signs,
      [code, beneath],
      left,
      viewport.y + Math.round(y * down) - Math.round(corner.y * down),
      viewport,
    );
  };
  for (const cell of cells) draw(upperAt(cell), lower[cell], { x: column(cell), y: row(cell) });
  for (const { actor, place } of actors) draw(codeOf(actor), upperAt(actor.cell), place);
}

/** What is uppermost in each cell in sight. */
function codesOf({ cells, upperAt, actors }: Shot): Tile[] {
  const occupants = new Map(actors.map(({ actor }) => [actor.cell, codeOf(actor)]));
  return cells.map((cell) => occupants.get(cell) ?? upperAt(cell));
}

function drawHalfBlocks(surface: TextSurface, viewport: Rect, codes: readonly Tile[]): void {
  for (let cell = 0; cell < codes.length; cell++) {
    if (row(cell) % 2 !== 0) continue;
    const [top, bottom] = [TEXT_INKS[mapColour(codes[cell])], TEXT_INKS[mapColour(codes[cell + MAP_SIDE])]];
    surface.put(viewport.x + column(cell), viewport.y + row(cell) / 2, '▀', top, bottom);
  }
}
