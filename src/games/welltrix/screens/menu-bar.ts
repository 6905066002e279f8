import { inset, type Rect } from '../../../system/surface/bitmap.ts';
import { textWidth, type Font } from '../fonts.ts';
import type { Menu } from '../menus.ts';
import type { OpenMenus } from '../session.ts';
import type { Desk } from './desk.ts';
import { INK } from './inks.ts';

/** Intuition keeps this much room for a checkmark. */
const CHECK_WIDTH = 19;
const PADDING = 10;

export function drawTitleBar(desk: Desk, title: string): void {
  const words = inset(desk.bar, 6, 0);
  const hint = 'Menus: here, right button or Tab';
  const font = desk.fontThat((candidate) => textWidth(candidate, `${title}  ${hint}`) <= words.width);
  desk.cover(desk.bar, INK.wire, { kind: 'bar' });
  desk.write(words, title, INK.background, 'left', font);
  desk.write(words, hint, INK.background, 'right', font);
}

/** The title bar turns into the menus' names, and one of them may be down. */
export function drawMenus(desk: Desk, strip: readonly Menu[], open: OpenMenus): void {
  const widthOf = (font: Font, { title }: Menu): number => textWidth(font, title) + 2 * PADDING;
  const font = desk.fontThat(
    (candidate) => strip.reduce((sum, menu) => sum + widthOf(candidate, menu), 0) <= desk.bar.width,
  );
  desk.cover(desk.bar, INK.wire, { kind: 'bar' });
  let x = 0;
  const heads = strip.map((menu, at) => {
    const head = { ...desk.bar, x, width: widthOf(font, menu) };
    const isDown = at === open.menu;
    desk.cover(head, isDown ? INK.square : INK.wire, { kind: 'menu', menu: at });
    desk.write(head, menu.title, INK.background, 'centre', font);
    x += head.width;
    return head;
  });
  if (open.menu !== undefined) drawItems(desk, font, heads[open.menu], strip[open.menu], open.item);
}

function drawItems(desk: Desk, font: Font, head: Rect, { items }: Menu, lit: number | undefined): void {
  const { surface } = desk;
  const indent = items[0].checked === undefined ? PADDING - 2 : CHECK_WIDTH + 4;
  const line = font.height + surface.lines(7);
  const width = Math.min(
    Math.max(...items.map(({ label }) => textWidth(font, label))) + indent + PADDING + 8,
    surface.width,
  );
  const area = {
    x: Math.min(head.x, surface.width - width),
    y: head.height,
    width,
    height: items.length * line + 2 * surface.lines(4),
  };
  desk.cover(area, INK.wire);
  desk.frame(area, INK.background);
  items.forEach(({ label, checked, disabled }, item) => {
    const row = { ...inset(area, 4, 0), y: area.y + surface.lines(4) + item * line, height: line };
    const isLit = item === lit && !disabled;
    // Where pens 1 and 2 look alike, the lit item is turned dark instead.
    const [paper, ink] = !isLit
      ? [INK.wire, INK.background]
      : surface.monochrome
        ? [INK.background, INK.wire]
        : [INK.square, INK.background];
    desk.cover(row, paper, { kind: 'item', item });
    if (item === lit) surface.transcript.add(row.x, row.y, '>');
    desk.write({ ...row, x: row.x + indent, width: row.width - indent }, label, ink, 'left', font);
    if (checked) {
      surface.transcript.add(row.x, row.y, '(on)');
      const middle = row.y + (line >> 1);
      for (let step = 0; step < 12; step++) {
        const rise = Math.round((Math.abs(step - 4) * 1.8 - 6) * surface.aspect);
        surface.fill({ x: row.x + 4 + step, y: middle - rise - 1, width: 2, height: surface.lines(4) }, ink);
      }
    }
    if (disabled) surface.shade(row, (x, y) => ((x + 2 * y) % 4 === 0 ? INK.wire : undefined));
  });
}
