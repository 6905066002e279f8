import { drawConsole } from '../../../system/console.ts';
import { inset, type Rect } from '../../../system/surface/bitmap.ts';
import type { Surface } from '../../../system/surface/index.ts';
import { wrapped } from '../../../system/surface/surface.ts';
import { TALLEST_FONT, textWidth } from '../fonts.ts';
import type { Menu } from '../menus.ts';
import type { WelltrixGame } from '../rules/game.ts';
import type { Session, Target } from '../session.ts';
import type { Setup } from '../setup.ts';
import type { Desk } from './desk.ts';
import { contentOf, gameOver } from './dialogs.ts';
import { INK } from './inks.ts';
import { NAME } from './logo.ts';
import { drawMenus, drawTitleBar } from './menu-bar.ts';
import { drawPanel } from './panel.ts';
import { PixelDesk } from './pixel-desk.ts';
import { TextDesk } from './text-desk.ts';
import { drawTitle } from './title.ts';
import { viewOf } from './well.ts';
import { drawWindow } from './window.ts';

const PANEL_WIDTH = 168;
/** Eleven characters and a frame, where those are twice as wide. */
const NARROW_PANEL_WIDTH = 188;
const GAME_OVER_DELAY_TICKS = 50;

/** What is on the screen at a point, given in shares of its width and height. */
export type TargetFinder = (x: number, y: number) => Target | undefined;

export function drawScreen(surface: Surface, session: Session, setup: Setup, strip: readonly Menu[]): TargetFinder {
  if (session.hasQuit) {
    drawConsole(
      surface,
      `Thank you for playing ${NAME}.\n\nPress any key to start it again.\n\n1> `,
      INK.wire,
      INK.background,
    );
    return () => undefined;
  }
  const { game, dialog, menus } = session;
  const desk: Desk = surface.kind === 'text' ? new TextDesk(surface) : new PixelDesk(surface, setup.resources.font);
  const { width, height } = desk.measures;
  // Below the bar of any font, so that the well need not move when the font changes.
  const top = surface.kind === 'text' ? 1 : Math.max(surface.rom.height + 4, TALLEST_FONT + 3);
  const screen = { x: 0, y: top, width, height: height - top };
  desk.fill({ x: 0, y: 0, width, height }, INK.background);
  const well = game && drawGame(desk, screen, game, setup);
  if (!game) drawTitle(desk, screen, setup, dialog !== undefined);
  drawTitleBar(desk, game?.current.bonus ? 'Bonus piece: land it on the floor!' : NAME, setup.keymap.legend('menus'));
  if (setup.options.VERBOSE) drawDebugWindow(desk, setup);
  if (dialog) drawWindow(desk, contentOf(dialog, setup, desk.narrow), well && dialog.name === 'pause' ? well : screen);
  if (menus) drawMenus(desk, strip, menus);
  if (menus?.menu !== undefined) surface.transcript.mention(`${strip[menus.menu].title} menu`);
  return (x, y) => desk.targetAt(x, y);
}

/** Returns the well's area. */
function drawGame(desk: Desk, screen: Rect, game: WelltrixGame, setup: Setup): Rect {
  const [margin, gap] = [desk.across(4), desk.across(8)];
  const width = screen.width - desk.across(desk.narrow ? NARROW_PANEL_WIDTH : PANEL_WIDTH) - 2 * margin - gap;
  const { area: well, floor } = desk.fitWell({ x: margin, y: screen.y, width, height: screen.height - desk.down(4) });
  desk.well(well, floor, viewOf(game, desk.surface.calm));
  const x = well.x + well.width + gap;
  const panel = { ...well, x, width: screen.width - desk.measures.lead - x };
  desk.surface.transcript.quietly(() => drawPanel(desk, panel, game, setup.options.NEXT));
  desk.surface.transcript.mention(`Playing at speed ${game.speed}`);
  if (game.phase.name === 'over' && game.ticks > GAME_OVER_DELAY_TICKS)
    drawWindow(desk, gameOver(game.phase.ending, game.score), well);
  return well;
}

/** WINDOW is in the pixels of an Amiga screen. It is moved or shrunk to stay on this one. */
function drawDebugWindow(desk: Desk, { options: { WINDOW }, log }: Setup): void {
  const { systemFont: font, lead, ...screen } = desk.measures;
  const [stretch, character] = [font.height / 8, textWidth(font, ' ')];
  const width = Math.min(Math.max(desk.across(WINDOW.width), 12 * character), screen.width);
  const height = Math.min(Math.round(Math.max(WINDOW.height, 24) * stretch), screen.height);
  const x = Math.min(WINDOW.x && desk.across(WINDOW.x), screen.width - width);
  const y = Math.min(Math.round(WINDOW.y * stretch), screen.height - height);
  const inside = inset(desk.window({ x, y, width, height }, WINDOW.title, font, 'close-debug'), lead, lead / 2);
  const lines = log.flatMap((message) => wrapped(message, Math.floor(inside.width / character)));
  lines.slice(-Math.floor(inside.height / font.height)).forEach((text, at) => {
    desk.write({ ...inside, y: inside.y + at * font.height, height: font.height }, text, INK.words, 'left', font);
  });
}
