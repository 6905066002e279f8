/** The whole desktop: the screen's bar, the disk's icon, and the windows from back to front. */
import { fitted, type CommandConsole, type GameIcon, type Rect } from '../../system/index.ts';
import { CELL, onDesktop, interiorOf, within } from './desktop.ts';
import { drawDrawerBorders, drawFrame } from './frames.ts';
import { DISK_ICON, gridOf, labelOf, type Icon } from './icons.ts';
import { drawInfo } from './info-screen.ts';
import { drawMenus, menusFor } from './menus.ts';
import { BLUE, ORANGE, WHITE, type Painter } from './painter.ts';
import type { State, Window } from './state.ts';

export interface Contents {
  readonly state: State;
  readonly icons: readonly Icon[];
  readonly console: CommandConsole;
  readonly described: ReadonlyMap<string, GameIcon>;
}

const CHIP_BYTES = 512 * 1024;

export function drawScreen(painter: Painter, contents: Contents): void {
  const [{ state, icons }, { desktop }] = [contents, painter];
  const whole = { x: 0, y: 0, width: desktop.width, height: desktop.height };
  painter.background(state.flashTicks > 0 && !painter.surface.reducedMotion ? ORANGE : BLUE);
  painter.hotspot(whole, { kind: 'inside' });
  drawBar(painter, state);
  const belowBar = { ...whole, y: desktop.bar, height: desktop.height - desktop.bar };
  drawIcon(
    painter,
    state,
    DISK_ICON,
    { x: desktop.width - 96, y: 16, width: 88, height: desktop.isText ? 48 : 32 },
    belowBar,
  );
  for (const window of state.windows) {
    const interior = interiorOf(window, desktop);
    const icon = [DISK_ICON, ...icons].find(({ name }) => name === state.info?.icon);
    drawFrame(painter, state, window, { disk: DISK_ICON.name, cli: 'CLI', info: 'Info' }[window.name]);
    if (window.name === 'disk') drawDisk(painter, contents, window, interior);
    else if (window.name === 'cli') drawCli(painter, contents, interior);
    else if (icon) drawInfo(painter, state, interior, icon, contents.described.get(icon.name));
  }
  if (state.drag?.outline) painter.outline(onDesktop(state.drag.outline.rect, desktop), ORANGE);
  if (state.menus) drawMenus(painter, menusFor(state), state.menus);
}

function drawBar(painter: Painter, { message, windows }: State): void {
  const { width, bar: height, isText } = painter.desktop;
  // The figure is what the screen's two planes, and a copy of each window, would leave of an A500's memory.
  const free = [painter.desktop, ...windows.map(({ rect }) => rect)].reduce(
    (bytes, area) => bytes - 8 * Math.ceil((area.width * area.height) / 32),
    CHIP_BYTES,
  );
  const usual = width > 320 ? `Overscan Workbench.     ${free} free memory` : `Workbench.  ${free} free memory`;
  painter.fill({ x: 0, y: 0, width, height }, WHITE);
  painter.print(5, isText ? 0 : 1, fitted(message ?? usual, width / CELL - 1), BLUE);
  painter.hotspot({ x: 0, y: 0, width, height }, { kind: 'bar' });
}

function drawDisk(painter: Painter, { state, icons }: Contents, window: Window, interior: Rect): void {
  const { width, height, across, rows, rowsInView } = gridOf(icons, interior, painter.desktop);
  const topRow = Math.min(state.topRow, rows - rowsInView);
  drawDrawerBorders(painter, state, window, topRow / rows, rowsInView / rows);
  icons.slice(topRow * across, (topRow + rowsInView) * across).forEach((icon, at) => {
    const place = {
      x: interior.x + (at % across) * width,
      y: interior.y + Math.floor(at / across) * height,
      width,
      height,
    };
    drawIcon(painter, state, icon, place, interior);
  });
}

/** An icon stands on its label, at the foot of its `place`, and is kept inside the `bounds`. */
function drawIcon(painter: Painter, { selected, moved }: State, icon: Icon, place: Rect, bounds: Rect): void {
  const isSelected = selected === icon.name;
  const picture = icon.pictures.at(isSelected ? -1 : 0)!;
  const [size, label, { isText }] = [painter.sizeOf(picture), labelOf(icon), painter.desktop];
  const gap = isText ? 0 : 2;
  const [width, height] = [
    Math.max(size.width, CELL * label.length),
    Math.min(size.height + gap + CELL, bounds.height),
  ];
  const home = { x: place.x + ((place.width - width) >> 1), y: place.y + place.height - height };
  const [across, down] = Object.hasOwn(moved, icon.name) ? moved[icon.name] : [0, 0];
  const x = within(home.x + across, bounds.x, bounds.x + bounds.width - width);
  const y = within(home.y + down, bounds.y, bounds.y + bounds.height - height);
  const area = { x, y, width, height };
  const isInverted = isSelected && (icon.pictures.length === 1 || isText);
  painter.picture(
    { x: x + ((width - size.width) >> 1), y, width: size.width, height: height - gap - CELL },
    picture,
    isInverted,
  );
  painter.print(x + ((width - CELL * label.length) >> 1), y + height - CELL, label, WHITE);
  painter.hotspot(area, { kind: 'icon', icon: icon.name, area, from: [x - home.x, y - home.y] }, true);
  if (isSelected) painter.surface.transcript.mention(`> ${icon.name}`);
}

function drawCli(painter: Painter, { state, console }: Contents, { x, y, width, height }: Rect): void {
  const { rows, promptRows, cursor } = console.view(Math.floor(width / CELL), Math.floor(height / CELL));
  rows.forEach((row, at) => {
    const print = (): void => painter.print(x, y + CELL * at, row, WHITE);
    // A screen reader would tell of the whole line at each key.
    if (at < rows.length - promptRows) print();
    else painter.surface.transcript.quietly(print);
  });
  if (cursor)
    painter.cursor(
      x + CELL * cursor[0],
      y + CELL * cursor[1],
      Array.from(rows[cursor[1]])[cursor[0]] ?? ' ',
      state.active === 'cli',
    );
}
