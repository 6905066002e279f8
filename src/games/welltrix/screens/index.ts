import { drawConsole, inset, wrapped } from '../../../system/index.ts';
import { displayBeep, isFlashing } from '../display-beep.ts';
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
import { drawTitle } from './title.ts';
import { viewOf } from './well.ts';
import { drawWindow, type Content } from './window.ts';

const GAME_OVER_DELAY_TICKS = 50;

/** What the challenges add to a screen, once they have loaded. */
export interface Additions {
  /** How a challenge stands. It goes in the bar, and the game's end has no window of its own. */
  readonly note?: string;
  /** The figures of the game that has just ended. */
  readonly figures?: Content['rows'];
}

export function drawScene(
  painter: Painter,
  scene: SceneState,
  state: State,
  setup: Setup,
  strip: Strip,
  additions: Additions = {},
): void {
  const { note, figures = [] } = additions;
  const { surface, screen } = painter;
  const [game, dialog] = [gameIn(state), dialogIn(state)];
  surface.effects.screen = state.scenes[0].name;
  if (scene.name === 'quit')
    return drawConsole(
      surface,
      `Thank you for playing ${NAME}.\n\n${setup.keymap.reword('Press any key', 'Tap')} to start it again.\n\n1> `,
      INK.wire,
      INK.background,
    );
  if (scene.name === 'menus') return drawMenus(painter, strip, scene);
  if (scene === dialog) {
    const over = dialog.name === 'pause' ? painter.layOut().well : screen;
    return drawWindow(painter, contentOf(dialog, game, setup, painter.narrow, figures), over);
  }
  painter.backdrop();
  if (game) drawGame(painter, game, setup, additions);
  else drawTitle(painter, setup, dialog !== undefined || scene.name === 'challenges');
  // The beep counts down only while the game runs, so under a window it would last.
  if (scene.name === 'play' && state.scenes.length === 1 && isFlashing(scene)) displayBeep(surface, setup.colours[0]);
  const bonus = note ? `${note}  Bonus piece!` : 'Bonus piece: land it on the floor!';
  drawTitleBar(painter, game?.current.bonus ? bonus : (note ?? NAME), setup.keymap);
  if (setup.options.VERBOSE) drawDebugWindow(painter, setup.options.WINDOW, state.log);
}

function drawGame(painter: Painter, game: WelltrixGame, setup: Setup, { note, figures = [] }: Additions): void {
  const { well, floor, panel } = painter.layOut();
  painter.well(well, floor, viewOf(game, painter.blinks));
  painter.surface.transcript.quietly(() => drawPanel(painter, panel, game, setup.options.NEXT));
  painter.surface.transcript.mention(`Playing at speed ${game.speed}`);
  if (!note && game.phase.name === 'over' && game.ticks > GAME_OVER_DELAY_TICKS)
    drawWindow(painter, gameOver(game.phase.ending, game.score, figures), well);
}

/** The WINDOW tooltype is in the pixels of an Amiga screen. It is moved or shrunk to stay on this one. */
function drawDebugWindow(painter: Painter, wanted: ConsoleWindow, log: readonly string[]): void {
  const { systemFont: font, lead, ...screen } = painter.measures;
  const [stretch, character] = [font.height / 8, screen.width / painter.surface.columns];
  const width = Math.min(Math.max(painter.across(wanted.width), 12 * character), screen.width);
  const height = Math.min(Math.round(Math.max(wanted.height, 24) * stretch), screen.height);
  const x = Math.min(wanted.x && painter.across(wanted.x), screen.width - width);
  const y = Math.min(Math.round(wanted.y * stretch), screen.height - height);
  const area = { x, y, width, height };
  const inside = inset(painter.window(area, wanted.title, font, 'close-debug', 'close-debug'), lead, lead / 2);
  const lines = log.flatMap((message) => wrapped(message, painter.columnsIn(inside.width)));
  lines.slice(-Math.floor(inside.height / font.height)).forEach((text, at) => {
    painter.write({ ...inside, y: inside.y + at * font.height, height: font.height }, text, INK.words, 'left', font);
  });
}
