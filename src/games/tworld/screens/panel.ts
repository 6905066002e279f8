/** What stands beside the map: the level, the clock, the chips, the inventory and a place for words. */
import { fitted, inset, wrapped, type Ink, type Rect } from '../../../system/index.ts';
import type { GameView } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { BOOTS, KEYS, Tile } from '../rules/tiles.ts';
import { secondsLeft, type Best } from '../score.ts';
import { Anchor, type Canvas } from './canvas.ts';
import { panelColumn } from './layout.ts';

/** Marks a solution that used rewind or slow motion. */
export const ASSISTED_MARK = '*';

const KEY_ORDER = [Tile.RedKey, Tile.BlueKey, Tile.YellowKey, Tile.GreenKey];
const BOOT_ORDER = [Tile.Skates, Tile.SuctionBoots, Tile.FireBoots, Tile.Flippers];
const KEY_NAMES = ['red', 'blue', 'yellow', 'green'];
const BOOT_NAMES = ['skates', 'suction boots', 'fire boots', 'flippers'];
const HURRY_SECONDS = 15;

const WIDE_ROWS = { level: 1, password: 1, title: 2, gauges: 5, best: 9, step: 9, inventory: 10, words: 15, end: 23 };
const NARROW_ROWS = {
  level: 0.4,
  password: 1.4,
  title: 2.5,
  gauges: 6.05,
  best: 9.45,
  step: 1.4,
  inventory: 10.1,
  words: 15.8,
  end: 23.8,
};
/** One pixel of a narrow screen, in columns. */
const GAP = 1 / 8;
const [TITLE_ROWS, WORD_ROWS] = [3, 8];

const rowsOf = ({ isNarrow }: Canvas): typeof WIDE_ROWS => (isNarrow ? NARROW_ROWS : WIDE_ROWS);

export interface PanelFacts {
  readonly level: Level;
  /** None if the level cannot be played. */
  readonly view: GameView | undefined;
  readonly best: Best | undefined;
  readonly stepping: number;
}

export interface Words {
  readonly text: string;
  readonly ink: Ink;
  /** They change too often to be read out. */
  readonly isQuiet?: boolean;
}

function boundsOf({ surface, columns, isNarrow }: Canvas): { x: number; width: number; pad: number } {
  const pad = isNarrow ? 0 : 1;
  return { x: panelColumn(surface), width: columns - panelColumn(surface) - pad, pad };
}

/** A solution's time as seconds left. An untimed level's is in brackets, and counted down from 999. */
export function bestTime(level: Level, { ticks, assisted }: Best): string {
  const seconds = secondsLeft(level, ticks);
  return (level.timeLimit ? String(seconds) : `(${seconds})`) + (assisted ? ASSISTED_MARK : '');
}

export function drawPanel(canvas: Canvas, { level, view, best, stepping }: PanelFacts): void {
  const [{ inks, isNarrow }, rows] = [canvas, rowsOf(canvas)];
  const { x, width } = boundsOf(canvas);
  const [column, anchor] = isNarrow ? [x + width / 2, Anchor.Centre] : [x, Anchor.Left];
  if (isNarrow && canvas.look.decor) canvas.well({ x: x + GAP, y: GAP, width: width - 2 * GAP, height: 5.5 });
  canvas.text(column, rows.level, `Level ${level.number}`, inks.accent, anchor);
  const hasRoom = `Level ${level.number} Password ${level.password}`.length <= width;
  const password = hasRoom && level.password ? `Password ${level.password}` : level.password;
  if (isNarrow && stepping) canvas.text(x + 0.5, rows.password, password, inks.dim);
  else canvas.text(isNarrow ? column : x + width, rows.password, password, inks.dim, anchor || Anchor.Right);
  const title = wrapped(level.title.replaceAll('\n', ' '), width);
  const top = rows.title + (isNarrow ? Math.max(TITLE_ROWS - title.length, 0) / 2 : 0);
  title.slice(0, TITLE_ROWS).forEach((line, at) => {
    const rest = at === TITLE_ROWS - 1 ? title.slice(at).join(' ') : line;
    canvas.text(column, top + at, fitted(rest, width), inks.bold, anchor);
  });

  const seconds = Math.max(secondsLeft(level, Math.max(view?.clock ?? 0, 0)), 0);
  const isShort = level.timeLimit > 0 && seconds <= HURRY_SECONDS;
  const chips = view?.chipsLeft ?? level.chipsRequired;
  const half = isNarrow ? width / 2 : (width - 1) >> 1;
  canvas.surface.transcript.quietly(() => {
    drawGauge(canvas, x, half, 'Time', level.timeLimit ? String(seconds) : '---', isShort ? inks.bad : inks.bold);
    drawGauge(canvas, x + width - half, half, 'Chips', String(chips), chips === 0 ? inks.good : inks.bold);
  });
  canvas.surface.transcript.mention(`Chips left: ${chips}`);
  if (isShort) canvas.surface.transcript.mention('Time is short');

  const label = best && `${best.deprecated && !isNarrow ? 'Deprecated' : 'Best'} ${bestTime(level, best)}`;
  if (label && isNarrow && canvas.look.decor)
    canvas.well({ x: x + GAP, y: rows.best - GAP, width: width - 2 * GAP, height: 1.2 });
  if (label) canvas.text(column, rows.best, label, best.deprecated ? inks.dim : inks.text, anchor);
  if (stepping) canvas.text(x + width - (isNarrow ? 0.5 : 0), rows.step, `Step ${stepping}`, inks.dim, Anchor.Right);
  drawInventory(canvas, view);
}

function drawGauge(canvas: Canvas, x: number, width: number, label: string, value: string, ink: Ink): void {
  const [middle, row] = [x + width / 2, rowsOf(canvas).gauges];
  const [gap, air] = canvas.isNarrow ? [GAP, 0.26] : [0, canvas.surface.kind === 'text' ? 0 : 0.3];
  canvas.well({ x: x + gap, y: row - air, width: width - 2 * gap, height: 3 + 2 * air });
  canvas.text(middle, row, label, canvas.inks.dim, Anchor.Centre);
  canvas.figures(middle, row + 1, value, ink, width);
}

function drawInventory(canvas: Canvas, view: GameView | undefined): void {
  const { surface, inks, iconColumns } = canvas;
  const { x, width } = boundsOf(canvas);
  const counts = KEY_ORDER.map((key) => view?.keys[KEYS.indexOf(key)] ?? 0);
  const worn = BOOT_ORDER.map((boots) => view?.boots[BOOTS.indexOf(boots)]);
  const left = x + (surface.kind === 'text' ? (width >> 1) - 2 * iconColumns : width / 2 - 2 * iconColumns);
  const top = rowsOf(canvas).inventory + (surface.kind === 'text' ? 0 : 0.4);
  const keys = canvas.icons(
    left,
    top,
    KEY_ORDER.map((key, at) => (counts[at] > 0 ? key : Tile.Floor)),
  );
  canvas.icons(
    left,
    top,
    BOOT_ORDER.map((boots, at) => (worn[at] ? boots : Tile.Floor)),
    1,
  );
  if (surface.kind === 'pixels') {
    const tray = { ...keys, height: 2 * keys.height };
    if (canvas.look.decor) canvas.look.decor.frame(surface, tray);
    else surface.outline(inset(tray, -1), inks.edge);
  }

  counts.forEach((count, at) => {
    if (count < 2) return;
    const digits = count > 99 ? '++' : String(count);
    const right = keys.x + ((at + 1) * keys.width) / counts.length;
    if (surface.kind === 'text') return surface.put(right - digits.length, top + 1, digits, inks.bold, inks.paper);
    const { rom } = surface;
    const badge = { x: right - 8 * digits.length, y: keys.y + keys.height - rom.height, width: 8 * digits.length };
    surface.fill({ ...badge, height: rom.height }, inks.paper);
    surface.glyphs(badge.x, badge.y, digits, rom, inks.bold);
  });
  const carried = [
    ...counts.flatMap((count, at) => (count ? `${count} ${KEY_NAMES[at]} key${count > 1 ? 's' : ''}` : [])),
    ...BOOT_NAMES.filter((_, at) => worn[at]),
  ];
  surface.transcript.add(x, top, carried.join(', '));
}

/** The place for words. In pixels it reaches down to the map's frame. */
function wordsArea(canvas: Canvas): Rect {
  const [{ x, width }, y] = [boundsOf(canvas), rowsOf(canvas).words];
  if (canvas.isNarrow) return { x: x + GAP, y, width: width - 2 * GAP, height: WORD_ROWS + 0.1 };
  return { x, y, width, height: WORD_ROWS + (canvas.surface.kind === 'text' ? 0 : 0.5) };
}

/** Puts words that are too many for their place there in small print, if the mode has any. Returns whether it did. */
export function drawNote(canvas: Canvas, { text, ink }: Words): boolean {
  const { surface, look } = canvas;
  if (surface.kind === 'text' || canvas.hasOwnFont) return false;
  return look.lettering?.note?.(surface, inset(surface.cells(wordsArea(canvas)), 3, 1), text, ink) ?? false;
}

/** Returns false, and leaves the place empty, if the words are too many for it. */
export function drawWords(canvas: Canvas, paragraphs: readonly Words[]): boolean {
  const [{ x, width, pad }, area] = [boundsOf(canvas), wordsArea(canvas)];
  const isText = canvas.surface.kind === 'text';
  const lines = paragraphs.flatMap(({ text, ...style }) =>
    wrapped(text, width - 2 * pad).map((line) => ({ line, ...style })),
  );
  // Twelve of the ROM's letters leave no room for a line round them.
  if (!canvas.isNarrow || canvas.look.decor) canvas.well(area);
  if (lines.length > WORD_ROWS) return false;
  const top = area.y + (area.height - lines.length) / 2;
  lines.forEach(({ line, ink, isQuiet }, at) => {
    const draw = (): void =>
      canvas.text(x + width / 2, (isText ? Math.floor(top) : top) + at, line, ink, Anchor.Centre);
    if (isQuiet) canvas.surface.transcript.quietly(draw);
    else draw();
  });
  return true;
}

/** Draws a bar that can be dragged, along the bottom of the panel's place for words. */
export function drawSeekBar(canvas: Canvas, share: number): void {
  const { x, width, pad } = boundsOf(canvas);
  const margin = pad || 0.5;
  const area = { x: x + margin, y: rowsOf(canvas).end - 1, width: width - 2 * margin, height: 1 };
  canvas.bar(area.x, area.y, area.width, share, canvas.inks.accent);
  canvas.hotspot({ kind: 'seek-bar' }, { ...area, y: area.y - 1, height: 3 });
}
