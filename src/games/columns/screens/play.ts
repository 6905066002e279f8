import { cellCount, fitted, inset, printCentred } from '../../../system/index.ts';
import type { Binding, CellSurface, Rect } from '../../../system/index.ts';
import { includesSquare } from '../rules/board.ts';
import { rowsFallen, type ColumnsGame } from '../rules/game.ts';
import { BOXES_PER_LEVEL, TOP_LEVEL } from '../rules/levels.ts';
import { INK } from './inks.ts';
import { layoutFor } from './layout.ts';
import type { BoxLook, Scenery } from './scenery.ts';
import { keyHelp } from './words.ts';

const BLINK_TICKS = 6;
/** A lost game turns to stone from the floor up, a row every so many ticks. */
const PETRIFY_TICKS = 4;

export function drawGame(surface: CellSurface, scenery: Scenery, game: ColumnsGame, note: string): void {
  const layout = layoutFor(surface.columns);
  const panel = (area: Rect, title: string): Rect => {
    scenery.panel(area, title);
    return inset(area, 1);
  };
  const lastRow = (area: Rect): Rect => ({ ...area, y: area.y + area.height - 1, height: 1 });
  const above = (area: Rect): Rect => ({ ...area, height: Math.min(area.height - 1, 3) });
  scenery.well();
  drawBoxes(scenery, game, surface.reducedMotion);

  const score = panel(layout.score, 'Score');
  scenery.figure(above(score), game.score, INK.figure);
  printCentred(surface, score, lastRow(score).y, note, game.turn.waves > 0 ? INK.good : INK.stone);

  const level = panel(layout.level, 'Level');
  scenery.figure(above(level), game.level, INK.white);
  scenery.meter(inset(lastRow(level), 1, 0), progressToNextLevel(game));

  scenery.figure(panel(layout.boxes, 'Boxes'), game.boxesRemoved, INK.white);
  const next = panel(layout.next, 'Next');
  (game.tiles ?? [game.next]).forEach((boxes, at, { length }) => {
    const width = Math.floor(next.width / length);
    scenery.tile({ ...next, x: next.x + at * width, width }, boxes);
  });
}

export function progressToNextLevel({ level, boxesRemoved }: ColumnsGame): number {
  if (level === TOP_LEVEL) return 1;
  // Someone who started higher has further to go.
  const from = boxesRemoved < level * BOXES_PER_LEVEL ? 0 : level * BOXES_PER_LEVEL;
  return Math.min((boxesRemoved - from) / ((level + 1) * BOXES_PER_LEVEL - from), 1);
}

export function drawBoxes(scenery: Pick<Scenery, 'lane' | 'box'>, game: ColumnsGame, reducedMotion: boolean): void {
  const { board, phase } = game;
  if (phase.name === 'falling') {
    const { column, height, boxes } = phase.tile;
    scenery.lane(column, board[column].length, height);
    boxes.forEach((colour, above) => scenery.box(colour, column, height + above));
  }
  board.forEach((stack, column) => {
    stack.forEach((_, height) => {
      const look = lookOf(game, column, height, reducedMotion);
      if (look !== undefined) scenery.box(look, column, height - rowsFallen(game, column, height));
    });
  });
}

function lookOf(
  { board, phase, ticks }: ColumnsGame,
  column: number,
  height: number,
  reducedMotion: boolean,
): BoxLook | undefined {
  const colour = board[column][height];
  if (phase.name === 'over') return ticks > (height + 1) * PETRIFY_TICKS ? 'stone' : colour;
  if (phase.name === 'falling' || !includesSquare(phase.removed, column, height)) return colour;
  if (phase.name === 'collapsing') return undefined;
  return reducedMotion || Math.floor(ticks / BLINK_TICKS) % 2 === 0 ? 'flash' : colour;
}

export function drawKeys(surface: CellSurface, scenery: Scenery, bindings: readonly Binding[], beep: boolean): void {
  const panel = layoutFor(surface.columns).keys;
  const area = inset(panel, 2, 1);
  scenery.panel(panel, 'Keys');
  bindings.forEach((binding, at) => {
    // A gap parts the moves from the rest, if there is a row to spare.
    const row = area.y + at + Number(at > 3 && area.height > bindings.length);
    const [help, legends] = keyHelp(binding, beep);
    const keys = fitted(legends, area.width - cellCount(help) - 1);
    surface.print(area.x, row, help, INK.stone);
    surface.print(area.x + area.width - cellCount(keys), row, keys, INK.key);
  });
}
