import { cellCount, describePlace, drawConsole, inset, NAME_LIMIT, printCentred } from '../../../system/index.ts';
import type { Keymap, Rect, Surface, TopTen } from '../../../system/index.ts';
import { GAME_OVER_TICKS } from '../rules/levels.ts';
import type { SceneState, State } from '../state.ts';
import { INK } from './inks.ts';
import { isNarrow, layoutFor } from './layout.ts';
import { PixelScenery } from './pixel-scenery.ts';
import { drawGame, drawKeys } from './play.ts';
import type { Scenery } from './scenery.ts';
import { TextScenery } from './text-scenery.ts';
import { drawTopTen } from './top-ten.ts';

export function drawScene(surface: Surface, scene: SceneState, state: State, topTen: TopTen, keymap: Keymap): void {
  if (scene.name === 'quit') {
    return drawConsole(surface, `${scene.message}\n\nPress any key to start COLUMNS . . . `, INK.stone, INK.black);
  }
  const scenery: Scenery = surface.kind === 'text' ? new TextScenery(surface) : new PixelScenery(surface);
  if (scene.name === 'top-ten') return drawTopTen(surface, scenery, scene, topTen, state.startLevel, keymap);

  const { game } = scene;
  surface.transcript.quietly(() => drawGame(surface, scenery, game, topTen.scores.entries.at(0)?.score ?? 0));
  drawKeys(surface, scenery, keymap.bindings, state.beep);
  surface.transcript.mention(`Level ${game.level}`);
  if (scene.name === 'name') {
    drawNamePrompt(surface, scenery, describePlace(topTen, scene), scene.line.text);
  } else if (scene.paused) {
    const { x, width } = layoutFor(surface.columns).well;
    const area = { x, y: 8, width, height: 5 };
    scenery.panel(area, 'Paused');
    printCentred(surface, area, area.y + 2, 'Press any key', INK.white);
  } else if (game.phase.name === 'over' && game.ticks > GAME_OVER_TICKS / 4) {
    const area = dialog(surface, scenery, 'Game over', 3);
    printCentred(surface, area, area.y + 1, `You scored ${game.score}`, INK.figure);
  }
}

/** A panel over the well, or in 40 columns over the keys, which have no more use. Returns its middle rows. */
function dialog(surface: Surface, scenery: Scenery, title: string, rows: number): Rect {
  const { well, keys } = layoutFor(surface.columns);
  // The name needs more than the keys' width.
  const wider = rows > 3 ? keys.x - 1 : 0;
  const area = isNarrow(surface.columns)
    ? { ...keys, x: keys.x - wider, width: keys.width + wider }
    : { ...well, y: 8, height: rows + 2 };
  scenery.panel(area, title);
  return inset(area, 1, (area.height - rows) >> 1);
}

function drawNamePrompt(surface: Surface, scenery: Scenery, place: string, typed: string): void {
  const area = dialog(surface, scenery, 'You made the Top Ten!', 7);
  printCentred(surface, area, area.y + 1, place, INK.figure);
  const field = { ...inset(area, (area.width - NAME_LIMIT - 2) / 2, 0), y: area.y + 4, height: 1 };
  surface.print(field.x, field.y - 1, 'Your name:', INK.stone);
  surface.clear(field, INK.night);
  surface.print(field.x, field.y, typed, INK.white);
  surface.cursor(field.x + cellCount(typed), field.y, INK.white);
  printCentred(surface, area, area.y + 6, 'Enter saves, Esc skips', INK.key);
}
