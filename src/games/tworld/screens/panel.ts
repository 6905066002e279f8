/** What stands beside the map: the level, the clock, the chips, the inventory and a place for words. */
import { fitted, inset, wrapped, type Ink } from '../../../system/index.ts';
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

const ROW = { level: 1, title: 2, gauges: 5, best: 9, inventory: 10, words: 15, end: 23 };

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
  const { inks, isNarrow } = canvas;
  const { x, width } = boundsOf(canvas);
  canvas.text(x, ROW.level - Number(isNarrow), `Level ${level.number}`, inks.accent);
  const hasRoom = `Level ${level.number} Password ${level.password}`.length <= width;
  const password = hasRoom ? `Password ${level.password}` : level.password;
  canvas.text(isNarrow ? x : x + width, ROW.level, password, inks.dim, isNarrow ? Anchor.Left : Anchor.Right);
  const title = wrapped(level.title.replaceAll('\n', ' '), width);
  const titleRows = ROW.gauges - ROW.title;
  title.slice(0, titleRows).forEach((line, at) => {
    const rest = at === titleRows - 1 ? title.slice(at).join(' ') : line;
    canvas.text(x, ROW.title + at, fitted(rest, width), inks.bold);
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
  if (label) canvas.text(x, ROW.best - Number(isNarrow), label, best.deprecated ? inks.dim : inks.text);
  if (stepping) canvas.text(x + width, ROW.best, `Step ${stepping}`, inks.dim, Anchor.Right);
  drawInventory(canvas, view);
}

function drawGauge(canvas: Canvas, x: number, width: number, label: string, value: string, ink: Ink): void {
  const middle = x + width / 2;
  const air = canvas.surface.kind === 'text' ? 0 : 0.3;
  if (!canvas.isNarrow) canvas.well({ x, y: ROW.gauges - air, width, height: 3 + 2 * air });
  canvas.text(middle, ROW.gauges, label, canvas.inks.dim, Anchor.Centre);
  canvas.text(middle, ROW.gauges + 1, value, ink, Anchor.Centre, 2 * value.length <= width ? 2 : 1);
}

function drawInventory(canvas: Canvas, view: GameView | undefined): void {
  const { surface, inks, iconColumns } = canvas;
  const { x, width } = boundsOf(canvas);
  const counts = KEY_ORDER.map((key) => view?.keys[KEYS.indexOf(key)] ?? 0);
  const worn = BOOT_ORDER.map((boots) => view?.boots[BOOTS.indexOf(boots)]);
  const left = x + (surface.kind === 'text' ? (width >> 1) - 2 * iconColumns : width / 2 - 2 * iconColumns);
  const top = ROW.inventory + (surface.kind === 'text' ? 0 : 0.4);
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
  if (surface.kind === 'pixels') surface.outline(inset({ ...keys, height: 2 * keys.height }, -1), inks.edge);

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

const WORD_ROWS = ROW.end - ROW.words;

/** Returns false, and leaves the place empty, if the words are too many for it. */
export function drawWords(canvas: Canvas, paragraphs: readonly Words[]): boolean {
  const { x, width, pad } = boundsOf(canvas);
  const isText = canvas.surface.kind === 'text';
  const lines = paragraphs.flatMap(({ text, ...skin }) =>
    wrapped(text, width - 2 * pad).map((line) => ({ line, ...skin })),
  );
  // In pixels it reaches down to the map's frame.
  const height = WORD_ROWS + (isText ? 0 : 0.5);
  if (!canvas.isNarrow) canvas.well({ x, y: ROW.words, width, height });
  if (lines.length > WORD_ROWS) return false;
  const top = ROW.words + (height - lines.length) / 2;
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
  const area = { x: x + pad, y: ROW.end - 1, width: width - 2 * pad, height: 1 };
  canvas.bar(area.x, area.y, area.width, share, canvas.inks.accent);
  canvas.hotspot({ kind: 'seek-bar' }, { ...area, y: area.y - 1, height: 3 });
}
