import { drawConsole, inset, textWidth, wrapped, type Font, type Rect, type Surface } from '../../../system/index.ts';
import { TALLEST_FONT } from '../fonts.ts';
import type { Strip } from '../menus.ts';
import type { WelltrixGame } from '../rules/game.ts';
import { dialogIn, gameIn, type SceneState, type State } from '../state.ts';
import type { Setup } from '../setup.ts';
import type { ConsoleWindow } from '../tooltypes.ts';
import type { Painter } from './painter.ts';
import { contentOf, gameOver } from './dialogs.ts';
import { INK } from './inks.ts';
import { NAME } from './logo.ts';
import { drawMenus, drawTitleBar } from './menu-bar.ts';
import { drawPanel } from './panel.ts';
import { PixelPainter } from './pixel-painter.ts';
import { TextPainter } from './text-painter.ts';
import { drawTitle } from './title.ts';
import { viewOf } from './well.ts';
import { drawWindow } from './window.ts';

const PANEL_WIDTH = 168;
const PANEL_GAP = 8;
/** In 40 columns, the panel's eleven characters and its frame take more of the screen. */
const NARROW_PANEL_WIDTH = 188;
const GAME_OVER_DELAY_TICKS = 50;

const FAREWELL = `Thank you for playing ${NAME}.\n\nPress any key to start it again.\n\n1> `;

export function painterFor(surface: Surface, font: Font | undefined): Painter {
  return surface.kind === 'text' ? new TextPainter(surface) : new PixelPainter(surface, font);
}

export function drawScene(painter: Painter, scene: SceneState, state: State, setup: Setup, strip: Strip): void {
  const { surface, measures } = painter;
  const [game, dialog] = [gameIn(state), dialogIn(state)];
  // Below the bar of any font, so that the well need not move when the font changes.
  const top = surface.kind === 'text' ? 1 : Math.max(surface.rom.height + 4, TALLEST_FONT + 3);
  const screen = { x: 0, y: top, width: measures.width, height: measures.height - top };
  if (scene.name === 'quit') return drawConsole(surface, FAREWELL, INK.wire, INK.background);
  if (scene.name === 'menus') return drawMenus(painter, strip, scene);
  if (scene === dialog) {
    const over = dialog.name === 'pause' ? placeWell(painter, screen).area : screen;
    return drawWindow(painter, contentOf(dialog, game, setup, painter.narrow), over);
  }
  painter.fill({ ...screen, y: 0, height: measures.height }, INK.background);
  if (game) drawGame(painter, screen, game, setup);
  else drawTitle(painter, screen, setup, dialog !== undefined);
  drawTitleBar(
    painter,
    game?.current.bonus ? 'Bonus piece: land it on the floor!' : NAME,
    setup.keymap.legend('menus'),
  );
  if (setup.options.VERBOSE) drawDebugWindow(painter, setup.options.WINDOW, state.log);
}

function placeWell(painter: Painter, screen: Rect): { area: Rect; floor: Rect } {
  const [margin, panel] = [painter.across(4), painter.across(painter.narrow ? NARROW_PANEL_WIDTH : PANEL_WIDTH)];
  const width = screen.width - panel - 2 * margin - painter.across(PANEL_GAP);
  return painter.fitWell({ x: margin, y: screen.y, width, height: screen.height - painter.down(4) });
}

function drawGame(painter: Painter, screen: Rect, game: WelltrixGame, setup: Setup): void {
  const { area: well, floor } = placeWell(painter, screen);
  painter.well(well, floor, viewOf(game, painter.surface.reducedMotion));
  const x = well.x + well.width + painter.across(PANEL_GAP);
  const panel = { ...well, x, width: screen.width - painter.measures.lead - x };
  painter.surface.transcript.quietly(() => drawPanel(painter, panel, game, setup.options.NEXT));
  painter.surface.transcript.mention(`Playing at speed ${game.speed}`);
  if (game.phase.name === 'over' && game.ticks > GAME_OVER_DELAY_TICKS)
    drawWindow(painter, gameOver(game.phase.ending, game.score), well);
}

/** WINDOW is in the pixels of an Amiga screen. It is moved or shrunk to stay on this one. */
function drawDebugWindow(painter: Painter, WINDOW: ConsoleWindow, log: readonly string[]): void {
  const { systemFont: font, lead, ...screen } = painter.measures;
  const [stretch, character] = [font.height / 8, textWidth(font, ' ')];
  const width = Math.min(Math.max(painter.across(WINDOW.width), 12 * character), screen.width);
  const height = Math.min(Math.round(Math.max(WINDOW.height, 24) * stretch), screen.height);
  const x = Math.min(WINDOW.x && painter.across(WINDOW.x), screen.width - width);
  const y = Math.min(Math.round(WINDOW.y * stretch), screen.height - height);
  const inside = inset(painter.window({ x, y, width, height }, WINDOW.title, font, 'close-debug'), lead, lead / 2);
  const lines = log.flatMap((message) => wrapped(message, Math.floor(inside.width / character)));
  lines.slice(-Math.floor(inside.height / font.height)).forEach((text, at) => {
    painter.write({ ...inside, y: inside.y + at * font.height, height: font.height }, text, INK.words, 'left', font);
  });
}
