import { cellCount, drawConsole, inset, NAME_LIMIT, penCount, printCentred } from '../../../system/index.ts';
import type { GraphicsMode, Rect, Rgb, Surface } from '../../../system/index.ts';
import type { SceneState, State } from '../state.ts';
import { CHARACTERS, COPPER_ART, isPainted, PAINTED } from './art.ts';
import { flashOf } from './flash.ts';
import { COLOURS, FOUR_COLOURS, INK } from './inks.ts';
import { isNarrow, layoutFor } from './layout.ts';
import type { Painter } from './painted/index.ts';
import { PixelScenery } from './pixel-scenery.ts';
import { PlainText } from './plain-text.ts';
import { drawGame, drawKeys } from './play.ts';
import type { Scenery } from './scenery.ts';
import { drawTopTen } from './top-ten.ts';
import {
  closingDialog,
  keysInPlay,
  NAME_HINT,
  NAME_LABEL,
  resumeHint,
  scoreNote,
  type Context,
  type Dialog,
} from './words.ts';

export function coloursFor(mode: GraphicsMode, state: State): readonly Rgb[] {
  const painted = isPainted(mode) && state.scenes[0].name !== 'quit' ? PAINTED.loaded : undefined;
  return painted?.colours(mode, levelShown(state)) ?? (penCount(mode) < COLOURS.length ? FOUR_COLOURS : COLOURS);
}

export function drawScene(
  surface: Surface,
  scene: Exclude<SceneState, { name: 'challenges' }>,
  context: Context,
): void {
  const { state, keymap } = context;
  surface.effects.screen = scene.name === 'name' ? 'play' : scene.name;
  surface.effects.flash = flashOf(scene);
  if (scene.name === 'quit') {
    const hint = `${keymap.reword('Press any key', 'Tap')} to start COLUMNS . . . `;
    return drawConsole(surface, `${scene.message}\n\n${hint}`, INK.stone, INK.black);
  }
  const painted = paintedFor(surface, state);
  if (painted) return painted.drawScene(scene, context);
  const scenery = sceneryFor(surface, scene.name === 'top-ten', levelShown(state));
  if (scene.name === 'top-ten') return drawTopTen(surface, scenery, scene, context);

  const { game } = scene;
  surface.transcript.quietly(() => drawGame(surface, scenery, game, scoreNote(game, context)));
  if (!context.hidesKeys) drawKeys(surface, scenery, keysInPlay(keymap), state.beep);
  surface.transcript.mention(`Level ${game.level}`);
  const dialog = closingDialog(scene, context);
  if (scene.name === 'play' && scene.paused) {
    const { x, width } = layoutFor(surface.columns).well;
    const area = { x, y: 8, width, height: 5 };
    scenery.panel(area, 'Paused');
    printCentred(surface, area, area.y + 2, resumeHint(keymap), INK.white);
  } else if (dialog) {
    drawDialog(surface, scenery, dialog);
  }
}

/** The painter, if the mode has one and its art has come. Without its colours, Super VGA is drawn as VGA is. */
export function paintedFor(surface: Surface, state: State): Painter | undefined {
  if (surface.kind === 'text' || !isPainted(surface.mode)) return undefined;
  return PAINTED.loaded && (!surface.monochrome || isNarrow(surface.columns))
    ? new PAINTED.loaded.Painter(surface, levelShown(state))
    : undefined;
}

/** With `isTemple` true or false, the Amiga's copper also gets that screen's colours for the level. */
export function sceneryFor(surface: Surface, isTemple?: boolean, level = 0): Scenery {
  if (surface.kind === 'text') return new (CHARACTERS.loaded?.TextScenery ?? PlainText)(surface);
  if (surface.depth === 4 && isTemple !== undefined) COPPER_ART.loaded?.colourLines(surface, isTemple, level);
  return new PixelScenery(surface);
}

/** The game's level, or at the Top Ten the one that is chosen. */
export function levelShown({ scenes: [scene], startLevel }: State): number {
  const shown = scene.name === 'challenges' ? (scene.ended ?? scene) : scene;
  return 'game' in shown ? shown.game.level : startLevel;
}

/** A panel over the well, or in 40 columns over the keys, which have no more use. Returns its middle rows. */
function dialogPanel(surface: Surface, scenery: Scenery, title: string, rows: number): Rect {
  const { well, keys } = layoutFor(surface.columns);
  // The name needs more than the keys' width.
  const wider = rows > 3 ? keys.x - 1 : 0;
  const area = isNarrow(surface.columns)
    ? { ...keys, x: keys.x - wider, width: keys.width + wider }
    : { ...well, y: 8, height: rows + 2 };
  scenery.panel(area, title);
  return inset(area, 1, (area.height - rows) >> 1);
}

function drawDialog(surface: Surface, scenery: Scenery, { title, message, typed }: Dialog): void {
  const area = dialogPanel(surface, scenery, title, typed === undefined ? 3 : 7);
  printCentred(surface, area, area.y + 1, message, INK.figure);
  if (typed === undefined) return;
  const field = { ...inset(area, (area.width - NAME_LIMIT - 2) / 2, 0), y: area.y + 4, height: 1 };
  surface.print(field.x, field.y - 1, NAME_LABEL, INK.stone);
  surface.clear(field, INK.night);
  surface.print(field.x, field.y, typed, INK.typed);
  surface.cursor(field.x + cellCount(typed), field.y, INK.white);
  printCentred(surface, area, area.y + 6, NAME_HINT, INK.key);
}
