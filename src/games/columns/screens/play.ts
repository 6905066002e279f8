import { legends } from '../../../system/keys.ts';
import { inset, type Rect } from '../../../system/surface/bitmap.ts';
import { cellCount, printCentred, type CellSurface } from '../../../system/surface/surface.ts';
import { BINDINGS } from '../keys.ts';
import { includesSquare } from '../rules/board.ts';
import { rowsFallen, type ColumnsGame } from '../rules/game.ts';
import { BOXES_PER_LEVEL, TOP_LEVEL } from '../rules/levels.ts';
import { INK } from './inks.ts';
import { WELL_CELLS, type BoxLook, type Scenery } from './scenery.ts';

const PANEL_WIDTH = 22;
const BLINK_TICKS = 6;
/** A lost game turns to stone from the floor up, a row every so many ticks. */
const PETRIFY_TICKS = 4;

export function drawGame(surface: CellSurface, scenery: Scenery, game: ColumnsGame, best: number, beep: boolean): void {
  const margin = (surface.columns - WELL_CELLS) / 2 - PANEL_WIDTH - 1;
  const panel = (x: number, y: number, height: number, title: string): Rect => {
    const area = { x, y, width: PANEL_WIDTH, height };
    scenery.panel(area, title);
    return inset(area, 1);
  };
  scenery.well();
  drawBoxes(scenery, game);

  const score = panel(margin, 3, 7, 'Score');
  scenery.figure({ ...score, height: 3 }, game.score, INK.figure);
  const { points, waves } = game.turn;
  if (waves > 0)
    printCentred(surface, score, score.y + 4, `+${points}${waves > 1 ? `  chain of ${waves}` : ''}`, INK.good);
  else printCentred(surface, score, score.y + 4, `Best ${Math.max(best, game.score)}`, INK.stone);

  const level = panel(margin, 11, 6, 'Level');
  scenery.figure({ ...level, height: 3 }, game.level, INK.white);
  scenery.meter({ ...inset(level, 1, 0), y: level.y + 3, height: 1 }, progressToNextLevel(game));

  scenery.figure(panel(margin, 18, 5, 'Boxes'), game.boxesRemoved, INK.white);

  const right = surface.columns - margin - PANEL_WIDTH;
  scenery.tile(panel(right, 3, 7, 'Next'), game.next);
  drawKeys(surface, inset(panel(right, 11, 12, 'Keys'), 1, 0), beep);
}

function progressToNextLevel({ level, boxesRemoved }: ColumnsGame): number {
  if (level === TOP_LEVEL) return 1;
  // Someone who started higher has further to go.
  const from = boxesRemoved < level * BOXES_PER_LEVEL ? 0 : level * BOXES_PER_LEVEL;
  return (boxesRemoved - from) / ((level + 1) * BOXES_PER_LEVEL - from);
}

function drawBoxes(scenery: Scenery, game: ColumnsGame): void {
  const { board, phase } = game;
  if (phase.name === 'falling') {
    const { column, height, boxes } = phase.tile;
    scenery.lane(column, board[column].length, height);
    boxes.forEach((colour, above) => scenery.box(colour, column, height + above));
  }
  board.forEach((stack, column) => {
    stack.forEach((_, height) => {
      const look = lookOf(game, column, height);
      if (look !== undefined) scenery.box(look, column, height - rowsFallen(game, column, height));
    });
  });
}

function lookOf({ board, phase, ticks }: ColumnsGame, column: number, height: number): BoxLook | undefined {
  const colour = board[column][height];
  if (phase.name === 'over') return ticks > (height + 1) * PETRIFY_TICKS ? 'stone' : colour;
  if (phase.name === 'falling' || !includesSquare(phase.removed, column, height)) return colour;
  if (phase.name === 'collapsing') return undefined;
  return Math.floor(ticks / BLINK_TICKS) % 2 === 0 ? 'flash' : colour;
}

function drawKeys(surface: CellSurface, area: Rect, beep: boolean): void {
  BINDINGS.forEach((binding, at) => {
    // A gap parts the moves from the rest.
    const row = area.y + at + Number(at > 3);
    const keys = legends(binding).join(' ');
    const state = binding.command === 'beep' ? (beep ? ' is on' : ' is off') : '';
    surface.print(area.x, row, binding.help + state, INK.stone);
    surface.print(area.x + area.width - cellCount(keys), row, keys, INK.key);
  });
}
