/** A defined game's own picture, and the title, pause, ending and name prompt that lie over it. */
import { CHARACTER_ROMS } from '../../hardware/character-rom.ts';
import type { Keymap } from '../keymap.ts';
import { NAME_LIMIT, TOP_TEN } from '../scores/score-file.ts';
import type { TopTen } from '../scores/top-ten.ts';
import type { Surface } from '../surface/index.ts';
import { cellCount, fitted, wholeScreen, wrapped } from '../surface/surface.ts';
import { eachDot, romFont, textWidth } from '../ui/font.ts';
import { describePlace } from '../ui/name-entry.ts';
import { CANVAS_HEIGHT, CANVAS_WIDTH, firstColumn } from './canvas.ts';
import type { Play } from './definition.ts';
import type { Parts } from './parts.ts';
import { PixelCanvas } from './pixel-canvas.ts';
import type { State } from './state.ts';
import { TextCanvas } from './text-canvas.ts';

type OwnCanvas = PixelCanvas | TextCanvas;

/** A line of a panel. A marked one is in the game's first ink. */
type PanelLine = string | { readonly marked: string };

const MIDDLE = CANVAS_WIDTH / 2;
/** The characters that fit in a panel in every mode. */
const PANEL_WIDTH = 36;
const [TITLE_ROW, TITLE_ROWS] = [2, 4];
/** The lines that fit in a panel beneath the title. */
const MOST_LINES = CANVAS_HEIGHT - TITLE_ROW - TITLE_ROWS - 3;

export function drawGame(surface: Surface, { definition, inks }: Parts, game: Play): OwnCanvas {
  const canvas = surface.kind === 'text' ? new TextCanvas(surface, inks) : new PixelCanvas(surface, inks);
  surface.clear(wholeScreen(surface), inks.named('black'));
  // A screen reader would have to tell of every point.
  surface.transcript.quietly(() => definition.draw(canvas, game));
  return canvas;
}

export function drawOutcome(canvas: OwnCanvas, { rules }: Parts, game: Play): void {
  drawPanel(canvas, [
    { marked: rules.outcome(game) === 'won' ? 'YOU WIN' : 'GAME OVER' },
    '',
    `You scored ${game.score}`,
  ]);
}

export function drawScreen(surface: Surface, parts: Parts, state: State, topTen: TopTen, keymap: Keymap): void {
  const { screen, game, line } = state;
  const canvas = drawGame(surface, parts, game);
  surface.effects.screen = screen === 'title' ? screen : 'game';
  if (state.paused) drawPanel(canvas, [{ marked: 'PAUSED' }, '', keymap.reword('Press any key', 'Tap to go on')]);
  else if (screen === 'over') drawOutcome(canvas, parts, game);
  else if (screen === 'title') {
    drawTitle(canvas, parts.definition.title);
    drawPanel(canvas, titleLines(parts, state, topTen, keymap), TITLE_ROW + TITLE_ROWS);
  } else if (screen === 'name') {
    const place = describePlace(topTen, { name: 'name', score: game.score, line });
    const row = drawPanel(canvas, [{ marked: place }, '', 'Type your name'.padEnd(NAME_LIMIT + 1), '']) + 3;
    const column = firstColumn(surface.columns, MIDDLE, ' '.repeat(NAME_LIMIT + 1), 'centre');
    surface.print(column, row, line.text, parts.inks.named('white'));
    surface.cursor(column + cellCount(line.text), row, parts.inks.named('white'));
  }
}

/** The blurb and then the keys give way as the Top Ten fills. */
function titleLines({ definition, rules }: Parts, { newest }: State, topTen: TopTen, keymap: Keymap): PanelLine[] {
  const scores = topTen.scores.entries.slice(0, TOP_TEN).map(({ name, score }, place): PanelLine => {
    const [left, right] = [`${String(place + 1).padStart(2)} `, ` ${score}`];
    const room = PANEL_WIDTH - 6 - left.length - right.length;
    const shown = fitted(name, room);
    const text = left + shown + ' '.repeat(room - cellCount(shown)) + right;
    return place === topTen.placeOf(newest) ? { marked: text } : text;
  });
  const keys: string[] = [];
  for (const move of keymap.isTouch ? [] : rules.moves) {
    const help = `${keymap.legend(move)} ${definition.bindings[move].help}`;
    const joined = `${keys.at(-1)}   ${help}`;
    if (keys.length > 0 && joined.length <= PANEL_WIDTH) keys[keys.length - 1] = joined;
    else keys.push(help);
  }
  const blurb = definition.blurb ? wrapped(definition.blurb, PANEL_WIDTH) : [];
  const prompt = [{ marked: keymap.reword('Press any key to play', 'Tap to play') }];
  const groups: PanelLine[][] = [blurb, keys, scores, prompt].filter(({ length }) => length > 0);
  while (groups.flat().length + groups.length - 1 > MOST_LINES) groups.shift();
  return groups.flatMap((group) => ['', ...group]).slice(1);
}

/** Centres the lines in a frame, in the room from `top` down. Returns the row of the first. */
function drawPanel(canvas: OwnCanvas, lines: readonly PanelLine[], top = 0): number {
  const { surface, inks } = canvas;
  const textOf = (line: PanelLine): string => fitted(typeof line === 'string' ? line : line.marked, PANEL_WIDTH);
  const width = Math.max(...lines.map((line) => cellCount(textOf(line)))) + (surface.columns > CANVAS_WIDTH ? 8 : 4);
  const height = lines.length + 2;
  const y = top + Math.ceil((CANVAS_HEIGHT - top - height) * (top ? 0.15 : 0.4));
  const area = { x: Math.round((surface.columns - width) / 2), y, width, height };
  const accent = inks.named(inks.accent);
  surface.clear(area, inks.named('black'));
  if (surface.kind === 'text') surface.frame(area, accent);
  else surface.outline(surface.cells(area), accent, surface.across(2), surface.down(2));
  lines.forEach((line, at) =>
    canvas.print(MIDDLE, y + 1 + at, textOf(line), typeof line === 'string' ? 'white' : inks.accent, 'centre'),
  );
  return y + 1;
}

/** CGA's letters, at half a unit to a dot, which in a text mode is a half block. A long title is narrowed or printed. */
function drawTitle(canvas: OwnCanvas, title: string): void {
  const [{ surface, inks }, font] = [canvas, romFont(CHARACTER_ROMS.cga)];
  canvas.fill(0, TITLE_ROW - 1, CANVAS_WIDTH, TITLE_ROWS + 1.5, 'black');
  const dots = textWidth(font, title);
  const dot = Math.min(Math.floor((8 * CANVAS_WIDTH) / dots), 4) / 8;
  if (dot < (surface.kind === 'text' ? 0.5 : 0.25))
    return canvas.print(MIDDLE, TITLE_ROW + 2, title, inks.accent, 'centre');
  const left = MIDDLE - (dots * dot) / 2;
  surface.transcript.add(0, TITLE_ROW, title);
  if (surface.kind === 'pixels')
    return eachDot(font, title, (x, y) => canvas.fill(left + x * dot, TITLE_ROW + y / 2, dot, 0.5, inks.accent));
  const halves = new Uint8Array(dots * TITLE_ROWS);
  eachDot(font, title, (x, y) => (halves[(y >> 1) * dots + x] |= 1 << (y & 1)));
  halves.forEach((half, at) => {
    if (half)
      surface.put(2 * left + (at % dots), TITLE_ROW + Math.floor(at / dots), ' ▀▄█'[half], inks.named(inks.accent));
  });
}
