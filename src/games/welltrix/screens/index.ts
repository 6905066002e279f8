import { drawConsole } from '../../../system/console.ts';
import type { Rect } from '../../../system/surface/bitmap.ts';
import type { Surface } from '../../../system/surface/index.ts';
import { wrapped } from '../../../system/surface/surface.ts';
import type { Menu } from '../menus.ts';
import type { WelltrixGame } from '../rules/game.ts';
import type { Session, Target } from '../session.ts';
import type { Setup } from '../setup.ts';
import { Desk } from './desk.ts';
import { contentOf, gameOver } from './dialogs.ts';
import { INK } from './inks.ts';
import { NAME } from './logo.ts';
import { drawMenus, drawTitleBar } from './menu-bar.ts';
import { drawPanel } from './panel.ts';
import { drawTitle } from './title.ts';
import { drawWell } from './well.ts';
import { drawFrame, drawWindow } from './window.ts';

const PANEL_WIDTH = 168;
const GAME_OVER_DELAY_TICKS = 50;

/** What is on the screen at a point, given in shares of its width and height. */
export type TargetFinder = (x: number, y: number) => Target | undefined;

export function drawScreen(surface: Surface, session: Session, setup: Setup, strip: readonly Menu[]): TargetFinder {
  if (session.hasQuit || surface.kind === 'text') {
    drawConsole(
      surface,
      `Thank you for playing ${NAME}.\n\nPress any key to start it again.\n\n1> `,
      INK.wire,
      INK.background,
    );
    return () => undefined;
  }
  const { game, dialog, menus } = session;
  const desk = new Desk(surface, setup.resources.font);
  const screen = { x: 0, y: desk.bar.height, width: surface.width, height: surface.height - desk.bar.height };
  const well = game && drawGame(desk, game, setup);
  if (!game) drawTitle(desk, setup, dialog !== undefined);
  drawTitleBar(desk, game?.current.bonus ? 'Bonus piece: land it on the floor!' : NAME);
  if (setup.options.VERBOSE) drawDebugWindow(desk, setup);
  if (dialog) drawWindow(desk, contentOf(dialog, setup), well && dialog.name === 'pause' ? well : screen);
  if (menus) drawMenus(desk, strip, menus);
  return (x, y) => desk.targetAt(x, y);
}

/** Returns the well's area. */
function drawGame(desk: Desk, game: WelltrixGame, setup: Setup): Rect {
  const { surface } = desk;
  // Below the bar of any font, so that the well need not move when the font changes.
  const top = Math.max(surface.rom.height, 11) + 3;
  const room = { x: 4, y: top, width: surface.width - PANEL_WIDTH - 20, height: surface.height - top - 2 };
  const well = drawWell(surface, room, game);
  const x = well.x + well.width + 10;
  drawPanel(desk, { x, y: well.y, width: surface.width - 4 - x, height: well.height }, game, setup.options.NEXT);
  if (game.phase.name === 'over' && game.ticks > GAME_OVER_DELAY_TICKS)
    drawWindow(desk, gameOver(game.phase.ending, game.score), well);
  return well;
}

/** WINDOW is in the pixels of an Amiga screen. It is moved or shrunk to stay on this one. */
function drawDebugWindow(desk: Desk, { options: { WINDOW }, log }: Setup): void {
  const { surface, systemFont: font } = desk;
  const stretch = font.height / 8;
  const width = Math.min(Math.max(WINDOW.width, 80), surface.width);
  const height = Math.min(Math.round(Math.max(WINDOW.height, 24) * stretch), surface.height);
  const [x, y] = [
    Math.min(WINDOW.x, surface.width - width),
    Math.min(Math.round(WINDOW.y * stretch), surface.height - height),
  ];
  const inside = drawFrame(desk, { x, y, width, height }, WINDOW.title, font, 'close-debug');
  const lines = log.flatMap((message) => wrapped(message, Math.floor((inside.width - 4) / 8)));
  lines.slice(-Math.floor((inside.height - 1) / font.height)).forEach((text, at) => {
    desk.write(
      { x: inside.x + 2, y: inside.y + 1 + at * font.height, width: inside.width - 4, height: font.height },
      text,
      INK.wire,
      'left',
      font,
    );
  });
}
